import { maxBy } from '../../../../kernel/lists';
import { WOUNDED_AT } from '../../cards/laws';
import { INCH } from '../../geometry/point';
import type { Figure, Treasure } from '../../model/state';
import { armsOf } from '../../rules/arms';
import { castingParts } from '../../rules/casting';
import { chanceToReach } from '../../rules/chances';
import { type Scene, total } from '../../rules/scene';
import { missilesOf } from '../../rules/shooting';
import { limitOn, statOf } from '../../rules/stats';
import { cannotCarry } from '../../rules/treasure';
import type { Priorities } from './weights';

/** A spellcaster can be counted on to make up this much of a casting roll with Health. */
const EMPOWERING = 2;
const SPELL_RANGE = 36;

export interface Shot {
  bonus: number;
  damage: number;
  range: number;
  /** That it is cast at all. */
  chance: number;
}

/** A figure in numbers, worked out once for a decision. Lengths are in hundredths of an inch. */
export interface Unit {
  figure: Figure;
  actions: number;
  move: number;
  /** How far it gets in a turn. */
  pace: number;
  fight: number;
  damage: number;
  armour: number;
  shot: Shot | undefined;
  token: Treasure | undefined;
  fetches: boolean;
  isCaster: boolean;
  /** As the decision is asked. */
  isEngaged: boolean;
  /** It has yet to act this turn. */
  isReady: boolean;
  /** At this Health or less it is wounded. */
  woundedAt: number;
  /** At full Health. */
  worth: number;
  /** What hangs on it besides: the token that it carries, or is about to pick up. */
  load: number;
}

function shotOf(scene: Scene, figure: Figure, anyRoll: number): Shot | undefined {
  const shots: Shot[] = [];
  for (const gear of missilesOf(scene, figure)) {
    const { range = 0, damage = 0, shoot = 0 } = scene.gearCard(gear).missile ?? {};
    shots.push({ bonus: statOf(scene, figure, 'shoot') + shoot + anyRoll, damage, range: range * INCH, chance: 1 });
  }
  for (const [spell, number] of Object.entries(figure.spells ?? {})) {
    const { shot, range = SPELL_RANGE } = scene.spell(spell).casting ?? {};
    if (shot === undefined) continue;
    const bonus = total(castingParts(scene, figure, spell)) + (figure.health > 6 ? EMPOWERING : 0);
    shots.push({ bonus: shot + anyRoll, damage: 0, range: range * INCH, chance: chanceToReach(number, bonus) });
  }
  return maxBy(shots, ({ bonus, damage, chance }) => chance * (5 + bonus + damage));
}

export function unitOf(scene: Scene, figure: Figure, weights: Priorities): Unit {
  const anyRoll = total(scene.parts('anyRoll', figure, {}));
  const actions = Math.min(2, limitOn(scene, figure, 'actions')?.amount ?? 2);
  const move = Math.max(1, statOf(scene, figure, 'move')) * INCH;
  const fight = statOf(scene, figure, 'fight');
  const armour = statOf(scene, figure, 'armour');
  const { damage } = armsOf(scene, figure);
  const shot = shotOf(scene, figure, anyRoll);
  const { role, stats } = figure;
  const prowess =
    0.12 * (fight - 2) + 0.06 * (damage + armour - 10) + 0.05 * (stats.health - 10) + (shot ? weights.missile : 0);
  const worth =
    role === 'wizard' || role === 'apprentice' ? weights[role] : weights.soldier * Math.max(0.3, 1 + prowess);
  return {
    figure,
    actions,
    move,
    pace: move * (actions > 1 ? 1.5 : 1),
    fight: fight + anyRoll,
    damage,
    armour,
    shot,
    token: scene.treasureOf(figure),
    fetches: !cannotCarry(scene, figure),
    isCaster: scene.isCaster(figure),
    isEngaged: scene.inCombat(figure),
    isReady: !figure.activated || figure.activation !== undefined,
    woundedAt: scene.options.wounds && stats.health > WOUNDED_AT && !scene.is(figure, 'never-wounded') ? WOUNDED_AT : 0,
    worth: scene.is(figure, 'bystander') ? 1 : worth,
    load: 0,
  };
}

/** The share of its worth that a figure keeps at some Health. */
export function vigourAt({ figure, woundedAt }: Unit, health: number): number {
  if (health <= 0) return 0;
  return (0.55 + 0.45 * Math.min(1, health / figure.stats.health)) * (health <= woundedAt ? 0.6 : 1);
}

export function lossTo(unit: Unit, damage: number): number {
  const { health } = unit.figure;
  const now = vigourAt(unit, health);
  const lost = now - vigourAt(unit, health - damage);
  return lost * (unit.worth + unit.load / now);
}
