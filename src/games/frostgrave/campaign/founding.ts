import { must } from '../../../kernel/lists';
import type { School, Warband } from '../model/warband';
import { type Cards, CORE_ONLY, foundBand, knows } from './band';
import { readyBand } from './ready';
import { alignment, schoolName } from './schools';

const usualSpells = (cards: Cards, school: School): Warband['spells'] => readyBand(cards, school, CORE_ONLY).spells;

/** A wizard with nobody hired. The spells are a legal eight, to be changed at will. */
export const loneWizard = (cards: Cards, school: School): Warband =>
  foundBand(`The ${schoolName(school)}’s Warband`, school, Object.keys(usualSpells(cards, school)));

/** The spells of one school never suit another, so they change with it. */
export const withSchool = (cards: Cards, band: Warband, school: School): Warband => ({
  ...band,
  school,
  spells: usualSpells(cards, school),
});

/** Gives a new wizard a spell, or takes it away. Outside the own school, it replaces any other of its school. */
export function withSpellToggled(cards: Cards, band: Warband, spell: string): Warband {
  const { school } = must(cards.spells[spell], `the spell ${spell}`);
  const isSingle = alignment(band.school, school) !== 'own';
  const rest = Object.keys(band.spells).filter(
    (id) => id !== spell && !(isSingle && cards.spells[id]?.school === school),
  );
  const spells = knows(band, spell) ? rest : [...rest, spell];
  return { ...band, spells: Object.fromEntries(spells.map((id) => [id, 0])) };
}
