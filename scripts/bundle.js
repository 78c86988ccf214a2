import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { root, StepFailed } from './shell.js';

/** The command finds its worker beside itself, as `worker.js`. */
export const COMMAND = { cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' };
export const SOAK = { soak: 'src/cli/soak.ts', worker: 'src/cli/worker.ts' };
export const SCHEMAS = { schemas: 'src/cli/schemas.ts' };
export const SERVER_BENCH = { 'bench-server': 'bench/server/main.ts' };
export const FIXTURES = { fixtures: 'src/server/testing/make-fixtures.ts' };
export const STRENGTH = { strength: 'bench/strength.ts' };
export const BENCH = { bench: 'bench/main.ts', ...COMMAND };

/** `import text from './x.yaml?raw'`, as Vite has it. */
const rawText = {
  name: 'raw-text',
  setup(builder) {
    builder.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice(0, -'?raw'.length)),
      suffix: '?raw',
    }));
    builder.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
  },
};

// Bundled CommonJS packages still call `require` for Node's own modules.
const REQUIRE_SHIM =
  "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);";

export function bundleOptions(entryPoints, outdir, plugins = []) {
  return {
    absWorkingDir: root,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // One ships a native binary, one starts a file of its own, and pg asks for the last only if told to.
    external: ['libsql', 'piscina', 'pg-native'],
    banner: { js: REQUIRE_SHIM },
    plugins: [...plugins, rawText],
    logLevel: 'warning',
  };
}

export async function bundle(entryPoints, outdir, plugins) {
  try {
    return (await build({ ...bundleOptions(entryPoints, outdir, plugins), metafile: true })).metafile;
  } catch (error) {
    throw error.errors ? new StepFailed(1) : error;
  }
}
