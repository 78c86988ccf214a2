import type { Flow } from '../../../kernel/flow';
import type { Choice } from '../model/actions';
import type { Offer } from '../model/hooks';
import type { ActionName, HalfAction, Hero, Turn } from '../model/state';
import type { Dungeon } from './dungeon';
import type { Scene } from './scene';
import { speedOf } from './stats';
import { openWindow } from './windows';

/** What each action gives: moves of the hero's speed, attacks and orders. */
export const ACTIONS: Record<
  ActionName | HalfAction,
  { label: string; moves: number; attacks: number; orders: number }
> = {
  run: { label: 'Run', moves: 2, attacks: 0, orders: 0 },
  battle: { label: 'Battle', moves: 0, attacks: 2, orders: 0 },
  advance: { label: 'Advance', moves: 1, attacks: 1, orders: 0 },
  'ready-move': { label: 'Ready and move', moves: 1, attacks: 0, orders: 1 },
  'ready-attack': { label: 'Ready and attack', moves: 0, attacks: 1, orders: 1 },
  move: { label: 'Move', moves: 1, attacks: 0, orders: 0 },
  attack: { label: 'Attack', moves: 0, attacks: 1, orders: 0 },
  order: { label: 'Place an order', moves: 0, attacks: 0, orders: 1 },
};

export const FULL_ACTIONS: readonly ActionName[] = ['advance', 'battle', 'run', 'ready-move', 'ready-attack'];
const HALF_ACTIONS: readonly HalfAction[] = ['move', 'attack', 'order'];

/** Adds what an action gives to a turn or, with -1, takes it back. */
export function grant(scene: Scene, hero: Hero, turn: Turn, action: ActionName | HalfAction, sign = 1): void {
  const { moves, attacks, orders } = ACTIONS[action];
  if (moves > 0) turn.movement += sign * moves * speedOf(scene, hero);
  if (attacks > 0) turn.attacks += sign * attacks;
  if (orders > 0) turn.orders += sign * orders;
}

export function declare(game: Dungeon, hero: Hero, turn: Turn, action: ActionName | HalfAction): Flow {
  turn.stage = 'act';
  turn.action = action;
  grant(game, hero, turn, action);
  turn.movement += game.rank(hero, 'movement');
  if (hero.swallowedBy && !turn.stunned) grant(game, hero, turn, 'order');
  turn.notes.push('fresh');
  if (!game.quiet)
    game.emit({ type: 'note', figure: hero.id, text: `${game.nameOf(hero)} declares: ${ACTIONS[action].label}.` });
  return openWindow(game, 'declared', { figure: hero, turn });
}

export const DECLARATIONS = Object.fromEntries(
  [...FULL_ACTIONS, ...HALF_ACTIONS].map((action): [string, Choice] => [
    action,
    { key: `declare:${action}`, label: ACTIONS[action].label, action: { type: 'declare', action } },
  ]),
) as Record<ActionName | HalfAction, Choice>;

/** A stunned hero has half an action, and a swallowed one an attack and an order. Neither counts as a full action. */
export function declarable(hero: Hero, turn: Turn): readonly (ActionName | HalfAction)[] {
  if (turn.stunned) return hero.swallowedBy ? HALF_ACTIONS.slice(1) : HALF_ACTIONS;
  return hero.swallowedBy ? ['attack'] : FULL_ACTIONS;
}

export function declareOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  return declarable(hero, turn).map((name) => {
    const { key, label, action } = DECLARATIONS[name];
    return { key, label, action, run: () => declare(game, hero, turn, name) };
  });
}
