import { UPRIGHT } from '../../../grid/base';
import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Action, Choice } from '../model/action';
import type { Quest, Scene } from '../model/powers';
import type { Figure, Turn } from '../model/state';
import { afterAction, spendAction, whyNoAction } from './deeds';
import { isStanding, staminaLeft } from './figures';
import { walk } from './moving';
import { type Gait, type Stop, stopsFor } from './routes';
import { isWhollyIn } from './spaces';
import { openWindow } from './windows';

/** Where a figure can still get movement points from. */
export interface Legs {
  /** From one more move action, if it may take one. */
  action: number | undefined;
  fatigue: number;
  perFatigue: number;
}

/** How many more move actions it may take, if it has the actions. */
export function movesLeft(game: Scene, figure: Figure, turn: Turn): number {
  const isSlow = figure.kind === 'familiar' || figure.kind === 'ally' || game.has(figure, 'shambling');
  return game.modify('moves', { figure, value: isSlow ? 1 : Number.POSITIVE_INFINITY }).value - turn.moves;
}

export function legsOf(game: Scene, figure: Figure, turn: Turn): Legs {
  if (figure.down || figure.conditions.includes('immobilized')) return { action: undefined, fatigue: 0, perFatigue: 1 };
  const hasAction =
    turn.bonusMoves > 0 ? !figure.conditions.includes('stunned') : whyNoAction(figure, turn) === undefined;
  const fatigue = staminaLeft(game, figure);
  const { speed } = game.stats(figure);
  return {
    action: hasAction && movesLeft(game, figure, turn) > 0 && speed > 0 ? speed : undefined,
    fatigue,
    perFatigue: fatigue > 0 ? game.modify('stride', { figure, value: 1 }).value : 1,
  };
}

export const gaitOf = (turn: Turn, { action = 0, fatigue, perFatigue }: Legs): Gait => ({
  budget: turn.mp + action + fatigue * perFatigue,
  from: turn.stoppedAt,
});

export function stopsInTurn(game: Scene, figure: Figure, turn: Turn, legs = legsOf(game, figure, turn)): Stop[] {
  return figure.down || isWhollyIn(game, figure, 'pit') ? [] : stopsFor(game, figure, gaitOf(turn, legs));
}

const goKeys = new Array<string | undefined>(2 * UPRIGHT);
const strainKeys = new Array<string | undefined>(2 * UPRIGHT);

/**
 * `go` pays for a walk from the pool, then with a move action, and then with fatigue. `strain` is the same walk on
 * fatigue alone, where that would do.
 */
export function strideChoices(figure: Figure, turn: Turn, legs: Legs, stops: readonly Stop[], choices: Choice[]): void {
  const { size } = figure;
  const costsAction = turn.bonusMoves === 0;
  for (const { pose, cost, risk } of stops) {
    const short = cost - turn.mp;
    const takesAction = short > 0 && legs.action !== undefined;
    const fatigue = Math.max(0, Math.ceil((short - (legs.action ?? 0)) / legs.perFatigue));
    choices.push({
      key: (goKeys[pose] ??= `go:${pose}`),
      label: 'Move here',
      action: { type: 'go', pose, size, cost, risk, fatigue, acts: takesAction && costsAction },
    });
    if (!takesAction || short > legs.fatigue * legs.perFatigue) continue;
    const action: Action = {
      type: 'go',
      pose,
      size,
      cost,
      risk,
      fatigue: Math.ceil(short / legs.perFatigue),
      acts: false,
    };
    choices.push({ key: (strainKeys[pose] ??= `strain:${pose}`), label: 'Move here on fatigue', action });
  }
}

export function* takeMoveAction(game: Quest, figure: Figure, turn: Turn): Flow {
  if (turn.bonusMoves > 0) turn.bonusMoves--;
  else spendAction(turn);
  turn.moves++;
  turn.mp += game.stats(figure).speed;
  yield* afterAction(game, figure, true);
}

export function* strain(game: Quest, figure: Figure, turn: Turn, fatigue: number): Flow {
  turn.mp += fatigue * legsOf(game, figure, turn).perFatigue;
  figure.fatigue += fatigue;
  game.say(`${figure.name} suffers ${fatigue} fatigue to move.`);
  yield* openWindow(game, 'strained', { figure, value: fatigue });
}

export function* stride(
  game: Quest,
  figure: Figure,
  turn: Turn,
  legs: Legs,
  stops: readonly Stop[],
  { key, action }: Choice,
): Flow {
  const stop = must(
    stops.find(({ pose }) => pose === action.pose),
    'the way',
  );
  if (key.startsWith('go') && stop.cost > turn.mp && legs.action !== undefined)
    yield* takeMoveAction(game, figure, turn);
  const fatigue = Math.min(action.fatigue ?? 0, staminaLeft(game, figure));
  if (fatigue > 0 && isStanding(figure)) yield* strain(game, figure, turn, fatigue);
  if (isStanding(figure)) yield* walk(game, figure, stop, gaitOf(turn, legs), turn);
}
