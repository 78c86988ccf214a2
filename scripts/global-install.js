import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';

/**
 * To build a git URL, npm runs a second `npm install` in a clone that it keeps in its cache, and hands `--global` down to it. That one
 * replaces the package's folder by a link to the clone, which npm then deletes. This finds such a link, once the second npm has ended.
 */
export function doomedLink(clone, env) {
  const { npm_config_global: global, npm_config_global_prefix: prefix, npm_config_cache: cache } = env;
  if (global !== 'true' || !prefix || !cache || env._PACOTE_NO_PREPARE_) return undefined;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/torchfall');
  if (!existsSync(link) || !existsSync(cache)) return undefined;
  const target = realpathSync(link);
  return target === realpathSync(clone) && target.startsWith(realpathSync(cache) + sep) ? link : undefined;
}

/** Leaves a real folder for npm to unpack into, ready for its dependencies to be installed again. */
export function replaceLink(link, clone) {
  rmSync(link);
  mkdirSync(link);
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(join(clone, file), join(link, file));
}
