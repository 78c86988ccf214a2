// This runs on a fresh clone, so it may import nothing from node_modules until it has installed them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { doomedLink, replaceLink } from './global-install.js';
import { licenseNotices } from './licenses.js';
import { root, run, StepFailed, toStandardError } from './shell.js';

const BUILD_INPUTS = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
  'scripts',
  'src',
  'content',
];
const BUILD_OUTPUTS = [
  'dist/cli.js',
  'dist/index.d.ts',
  'dist/worker.js',
  'dist/web/index.html',
  'dist/schemas/descent1-pack.json',
];

function filesUnder(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder).filter((name) => !/\.test\.tsx?$/.test(name)))
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** The stamp is written last, so work that was cut short is done again. */
async function whenChanged({ stamp, inputs, outputs = [], force = false }, work) {
  const file = join(root, stamp);
  const hash = hashOf(inputs);
  const complete = [stamp, ...outputs].every((path) => existsSync(join(root, path)));
  if (!force && complete && readFileSync(file, 'utf8') === hash) return;
  rmSync(file, { force: true });
  await work();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, hash);
}

function installIn(cwd, devFlag) {
  // The last three flags undo what `npm install -g` and `npm pack --dry-run` hand down to a `prepare` script.
  const flags = [devFlag, '--ignore-scripts', '--global=false', '--prefix=.', '--dry-run=false'];
  return run('npm', ['ci', ...flags], { ...toStandardError, cwd, shell: process.platform === 'win32' });
}

export function install() {
  return whenChanged({ stamp: 'node_modules/.torchfall-installed', inputs: ['package-lock.json'] }, () => {
    console.error('Installing dependencies…');
    return installIn(root, '--include=dev');
  });
}

export async function mendGlobalInstall() {
  const link = doomedLink(root, process.env);
  if (!link) return;
  replaceLink(link, root);
  await installIn(link, '--omit=dev');
}

async function buildPage() {
  const vite = await import('vite');
  const configFile = join(root, 'vite.config.ts');
  try {
    await vite.build({ configFile, logLevel: 'warn', build: { license: { fileName: 'licenses.md' } } });
  } catch (error) {
    console.error(error.message);
    throw new StepFailed(1);
  }
}

export async function declarationsOf(file) {
  const { default: ts } = await import('typescript');
  return ts.transpileDeclaration(readFileSync(join(root, file), 'utf8'), { fileName: file }).outputText;
}

export function build({ force = false } = {}) {
  return whenChanged({ stamp: '.cache/built', inputs: BUILD_INPUTS, outputs: BUILD_OUTPUTS, force }, async () => {
    console.error('Building…');
    const { bundle, COMMAND, LIBRARY, SCHEMAS } = await import('./bundle.js');
    rmSync(join(root, 'dist'), { recursive: true, force: true });
    const bundled = await bundle({ ...COMMAND, ...LIBRARY }, 'dist');
    writeFileSync(join(root, 'dist/index.d.ts'), await declarationsOf(LIBRARY.index));
    writeFileSync(join(root, 'dist/licenses.md'), licenseNotices(bundled));
    await bundle(SCHEMAS, '.cache/schemas');
    await run(process.execPath, [join(root, '.cache/schemas/schemas.js'), join(root, 'dist/schemas')]);
    await buildPage();
  });
}
