import type { ShownChoice, ShownPrompt } from '@parlor/client';
import { choosablesOf, tokensOf } from '@parlor/core/scene';
import type { Block, Choosable, Direction, Scene } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { TokenButton } from '../scene/tokens.tsx';
import { FeedbackLine } from '../widgets/feedback.tsx';
import { Icon } from '../widgets/icon.tsx';
import { TextForm, VERBATIM } from '../widgets/text-form.tsx';
import type { Answering } from './answering.ts';
import { useRoom } from './context.ts';
import type { Mask } from './mask.ts';
import { MemberAvatar } from './rankings.tsx';

/** A shorter answer is a code or a number, and shares its row with the choices. */
const SHORT_ANSWER = 24;

/** A scene's buttons are drawn with the prompt, where a thumb always finds them. */
export function isButtons(block: Block): boolean {
  return block.type === 'tokens' && block.kind === 'buttons';
}

function keyOf({ answer }: Choosable): string | undefined {
  return answer && 'choice' in answer ? answer.choice : undefined;
}

/** A code that is made of the scene's notes needs no more keys than those. */
function isNumeric(scene: Scene): boolean {
  const notes = scene.flatMap((block) =>
    block.type === 'tokens' && block.kind === 'notes' ? tokensOf(block) : [],
  );
  return notes.length > 0 && notes.every(({ label }) => /^\d$/.test(label));
}

interface PromptProps {
  readonly prompt: ShownPrompt;
  /** As far as it is uncovered. */
  readonly scene: Scene;
  readonly answering: Answering;
  readonly mask: Mask;
}

export function Prompt({ prompt, scene, answering, mask }: PromptProps): ReactNode {
  const { pending, feedback } = answering;
  const isShort = (prompt.text?.maxLength ?? Infinity) <= SHORT_ANSWER;

  return (
    <section className="prompt" aria-label={prompt.title} data-pressing={prompt.isPressing}>
      <div className="prompt-head">
        {mask.hidesTurn ? (
          <button type="button" className="cover" onClick={mask.toggle}>
            <Icon name="eye" /> {prompt.question}
          </button>
        ) : (
          <p className="prompt-question" aria-live="polite">
            {prompt.question}
          </p>
        )}
        {pending && (
          <button type="button" className="button primary confirm" onClick={pending.run}>
            Confirm <bdi>{pending.label}</bdi>
          </button>
        )}
      </div>
      <FeedbackLine feedback={feedback} />
      <div className="prompt-answers" data-short={isShort}>
        {prompt.text && (
          <TextForm
            {...(isShort && VERBATIM)}
            label={prompt.question}
            action="Send answer"
            placeholder={prompt.text.placeholder}
            inputMode={isNumeric(scene) ? 'numeric' : 'text'}
            value={answering.typed}
            onChange={answering.type}
            onSubmit={answering.submit}
          />
        )}
        <Choices prompt={prompt} scene={scene} answering={answering} />
      </div>
    </section>
  );
}

/** All but the choices that the scene shows as cards, which are too long to show twice. */
function Choices({ prompt, scene, answering }: Omit<PromptProps, 'mask'>): ReactNode {
  const drawn = scene.filter((block) => block.type === 'cards' || isButtons(block));
  const drawnKeys = drawn.flatMap(choosablesOf).map(keyOf);
  const choices = prompt.choices.filter(({ key }) => !drawnKeys.includes(key));
  const buttons = drawn
    .flatMap((block) => (block.type === 'tokens' ? tokensOf(block) : []))
    .filter(({ answer }) => answer || choices.length === 0);
  if (choices.length + buttons.length === 0) return null;

  const steps = scene.flatMap((block) => (block.type === 'grid' ? block.rows.flat() : []));
  return (
    <div className="buttons choices">
      {buttons.map((token) => (
        <TokenButton key={token.label} token={token} />
      ))}
      {choices.map((choice) => (
        <button
          key={choice.key}
          type="button"
          className={choice.key === prompt.usual ? 'button primary' : 'button'}
          {...answering.chooserFor(choice)}
        >
          <Picture
            choice={choice}
            direction={steps.find((cell) => keyOf(cell) === choice.key)?.direction}
          />
          <bdi>{choice.label}</bdi>
        </button>
      ))}
    </div>
  );
}

function Picture(props: { choice: ShownChoice; direction: Direction | undefined }): ReactNode {
  const { choice, direction } = props;
  const { room, isRunning } = useRoom();
  if (direction) return <Icon name={direction} />;
  const isPlayer = isRunning && room.match?.names.includes(choice.label);
  return isPlayer && <MemberAvatar name={choice.label} />;
}
