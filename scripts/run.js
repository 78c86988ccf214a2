// Every npm script starts here: `node scripts/run.js TASK [ARGUMENT]…`.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, mendGlobalInstall } from './bootstrap.js';
import { findChromium } from './chromium.js';
import { root, runNode, runTool, StepFailed } from './shell.js';

/** A path that the user typed is relative to where they typed it. */
const usersFolder = { cwd: process.env.INIT_CWD ?? process.cwd() };

async function browserTests(args) {
  if (findChromium()) {
    await build();
    return runTool('@playwright/test', 'playwright', ['test', ...args]);
  }
  const cure = 'Install Chromium, or set CHROMIUM to its path.';
  if (process.env.CI !== 'true') return console.error(`Skipping the browser tests: no Chromium was found. ${cure}`);
  console.error(`The browser tests must run when CI=true, but no Chromium was found. ${cure}`);
  throw new StepFailed(1);
}

/** Tests that start the command itself, which takes seconds each time. */
const COMMAND_TESTS = '.e2e.test.ts';

const LINT = {
  Lint: () => runTool('eslint', 'eslint', ['--max-warnings', '0', '.']),
  'Unused code': () => runTool('knip', 'knip', []),
};

const CHECKS = {
  Format: () => runTool('@biomejs/biome', 'biome', ['check']),
  Types: () => runTool('typescript', 'tsc', []),
  'Types without Node or the DOM': () => runTool('typescript', 'tsc', ['-p', 'tsconfig.portable.json']),
  'Import rules': () => runTool('dependency-cruiser', 'depcruise', ['src', 'bench']),
  'Unit tests': () => runTool('vitest', 'vitest', ['run', '--exclude', `**/*${COMMAND_TESTS}`]),
};

async function runChecks(checks) {
  for (const [name, check] of Object.entries(checks)) {
    console.error(`\n== ${name}`);
    await check().catch((error) => {
      console.error(`\n== Failed: ${name}`);
      throw error;
    });
  }
}

/** Bundles a program that is not shipped, and runs it. */
async function runUnshipped(name, entries, args) {
  const bundler = await import('./bundle.js');
  const folder = join(root, '.cache', name);
  rmSync(folder, { recursive: true, force: true });
  await bundler.bundle(bundler[entries], folder);
  await runNode([join(folder, `${name}.js`), ...args], usersFolder);
}

const TASKS = {
  async start(args) {
    await build();
    await runNode([join(root, 'dist/cli.js'), 'serve', ...args], usersFolder);
  },
  async test() {
    // Linting takes minutes on one thread, so the other checks go on beside it.
    const failure = (await Promise.allSettled([LINT, CHECKS].map(runChecks))).find(
      ({ status }) => status === 'rejected',
    );
    if (failure) throw failure.reason;
    await runChecks({ 'Short browser tests': () => browserTests(['--grep', '@short']) });
  },
  async e2e(args) {
    if (args.length === 0) await runTool('vitest', 'vitest', ['run', COMMAND_TESTS]);
    await browserTests(['--grep-invert', '@short', ...args]);
  },
  build: () => build({ force: true }),
  async prepare() {
    await build();
    await mendGlobalInstall();
  },
  dev: async (args) => (await import('./dev.js')).dev(args),
  soak: (args) => runUnshipped('soak', 'SOAK', args),
  fixtures: (args) => runUnshipped('fixtures', 'FIXTURES', [join(root, 'fixtures'), ...args]),
  async 'bench:server'(args) {
    await build();
    await runUnshipped('bench-server', 'SERVER_BENCH', ['--command', join(root, 'dist/cli.js'), ...args]);
  },
  async bench(args) {
    const chromium = findChromium();
    if (chromium) await build();
    const page = chromium ? ['--command', join(root, 'dist/cli.js'), '--chromium', chromium] : [];
    await runUnshipped('bench', 'BENCH', [...page, ...args]);
  },
  strength: (args) => runUnshipped('strength', 'STRENGTH', ['strength', ...args]),
  tune: (args) => runUnshipped('strength', 'STRENGTH', ['tune', ...args]),
};

const [task, ...args] = process.argv.slice(2);
try {
  // `prepare` runs inside an install, which has brought the build tools unless it is a global one.
  if (task !== 'prepare' || !existsSync(join(root, 'node_modules/vite'))) await install();
  await TASKS[task](args);
} catch (error) {
  if (!(error instanceof StepFailed)) throw error;
  process.exitCode = error.status;
}
