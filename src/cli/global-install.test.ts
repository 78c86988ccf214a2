import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { doomedLink, replaceLink } from '../../scripts/global-install.js';

/** A global prefix whose package is a link to a clone. */
function linkedTo(place) {
  const folder = mkdtempSync(join(tmpdir(), 'torchfall-global-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [clone, cache, link] = [place, 'cache', 'lib/node_modules/torchfall'].map((path) => join(folder, path));
  for (const path of [clone, cache, dirname(link)]) mkdirSync(path, { recursive: true });
  for (const file of ['package.json', 'package-lock.json']) writeFileSync(join(clone, file), '{}');
  symlinkSync(clone, link);
  return { clone, link, env: { npm_config_global: 'true', npm_config_global_prefix: folder, npm_config_cache: cache } };
}

it("puts a folder in the place of a global link to npm's passing clone", () => {
  const { clone, link, env } = linkedTo('cache/tmp/git-clone');
  expect(doomedLink(clone, env)).toBe(link);
  replaceLink(link, clone);
  expect(lstatSync(link).isDirectory()).toBe(true);
  expect([readdirSync(link).length, readdirSync(clone).length]).toEqual([2, 2]);
});

it('leaves the link while the npm that made it is running, and in a local install', () => {
  const { clone, env } = linkedTo('cache/tmp/git-clone');
  expect(doomedLink(clone, { ...env, _PACOTE_NO_PREPARE_: 'git+file:///torchfall' })).toBeUndefined();
  expect(doomedLink(clone, { ...env, npm_config_global: undefined })).toBeUndefined();
});

it("leaves a link to the user's own checkout", () => {
  const { clone, env } = linkedTo('checkout');
  expect(doomedLink(clone, env)).toBeUndefined();
});
