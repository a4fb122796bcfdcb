import {
  createContext,
  use,
  useEffect,
  useLayoutEffect,
  useMemo,
  useReducer,
  useState,
} from 'react';
import type { ReactNode } from 'react';
import type { Terminal } from '../terminal/terminal.ts';
import type { Handler } from './binding.ts';
import { InputRouter } from './router.ts';

interface InputScope {
  readonly terminal: Terminal;
  readonly router: InputRouter;
  /** What is out of sight keeps its state, and takes neither keys nor clicks. */
  readonly isVisible: boolean;
  readonly hasKeys: boolean;
}

const InputContext = createContext<InputScope | null>(null);

/** The terminal, and whether this part of the screen is in sight and has the keys. */
export function useScope(): InputScope {
  const input = use(InputContext);
  if (!input) throw new Error('This component needs an <InputProvider> above it.');
  return input;
}

export function InputProvider(props: { terminal: Terminal; children: ReactNode }): ReactNode {
  const { terminal, children } = props;
  const [frame, requestFrame] = useReducer((count: number) => count + 1, 0);
  const [router] = useState(() => new InputRouter(requestFrame));

  useLayoutEffect(() => terminal.onInput((event) => router.receive(event)), [terminal, router]);
  useEffect(() => {
    // React takes 50 renders that each ask for the next for an endless loop, and throws.
    if (frame > 0) queueMicrotask(() => router.frameDrawn());
  }, [frame, router]);

  const input = useMemo(
    () => ({ terminal, router, isVisible: true, hasKeys: true }),
    [terminal, router],
  );
  return <InputContext value={input}>{children}</InputContext>;
}

interface ScopeProps {
  readonly isVisible?: boolean;
  readonly hasKeys?: boolean;
  readonly children: ReactNode;
}

/** Keeps keys, or all input, from its children. */
export function Scope({ isVisible = true, hasKeys = true, children }: ScopeProps): ReactNode {
  const outer = useScope();
  const input = useMemo(
    () => ({
      ...outer,
      isVisible: outer.isVisible && isVisible,
      hasKeys: outer.hasKeys && isVisible && hasKeys,
    }),
    [outer, isVisible, hasKeys],
  );
  return <InputContext value={input}>{children}</InputContext>;
}

/** Puts bindings in force, and in the footer, while this component has the keys. */
export function useKeys(handlers: readonly (Handler | false | null | undefined)[]): void {
  const { router, hasKeys } = useScope();
  useLayoutEffect(() => {
    if (!hasKeys) return undefined;
    return router.addHandlers(handlers.flatMap((handler) => handler || []));
  });
}
