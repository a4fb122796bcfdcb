// Players who know next to nothing of any game: each takes what its own kind of screen offers.
import { errors, type Locator, type Page } from 'playwright-core';
import type { TbgpClient } from '../../../daemon/src/testing/tbgp-client.ts';
import { KEYS, type Pty } from '../../../tui/e2e/testing/pty.ts';

const DIGITS = '01234567890123456789';

/** Whatever is offered may be gone by the time that it is touched. */
const BRIEFLY = { timeout: 3000 };

/** Nobody here gives up. */
const GIVING_UP = /\b(?:Leave|Quit|Forfeit|Play again)\b/;
const ARROWS = { Left: '\x1b[D', Right: '\x1b[C' };

/** On a board they head for their goal where they can, so that a race ends. */
function wayAcross(question: string): keyof typeof ARROWS {
  return question.includes('Reach column 0') ? 'Left' : 'Right';
}

/** In order of preference. */
function targetsFor(question: string): string[] {
  return [
    '.confirm',
    'button.card:not([data-chosen=true])',
    '.prompt input',
    `.choices button:has(:text-matches("${wayAcross(question)}"))`,
    '.choices button:enabled',
    '.scene button:not(.cover, .note)',
  ];
}

let written = 0;

/** Something new each time: digits where the question asks for some, and otherwise words. */
export function textFor(question: string): string {
  const length = Number(/(\d) different digits/.exec(question)?.[1] ?? 0);
  written += 1;
  return length > 0 ? DIGITS.slice(written % 10).slice(0, length) : `a rubber duck ${written}`;
}

function anyOf<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/** A square whose number the table has called. */
async function calledSquare(page: Page): Promise<Locator | undefined> {
  const called = await page.locator('.text-hero, .tokens-history .chip').allTextContents();
  const numbers = called.flatMap((text) => /\d+/.exec(text) ?? []);
  const hasText = RegExp(`^(?:${numbers.join('|')})$`);
  return numbers.length > 0
    ? anyOf(await page.locator('button.cell', { hasText }).all())
    : undefined;
}

/** Makes one touch, or writes one answer, once the match asks for any. */
export async function touch(page: Page): Promise<void> {
  try {
    await page
      .locator(`${targetsFor('').join()}, .results`)
      .first()
      .waitFor(BRIEFLY);
    const square = await calledSquare(page);
    if (square) return await square.click(BRIEFLY);

    const question = (await page.locator('.prompt').allInnerTexts()).join();
    for (const selector of targetsFor(question)) {
      const target = anyOf(
        await page.locator(`[data-page=match] ${selector}`, { hasNotText: GIVING_UP }).all(),
      );
      if (!target) continue;
      if (!selector.endsWith('input')) return await target.click(BRIEFLY);

      await target.fill(textFor(question), BRIEFLY);
      return await target.press('Enter', BRIEFLY);
    }
  } catch (error) {
    if (!(error instanceof errors.TimeoutError)) throw error;
  }
}

function showsCaret({ received }: Pty): boolean {
  return received.lastIndexOf('\x1b[?25h') > received.lastIndexOf('\x1b[?25l');
}

/** Writes an answer or takes a choice, if it is the terminal's turn. */
export function pressKeys(terminal: Pty): void {
  const { text } = terminal;
  if (!/Your turn/.test(text) || /\b(?:Leave|Play again)\b/.test(text)) return;
  if (/Tab to answer/.test(text)) terminal.type(KEYS.ctrlU, KEYS.tab);
  else if (showsCaret(terminal)) terminal.type(KEYS.ctrlU, textFor(text), KEYS.enter);
  else if (/Reach column/.test(text) && text.includes(wayAcross(text)))
    terminal.type(ARROWS[wayAcross(text)]);
  else terminal.type(anyOf(['', KEYS.down, KEYS.up]) ?? '', KEYS.enter, KEYS.enter);
}

export function answerEveryPrompt(client: TbgpClient): void {
  client.onLine((line) => {
    if (line.startsWith('ASKTXT')) client.socket.write(`TXTRESP ${textFor(line)}\n`);
    if (!line.startsWith('ASKCHOICES') || GIVING_UP.test(line)) return;
    const across = RegExp(`\\[(\\d+)\\] ${wayAcross(line)}`).exec(line)?.[1];
    client.socket.write(`SELECTRESP ${across ?? anyOf(line.match(/(?<=\[)\d+(?=\])/g) ?? [])}\n`);
  });
}
