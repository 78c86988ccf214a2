import type { Bot } from '../../scenario';
import type { DungeonDecision } from '../model/actions';
import type { Content } from '../model/cards';
import type { View } from '../model/state';
import { isInTown } from '../rules/stats';
import { isAtTask } from '../rules/tasks';
import { delving } from './delving';
import { dangerAt, isInPeril, quarryOf } from './fighting';
import { nextChange, nextGift, nextTrade, worthOfTown } from './kit';
import { Outlook } from './outlook';
import { pressing } from './pressing';
import { leaveTown } from './walking';

/** What a hero in the dungeon declares, and does next with its movement and attacks. */
export interface Style {
  declare(outlook: Outlook): string;
  act(outlook: Outlook): string | undefined;
}

export function chooseOrder(outlook: Outlook): string | undefined {
  const { scene, hero } = outlook;
  const task = outlook.decision.options.find(({ key, advised }) => key.startsWith('task:') && advised);
  // An overlord can bring monsters out of nowhere.
  const threatened =
    hero.at !== null && (dangerAt(outlook, hero.at) > 1 || (!!scene.state.overlord && hero.fatigue > 1));
  const tired = hero.fatigue < scene.rank(hero, 'maxFatigue');
  if (task && scene.state.tasks.some((each) => isAtTask(scene, hero, each))) return task.key;
  return outlook.offered(
    `order:${isInPeril(outlook) ? 'dodge' : threatened ? 'guard' : tired ? 'rest' : outlook.shoots ? 'aim' : 'guard'}`,
  );
}

export function choosePotion(outlook: Outlook): string | undefined {
  const { hero } = outlook;
  const potions = outlook.optionsOf('drink');
  const canSpare = (fatigue: number): boolean =>
    fatigue === 0 || outlook.woundsLeft <= 7 || quarryOf(outlook).length === 0;
  return potions.find(({ advised, action }) =>
    advised
      ? canSpare(action.price.fatigue) || action.item !== 'healing-potion'
      : action.item === 'healing-potion' && hero.wounds >= 3 && action.price.fatigue === 0,
  )?.key;
}

function declare(outlook: Outlook, style: Style): string {
  const { hero, scene } = outlook;
  if (hero.swallowedBy) return outlook.declaring('attack');
  if (!isInTown(hero)) return style.declare(outlook);
  if (scene.state.overlord && worthOfTown(scene, hero) < 2) return outlook.declaring('advance', 'move');
  return outlook.declaring(hero.fatigue < 2 && !outlook.hostiles.length ? 'ready-move' : 'run', 'move');
}

function act(outlook: Outlook, style: Style): string | undefined {
  const trade = outlook.turn.busy === 'shop' ? nextTrade(outlook) : undefined;
  return (
    trade ??
    choosePotion(outlook) ??
    (isInTown(outlook.hero) ? (nextGift(outlook) ?? leaveTown(outlook)) : style.act(outlook))
  );
}

function takeTurn(outlook: Outlook): string {
  const style = outlook.scene.state.overlord ? pressing : delving;
  const advised = outlook.decision.options.find(
    ({ advised: isAdvised, action }) => isAdvised && action.type !== 'drink' && action.type !== 'order',
  );
  if (outlook.turn.stage === 'prepare') return nextChange(outlook) ?? advised?.key ?? declare(outlook, style);
  return advised?.key ?? act(outlook, style) ?? chooseOrder(outlook) ?? 'end';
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
