import type { Link } from '@parlor/client';
import type { ReactNode } from 'react';

export function Reconnecting({ link }: { link: Link }): ReactNode {
  if (link.state !== 'retrying') return null;
  return (
    <p className="reconnecting" role="alert">
      Connection lost. Reconnecting by itself; if this lasts, check your Wi-Fi.
    </p>
  );
}
