// The dialogs that another device scans.
import { transferLink, type QueryReply } from '@parlor/core/protocol';
import { useEffect, useState, type ReactNode } from 'react';
import { dim, feedbackRows, inside, wrapped, type Picture } from '../../drawing/index.ts';
import { useScope } from '../../keys/input.tsx';
import { linkRows, transferSteps, withQrCode } from '../../panes/invitation.ts';
import { ReaderPane } from '../../widgets/reader-pane.tsx';
import { invitationTo, useSession } from '../session.ts';
import type { DialogProps } from './dialog.ts';

const MASKED = "The streamer's switch hides this; F2 shows it.";

export function InvitationCode({ size, situation, isMasked, open }: DialogProps): ReactNode {
  const { hasUnicode } = useScope().terminal;
  const { link } = invitationTo(situation.room, useSession());
  const space = inside(size);
  const picture =
    isMasked || !link
      ? wrapped(dim(MASKED), space.columns)
      : withQrCode(linkRows(link, space.columns), link.url, space, hasUnicode);
  return (
    <ReaderPane title="Scan to join" size={size} picture={picture} onBack={() => open(null)} />
  );
}

export function Transfer({ size, isMasked, open }: DialogProps): ReactNode {
  const { connection } = useSession();
  const { hasUnicode } = useScope().terminal;
  const [reply, setReply] = useState<QueryReply<'transfer'> | null>(null);
  useEffect(
    () => void connection.ask<'transfer'>({ type: 'transfer' }).then(setReply),
    [connection],
  );
  const space = inside(size);

  function draw(): Picture {
    if (isMasked) return wrapped(dim(MASKED), space.columns);
    if (!reply) return [dim('One moment…')];
    if (!reply.ok) return feedbackRows(reply, space.columns);

    const { web } = connection.snapshot;
    const steps = transferSteps(reply, connection).flatMap((step) =>
      wrapped(step, space.columns, 2),
    );
    return web ? withQrCode(steps, transferLink(web.url, reply.code), space, hasUnicode) : steps;
  }

  return (
    <ReaderPane
      title="Continue on another device"
      size={size}
      picture={draw()}
      onBack={() => open(null)}
    />
  );
}
