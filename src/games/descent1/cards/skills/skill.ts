import type { SkillCard } from '../../model/cards';
import type { Discipline } from '../../model/keywords';
import { idOf } from '../offers';

export const skillOf =
  (discipline: Discipline) =>
  (name: string, effect: Partial<SkillCard>): SkillCard => ({
    id: idOf(name),
    name,
    origin: 'printed',
    discipline,
    ...effect,
  });
