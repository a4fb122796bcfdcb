import { isWhisper, maskedLines, withGaps } from '@parlor/client';
import type { Line } from '@parlor/core/protocol';
import { memo, type ReactNode } from 'react';
import { Name } from '../widgets/avatar.tsx';
import { FeedbackLine } from '../widgets/feedback.tsx';
import { Icon } from '../widgets/icon.tsx';
import { TextForm } from '../widgets/text-form.tsx';
import { useRoom } from './context.ts';
import type { Mask } from './mask.ts';
import { useTalking } from './talking.ts';

const MOST_LINES = 200;

function audienceText(heardBy: string | null): string {
  if (heardBy === null) return 'Nobody can hear you now';
  return heardBy === 'everyone' ? 'Everyone will hear you' : `Only the ${heardBy} will hear you`;
}

export function Chat({ lines: all, mask }: { lines: readonly Line[]; mask: Mask }): ReactNode {
  const { room, you } = useRoom();
  const talking = useTalking();
  const lines = mask.isOn ? maskedLines(all, '(covered)') : all;
  const first = Math.max(0, lines.length - MOST_LINES);
  const isCovered = mask.hidesTurn || (mask.isOn && room.isChannelSecret);

  return (
    <section className="chat" aria-label="Chat">
      <div className="chat-lines" role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {lines.slice(first).map((line, index) => (
            <ChatLine key={first + index} line={line} you={you.name} />
          ))}
        </div>
      </div>
      {mask.hasSecrets && (
        <button type="button" className="cover" aria-expanded={!mask.isOn} onClick={mask.toggle}>
          <Icon name="eye" />
          {mask.isOn ? `Touch to ${isCovered ? 'chat' : 'see secret lines'}` : 'Hide secret lines'}
        </button>
      )}
      {!isCovered && (
        <>
          <FeedbackLine feedback={talking.feedback} />
          <p id="audience" className="audience">
            {isWhisper(talking.text) ? 'This is a whisper' : audienceText(room.heardBy)}
          </p>
          <TextForm
            label="Chat message"
            action="Send message"
            aria-describedby="audience"
            placeholder="Say something"
            value={talking.text}
            onChange={talking.type}
            onSubmit={talking.submit}
          />
        </>
      )}
    </section>
  );
}

/** A player's words are always in a bubble under their name, so that none can pass for the game's. */
const ChatLine = memo(function ChatLine({ line, you }: { line: Line; you: string }): ReactNode {
  const { kind, from, to, channel, text, quote, tone, isSecret } = line;
  const isSpeech = from !== undefined && (kind !== undefined || quote !== undefined);
  if (!isSpeech) {
    return (
      <p className="notice" data-tone={isSecret ? undefined : tone}>
        {withGaps(text)}
      </p>
    );
  }
  return (
    <div className="speech" data-own={from === you} data-kind={kind}>
      <small>
        <Name name={from} /> {to && `whispers to ${to === you ? 'you' : to}`}
        {channel && `to the ${channel}`}
        {quote !== undefined && 'to the table'}
      </small>
      <p dir="auto">{quote ?? text}</p>
    </div>
  );
});
