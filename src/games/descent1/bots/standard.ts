import type { Cell } from '../../../grid/cell';
import { maxBy, minBy } from '../../../kernel/lists';
import type { Bot } from '../../scenario';
import type { DungeonDecision } from '../model/actions';
import type { Content } from '../model/cards';
import type { Door, Hero, Monster, View } from '../model/state';
import { isInTown, speedOf } from '../rules/stats';
import { isAtTask } from '../rules/tasks';
import { type Aim, doorAim, nearestGlyph, objectiveAim, prizeAim, shopAim } from './aims';
import { dangerAt, isInPeril, quarryOf, Tactics, TRIFLE } from './fighting';
import { healingOf, nextChange, nextGift, nextSacrifice, nextTrade, worthOfTown } from './kit';
import { Outlook } from './outlook';

function shoots({ scene, hero }: Outlook): boolean {
  return hero.equipped.some((id) => (scene.item(id).weapon?.type ?? 'melee') !== 'melee');
}

/** Where a hero is headed when it has nothing to attack. */
function aimOf(outlook: Outlook, quarry: readonly Monster[]): Aim | undefined {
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

function escapeRoute(outlook: Outlook): boolean {
  const { scene, hero } = outlook;
  const glyph = nearestGlyph(outlook, hero.at ?? 0);
  return !!glyph && glyph.steps <= 2 * speedOf(scene, hero) + hero.fatigue - 1 && worthOfTown(scene, hero) >= 3;
}

function chooseAction(outlook: Outlook): string {
  const { scene, hero, turn } = outlook;
  const speed = speedOf(scene, hero);
  const first = (...actions: string[]): string =>
    actions.map((action) => outlook.offered(`declare:${action}`)).find(Boolean) ?? outlook.decision.suggested;
  if (hero.swallowedBy) return first('attack');
  if (isInTown(hero)) return first(hero.fatigue < 2 && !outlook.hostiles.length ? 'ready-move' : 'run', 'move');

  const quarry = quarryOf(outlook);
  const aim = aimOf(outlook, quarry);
  const bearing = aim?.to === 'leave' || hero.equipped.some((id) => id !== 'pico' && scene.item(id).kind === 'carried');
  const tactics = new Tactics(outlook);
  const bonus = turn.movement + scene.rank(hero, 'movement');
  if (quarry.length > 0 && !(bearing && outlook.hostiles.every((monster) => outlook.stepsTo(monster) > 1))) {
    const standing = tactics.bestPlace(bonus, turn.stunned ? 1 : 2)?.worth ?? 0;
    const advancing = turn.stunned ? 0 : (tactics.bestPlace(bonus + speed, 1)?.worth ?? 0);
    if (isInPeril(outlook) && Math.max(standing, advancing) < 8) {
      if (escapeRoute(outlook)) return first('run', 'move');
      if (quarry.length > 1 && advancing > TRIFLE)
        return first(standing > 1.5 * advancing ? 'ready-attack' : 'advance');
    }
    if (Math.max(standing, advancing) > TRIFLE)
      return standing >= advancing ? first('battle', 'attack') : first('advance');
  }
  const steps = aim ? outlook.wayTo(aim.cell)(hero.at ?? 0) : 0;
  if (aim?.to === 'open' && steps + 2 <= speed + bonus + Math.min(2, hero.fatigue) && isTimeToOpen(outlook, aim.door))
    return first('advance', 'move');
  // Monsters that come to a waiting hero meet a Guard attack.
  const isClose =
    aim?.to === 'follow' && quarry.length > 0 ? steps <= speed + 5 : steps <= speed - (aim?.to === 'shop' ? 4 : 0);
  return first(isClose ? 'ready-move' : 'run', 'move');
}

function stepToward(outlook: Outlook, cell: Cell, { keepBack = 0, hurry = 0 } = {}): string | undefined {
  const { hero } = outlook;
  const way = outlook.wayTo(cell);
  const gap = (from: Cell): number => Math.max(way(from), keepBack);
  const shy = outlook.woundsLeft <= 4 ? 6 : 2;
  const moves = outlook
    .optionsOf('move')
    .filter(({ action }) => action.price.fatigue <= hurry && action.price.risk < outlook.woundsLeft);
  const score = ({ action: { to, price } }: (typeof moves)[number]): number =>
    gap(to) + price.risk * shy + price.movement * 0.01 + price.fatigue * 0.5;
  const best = minBy(moves, score);
  if (best && score(best) < gap(hero.at ?? 0)) return best.key;
  // Where only a hazard leads on, it has to be crossed.
  const bold =
    outlook.turn.trail.length === 1 &&
    gap(hero.at ?? 0) > keepBack + 3 &&
    minBy(moves, ({ action }) => gap(action.to) + action.price.risk / 2);
  if (bold && gap(bold.action.to) < gap(hero.at ?? 0)) return bold.key;
  return outlook.optionsOf('door').find(({ action }) => action.open && isInTheWay(outlook, action.door, cell))?.key;
}

function isInTheWay(outlook: Outlook, id: string, cell: Cell): boolean {
  const door = outlook.scene.state.map.doors.find((each) => each.id === id);
  return (
    !!door && !door.unexplored && outlook.wayTo(cell)(door.cells[0]) <= outlook.wayTo(cell)(outlook.hero.at ?? 0) + 1
  );
}

function fight(outlook: Outlook): string | undefined {
  const { hero, turn } = outlook;
  if (turn.attacks === 0 && !outlook.decision.options.some(({ action }) => action.type === 'attack')) return undefined;
  const tactics = new Tactics(outlook);
  const place = hero.at !== null && turn.attacks > 0 ? tactics.bestPlace(turn.movement, turn.attacks) : undefined;
  const move = place && place.pose !== hero.at ? outlook.offered(`move:${place.pose}`) : undefined;
  const attack = maxBy(outlook.optionsOf('attack'), ({ action }) => tactics.worthOf(action.plan));
  return move ?? (attack && tactics.worthOf(attack.action.plan) > 0.01 ? attack.key : undefined);
}

function fallBack(outlook: Outlook): string | undefined {
  const here = outlook.hero.at ?? 0;
  const town = worthOfTown(outlook.scene, outlook.hero) >= 3 && outlook.offered('to-town');
  if (town) return town;
  const danger = ({ action: { to, price } }: ReturnType<typeof outlook.optionsOf<'move'>>[number]): number =>
    dangerAt(outlook, to) + price.risk * 2 + price.fatigue * 0.4;
  const best =
    outlook.turn.spent.movement < speedOf(outlook.scene, outlook.hero)
      ? minBy(outlook.optionsOf('move'), danger)
      : undefined;
  return best && danger(best) < dangerAt(outlook, here) - 0.2 ? best.key : undefined;
}

function pursue(outlook: Outlook, aim: Aim, quarry: readonly Monster[]): string | undefined {
  const { hero } = outlook;
  const free = (key: string, fatigue = 0): string | undefined =>
    outlook.decision.options.find(
      ({ key: offered, action }) =>
        offered === key && (!('price' in action) || (action.price?.fatigue ?? 0) <= fatigue),
    )?.key;
  switch (aim.to) {
    case 'open':
      return (
        (isTimeToOpen(outlook, aim.door) && outlook.turn.attacks > 0 ? free(`door:${aim.door.id}`, 2) : undefined) ??
        (outlook.turn.stunned || outlook.turn.trail.length > 1 ? undefined : stepToward(outlook, aim.cell))
      );
    case 'shop':
      return free('to-town', 1) ?? stepToward(outlook, aim.cell);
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
      return free(`chest:${aim.cell}`, 2) ?? free(`move:${aim.cell}`, 1) ?? stepToward(outlook, aim.cell);
    case 'follow': {
      const hasStruck = outlook.turn.spent.attacks > 0 && quarry.length > 0;
      return hasStruck && shoots(outlook)
        ? undefined
        : stepToward(outlook, aim.cell, { keepBack: quarry.length > 0 && !shoots(outlook) ? 1 : 2 });
    }
  }
}

function leaveTown(outlook: Outlook): string | undefined {
  const { scene, hero, turn } = outlook;
  const hasShopped = turn.notes.includes('shopped');
  const shop = !hasShopped && worthOfTown(scene, hero) >= 2 && outlook.offered('shop');
  if (shop) return shop;
  const objective = objectiveAim(outlook);
  const isOut = ({ id }: Hero): boolean => scene.state.story.leftBy[id] === objective?.cell;
  const others = isOut(hero) && !scene.state.heroes.every(isOut);
  if ((objective?.to === 'leave' && others) || (outlook.woundsLeft <= 5 && healingOf(hero) > 0 && hero.wounds >= 3))
    return undefined;
  const foe = outlook.hostiles.find(({ leader }) => leader);
  const front = objective?.cell ?? (foe && scene.cellsOf(foe)[0]) ?? doorAim(outlook)?.cell;
  const way = outlook.wayTo(front ?? 0);
  return minBy(
    outlook.optionsOf('from-town'),
    ({ action }) => way(action.cell) + 3 * (scene.board.terrainAt(action.cell)?.hazard ?? 0),
  )?.key;
}

function chooseOrder(outlook: Outlook): string | undefined {
  const { scene, hero } = outlook;
  const task = outlook.decision.options.find(({ key, advised }) => key.startsWith('task:') && advised);
  const threatened = hero.at !== null && dangerAt(outlook, hero.at) > 1;
  const tired = hero.fatigue < scene.rank(hero, 'maxFatigue');
  if (task && scene.state.tasks.some((each) => isAtTask(scene, hero, each))) return task.key;
  return outlook.offered(
    `order:${isInPeril(outlook) ? 'dodge' : threatened ? 'guard' : tired ? 'rest' : shoots(outlook) ? 'aim' : 'guard'}`,
  );
}

function act(outlook: Outlook): string | undefined {
  const { hero } = outlook;
  const trade = outlook.turn.busy === 'shop' ? nextTrade(outlook) : undefined;
  if (trade) return trade;
  const quarry = quarryOf(outlook);
  const canSpare = (fatigue: number): boolean => fatigue === 0 || quarry.length === 0 || outlook.woundsLeft <= 7;
  const potion = outlook
    .optionsOf('drink')
    .find(({ advised, action }) =>
      advised
        ? canSpare(action.price.fatigue) || action.item !== 'healing-potion'
        : action.item === 'healing-potion' && hero.wounds >= 3 && action.price.fatigue === 0,
    );
  if (potion) return potion.key;
  if (isInTown(hero)) return leaveTown(outlook);
  const attack = fight(outlook);
  if (attack || hero.at === null) return attack;
  if (isInPeril(outlook)) return fallBack(outlook);
  const aim = aimOf(outlook, quarry);
  const search =
    quarry.length === 0 && hero.wounds < 4 && (outlook.offered('use:bone-heap') ?? outlook.offered('use:sarcophagus'));
  return (quarry.length === 0 ? nextGift(outlook) : undefined) ?? (search || (aim && pursue(outlook, aim, quarry)));
}

function takeTurn(outlook: Outlook): string {
  const advised = outlook.decision.options.find(
    ({ advised: isAdvised, action }) => isAdvised && action.type !== 'drink' && action.type !== 'order',
  );
  if (outlook.turn.stage === 'prepare') return nextChange(outlook) ?? advised?.key ?? chooseAction(outlook);
  return advised?.key ?? act(outlook) ?? chooseOrder(outlook) ?? 'end';
}

/**
 * Rules of thumb on exact odds: fight what is near, fetch what is cheap, shop when it pays, and open doors together.
 * Within a step it takes the suggested answer, which each rule and card works out from the same odds.
 */
export function standardBot(content: Content): Bot<View> {
  return (view, asked) => {
    const decision = asked as DungeonDecision;
    return decision.kind === 'one' && decision.topic === 'turn'
      ? takeTurn(new Outlook(content, view, decision))
      : decision.suggested;
  };
}
