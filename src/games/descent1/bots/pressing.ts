// How a hero plays against an overlord. Every round brings new monsters, so it fights on the move and never waits long.
import type { Cell } from '../../../grid/cell';
import { maxBy, minBy } from '../../../kernel/lists';
import type { ActionName, Door } from '../model/state';
import { ACTIONS } from '../rules/declaring';
import { speedOf } from '../rules/stats';
import { type Aim, nearestGlyph, prizeAim } from './aims';
import { coverOf } from './cover';
import { dangerAt, isInPeril, quarryOf, Tactics } from './fighting';
import { needsPotion, nextGift, nextSacrifice, worthOfTown } from './kit';
import type { Outlook } from './outlook';
import { deliveryAim, onwardAim } from './quest-aims';
import { giftsFrom } from './sharing';
import type { Style } from './standard';
import { stepToward } from './walking';

// The unit is one wound dealt.
export const STEP_WORTH = 0.6;
export const PRIZE_STEP_WORTH = 1.1;
const GUARD_WORTH = 1.2;
const REST_WORTH = 0.45;
const WORTH_A_TRIP = 5;

// These are in steps.
const COVER_STEPS = 2;
const LONGEST_DETOUR = 16;
const STEPS_FOR_A_GIFT = 4;
const GATHERED = 8;

const FATIGUE_RESERVE = 2;
const FOES_AT_THE_BACK = 3;

interface Plan {
  aim: Aim | undefined;
  /** Steps from a space to where the aim can be carried out. */
  gap: (cell: Cell) => number;
  /** What it is worth to stand on a space with some movement still to use. */
  merit: (cell: Cell, movementLeft: number) => number;
}

/** Where a hero is headed, and what each step there is worth. */
export type Purpose = (outlook: Outlook) => { aim: Aim | undefined; urge: number };

/** A leader, or else the way on, or else the last of the monsters. */
export function frontAim(outlook: Outlook): Aim | undefined {
  const { scene } = outlook;
  const leader = minBy(
    quarryOf(outlook).filter((monster) => monster.leader),
    (monster) => outlook.stepsTo(monster),
  );
  const onward =
    leader && outlook.stepsTo(leader) < 100
      ? ({ to: 'follow', cell: scene.cellsOf(leader)[0] ?? 0 } as const)
      : onwardAim(outlook);
  const last = onward
    ? undefined
    : minBy(outlook.hostiles, (monster) => outlook.stepsTo(monster) - (monster.leader ? 99 : 0));
  return onward ?? (last && ({ to: 'follow', cell: scene.cellsOf(last)[0] ?? 0 } as const));
}

function questPurpose(outlook: Outlook): ReturnType<Purpose> {
  const { scene, hero } = outlook;
  const gift = giftsFrom(scene, hero).find(
    ({ taker, gain }) => taker.at !== null && outlook.wayTo(taker.at)(hero.at ?? 0) <= gain * STEPS_FOR_A_GIFT,
  );
  const errand =
    deliveryAim(outlook) ??
    prizeAim(outlook, LONGEST_DETOUR) ??
    (gift && ({ to: 'meet', cell: gift.taker.at ?? 0 } as const));
  if (errand) return { aim: errand, urge: PRIZE_STEP_WORTH };
  const aim = frontAim(outlook);
  const glyph = nearestGlyph(outlook, hero.at ?? 0);
  if (!glyph || !aim) return { aim, urge: STEP_WORTH };
  // The town is a short cut too, from one glyph to another.
  const detour = glyph.steps + (nearestGlyph(outlook, aim.cell)?.steps ?? 0) - outlook.wayTo(aim.cell)(hero.at ?? 0);
  const isWorthIt =
    worthOfTown(scene, hero) * (outlook.woundsLeft <= 5 ? 2 : 1) > WORTH_A_TRIP + detour / 2 || detour < -12;
  return isWorthIt && !outlook.turn.notes.includes('travelled')
    ? { aim: { to: 'shop', cell: glyph.cell }, urge: PRIZE_STEP_WORTH }
    : { aim, urge: STEP_WORTH };
}

function planOf(outlook: Outlook, purpose: Purpose): Plan {
  const { scene } = outlook;
  const { aim, urge } = purpose(outlook);
  const way = aim && outlook.wayTo(aim.cell);
  const isChest = scene.state.markers.some(({ kind, cell }) => kind === 'chest' && cell === aim?.cell);
  const slack = aim?.to === 'follow' ? (outlook.shoots ? 3 : 1) : aim?.to === 'open' ? 1 : isChest ? -2 : 0;
  const gap = (cell: Cell): number => Math.max(0, (way?.(cell) ?? 0) - slack);
  return { aim, gap, merit: (cell, left) => -urge * Math.max(0, gap(cell) - left) };
}

/** A door is opened when enough of the party is near, and still to act, to deal with both sides of it. */
function isTimeToOpen(outlook: Outlook, door: Door): boolean {
  const { scene, hero, turn } = outlook;
  const way = outlook.wayTo(door.cells[0]);
  const others = scene.state.heroes.filter((other) => other !== hero);
  const near = others.filter(
    ({ at }) => (at === null ? (nearestGlyph(outlook, door.cells[0])?.steps ?? 99) + 2 : way(at)) <= GATHERED,
  );
  const ready = near.filter(({ acted }) => !acted).length;
  const foes = quarryOf(outlook).filter((monster) => outlook.stepsTo(monster) <= 7).length;
  const hasWaited = way(turn.trail[0] ?? 0) <= 2;
  return (
    near.length >= others.length - 1 &&
    (ready >= others.length / 2 || hasWaited) &&
    foes <= FOES_AT_THE_BACK + (hasWaited ? 1 : 0)
  );
}

function declare(outlook: Outlook, purpose: Purpose): string {
  const { scene, hero, turn } = outlook;
  const { aim, gap, merit } = planOf(outlook, purpose);
  const here = hero.at ?? 0;
  const speed = speedOf(scene, hero);
  const bonus = turn.movement + scene.rank(hero, 'movement');
  const tactics = new Tactics(outlook);
  const fighting = (movement: number, attacks: number): number =>
    tactics.bestPlace(bonus + movement, attacks, merit)?.worth ?? -999;
  const walking = (movement: number): number => merit(here, bonus + movement);
  if (turn.stunned) return outlook.declaring(fighting(0, 1) > walking(speed) ? 'attack' : 'move');

  const isThreatened = dangerAt(outlook, here) > 1;
  const tired = scene.rank(hero, 'maxFatigue') - hero.fatigue;
  const order = Math.max(GUARD_WORTH * (isThreatened ? 1.5 : 1), isThreatened ? 0 : tired * REST_WORTH);
  const worths = {
    run: walking(2 * speed),
    'ready-move': walking(speed) + order,
    advance: fighting(speed, 1),
    battle: fighting(0, 2),
    'ready-attack': fighting(0, 1) + order,
  };
  const [action = 'run', best = 0] = maxBy(Object.entries(worths), ([, worth]) => worth) ?? [];
  // Drinking takes a point of movement.
  if (ACTIONS[action as ActionName].moves + bonus + hero.fatigue === 0 && needsPotion(outlook) && isInPeril(outlook))
    return outlook.declaring('advance');
  const canOpen =
    aim?.to === 'open' && gap(here) + 2 <= speed + bonus + Math.min(2, hero.fatigue) && isTimeToOpen(outlook, aim.door);
  return outlook.declaring(canOpen && best < 4 ? 'advance' : action);
}

function fight(outlook: Outlook, { merit }: Plan): string | undefined {
  const { hero, turn } = outlook;
  const attacks = outlook.optionsOf('attack');
  if (turn.attacks === 0 && attacks.length === 0) return undefined;
  const tactics = new Tactics(outlook);
  const place =
    hero.at !== null && turn.attacks > 0 ? tactics.bestPlace(turn.movement, turn.attacks, merit) : undefined;
  const isWorthIt = place && place.worth > merit(hero.at ?? 0, turn.movement);
  const move = isWorthIt && place.pose !== hero.at ? outlook.offered(`move:${place.pose}`) : undefined;
  const attack = maxBy(attacks, ({ action }) => tactics.worthOf(action.plan));
  return move ?? (attack && tactics.worthOf(attack.action.plan) > 0.01 ? attack.key : undefined);
}

function pursue(outlook: Outlook, aim: Aim): string | undefined {
  const { hero, turn } = outlook;
  const walk = (keepBack: number, hurry = 0): string | undefined => {
    if (turn.movement === 0 && hurry === 0) return undefined;
    const isNear = outlook.wayTo(aim.cell)(hero.at ?? 0) <= keepBack + turn.movement;
    const cover = coverOf(outlook, isNear ? aim.cell : (hero.at ?? 0));
    return stepToward(outlook, aim.cell, { keepBack, hurry, merit: (cell) => COVER_STEPS * cover(cell) });
  };
  const spare = Math.max(0, hero.fatigue - FATIGUE_RESERVE);
  switch (aim.to) {
    case 'open':
      return (
        (turn.attacks > 0 && isTimeToOpen(outlook, aim.door)
          ? outlook.offeredWithin(`door:${aim.door.id}`, 2)
          : undefined) ?? walk(1, outlook.wayTo(aim.cell)(hero.at ?? 0) > turn.movement + 3 ? spare : 0)
      );
    case 'shop':
    case 'leave':
      return outlook.offeredWithin('to-town', 3) ?? stepToward(outlook, aim.cell, { hurry: spare });
    case 'lift':
      return hero.at === aim.cell
        ? (outlook.offered(`take:${aim.item}`) ?? nextSacrifice(outlook))
        : stepToward(outlook, aim.cell);
    case 'reach':
      return (
        outlook.offeredWithin(`chest:${aim.cell}`, 3) ??
        outlook.offeredWithin(`move:${aim.cell}`, 2) ??
        stepToward(outlook, aim.cell, { hurry: spare })
      );
    case 'meet':
      return stepToward(outlook, aim.cell, { keepBack: 1 });
    case 'follow':
      return walk(outlook.shoots ? 3 : 1);
  }
}

function act(outlook: Outlook, purpose: Purpose): string | undefined {
  // A good gift is made first, unless it is the weapon that is about to be used.
  const gift = outlook.turn.attacks === 0 || outlook.hero.fatigue > 1 ? nextGift(outlook, 1) : undefined;
  if (gift && (outlook.turn.attacks === 0 || outlook.hero.pack.some((item) => gift.startsWith(`give:${item}:`))))
    return gift;
  // A hero who walks off to fight may never have the movement to open it.
  const chest = outlook.offeredWithin(`chest:${outlook.hero.at ?? ''}`);
  if (chest) return chest;
  const plan = planOf(outlook, purpose);
  const attack = fight(outlook, plan);
  if (attack || outlook.hero.at === null) return attack;
  // There is no hiding from an overlord, except in town.
  const escape =
    isInPeril(outlook) && worthOfTown(outlook.scene, outlook.hero) >= 3 ? outlook.offered('to-town') : undefined;
  if (escape) return escape;
  if (plan.aim && outlook.crushAt(outlook.hero.at) > 1)
    return stepToward(outlook, plan.aim.cell, { hurry: outlook.hero.fatigue });
  return nextGift(outlook) ?? (plan.aim && pursue(outlook, plan.aim));
}

export const pressingFor = (purpose: Purpose): Style => ({
  declare: (outlook) => declare(outlook, purpose),
  act: (outlook) => act(outlook, purpose),
});

export const pressing = pressingFor(questPurpose);
