// How a hero plays with no overlord: nothing spawns behind it, so it clears each room and opens doors with care.
import { maxBy, minBy } from '../../../kernel/lists';
import type { Door, Monster } from '../model/state';
import { speedOf } from '../rules/stats';
import { type Aim, doorAim, objectiveAim, prizeAim, shopAim } from './aims';
import { isInPeril, quarryOf, Tactics, TRIFLE } from './fighting';
import { healingOf, nextGift, nextSacrifice } from './kit';
import { hasWorked, jobFor } from './labour';
import type { Outlook } from './outlook';
import type { Style } from './standard';
import { escapeRoute, fallBack, stepToward } from './walking';

/** Where a hero is headed when it has nothing to attack. */
export function aimOf(outlook: Outlook, quarry: readonly Monster[]): Aim | undefined {
  const objective = objectiveAim(outlook);
  const foe = minBy(quarry, (monster) => outlook.stepsTo(monster));
  if (objective && objective.to !== 'follow' && (objective.to !== 'lift' || !foe)) return objective;
  const isPressed = foe && (objective?.to !== 'follow' || outlook.stepsTo(foe) <= 6);
  if (isPressed) return prizeAim(outlook, 4) ?? { to: 'follow', cell: outlook.scene.cellsOf(foe)[0] ?? 0 };
  const onward = objective ?? doorAim(outlook);
  const straggler = minBy(outlook.hostiles, (monster) => outlook.stepsTo(monster));
  const last: Aim | undefined = straggler && { to: 'follow', cell: outlook.scene.cellsOf(straggler)[0] ?? 0 };
  return prizeAim(outlook) ?? shopAim(outlook, onward?.cell) ?? onward ?? last;
}

/** A door is opened with the party gathered and mended, and with most of it still to act. */
function isTimeToOpen(outlook: Outlook, door: Door): boolean {
  const { scene, hero, turn } = outlook;
  const way = outlook.wayTo(door.cells[0]);
  const others = scene.state.heroes.filter((other) => other !== hero);
  const gathered = others.every(({ at }) => at !== null && way(at) <= 5 + others.length);
  const mending = scene.state.heroes.some((each) => each.wounds >= 6 && healingOf(each) > 0);
  const early = others.filter(({ acted }) => acted).length <= others.length / 2 || way(turn.trail[0] ?? 0) <= 1;
  return gathered && early && !mending;
}

function chooseAction(outlook: Outlook): string {
  const { scene, hero, turn } = outlook;
  const speed = speedOf(scene, hero);

  const quarry = quarryOf(outlook);
  const aim = aimOf(outlook, quarry);
  const bearing = aim?.to === 'leave' || hero.equipped.some((id) => id !== 'pico' && scene.item(id).kind === 'carried');
  const tactics = new Tactics(outlook);
  const bonus = turn.movement + scene.rank(hero, 'movement');
  if (quarry.length > 0 && !(bearing && outlook.hostiles.every((monster) => outlook.stepsTo(monster) > 1))) {
    const standing = tactics.bestPlace(bonus, turn.stunned ? 1 : 2)?.worth ?? 0;
    const advancing = turn.stunned ? 0 : (tactics.bestPlace(bonus + speed, 1)?.worth ?? 0);
    if (isInPeril(outlook) && Math.max(standing, advancing) < 8) {
      if (escapeRoute(outlook)) return outlook.declaring('run', 'move');
      if (quarry.length > 1 && advancing > TRIFLE)
        return outlook.declaring(standing > 1.5 * advancing ? 'ready-attack' : 'advance');
    }
    const job = turn.stunned || isInPeril(outlook) ? undefined : jobFor(outlook, bonus + speed);
    const isAtJob = job?.pose === hero.at;
    if (job && job.worth + (isAtJob ? tactics.worthFrom(job.pose, 1) : 0) > Math.max(standing, advancing))
      return outlook.declaring(isAtJob ? 'ready-attack' : 'ready-move');
    if (Math.max(standing, advancing) > TRIFLE)
      return standing >= advancing ? outlook.declaring('battle', 'attack') : outlook.declaring('advance');
  }
  const steps = aim ? outlook.wayTo(aim.cell)(hero.at ?? 0) : 0;
  if (aim?.to === 'open' && steps + 2 <= speed + bonus + Math.min(2, hero.fatigue) && isTimeToOpen(outlook, aim.door))
    return outlook.declaring('advance', 'move');
  // Monsters that come to a waiting hero meet a Guard attack.
  const isClose =
    aim?.to === 'follow' && quarry.length > 0 ? steps <= speed + 5 : steps <= speed - (aim?.to === 'shop' ? 4 : 0);
  return outlook.declaring(isClose ? 'ready-move' : 'run', 'move');
}

function strike(outlook: Outlook, tactics = new Tactics(outlook)): string | undefined {
  const attack = maxBy(outlook.optionsOf('attack'), ({ action }) => tactics.worthOf(action.plan));
  return attack && tactics.worthOf(attack.action.plan) > 0.01 ? attack.key : undefined;
}

function fight(outlook: Outlook): string | undefined {
  const { hero, turn } = outlook;
  if (turn.attacks === 0 && !outlook.decision.options.some(({ action }) => action.type === 'attack')) return undefined;
  const tactics = new Tactics(outlook);
  const place = hero.at !== null && turn.attacks > 0 ? tactics.bestPlace(turn.movement, turn.attacks) : undefined;
  const move = place && place.pose !== hero.at ? outlook.offered(`move:${place.pose}`) : undefined;
  return move ?? strike(outlook, tactics);
}

function pursue(outlook: Outlook, aim: Aim, quarry: readonly Monster[]): string | undefined {
  const { hero } = outlook;
  switch (aim.to) {
    case 'open':
      return (
        (isTimeToOpen(outlook, aim.door) && outlook.turn.attacks > 0
          ? outlook.offeredWithin(`door:${aim.door.id}`, 2)
          : undefined) ??
        (outlook.turn.stunned || outlook.turn.trail.length > 1 ? undefined : stepToward(outlook, aim.cell))
      );
    case 'shop':
      return outlook.offeredWithin('to-town', 1) ?? stepToward(outlook, aim.cell);
    case 'leave':
      return (
        (outlook.wayTo(aim.cell)(hero.at ?? 0) <= 1 ? outlook.offered('to-town') : undefined) ??
        stepToward(outlook, aim.cell, { keepBack: 1 })
      );
    case 'lift':
      return hero.at === aim.cell
        ? (outlook.offered(`take:${aim.item}`) ?? nextSacrifice(outlook))
        : stepToward(outlook, aim.cell);
    case 'reach':
      return (
        outlook.offeredWithin(`chest:${aim.cell}`, 2) ??
        outlook.offeredWithin(`move:${aim.cell}`, 1) ??
        stepToward(outlook, aim.cell)
      );
    case 'meet':
    case 'follow': {
      const hasStruck = outlook.turn.spent.attacks > 0 && quarry.length > 0;
      return hasStruck && outlook.shoots
        ? undefined
        : stepToward(outlook, aim.cell, { keepBack: quarry.length > 0 && !outlook.shoots ? 1 : 2 });
    }
  }
}

function act(outlook: Outlook): string | undefined {
  const { hero, turn } = outlook;
  // The work itself is an order, which comes when there is nothing else to do.
  const job = turn.orders > 0 && !isInPeril(outlook) ? jobFor(outlook, turn.movement) : undefined;
  if (job && job.pose !== hero.at) return outlook.offered(`move:${job.pose}`);
  if (job || hasWorked(outlook)) return strike(outlook);
  const quarry = quarryOf(outlook);
  const attack = fight(outlook);
  if (attack || hero.at === null) return attack;
  if (isInPeril(outlook)) return fallBack(outlook);
  const aim = aimOf(outlook, quarry);
  const search =
    quarry.length === 0 && hero.wounds < 4 && (outlook.offered('use:bone-heap') ?? outlook.offered('use:sarcophagus'));
  return (quarry.length === 0 ? nextGift(outlook) : undefined) ?? (search || (aim && pursue(outlook, aim, quarry)));
}

export const delving: Style = { declare: chooseAction, act };
