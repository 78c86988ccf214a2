import type { Cell } from '../../../grid/cell';
import { removeOne, sumBy } from '../../../kernel/lists';
import type { SurgeLine } from '../model/cards';
import type { Ranks } from '../model/keywords';
import type { AttackPlan, Figure } from '../model/state';
import { areaOf, victimsOf } from './areas';
import { POWER_DIE, STEALTH_DIE } from './dice';
import { type AttackMath, chanceOfAtLeast, oddsOf, type WoundLine } from './odds';
import type { Scene } from './scene';
import { armorOf, woundsLeft } from './stats';
import { attackRanks, colouredDice, powerDiceFor, surgeLines, weaponOf } from './weapons';

export interface TargetOdds {
  figure: Figure;
  hit: number;
  /** The chance that it dies and stays dead. */
  kill: number;
  mean: number;
  /** The mean of the wounds that it has left to lose. */
  toll: number;
  /** The chance of each number of wounds from 0, misses included. */
  wounds: readonly number[];
}

/** What an attack can be expected to do, before any re-roll, fatigue or shield. */
export interface Forecast {
  dice: string[];
  area: readonly Cell[];
  targets: TargetOdds[];
}

/** The dice that Daze can take, the least missed first. */
export const DAZE_DICE = [POWER_DIE, 'yellow', 'green'];
const UNDYING_CHANCE = 1 / 3;
const OUTRIGHT = 99;

export function fearFor(scene: Scene, attacker: Figure, victims: readonly Figure[]): number {
  if (scene.isImmune(attacker, 'fear')) return 0;
  return sumBy(victims, (victim) => (victim === attacker ? 0 : scene.rank(victim, 'fear')));
}

export function woundLines(lines: readonly SurgeLine[], pierces = true): WoundLine[] {
  return lines.flatMap(({ cost, gives: { damage, range, pierce, either, double, slay } }) =>
    damage || range || either || double || slay || (pierce && pierces)
      ? [{ cost, damage: slay ? OUTRIGHT : damage, range, pierce: pierces ? pierce : 0, either, double }]
      : [],
  );
}

export function mathOf(
  dice: readonly string[],
  distance: number,
  ranks: Ranks,
  lines: readonly WoundLine[],
): AttackMath {
  return {
    dice,
    distance,
    armor: 0,
    lines,
    pierce: ranks.pierce,
    damage: ranks.damage,
    range: ranks.range,
    either: (ranks.either ?? 0) + (ranks.sorcery ?? 0),
    surges: ranks.surges,
    lucky: ranks.lucky ? true : undefined,
    darkPrayer: ranks.darkPrayer ? true : undefined,
  };
}

export function forecast(scene: Scene, attacker: Figure, plan: AttackPlan): Forecast {
  const ranks = attackRanks(scene, attacker, plan);
  const dice = [...colouredDice(weaponOf(scene, attacker, plan.weapon)), ...powerDiceFor(scene, attacker, plan, ranks)];
  for (let tokens = attacker.tokens.daze ?? 0; tokens > 0; tokens--) DAZE_DICE.some((die) => removeOne(dice, die));
  const victims = victimsOf(scene, attacker, plan, ranks);
  const lines = surgeLines(scene, attacker, plan);
  const fear = fearFor(scene, attacker, victims);
  const addsStealth = (figure: Figure): boolean => scene.has(figure, 'stealth') && !dice.includes(STEALTH_DIE);

  const targets = victims.map((figure): TargetOdds => {
    const pierces = !scene.isImmune(figure, 'pierce');
    // Immunity stops Sorcery's damage, but not its range.
    const own = scene.isImmune(figure, 'sorcery')
      ? { ...ranks, sorcery: 0, range: (ranks.range ?? 0) + (ranks.sorcery ?? 0) }
      : ranks;
    const math = mathOf(
      addsStealth(figure) ? [...dice, STEALTH_DIE] : dice,
      plan.distance,
      own,
      woundLines(lines, pierces),
    );
    math.armor = ranks.direct ? 0 : armorOf(scene, figure, plan, attacker, ranks);
    math.fear = fear;
    if (!pierces) math.pierce = 0;
    const odds = oddsOf(scene.content, math);
    const hit = 1 - odds.miss;
    if (scene.modify('damageTaken', 1, { figure, plan, ranks }) === 0)
      return { figure, hit, kill: 0, mean: 0, toll: 0, wounds: [1] };
    const left = woundsLeft(scene, figure);
    let kill = chanceOfAtLeast(odds, left);
    if (scene.rank(figure, 'undying', { attack: plan, attacker }) > 0) {
      const full = scene.rank(figure, 'maxWounds');
      // Damage left over carries onto the risen figure, and may fell it again.
      kill = odds.wounds.reduce(
        (sum, chance, dealt) =>
          dealt < left ? sum : sum + chance * (1 - UNDYING_CHANCE ** (1 + Math.floor((dealt - left) / full))),
        0,
      );
    }
    const toll = odds.wounds.reduce((sum, chance, dealt) => sum + chance * Math.min(dealt, left), 0);
    return {
      figure,
      hit,
      kill,
      mean: lines.some((line) => line.gives.slay) ? toll : odds.mean,
      toll,
      wounds: odds.wounds,
    };
  });
  const area = areaOf(scene, attacker, plan, ranks) ?? [plan.cell];
  return { dice: victims.some(addsStealth) ? [...dice, STEALTH_DIE] : dice, area, targets };
}

const KILL_WORTH = 4;
const FRIEND_WEIGHT = 1.5;

/** A rough worth of an attack, for suggestions: wounds and kills on enemies, less those on friends. */
export function promiseOf(scene: Scene, attacker: Figure, plan: AttackPlan): number {
  return sumBy(
    forecast(scene, attacker, plan).targets,
    ({ figure, toll, kill }) => (toll + KILL_WORTH * kill) * (scene.areEnemies(attacker, figure) ? 1 : -FRIEND_WEIGHT),
  );
}
