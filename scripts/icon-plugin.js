import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);

const MODULE = 'virtual:game-icons';
const RESOLVED = `\0${MODULE}`;
const LIST = fileURLToPath(new URL('../src/web/art/icon-names.ts', import.meta.url));

/** Serves the outlines of the icons in `icon-names.ts`, and no others: the whole set is 6 MB. */
export function iconPlugin() {
  return {
    name: 'game-icons',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      this.addWatchFile(LIST);
      const { icons } = require('@iconify-json/game-icons/icons.json');
      const outlines = {};
      for (const [, name] of readFileSync(LIST, 'utf8').matchAll(/^ {2}'([^']+)',$/gm)) {
        if (!Object.hasOwn(icons, name)) this.error(`${LIST} lists "${name}", which game-icons does not have.`);
        outlines[name] = / d="([^"]+)"/.exec(icons[name].body)[1];
      }
      return `export default ${JSON.stringify(outlines)};`;
    },
  };
}
