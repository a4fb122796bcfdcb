import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';

export function QrCode({ link }: { link: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const code = encode(link, { border: 3 });
    const squares = code.data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [link]);

  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code">
      <path d={path} />
    </svg>
  );
}
