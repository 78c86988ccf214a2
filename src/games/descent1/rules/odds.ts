import { Memo, memoized } from '../../../kernel/memo';
import type { Content, Face } from '../model/cards';
import { dieOf } from './dice';

/** A surge line, as far as it bears on wounds. */
export interface WoundLine {
  cost: number;
  damage?: number;
  range?: number;
  pierce?: number;
  either?: number;
  /** Times that the damage is doubled. */
  double?: number;
}

/** The numbers of one attack on one figure. Odds are remembered by `keyOf`, which must read every field. */
export interface AttackMath {
  dice: readonly string[];
  /** 0 if range is ignored. */
  distance: number;
  armor: number;
  lines: readonly WoundLine[];
  pierce?: number;
  damage?: number;
  range?: number;
  /** Points that may each be range or damage. */
  either?: number;
  surges?: number;
  /** Surges that must be paid for the attack to hit. */
  fear?: number;
  /** Each enhancement is both range and damage. */
  lucky?: boolean;
  /** Each surge is also 1 range and 1 damage. */
  darkPrayer?: boolean;
}

export interface Odds {
  /** The chance that no spending makes the attack hit. */
  miss: number;
  mean: number;
  /** The chance of each number of wounds from 0, misses included. */
  wounds: number[];
}

interface Totals {
  range: number;
  damage: number;
  surges: number;
  /** The size of each enhancement, in rising order. */
  enhancements: readonly number[];
  chance: number;
}

/** The fewest points of whole enhancements that cover a shortfall in range, or nothing if all of them cannot. */
function pointsForRange(shortfall: number, enhancements: readonly number[]): number | undefined {
  if (shortfall <= 0) return 0;
  let sums = 1n;
  for (const size of enhancements) sums |= sums << BigInt(size);
  for (let points = shortfall; sums >> BigInt(points) > 0n; points++) if ((sums >> BigInt(points)) & 1n) return points;
  return undefined;
}

/** The damage left once loose points and enhancements have made up the range, or nothing if they cannot. */
export function damageAfterRange(
  shortfall: number,
  loose: number,
  enhancements: readonly number[],
): number | undefined {
  let total = loose;
  let splits = true;
  for (const size of enhancements) {
    total += size;
    if (size > 1) splits = false;
  }
  if (shortfall <= 0) return total;
  if (shortfall > total) return undefined;
  if (splits) return total - shortfall;
  return total - Math.max(shortfall, pointsForRange(shortfall - loose, enhancements) ?? total);
}

/** Every set of purchases that some surges can pay for, as a count for each line. */
export function purchases(costs: readonly number[], surges: number): number[][] {
  const sets: number[][] = [];
  const buy = (counts: number[], left: number): void => {
    const cost = costs[counts.length];
    if (cost === undefined) sets.push(counts);
    else for (let count = 0; count * cost <= left; count++) buy([...counts, count], left - count * cost);
  };
  buy([], surges);
  return sets;
}

function addDie(rolls: readonly Totals[], faces: readonly Face[], countsRange: boolean): Totals[] {
  const sums = new Map<string, Totals>();
  for (const roll of rolls)
    for (const face of faces) {
      if (face.miss) continue;
      const range = countsRange ? roll.range + (face.range ?? 0) : 0;
      const damage = roll.damage + (face.damage ?? 0);
      const surges = roll.surges + (face.surges ?? 0);
      const enhancements = face.enhancement ? [...roll.enhancements, face.enhancement].sort() : roll.enhancements;
      const key = `${range} ${damage} ${surges} ${enhancements.join('')}`;
      const chance = roll.chance / faces.length + (sums.get(key)?.chance ?? 0);
      sums.set(key, { range, damage, surges, enhancements, chance });
    }
  return [...sums.values()];
}

type Bought = Required<Omit<WoundLine, 'cost'>>;
const PARTS = ['damage', 'range', 'pierce', 'either', 'double'] as const;

/** What some surges can buy, leaving out each purchase that another beats in every way. */
function bestBuys(lines: readonly WoundLine[], surges: number, usefulPierce: number, usefulRange: number): Bought[] {
  const best: Bought[][] = [];
  for (let spent = 0; spent <= surges; spent++) {
    const buys = [...(best[spent - 1] ?? [{ damage: 0, range: 0, pierce: 0, either: 0, double: 0 }])];
    for (const line of lines)
      for (const before of best[spent - line.cost] ?? []) {
        const buy = { ...before };
        for (const part of PARTS) buy[part] += line[part] ?? 0;
        buys.push({ ...buy, pierce: Math.min(buy.pierce, usefulPierce), range: Math.min(buy.range, usefulRange) });
      }
    const covers = (a: Bought, b: Bought): boolean => PARTS.every((part) => a[part] >= b[part]);
    best.push(buys.filter((buy, i) => !buys.some((other, j) => covers(other, buy) && (j < i || !covers(buy, other)))));
  }
  return best[surges] ?? [];
}

function compute(rolls: readonly Totals[], math: AttackMath): Odds {
  const armor = Math.max(0, math.armor - (math.pierce ?? 0));
  const buys: Bought[][] = [];
  const wounds = [0];
  let hits = 0;
  for (const roll of rolls) {
    const surges = roll.surges + (math.surges ?? 0);
    const spare = surges - (math.fear ?? 0);
    if (spare < 0) continue;
    const both = (math.darkPrayer ? surges : 0) + (math.lucky ? roll.enhancements.reduce((a, b) => a + b, 0) : 0);
    const shortfall = math.distance > 0 ? math.distance - roll.range - (math.range ?? 0) - both : 0;
    let most = -1;
    for (const buy of (buys[spare] ??= bestBuys(
      math.lines,
      spare,
      armor,
      math.distance - Math.min(0, math.range ?? 0),
    ))) {
      const loose = (math.either ?? 0) + buy.either;
      const flexible = damageAfterRange(shortfall - buy.range, loose, math.lucky ? [] : roll.enhancements);
      if (flexible === undefined) continue;
      const damage = (roll.damage + (math.damage ?? 0) + both + buy.damage + flexible) * 2 ** buy.double;
      most = Math.max(most, 0, damage - (armor - buy.pierce));
    }
    if (most < 0) continue;
    hits += roll.chance;
    while (wounds.length <= most) wounds.push(0);
    wounds[most] = (wounds[most] ?? 0) + roll.chance;
  }
  const miss = Math.max(0, 1 - hits);
  wounds[0] = (wounds[0] ?? 0) + miss;
  return { miss, mean: wounds.reduce((sum, chance, count) => sum + chance * count, 0), wounds };
}

const memosOf = memoized<Content, { rolls: Memo<string, Totals[]>; odds: Memo<string, Odds> }>(() => ({
  rolls: new Memo(100),
  odds: new Memo(4000),
}));

function rollsOf(content: Content, dice: readonly string[], countsRange: boolean): Totals[] {
  return memosOf(content).rolls.get(`${dice.join()} ${String(countsRange)}`, () =>
    dice.reduce<Totals[]>(
      (sums, die) => addDie(sums, dieOf(content, die).faces, countsRange),
      [{ range: 0, damage: 0, surges: 0, enhancements: [], chance: 1 }],
    ),
  );
}

/** Tells one attack's numbers from another's, and is quicker to make than their JSON. */
function keyOf(math: AttackMath): string {
  const { distance, armor, pierce = 0, damage = 0, range = 0, either = 0, surges = 0, fear = 0 } = math;
  const codes = [
    distance,
    armor,
    pierce,
    damage,
    range,
    either,
    surges,
    fear,
    math.lucky ? 1 : 0,
    math.darkPrayer ? 1 : 0,
  ];
  codes.push(math.lines.length);
  for (const line of math.lines)
    codes.push(line.cost, line.damage ?? 0, line.range ?? 0, line.pierce ?? 0, line.either ?? 0, line.double ?? 0);
  return codes.join() + math.dice.join();
}

/** The exact odds of an attack whose surges and enhancements are spent for the most wounds. */
export function oddsOf(content: Content, math: AttackMath): Odds {
  return memosOf(content).odds.get(keyOf(math), () => compute(rollsOf(content, math.dice, math.distance > 0), math));
}

export function chanceOfAtLeast({ wounds }: Odds, count: number): number {
  return wounds.reduce((sum, chance, dealt) => (dealt >= count ? sum + chance : sum), 0);
}
