import type { Flow } from '../../../kernel/flow';
import { sumBy } from '../../../kernel/lists';
import { dot, INCH, type Spot, within } from '../geometry/point';
import type { Attack, Roll } from '../model/hooks';
import type { Figure } from '../model/state';
import { pickAtRandom } from './asking';
import type { Battle } from './battle';
import { arithmetic, makeRolls, totalOf } from './dice';
import { attackParts, dodgeParts, shotWorth } from './odds';
import type { Scene } from './scene';
import { beats, deal, declare, weigh } from './striking';

export interface Shot {
  target: Figure;
  roll: Roll;
  /** A card ended it before it could hit. */
  lost: boolean;
  hit: boolean;
  damage: number;
}

/** Rolls one shot or blast against exactly this target. */
export function* strike(battle: Battle, attack: Attack): Flow<Shot> {
  const { by, target, spell } = attack;
  yield* declare(battle, attack);
  const label = spell ? battle.spell(spell).name : attack.kind === 'shot' ? 'Shoot' : 'Attack';
  const roll: Roll = { purpose: 'shoot', label, figure: by, die: 0, parts: attackParts(battle, attack), attack };
  const dodge: Roll = {
    purpose: 'dodge',
    label: 'Fight',
    figure: target,
    die: 0,
    parts: dodgeParts(battle, attack),
    against: attack,
  };
  yield* makeRolls(battle, [roll, dodge], () => {
    roll.opposed = dodge;
    dodge.opposed = roll;
    roll.needs = totalOf(dodge) + 1;
    dodge.needs = totalOf(roll);
  });
  const lost = by !== undefined && (yield* battle.open('shooting', by, { attack, roll, lost: false })).lost;
  const miss = { target, roll, lost, hit: false, damage: 0 };
  if (lost) return miss;

  const who = spell ? label : by && attack.bonus === undefined ? `${by.name}’s shot` : 'The attack';
  const detail = `${arithmetic(roll)}. ${arithmetic(dodge)}`;
  if (!beats(roll, dodge, { ties: false, criticals: battle.options.criticals })) {
    battle.emit({ type: 'spared', figure: target.id, how: 'missed' }, `${who} misses ${target.name}.`, detail);
    return miss;
  }
  const { damage, working } = yield* weigh(battle, attack, roll);
  const outcome = attack.harmless ? '' : damage > 0 ? ` for ${damage}` : ', but does no harm';
  battle.say(`${who} hits ${target.name}${outcome}.`, `${detail}. ${working}`);
  return { ...miss, hit: true, damage: yield* deal(battle, attack, damage) };
}

/** Everyone who is locked in one combat with a figure, itself included. */
export function meleeAround(scene: Scene, figure: Figure): Figure[] {
  const melee = new Set([figure]);
  for (const member of melee) for (const foe of scene.foesOf(member)) melee.add(foe);
  return [...melee];
}

/** A shot at a figure. If that is in combat, it goes to anyone in that combat. */
export function* shootAt(battle: Battle, attack: Attack): Flow<Shot> {
  const melee = meleeAround(battle, attack.target).filter((figure) => figure !== attack.by);
  const target = melee.length > 1 ? yield* pickAtRandom('victim', melee) : attack.target;
  if (target !== attack.target) battle.say(`In the press of the fight, the shot goes to ${target.name}.`);
  return yield* strike(battle, { ...attack, target });
}

/** What a side gains by `shootAt`. */
export function shootingWorth(scene: Scene, side: string | null, attack: Attack): number {
  const melee = meleeAround(scene, attack.target);
  return sumBy(melee, (target) => shotWorth(scene, side, { ...attack, target })) / melee.length;
}

/** A shot from one point at everyone within some inches of it. */
export interface Burst extends Pick<Attack, 'by' | 'spell' | 'bonus' | 'magic'> {
  at: Spot;
  radius: number;
}

export function burstAttacks(scene: Scene, { at, radius, ...attack }: Burst): Attack[] {
  const from = dot(at);
  return scene.figures
    .filter((figure) => within(from, figure, radius) && scene.sees(from, figure))
    .map((target) => ({ ...attack, kind: 'shot', from, target }));
}

export function* burst(battle: Battle, blast: Burst): Flow {
  battle.emit({ type: 'burst', at: blast.at, radius: blast.radius * INCH });
  for (const attack of burstAttacks(battle, blast)) if (battle.isHere(attack.target)) yield* strike(battle, attack);
}

export function burstWorth(scene: Scene, side: string | null, blast: Burst): number {
  return sumBy(burstAttacks(scene, blast), (attack) => shotWorth(scene, side, attack));
}
