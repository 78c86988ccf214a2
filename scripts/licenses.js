import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

function noticeOf(folder) {
  const read = (file) => readFileSync(join(root, folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  return `## ${name} ${version} (${license})\n\n${file ? read(file).trim() : ''}\n`;
}

/** The licence of each package that a bundled file came from. A copy of their code must carry it. */
export function licenseNotices(bundledFiles) {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return ['# Packages in this bundle\n', ...[...new Set(folders)].sort().map(noticeOf)].join('\n');
}
