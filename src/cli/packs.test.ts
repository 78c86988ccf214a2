import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { catalog, readScenarioFile } from '../games/catalog';
import { BLANK_HALL, packText } from '../games/packs/testing/packs';
import { Scenarios } from '../match/scenarios';
import { torchfall } from './program';

const folder = mkdtempSync(join(tmpdir(), 'packs-'));
const at = (name) => join(folder, name);
mkdirSync(at('box/maps'), { recursive: true });
const CARDS = `monsters: { Moth: { like: razorwing } }\ndice: { red: { faces: [${Array(6).fill('{ damage: 5 }')}] } }`;
writeFileSync(
  at('box/cards.yml'),
  Buffer.from(`\uFEFF${packText('descent1', CARDS).replaceAll('\n', '\r\n')}`, 'utf16le'),
);
writeFileSync(at('box/maps/hive.yaml'), BLANK_HALL.replace('monster: beastman', 'monster: moth'));

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = 0;
});
afterAll(() => rmSync(folder, { recursive: true }));

async function printed(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  log.mockClear();
  await torchfall({ scenarios: new Scenarios(catalog), readScenarioFile }).parseAsync([...args, '--json'], {
    from: 'user',
  });
  return JSON.parse(log.mock.calls.join(''));
}

it("validates a pack's folder or file, and a quest that needs it", async () => {
  expect(await printed('validate', at('box'), at('box/cards.yml'), at('box/maps/hive.yaml'))).toMatchObject([
    { kind: 'pack', valid: true },
    { kind: 'pack', valid: true },
    { kind: 'scenario', valid: false },
  ]);
  expect(await printed('validate', at('box/maps/hive.yaml'), '--pack', at('box'))).toMatchObject([{ valid: true }]);
});

it("gives the odds of a pack's dice, for its own game only", async () => {
  expect((await printed('odds', 'descent1', '--dice', 'red', '--pack', at('box'))).mean).toBeCloseTo(5);
  await expect(printed('odds', 'descent2', '--dice', 'red', '--pack', at('box'))).rejects.toThrow('is for descent1');
});
