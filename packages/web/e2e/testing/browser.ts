import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';

/** `localhost` is a secure context, and would hide what a phone on a home network lacks. */
export const HOST_NAME = 'parlor.test';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const LARGE_SCREEN = { viewport: { width: 1280, height: 720 } };

/** The shell comes first: it draws no window around a page, which saves a third of the CPU. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The page itself never scrolls, so what is too wide is cut off, or scrolls within a pane. */
const TOO_WIDE = `[...document.querySelectorAll('body *:not(.unseen, .confetti *, svg *)')]
  .filter(({ parentElement }) => getComputedStyle(parentElement).textOverflow !== 'ellipsis')
  .filter((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    const scrolls = getComputedStyle(element).overflowX === 'auto';
    const isOutside = left < -1 || right > document.documentElement.clientWidth + 1;
    return (width > 0 && isOutside) || (scrolls && element.scrollWidth > element.clientWidth + 1);
  })
  .map((element) => element.outerHTML.slice(0, 120))`;

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('No Chromium is on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    chromiumSandbox: false,
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
    ],
  });
}

/** A device of its own, with its own storage, on which paths lead to the daemon at `port`. */
export async function newDevice(
  browser: Browser,
  port: number,
  kind: BrowserContextOptions,
): Promise<Page> {
  const baseURL = `http://${HOST_NAME}:${port}`;
  const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...kind });
  context.setDefaultTimeout(20_000);
  return context.newPage();
}

/** Opens a link, and gives a name. */
export async function enter(page: Page, path: string, name: string): Promise<void> {
  await page.goto(path);
  await page.getByRole('textbox').first().fill(name);
  await page.keyboard.press('Enter');
}

export function tooWide(page: Page): Promise<string[]> {
  return page.evaluate(TOO_WIDE);
}

/** What axe calls serious or critical. */
export async function barriers(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
