import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const urlOf = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(urlOf(path), 'utf8').replaceAll('\r\n', '\n');

const PAGES = ['docs', 'docs/games'].flatMap((folder) =>
  readdirSync(urlOf(folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`),
);

function linksOf(page) {
  return Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g), (link) => ({
    path: link[1] ? posix.join(posix.dirname(page), link[1]) : page,
    anchor: link[2],
  }));
}

function anchorsOf(page) {
  return Array.from(read(page).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(['README.md', ...PAGES])('every link in %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !existsSync(urlOf(path)) || (anchor && !anchorsOf(path).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links every page', () => {
  const linked = linksOf('README.md').map(({ path }) => path);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});

test('the guide to adding a game names every member of the contract', () => {
  const contract = read('packages/core/src/game.ts');
  const [body] = /^export interface Game<.*?^}/ms.exec(contract);
  const current = body.replaceAll(/@deprecated.*\n.*/g, '');
  const members = Array.from(current.matchAll(/^ {2}(?:readonly )?([a-z]\w*)/gm), (m) => m[1]);

  const guide = read('docs/add-a-game.md');
  expect(members).toContain('moderatorView');
  expect(members.filter((name) => !new RegExp(`\`${name}\\b`).test(guide))).toEqual([]);
});

test("the guide shows the starter game's own kit", () => {
  const [kit] = /^export const kit = .*?^};$/ms.exec(read('packages/daemon/new-game/game.js'));
  expect(read('docs/add-a-game.md')).toContain(kit);
});
