import { describe, expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { cards } from '../cards';
import { SCHOOLS } from '../model/warband';
import { allItems, CORE_ONLY, EVERYTHING } from './band';
import { BASES, RESOURCES } from './bases';
import { faultsIn } from './faults';
import { readWarband, writeWarband } from './file';
import { readyBand, seasonedBand } from './ready';

const SWITCHES = [CORE_ONLY, EVERYTHING, { ...EVERYTHING, captains: false, oneOrder: true }];

describe('ready warbands', () => {
  it.each(SCHOOLS)(
    'has a legal %s band under any switches, with its gold spent and six spells for the table',
    (school) => {
      for (const switches of SWITCHES) {
        const band = readyBand(cards, school, switches);
        expect(faultsIn(cards, band, switches)).toEqual([]);
        expect(band.gold).toBeLessThanOrEqual(25);
        expect(
          Object.keys(band.spells).filter((id) => cards.spells[id].category !== 'out-of-game').length,
        ).toBeGreaterThan(5);
      }
    },
  );

  it('uses guns, captains and orders when they are switched on', () => {
    const members = SCHOOLS.flatMap((school) => readyBand(cards, school, EVERYTHING).members);
    expect(members.flatMap(({ profile, effects }) => [profile, ...effects])).toEqual(
      expect.arrayContaining(['captain', 'musketeer', 'coachman', 'duellist', 'order-of-the-sun']),
    );
  });
});

describe('veteran warbands', () => {
  it('are legal under any switches, and come back whole from their files', () => {
    for (let seed = 0; seed < 60; seed++) {
      const switches = SWITCHES[seed % SWITCHES.length];
      const band = seasonedBand(cards, Random.seeded(seed), switches);
      expect(readWarband(cards, writeWarband(band), switches)).toEqual(band);
    }
  });

  it('hold every spell, soldier, item, upgrade, training, order, trick, injury, base and resource between them', () => {
    const seen = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const band = seasonedBand(cards, Random.seeded(seed), EVERYTHING);
      for (const id of [
        ...Object.keys(band.spells),
        ...band.members.flatMap(({ profile, effects }) => [
          profile,
          ...effects,
          ...(cards.profiles[profile].gear ?? []),
        ]),
        ...allItems(band).flatMap(({ id, upgrades = [] }) => [id, ...upgrades]),
        band.base,
        ...band.resources,
      ])
        seen.add(id);
    }
    const wanted = [
      ...Object.values(cards.spells),
      ...Object.values(cards.gear),
      ...Object.values(cards.profiles).filter(({ kind }) => kind !== 'creature'),
      ...Object.values(cards.effects).filter(({ kind }) =>
        ['upgrade', 'training', 'order', 'trick', 'injury'].includes(kind),
      ),
      ...BASES,
      ...RESOURCES,
    ];
    expect(wanted.map(({ id }) => id).filter((id) => !seen.has(id))).toEqual([]);
  });
});
