import type { SkillCard } from '../../model/cards';
import { skillOf } from './skill';

const skill = skillOf('subterfuge');

export const subterfugeSkills: readonly SkillCard[] = [
  skill('Marksman', { attacks: { ranged: { range: 3 }, magic: { range: 3 } } }),
  skill('Master Archer', { attacks: { ranged: { surges: 2 } } }),
  skill('Skilled', { gives: { maxFatigue: 2 } }),
  skill('Swift', { gives: { speed: 2 } }),
];
