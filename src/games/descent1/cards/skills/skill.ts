import { NOTHING } from '../../../../kernel/flow';
import { idOf } from '../../../../kernel/words';
import type { SkillCard } from '../../model/cards';
import type { Modifiers, Offers } from '../../model/hooks';
import type { AttackType, Discipline } from '../../model/keywords';
import type { ActionName, Hero, Turn } from '../../model/state';
import { hasJustDeclared } from '../../rules/phases';
import type { Scene } from '../../rules/scene';
import { use } from '../offers';

export const skillOf =
  (discipline: Discipline) =>
  (name: string, effect: Partial<SkillCard>): SkillCard => ({
    id: idOf(name),
    name,
    origin: 'printed',
    discipline,
    ...effect,
  });

/** A note on a turn: a skill has added to the declared action, which therefore stands. */
export const ENLARGED = 'enlarged';

interface Enlargement {
  actions: readonly ActionName[];
  label: string;
  fatigue: number;
  advised(scene: Scene, me: Hero, turn: Turn): boolean;
  grant(scene: Scene, me: Hero, turn: Turn): void;
}

/** The offer of a skill that, for fatigue, adds to an action as it is declared. */
export function enlarges(
  id: string,
  { actions, label, fatigue, ...skill }: Enlargement,
): NonNullable<Offers<Hero>['turn']> {
  return (game, { turn }, me) => {
    if (!hasJustDeclared(turn) || !actions.some((action) => action === turn.action)) return undefined;
    return use(game, me, id, {
      label,
      fatigue,
      once: true,
      advised: skill.advised(game, me, turn),
      run() {
        turn.notes.push(ENLARGED);
        skill.grant(game, me, turn);
        return NOTHING;
      },
    });
  };
}

export function twoRollsAt(type: AttackType): NonNullable<Modifiers<Hero>['prolongedRolls']> {
  return (rolls, { trait }) => (trait === type ? rolls + 1 : rolls);
}
