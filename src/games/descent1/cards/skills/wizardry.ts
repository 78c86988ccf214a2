import type { SkillCard } from '../../model/cards';
import { skillOf } from './skill';

const skill = skillOf('wizardry');

export const wizardrySkills: readonly SkillCard[] = [
  skill('Blessing', { gives: { command: 1 } }),
  skill('Holy Aura', { gives: { aura: 1 } }),
  skill('Prodigy', { attacks: { magic: { surges: 2 } } }),
  skill('Willpower', { armorAgainst: { magic: 1 } }),
];
