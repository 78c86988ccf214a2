import { flatMap, maxBy, sumBy } from '../../../kernel/lists';
import type { Face } from '../model/cards';
import { addRanks, type Keyword, type Ranks, withRanks } from '../model/keywords';
import type { Attack, Figure } from '../model/state';
import { victimsOf } from './areas';
import { faceOf } from './dice';
import { fearFor } from './forecast';
import { damageAfterRange, purchases } from './odds';
import type { Scene } from './scene';
import { armorOf, forbidden, woundsLeft } from './stats';
import { attackRanks, surgeLines } from './weapons';

/** One way to spend a roll. Enhancements and Sorcery go to range as far as they must, and the rest to damage. */
export interface Spending {
  counts: readonly number[];
  bought: Ranks;
  ranks: Ranks;
  range: number;
  damage: number;
  /** How much of the damage is Sorcery's. */
  sorcery: number;
  spareSurges: number;
  victims: readonly Figure[];
}

export interface Arithmetic {
  damage: number;
  armor: number;
  pierce: number;
  wounds: number;
}

export function arithmeticFor(
  scene: Scene,
  attack: Attack,
  attacker: Figure,
  spending: Spending,
  victim: Figure,
): Arithmetic {
  const { ranks } = spending;
  const dealt =
    (spending.damage - (scene.isImmune(victim, 'sorcery') ? spending.sorcery : 0)) * 2 ** (ranks.double ?? 0);
  const damage = Math.max(0, scene.modify('damageTaken', dealt, { figure: victim, plan: attack, ranks }));
  const armor = ranks.direct ? 0 : armorOf(scene, victim, attack, attacker, ranks);
  const pierce = scene.isImmune(victim, 'pierce') ? 0 : Math.min(armor, ranks.pierce ?? 0);
  return { damage, armor, pierce, wounds: Math.max(0, damage - armor + pierce) };
}

/** The least further damage that would fell an enemy who lives through a spending, or 0 if none does. */
export function shortOfKill(scene: Scene, attack: Attack, attacker: Figure, spending: Spending): number {
  let least = 0;
  for (const victim of spending.ranks.slay ? [] : spending.victims) {
    if (!scene.areEnemies(attacker, victim)) continue;
    const { damage, armor, pierce } = arithmeticFor(scene, attack, attacker, spending, victim);
    const lacking = woundsLeft(scene, victim) - (damage - armor + pierce);
    if (lacking > 0 && (least === 0 || lacking < least)) least = lacking;
  }
  return least;
}

/** Ranks whose worth shows in the wounds, the range or who is caught. */
const COUNTED = new Set<Keyword>(['damage', 'range', 'pierce', 'either', 'blast', 'double', 'slay']);
/** Ranks that do something even if the target dies. */
const OF_THE_ATTACKER = new Set<Keyword>(['refresh', 'drainThreat']);

export interface Prospect extends Spending {
  wounds: number[];
  kills: number;
  /** What more of is better: the wounds that count for each victim, then everything else bought. */
  merits: number[];
  score: number;
}

/** The ways to make the attack hit that no other way beats, the best first. With none, it misses. */
export function prospectsOf(scene: Scene, attack: Attack, attacker: Figure, extra?: Face): Prospect[] {
  const faces = attack.rolled.map((die) => faceOf(scene.content, die));
  if (extra) faces.push(extra);
  const base = attackRanks(scene, attacker, attack);
  const lines = surgeLines(scene, attacker, attack);
  const rolledSurges = sumBy(faces, (face) => face.surges ?? 0) + (base.surges ?? 0);
  const surges = forbidden(scene, attacker, 'surges') ? 0 : rolledSurges;
  const enhancements = flatMap(faces, ({ enhancement }) => (enhancement === undefined ? [] : [enhancement]));
  const both = (base.darkPrayer ? rolledSurges : 0) + (base.lucky ? sumBy(enhancements, (size) => size) : 0);
  const rolledRange = sumBy(faces, (face) => face.range ?? 0) + both;
  const rolledDamage = sumBy(faces, (face) => face.damage ?? 0) + both;
  const sideEffects = flatMap(lines, (line) => Object.keys(line.gives) as Keyword[]).filter(
    (name) => !COUNTED.has(name),
  );
  const caught: (Figure[] | undefined)[] = [];

  const prospects: Prospect[] = [];
  for (const counts of purchases(
    lines.map((line) => line.cost),
    surges,
  )) {
    const bought: Ranks = {};
    lines.forEach((line, index) => {
      if (counts[index]) addRanks(bought, line.gives, counts[index]);
    });
    const ranks = withRanks(base, bought);
    const inPath = (caught[ranks.blast ?? 0] ??= victimsOf(scene, attacker, attack, ranks));
    const spent = lines.reduce((sum, { cost }, index) => sum + cost * (counts[index] ?? 0), 0);
    const spareSurges = surges - spent - fearFor(scene, attacker, inPath);
    if (spareSurges < 0) continue;

    const plainRange = rolledRange + (ranks.range ?? 0);
    const shortfall = attack.distance > 0 ? attack.distance - plainRange : 0;
    const flexible = damageAfterRange(
      shortfall,
      (ranks.either ?? 0) + (ranks.sorcery ?? 0),
      base.lucky ? [] : enhancements,
    );
    if (flexible === undefined) continue;
    const spending: Spending = {
      counts,
      bought,
      ranks,
      spareSurges,
      range: plainRange + Math.max(0, shortfall),
      damage: Math.max(0, rolledDamage + (ranks.damage ?? 0) + flexible),
      sorcery: Math.min(flexible, Math.max(0, (ranks.sorcery ?? 0) - Math.max(0, shortfall))),
      victims: inPath.filter((victim) => !attack.spared.includes(victim.id)),
    };
    prospects.push(appraise(scene, attack, attacker, spending, sideEffects));
  }
  return undominated(prospects.sort((a, b) => b.score - a.score));
}

function appraise(
  scene: Scene,
  attack: Attack,
  attacker: Figure,
  spending: Spending,
  sideEffects: Keyword[],
): Prospect {
  const { counts, bought, ranks, range, damage, sorcery, spareSurges, victims } = spending;
  const wounds = victims.map((victim) => arithmeticFor(scene, attack, attacker, spending, victim).wounds);
  const merits: number[] = [];
  let kills = 0;
  let score = 0;
  let survivors = 0;
  victims.forEach((victim, index) => {
    const left = woundsLeft(scene, victim);
    // Spare wounds still count against a figure that may rise again or cancel some.
    const soaks = victim.kind === 'hero' || scene.has(victim, 'undying');
    const most = soaks ? left + scene.rank(victim, 'maxWounds') : left;
    const counted = ranks.slay ? most + (soaks ? 1 : 0) : Math.min(wounds[index] ?? 0, most);
    const sign = scene.areEnemies(attacker, victim) ? 1 : -2;
    merits.push(counted * Math.sign(sign));
    score += sign * (Math.min(counted, left) + Math.max(0, counted - left) / 4 + (counted >= left ? 4 : 0));
    if (counted >= left && sign > 0) kills++;
    if (counted < most && sign > 0) survivors++;
  });
  for (const keyword of sideEffects) {
    const rank = survivors > 0 || OF_THE_ATTACKER.has(keyword) ? (bought[keyword] ?? 0) : 0;
    merits.push(rank);
    score += rank * 0.9;
  }
  const spareRange = attack.distance > 0 ? spending.range - attack.distance : 0;
  if (ranks.savesRange && survivors > 0) merits.push(spareRange);
  // Among equals, the most damage: a card played on the hit may yet make use of it.
  score = score + damage / 1000 + spareRange / 100_000;
  return { counts, bought, ranks, range, damage, sorcery, spareSurges, victims, wounds, kills, merits, score };
}

function undominated(bestFirst: readonly Prospect[]): Prospect[] {
  const kept: Prospect[] = [];
  const beats = (a: Prospect, b: Prospect): boolean =>
    a.victims.length === b.victims.length && b.merits.every((merit, index) => (a.merits[index] ?? merit) >= merit);
  for (const prospect of bestFirst) if (!kept.some((other) => beats(other, prospect))) kept.push(prospect);
  return kept;
}

/** How much one more power die could add at best, and whether it could turn a miss into a hit or add a kill. */
export function worthOfADie(
  scene: Scene,
  attack: Attack,
  attacker: Figure,
  now: Prospect | undefined,
): 'none' | 'some' | 'decisive' {
  const hoped = [{ enhancement: 1 }, { surges: 1 }].flatMap((face) => prospectsOf(scene, attack, attacker, face));
  const best = maxBy(hoped, (prospect) => prospect.score);
  if (best && (!now || best.kills > now.kills) && best.score > 0.5) return 'decisive';
  const settled = now && now.kills === now.victims.length && (best?.score ?? 0) < now.score + 0.2;
  return settled ? 'none' : 'some';
}
