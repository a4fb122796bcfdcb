import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DECLARATION = /^export (?:async )?(const|function|class|type|interface)\*? (\w+)/gm;
const LIST = /^export (type )?\{([^}]*)\}/gm;
const STAR = /^export (type )?\* from '(.+)'/gm;

/** Each as an export list would have it: `name`, or `type Name`. The source must be formatted. */
function namesIn(file: string): string[] {
  const source = readFileSync(file, 'utf8');
  const marked = (name: string, isType: unknown): string =>
    isType && !name.startsWith('type ') ? `type ${name}` : name;

  const declared = [...source.matchAll(DECLARATION)].map(([, keyword, name = '']) =>
    marked(name, keyword === 'type' || keyword === 'interface'),
  );
  const listed = [...source.matchAll(LIST)].flatMap(([, isType, list = '']) =>
    (list.replaceAll(/\w+ as /g, '').match(/(type )?\w+/g) ?? []).map((name) =>
      marked(name, isType),
    ),
  );
  const passedOn = [...source.matchAll(STAR)].flatMap(([, isType, path = '']) =>
    namesIn(join(dirname(file), path)).map((name) => marked(name, isType)),
  );
  return [...new Set([...declared, ...listed, ...passedOn])];
}

/** The file of each specifier that a package's `exports` allows, but for tests. */
function entryPoints(folder: string): Map<string, string> {
  const manifest: { name: string; exports: Record<string, string> } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const entries = new Map<string, string>();
  for (const [subpath, target] of Object.entries(manifest.exports)) {
    const [before = '', after] = target.split('*');
    const stems = after ? readdirSync(join(folder, before)) : [''];
    for (const stem of stems.map((name) => name.replace(/\.ts$/, ''))) {
      const file = join(folder, target.replace('*', stem));
      const specifier = manifest.name + subpath.slice(1).replace('*', stem);
      if (existsSync(file) && !stem.endsWith('.test')) entries.set(specifier, file);
    }
  }
  return entries;
}

/** A module that compiles only while the package exports every name that it does in `folder`. */
export function moduleUsingExportsOf(folder: string): string {
  const statements = [...entryPoints(folder)].map(([specifier, file], index) => {
    // Entry points share names, so each gets a suffix.
    const items = namesIn(file).map((name) => `  ${name} as ${name.replace(' ', '_')}_${index},\n`);
    return `export {\n${items.join('')}} from '${specifier}';\n`;
  });
  return statements.join('');
}
