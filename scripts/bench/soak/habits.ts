import type { Answer, PromptView } from '@parlor/core';
import { DIGITS } from '@parlor/core/games/codebreaker';
import type { Command, SceneView } from '@parlor/core/protocol';
import type { Rng } from '@parlor/core/random';
import { claimToMake, marksToMake } from '../bingo-scene.ts';
import { codeLength } from '../codebreaker-room.ts';
import { answering } from '../player.ts';

const CHAT_CHANCE = 0.05;
const WAYS_OUT = ['q', 'leave'];

/** What a careless but willing player does on looking at the screen, if anything. */
export function nextCommand(view: SceneView, isHost: boolean, rng: Rng): Command | null {
  const answer = view.prompt && answerTo(view.prompt, view, rng);
  if (view.prompt && answer) return answering(view.prompt, answer);
  if (isHost && view.match?.isOver !== false) return { type: 'start' };

  const isChatty = view.heardBy !== null && rng.fraction() < CHAT_CHANCE;
  return isChatty ? { type: 'say', text: 'Whose idea was this game, anyway?' } : null;
}

function answerTo(prompt: PromptView, view: SceneView, rng: Rng): Answer | null {
  const choices = prompt.choices.filter(({ key }) => !WAYS_OUT.includes(key));
  if (!prompt.text) return choices.length > 0 ? { choice: rng.pick(choices).key } : null;
  if (view.match?.game === 'bingo') return claimToMake(view) ?? marksToMake(view)[0] ?? null;

  const length = view.match?.game === 'codebreaker' ? codeLength(view) : undefined;
  if (length === undefined) return { text: `about ${rng.int(1_000_000)} of them` };
  return { text: rng.shuffle(DIGITS).slice(0, length).join('') };
}
