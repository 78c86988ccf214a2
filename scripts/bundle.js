import { readFile } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { build } from 'rolldown';
import { root, StepFailed } from './shell.js';

/** The command finds its worker beside itself, as `worker.js`. */
export const COMMAND = { cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' };
export const LIBRARY = { index: 'src/sim/library/index.ts' };
export const SOAK = { soak: 'src/cli/soak.ts', worker: 'src/cli/worker.ts' };
export const SCHEMAS = { schemas: 'src/cli/schemas.ts' };
export const SERVER_BENCH = { 'bench-server': 'bench/server/main.ts' };
export const FIXTURES = { fixtures: 'src/server/testing/make-fixtures.ts' };
export const STRENGTH = { strength: 'bench/strength.ts' };
export const BENCH = { bench: 'bench/main.ts', ...COMMAND };

/** `import text from './x.yaml?raw'`, as Vite has it. */
const rawText = {
  name: 'raw-text',
  load: {
    filter: { id: /\?raw$/ },
    async handler(id) {
      const file = id.slice(0, -'?raw'.length);
      this.addWatchFile(file);
      return { code: await readFile(file, 'utf8'), moduleType: 'text' };
    },
  },
};

/** Node folds a `const` of the same file into the code that uses it, but not a `var` or an import. That is worth some 4% of the rules' speed. */
const RULES = { name: 'rules', test: /[\\/]src[\\/](kernel|grid|script|games)[\\/]/ };

export function bundleOptions(entries, folder, plugins = []) {
  return {
    cwd: root,
    input: Object.fromEntries(Object.entries(entries).map(([name, file]) => [name, resolve(root, file)])),
    platform: 'node',
    // One ships a native binary, one starts a file of its own, and pg asks for the last only if told to.
    // The page's benchmark drives a browser with Playwright, which cannot be bundled either.
    external: ['libsql', 'piscina', 'pg-native', '@playwright/test'],
    transform: { target: 'node20' },
    optimization: { inlineConst: { mode: 'all', pass: 3 } },
    preserveEntrySignatures: 'allow-extension',
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    plugins: [...plugins, rawText],
    output: { dir: resolve(root, folder), format: 'esm', topLevelVar: false, codeSplitting: { groups: [RULES] } },
  };
}

/** Returns the files that went into it. */
export async function bundle(entries, folder, plugins) {
  try {
    const { output } = await build(bundleOptions(entries, folder, plugins));
    return output.flatMap(({ moduleIds = [] }) => moduleIds).map((id) => relative(root, id).replaceAll('\\', '/'));
  } catch (error) {
    if (!error.errors) throw error;
    console.error(error.message);
    throw new StepFailed(1);
  }
}
