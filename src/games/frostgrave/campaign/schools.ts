import { must } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import { SCHOOLS, type School, type Warband } from '../model/warband';
import type { Cards } from './band';

export type Alignment = 'own' | 'aligned' | 'neutral' | 'opposed';

export const PENALTIES: Readonly<Record<Alignment, number>> = { own: 0, aligned: 2, neutral: 4, opposed: 6 };
export const LOWEST_CASTING_NUMBER = 5;
export const STARTING_SPELLS = 8;
const OWN_SPELLS = 3;
const NEUTRAL_SCHOOLS = 2;

/** The three aligned schools, and then the opposed one. */
const RELATIONS: Readonly<Record<School, readonly [School, School, School, School]>> = {
  chronomancer: ['elementalist', 'necromancer', 'soothsayer', 'enchanter'],
  elementalist: ['chronomancer', 'enchanter', 'summoner', 'illusionist'],
  enchanter: ['elementalist', 'sigilist', 'witch', 'chronomancer'],
  illusionist: ['sigilist', 'soothsayer', 'thaumaturge', 'elementalist'],
  necromancer: ['chronomancer', 'summoner', 'witch', 'thaumaturge'],
  sigilist: ['enchanter', 'illusionist', 'thaumaturge', 'summoner'],
  soothsayer: ['chronomancer', 'illusionist', 'thaumaturge', 'witch'],
  summoner: ['elementalist', 'necromancer', 'witch', 'sigilist'],
  thaumaturge: ['illusionist', 'sigilist', 'soothsayer', 'necromancer'],
  witch: ['enchanter', 'necromancer', 'summoner', 'soothsayer'],
};

export const schoolName = (school: School): string => capitalised(school);

export function alignment(own: School, other: School): Alignment {
  if (own === other) return 'own';
  if (RELATIONS[own][3] === other) return 'opposed';
  return RELATIONS[own].includes(other) ? 'aligned' : 'neutral';
}

export const schoolsThatAre = (own: School, wanted: Alignment): School[] =>
  SCHOOLS.filter((other) => alignment(own, other) === wanted);

/** The wizard's. The apprentice has the same, and rolls at -2. */
export function castingNumber(cards: Cards, band: Pick<Warband, 'school' | 'spells'>, spell: string): number {
  const { number, school } = must(cards.spells[spell], `the spell ${spell}`);
  return number + PENALTIES[alignment(band.school, school)] - (band.spells[spell] ?? 0);
}

/** How some spells fall short of a starting wizard's or, if they must be `exact`, go beyond them. */
export function startingSpellFaults(cards: Cards, own: School, spells: readonly string[], exact: boolean): string[] {
  const count = (school: School): number => spells.filter((id) => cards.spells[id]?.school === school).length;
  const isWrong = (found: number, wanted: number): boolean => (exact ? found !== wanted : found < wanted);
  const faults: string[] = [];
  if (isWrong(count(own), OWN_SPELLS))
    faults.push(`A wizard starts with ${OWN_SPELLS} spells of the own school, ${schoolName(own)}, not ${count(own)}.`);
  for (const school of schoolsThatAre(own, 'aligned'))
    if (isWrong(count(school), 1))
      faults.push(`A wizard starts with 1 spell of the aligned school ${schoolName(school)}, not ${count(school)}.`);
  const neutral = schoolsThatAre(own, 'neutral').filter((school) => count(school) > 0);
  if (isWrong(neutral.length, NEUTRAL_SCHOOLS))
    faults.push(`A wizard starts with spells of ${NEUTRAL_SCHOOLS} different neutral schools, not ${neutral.length}.`);
  if (!exact) return faults;
  for (const school of neutral)
    if (count(school) > 1)
      faults.push(
        `A wizard starts with at most 1 spell of the neutral school ${schoolName(school)}, not ${count(school)}.`,
      );
  for (const school of schoolsThatAre(own, 'opposed'))
    if (count(school) > 0) faults.push(`A wizard starts with no spell of the opposed school, ${schoolName(school)}.`);
  return faults;
}
