import { stageLink, transferLink } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { copyText } from '../browser/page.ts';
import { useFacts } from '../facts.ts';
import { useRoom } from '../room/context.ts';
import { Invitation, LinkCard, useRoomLink, useSharedRoot } from '../room/invitation.tsx';
import { useAttempts } from '../widgets/feedback.tsx';
import { Sheet } from '../widgets/sheet.tsx';

export function Invite(): ReactNode {
  const { room } = useRoom();
  const { feedback, attempt } = useAttempts();
  const link = useRoomLink();
  const stage = stageLink(useSharedRoot().url, room.invitation ?? room.name);

  const footer = (
    <div className="buttons">
      <button type="button" className="button primary" onClick={() => attempt(copyText(link))}>
        Copy the link
      </button>
      <a className="button" href={stage} target="_blank">
        Open the stage
      </a>
    </div>
  );
  return (
    <Sheet title="Invite friends" feedback={feedback} footer={footer}>
      <Invitation />
    </Sheet>
  );
}

/** A code that moves the seat. Whoever has it can take the seat, so it is made only on request. */
export function Transfer(): ReactNode {
  const reply = useFacts<'transfer'>({ type: 'transfer' });
  const { url } = useSharedRoot();
  return (
    <Sheet title="Continue on another device" feedback={reply?.ok ? null : reply}>
      {reply?.ok && (
        <LinkCard link={transferLink(url, reply.code)}>
          <p className="link-code">{reply.code}</p>
          <p>
            Scan it, or give the code on the other device. It works once, for {reply.seconds}{' '}
            seconds. Show it to nobody else.
          </p>
        </LinkCard>
      )}
    </Sheet>
  );
}
