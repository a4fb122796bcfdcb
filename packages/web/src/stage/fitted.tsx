import { useLayoutEffect, useRef, type ReactNode } from 'react';

/** Type sizes to try, as parts of the stage's own. */
const SCALES = [1.3, 1.15, 1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.5];

/** Nobody scrolls a television, so this draws its children in the largest type that fits. */
export function Fitted(props: { className: string; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return undefined;

    const fit = (): void => {
      for (const scale of SCALES) {
        inner.style.fontSize = `${scale}em`;
        if (inner.offsetHeight <= outer.clientHeight) return;
      }
    };
    // Fitting resizes what is observed, so it waits for the next frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(outer);
    observer.observe(inner);
    fit();
    return () => observer.disconnect();
  });

  return (
    <div ref={frame} className={`fitted ${props.className}`}>
      <div ref={content}>{props.children}</div>
    </div>
  );
}
