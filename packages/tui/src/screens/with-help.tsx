import type { Manifest } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { on, type KeyGroup } from '../keys/binding.ts';
import { ANYWHERE } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Size } from '../terminal/terminal.ts';
import { Hideable } from '../widgets/hideable.tsx';
import { Help } from './help.tsx';

interface WithHelpProps {
  readonly size: Size;
  readonly game?: Pick<Manifest, 'title' | 'rules'>;
  readonly groups?: readonly KeyGroup[];
  readonly children: ReactNode;
}

/** Lets the help key cover its children, which keep their state meanwhile. */
export function WithHelp({ children, ...help }: WithHelpProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useKeys([!isOpen && on(ANYWHERE.help, () => setOpen(true))]);
  return (
    <>
      {isOpen && <Help {...help} onBack={() => setOpen(false)} />}
      <Hideable isHidden={isOpen}>{children}</Hideable>
    </>
  );
}
