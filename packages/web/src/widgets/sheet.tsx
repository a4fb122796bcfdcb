import { createContext, use, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { FeedbackLine, type Feedback } from './feedback.tsx';
import { IconButton } from './icon.tsx';

/** The sheets that are open, of which the last shows. A sheet is any element that draws a `Sheet`. */
export interface Sheets {
  readonly stack: readonly ReactNode[];
  readonly open: (sheet: ReactNode) => void;
  readonly back: () => void;
  readonly close: () => void;
}

export const SheetsContext = createContext<Sheets | null>(null);

export function useSheets(): Sheets {
  const sheets = use(SheetsContext);
  if (!sheets) throw new Error('This screen needs a stack of sheets.');
  return sheets;
}

/** All sheets close when `occasion` changes. */
export function useSheetStack(occasion?: unknown): Sheets {
  const [state, setState] = useState({ occasion, stack: new Array<ReactNode>() });
  const stack = state.occasion === occasion ? state.stack : [];
  return {
    stack,
    open: (sheet) => setState({ occasion, stack: [...stack, sheet] }),
    back: () => setState((old) => ({ ...old, stack: old.stack.slice(0, -1) })),
    close: () => setState({ occasion, stack: [] }),
  };
}

interface SheetProps {
  readonly title: string;
  readonly feedback?: Feedback | null;
  /** Stays in reach while the rest scrolls. */
  readonly footer?: ReactNode;
  /** For a sheet with pages of its own. */
  readonly onBack?: () => void;
  readonly children?: ReactNode;
}

/** A dialog that slides up from the bottom of a phone. */
export function Sheet({ title, feedback, footer, onBack, children }: SheetProps): ReactNode {
  const { stack, back, close } = useSheets();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    const closeOnBackdrop = ({ target }: Event): void => {
      if (target === element) element?.close();
    };
    element?.showModal();
    element?.addEventListener('click', closeOnBackdrop);
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog ref={dialog} className="sheet" aria-labelledby={titleId} onClose={close}>
      <header>
        {(onBack || stack.length > 1) && (
          <IconButton icon="left" label="Back" onClick={onBack ?? back} />
        )}
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <section className="sheet-body" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </section>
      {(feedback || footer) && (
        <footer>
          <FeedbackLine feedback={feedback} />
          {footer}
        </footer>
      )}
    </dialog>
  );
}
