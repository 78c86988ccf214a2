// The short form of the conformance suite. `npm run soak` plays whole games.
import { describe, expect, it } from 'vitest';
import { catalog } from '../../../games/catalog';
import type { ScenarioInfo } from '../../../games/scenario';
import { checkGame } from '../../conformance';

const CAPS: Readonly<Record<string, number>> = { descent1: 400, descent2: 100, frostgrave: 250 };

/** The file that tests a scenario. There are several so that they can run side by side. */
export const partOf = ({ id }: ScenarioInfo): string => id.replace(/\/.*/, '');

export function describeConformance(part: string): void {
  const entries = catalog.filter(({ info }) => partOf(info) === part);
  describe.each(entries.map((entry, place) => ({ id: entry.info.id, entry, place })))(
    '$id conforms',
    ({ entry, place }) => {
      // The scenarios of a part share their rules, so one seed each gives those rules many.
      const seeds = entries.length > 1 ? [place + 1] : [1, 2, 3, 4];
      const trials = ['standard', 'random'].flatMap((level) => seeds.map((seed) => ({ level, seed })));

      it.each(trials)('with $level bots and seed $seed', async ({ level, seed }) => {
        const trial = { level, seed, cap: CAPS[entry.info.game] ?? 100, whole: false, thorough: true };
        const { fault, decisions } = checkGame(await entry.load(), trial);
        expect(fault).toBeUndefined();
        expect(decisions).toBeGreaterThan(0);
      });

      it('through a whole game', async () => {
        const trial = { level: 'standard', seed: 5, cap: 20_000, whole: true, thorough: false };
        expect(checkGame(await entry.load(), trial)).toMatchObject({ fault: undefined, ended: true });
      });
    },
  );
}
