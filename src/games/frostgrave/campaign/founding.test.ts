import { describe, expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { cards } from '../cards';
import { SCHOOLS } from '../model/warband';
import { CORE_ONLY, EVERYTHING } from './band';
import { faultsIn, switchesFor } from './faults';
import { loneWizard, withSchool, withSpellToggled } from './founding';
import { seasonedBand } from './ready';
import { fresh } from './testing/bands';

describe('founding a warband', () => {
  it.each(SCHOOLS)('starts a lone %s with a legal eight spells and 500gc [FGC-wizard-start]', (school) => {
    const band = loneWizard(cards, school);
    expect(faultsIn(cards, band, CORE_ONLY)).toEqual([]);
    expect(band).toMatchObject({ school, gold: 500, members: [{ role: 'wizard' }] });
  });

  it('keeps the soldiers and the gold when the school changes', () => {
    const band = withSchool(cards, fresh('apprentice', 'thug'), 'illusionist');
    expect(faultsIn(cards, band)).toEqual([]);
    expect(band).toMatchObject({ school: 'illusionist', gold: 280, members: { length: 3 } });
  });

  it('replaces the one spell of an aligned school, and adds to the own [FGC-starting-spells]', () => {
    const swapped = withSpellToggled(cards, fresh(), 'slow');
    expect(Object.keys(swapped.spells)).toContain('slow');
    expect(Object.keys(swapped.spells)).not.toContain('fleet-feet');
    const greedy = withSpellToggled(cards, swapped, 'call-storm');
    expect(faultsIn(cards, greedy)).toEqual(['A wizard starts with 3 spells of the own school, Elementalist, not 4.']);
    expect(faultsIn(cards, withSpellToggled(cards, greedy, 'wall'))).toEqual([]);
  });
});

describe('the switches that a warband asks for', () => {
  it('are none for a plain one, and only what it uses otherwise', () => {
    expect(switchesFor(cards, fresh('thug'))).toEqual({});
    expect(switchesFor(cards, fresh('musketeer'))).toEqual({ blackPowder: true });
  });

  it('let any veteran play', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const band = seasonedBand(cards, Random.seeded(seed), EVERYTHING);
      expect(faultsIn(cards, band, { ...CORE_ONLY, oneOrder: true, ...switchesFor(cards, band) })).toEqual([]);
    }
  });
});
