import type { Face } from '../model/book';
import type { Attack, Content, Scene, Victim } from '../model/powers';
import type { DieId, Figure } from '../model/state';
import { rangeNeeded } from './aiming';
import { healthLeft } from './figures';

export interface Gain {
  cost: number;
  damage?: number;
  range?: number;
  pierce?: number;
}

/** One attack on one figure, as numbers. */
export interface OddsQuery {
  dice: readonly DieId[];
  defense: readonly DieId[];
  abilities: readonly Gain[];
  /** Range still needed, after bonuses. */
  need?: number;
  hearts?: number;
  dulled?: number;
  surges?: number;
  tolls?: number;
  pierce?: number;
  shields?: number;
  onBlank?: number;
  atLeast?: number;
  steady?: boolean;
}

export interface Odds {
  miss: number;
  mean: number;
  /** The chance of each amount of damage. The misses are in the first. */
  wounds: number[];
}

type Faces = Content['faces'];
type Sum = Face & { chance: number; blank: boolean };

function sumsOf(faces: Faces, dice: readonly DieId[], steady: boolean): Sum[] {
  let sums: Sum[] = [{ range: 0, hearts: 0, surges: 0, shields: 0, chance: 1, blank: false }];
  for (const die of dice) {
    const merged = new Map<number, Sum>();
    for (const sum of sums)
      for (const face of faces[die]) {
        if (face.miss && !steady) continue;
        const next = {
          range: sum.range + face.range,
          hearts: sum.hearts + face.hearts,
          surges: sum.surges + face.surges,
          shields: sum.shields + face.shields,
          chance: sum.chance / faces[die].length,
          blank: sum.blank || face.shields === 0,
        };
        const key =
          (((next.range * 128 + next.hearts) * 128 + next.surges) * 128 + next.shields) * 2 + Number(next.blank);
        next.chance += merged.get(key)?.chance ?? 0;
        merged.set(key, next);
      }
    sums = [...merged.values()];
  }
  return sums;
}

/** Every distinct total that some of the abilities add up to, each bought once. */
function spendingsOf(abilities: readonly Gain[]): Required<Gain>[] {
  const totals = new Map([['', { cost: 0, damage: 0, range: 0, pierce: 0 }]]);
  for (const { cost, damage = 0, range = 0, pierce = 0 } of abilities)
    for (const before of [...totals.values()]) {
      const after = {
        cost: before.cost + cost,
        damage: before.damage + damage,
        range: before.range + range,
        pierce: before.pierce + pierce,
      };
      totals.set(Object.values(after).join(), after);
    }
  return [...totals.values()];
}

export const dulledBy = (hearts: number, dulled: number): number => Math.max(Math.min(hearts, 1), hearts - dulled);

/** Exact, with the surges spent for the most damage. It counts on no re-roll and no card that is used later. */
export function oddsOf(faces: Faces, query: OddsQuery): Odds {
  const {
    need = 0,
    hearts = 0,
    dulled = 0,
    surges = 0,
    tolls = 0,
    pierce = 0,
    shields = 0,
    onBlank = 0,
    atLeast = 0,
  } = query;
  const spendings = spendingsOf(query.abilities);
  const defenses = sumsOf(faces, query.defense, true);
  const wounds = [0];
  let hit = 0;
  for (const roll of sumsOf(faces, query.dice, query.steady ?? false)) {
    const open = spendings.filter(
      ({ cost, range }) => cost <= roll.surges + surges - tolls && roll.range + range >= need,
    );
    if (open.length === 0) continue;
    hit += roll.chance;
    for (const defense of defenses) {
      const blocked = defense.shields + shields + (defense.blank ? onBlank : 0);
      let best = atLeast;
      for (const spending of open)
        best = Math.max(
          best,
          dulledBy(roll.hearts, dulled) + hearts + spending.damage - Math.max(0, blocked - pierce - spending.pierce),
        );
      while (wounds.length <= best) wounds.push(0);
      wounds[best] = (wounds[best] ?? 0) + roll.chance * defense.chance;
    }
  }
  const miss = Math.max(0, 1 - hit);
  wounds[0] = (wounds[0] ?? 0) + miss;
  return { miss, mean: wounds.reduce((sum, chance, amount) => sum + chance * amount, 0), wounds };
}

const MOST_REMEMBERED = 20_000;
const remembered = new WeakMap<Faces, Map<string, Odds>>();

export function oddsAgainst(game: Scene, attack: Attack, victim: Victim): Odds {
  const pierces = !game.has(victim.figure, 'pierce-proof');
  const abilities = attack.abilities
    .filter((ability) => (ability.damage || ability.range || ability.pierce) && (ability.when?.(attack, game) ?? true))
    .map(({ cost, damage = 0, range = 0, pierce = 0 }) => ({ cost, damage, range, pierce: pierces ? pierce : 0 }));
  const numbers = {
    need: Math.max(0, rangeNeeded(game, attack) - attack.range),
    hearts: attack.hearts + victim.hearts,
    dulled: attack.dulled,
    surges: attack.surges,
    tolls: attack.tolls.length,
    pierce: pierces ? attack.pierce + victim.pierce : 0,
    shields: victim.shields,
    onBlank: victim.onBlank,
    atLeast: attack.atLeast,
    steady: attack.steady,
  };
  let key = `${attack.pool.join()}|${victim.pool.join()}|${Object.values(numbers).join()}`;
  for (const { cost, damage, range, pierce } of abilities) key += `|${cost},${damage},${range},${pierce}`;
  const { faces } = game.content;
  let known = remembered.get(faces);
  if (!known || known.size > MOST_REMEMBERED) remembered.set(faces, (known = new Map<string, Odds>()));
  const odds = known.get(key) ?? oddsOf(faces, { dice: attack.pool, defense: victim.pool, abilities, ...numbers });
  known.set(key, odds);
  return odds;
}

export const chanceOfAtLeast = ({ wounds }: Odds, damage: number): number =>
  wounds.reduce((sum, chance, amount) => sum + (amount >= damage ? chance : 0), 0);

/** What felling a figure is worth beyond its damage. */
export const KILL = 2.5;

/** A rule of thumb, in damage. Harm to the attacker's own side counts against it. */
export function worthOf(game: Scene, attack: Attack, weight: (figure: Figure) => number = () => 1): number {
  let worth = 0;
  for (const victim of attack.victims) {
    const left = healthLeft(game, victim.figure);
    const { wounds } = oddsAgainst(game, attack, victim);
    const expected = wounds.reduce((sum, chance, amount) => sum + chance * (amount >= left ? left + KILL : amount), 0);
    worth += expected * (victim.figure.side === attack.attacker.side ? -1.5 : weight(victim.figure));
  }
  return worth;
}
