import { idOf } from '../../../../kernel/words';
import type { HeroCard } from '../../model/cards';

type Three = readonly [number, number, number];

/** Wounds, fatigue, armor and speed; melee, ranged and magic dice; fighting, subterfuge and wizardry skills. */
export function hero(
  name: string,
  [wounds, fatigue, armor, speed]: readonly [number, number, number, number],
  [melee, ranged, magic]: Three,
  [fighting, subterfuge, wizardry]: Three,
  conquest: number,
  ability: Partial<HeroCard>,
): HeroCard {
  const traits = { melee, ranged, magic };
  const skills = { fighting, subterfuge, wizardry };
  return {
    id: idOf(name),
    name,
    origin: 'printed',
    wounds,
    fatigue,
    armor,
    speed,
    traits,
    skills,
    conquest,
    ...ability,
  };
}
