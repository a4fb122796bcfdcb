import { choosablesOf, type Scene } from '@parlor/core/scene';

/** Case, spacing, signs and leading zeros make no other answer: `i-019` is `I19`. */
function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(?<!\d)0+(?=\d)/g, '');
}

/**
 * The answer that this text stands for, if the scene asks to confirm it. Typing an item's answer or
 * its label is as costly as choosing it.
 */
export function costlyText(scene: Scene, typed: string): string | null {
  const wanted = bare(typed);
  for (const { answer, confirm, label } of scene.flatMap(choosablesOf)) {
    if (!confirm || !answer || !('text' in answer)) continue;
    if ([answer.text, label ?? answer.text].map(bare).includes(wanted)) return answer.text;
  }
  return null;
}
