import type { Action } from '../../../../games/frostgrave/model/actions';
import type { Attack } from '../../../../games/frostgrave/model/hooks';
import { atLeast } from '../../../../games/frostgrave/rules/chances';
import { shotOdds } from '../../../../games/frostgrave/rules/odds';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { caughtBySpread } from '../../../../games/frostgrave/rules/shooting';

/** One figure among several that a deed attacks, with its odds once the deed has come off. */
export interface Caught {
  name: string;
  own: boolean;
  hit: number;
  kill: number;
}

function attacksOf(scene: Scene, { type, figure, target, at, spell, arrow, gear }: Action): Attack[] | undefined {
  const [by, aimedAt] = [scene.find(figure), scene.find(target)];
  if (!by) return undefined;
  const worked = spell ?? (arrow && scene.gearCard({ id: arrow }).atSpot?.spell);
  if (worked) {
    const { casting } = scene.spell(worked);
    const spot = at ? scene.board.spotAt(at) : aimedAt?.at;
    if (!spot && casting?.picks !== 'nothing') return undefined;
    return casting?.attacks?.(scene, { caster: by, target: aimedAt ?? by, at: spot ?? by.at, choice: '' });
  }
  if (type !== 'shoot' || !aimedAt) return undefined;
  const shot: Attack = { kind: 'shot', by, target: aimedAt, weapon: by.gear.find(({ key }) => key === gear) };
  return caughtBySpread(scene, shot).map((other) => ({ ...shot, target: other, extra: true }));
}

/** Whom a deed attacks besides the figure that it is aimed at. Nothing, for a deed that is no attack on an area. */
export function caughtBy(scene: Scene, action: Action): Caught[] | undefined {
  const side = scene.find(action.figure)?.side;
  return attacksOf(scene, action)
    ?.filter(({ target }) => target.id !== action.target)
    .map((attack) => {
      const [odds, { name, health, side: theirs }] = [shotOdds(scene, attack), attack.target];
      return { name, own: theirs === side, hit: odds.hit, kill: atLeast(odds, health) };
    });
}
