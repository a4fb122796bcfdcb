import { roomLink } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { ROOT } from '../browser/address.ts';
import { useSession } from '../session.ts';
import { QrCode } from '../widgets/qr-code.tsx';
import { useRoom } from './context.ts';

const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

/** The page's address for others. The one that this browser uses is known to work, unless it is loopback. */
export function useSharedRoot(): { readonly url: string; readonly isLocal: boolean } {
  const { web } = useSession().snapshot;
  const isLocal = LOOPBACK.test(ROOT.hostname);
  return isLocal && web ? web : { url: ROOT.href, isLocal };
}

export function useRoomLink(): string {
  const { room } = useRoom();
  return roomLink(useSharedRoot().url, room.invitation ?? room.name);
}

/** A link as a QR code and in words. */
export function LinkCard({ link, children }: { link: string; children?: ReactNode }): ReactNode {
  const { isLocal } = useSharedRoot();
  return (
    <div className="link-card">
      <QrCode link={link} />
      {children}
      <p className="link-text">{link.replace(/^http:\/\//, '')}</p>
      {isLocal && (
        <p className="soft">
          Phones cannot reach this daemon. Start it with <code>--host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}

export function Invitation(): ReactNode {
  const { invitation } = useRoom().room;
  return (
    <LinkCard link={useRoomLink()}>
      <h2>Scan to join</h2>
      {invitation && <p className="link-code">{invitation}</p>}
    </LinkCard>
  );
}
