import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** A step failed and has already said why. */
export class StepFailed extends Error {
  constructor(status) {
    super(`A step ended with status ${status}`);
    this.status = status;
  }
}

/** Runs a program to its end, passing on the signals that would stop this one. */
export async function run(program, args, options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
  const forward = (signal) => child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  try {
    const status = await new Promise((resolve, reject) => child.on('error', reject).on('exit', resolve));
    if (status !== 0) throw new StepFailed(status ?? 1);
  } finally {
    process.off('SIGINT', forward).off('SIGTERM', forward);
  }
}

/** Standard output is kept for results, such as the JSON of a benchmark. */
export const toStandardError = { stdio: ['ignore', 2, 2] };

export function runNode(args, options) {
  return run(process.execPath, args, options);
}

/** Runs an installed package's command without a shell, which Windows would need for `node_modules/.bin`. */
export function runTool(packageName, command, args, options) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return runNode([join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], options);
}
