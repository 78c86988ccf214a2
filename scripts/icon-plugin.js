import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);

const MODULE = 'virtual:game-icons/';
const WEB = fileURLToPath(new URL('../src/web', import.meta.url));
const GAMES = join(WEB, '../games');
const LIST = join(WEB, 'art/icon-names.ts');

/** All the source of the page before a rule set is chosen, and the scenarios' listings, which name their emblems. */
function shellSource() {
  const files = ['shell', 'ui'].flatMap((folder) =>
    readdirSync(join(WEB, folder), { recursive: true }).map((file) => join(WEB, folder, file)),
  );
  const listings = readdirSync(GAMES, { recursive: true }).filter((file) => basename(file) === 'info.ts');
  return [...files, ...listings.map((file) => join(GAMES, file))]
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join();
}

/**
 * Serves the outlines of the icons in `icon-names.ts`, and no others: the whole set is 6 MB. Those that the shell
 * names are `first`, and the others `rest`.
 */
export function iconPlugin() {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return undefined;
      this.addWatchFile(LIST);
      const { icons } = require('@iconify-json/game-icons/icons.json');
      const shell = shellSource();
      const outlines = {};
      for (const [, name] of readFileSync(LIST, 'utf8').matchAll(/^ {2}'([^']+)',$/gm)) {
        if (!Object.hasOwn(icons, name)) this.error(`${LIST} lists "${name}", which game-icons does not have.`);
        const isFirst = shell.includes(`'${name}'`) || shell.includes(`"${name}"`);
        if (isFirst === id.endsWith('/first')) outlines[name] = / d="([^"]+)"/.exec(icons[name].body)[1];
      }
      return `export default ${JSON.stringify(outlines)};`;
    },
  };
}
