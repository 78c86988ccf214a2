import { type Flow, NOTHING } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { capitalised, plural } from '../../../kernel/words';
import type { Attack, Harm, Quest } from '../model/powers';
import { type Condition, type Figure, OFF_MAP } from '../model/state';
import { choosePose } from './asking';
import { rollPower } from './dice';
import { cellOf, cellsOf, healthLeft, isStanding, seatOf, staminaLeft, turnOf } from './figures';
import { drawCards } from './overlord-deck';
import { fits, nearestPoses, peril } from './spaces';
import { openWindow } from './windows';

export type Cause = Omit<Harm, 'figure' | 'amount'>;

export function* suffer(game: Quest, figure: Figure, amount: number, cause: Cause): Flow {
  if (amount <= 0 || !isStanding(figure) || figure.falling) return;
  if (!cause.attack && game.has(figure, 'effect-proof')) return;
  const harm: Harm = { figure, amount, ...cause };
  yield* openWindow(game, 'harming', harm);
  if (harm.amount <= 0 || !isStanding(figure)) return;
  figure.damage = Math.min(game.stats(figure).health, figure.damage + harm.amount);
  game.say(`${figure.name} suffers ${harm.amount} damage${cause.attack ? '' : ` from ${cause.cause}`}.`, {
    type: 'damage',
    figure: figure.id,
    amount: harm.amount,
    by: cause.by?.id,
    cause: cause.cause,
  });
  if (healthLeft(game, figure) <= 0) yield* defeat(game, figure, cause.by, cause.attack);
  yield* openWindow(game, 'harmed', harm);
}

/** Fatigue that is forced on a figure. What its Stamina cannot hold becomes damage. */
export function tire(game: Quest, figure: Figure, amount: number, cause: string): Flow {
  if (!isStanding(figure)) return NOTHING;
  const held = Math.min(amount, staminaLeft(game, figure));
  figure.fatigue += held;
  if (held > 0) game.say(`${figure.name} suffers ${held} fatigue from ${cause}.`);
  return amount > held ? suffer(game, figure, amount - held, { cause }) : NOTHING;
}

export function afflict(game: Quest, figure: Figure, condition: Condition): void {
  if (!isStanding(figure) || figure.kind === 'object' || figure.conditions.includes(condition)) return;
  if (game.has(figure, 'condition-proof') || game.has(figure, 'effect-proof')) return;
  figure.conditions.push(condition);
  const turn = turnOf(game, figure);
  if (turn && condition === 'immobilized') turn.mp = 0;
  game.say(`${figure.name} is ${capitalised(condition)}.`);
}

export function cure(game: Quest, figure: Figure, condition: Condition): void {
  if (removeOne(figure.conditions, condition)) game.say(`${figure.name} is no longer ${capitalised(condition)}.`);
}

export function dropTokens(game: Quest, figure: Figure): void {
  for (const token of game.field.tokens)
    if (token.carrier === figure.id) Object.assign(token, { carrier: null, cell: cellOf(figure) });
}

/** Takes a figure off the map. Only a hero stays in the game. */
export function remove(game: Quest, figure: Figure): void {
  dropTokens(game, figure);
  figure.pose = OFF_MAP;
  figure.shrunk = false;
  if (figure.kind !== 'hero') removeOne(game.state.figures, figure);
  game.changed();
}

function knockOut(game: Quest, figure: Figure): void {
  const { health, stamina } = game.stats(figure);
  dropTokens(game, figure);
  figure.damage = health;
  figure.fatigue = stamina;
  figure.conditions = [];
  figure.down = true;
  figure.shrunk &&= figure.size !== '1x1';
  const turn = turnOf(game, figure);
  if (turn) turn.stage = 'end';
  game.changed();
}

/** A defeated lieutenant's relic is off for the rest of the quest, though the overlord keeps it. */
function disarm(game: Quest, lieutenant: Figure): void {
  const { overlord } = game.state;
  overlord.wielded = Object.fromEntries(Object.entries(overlord.wielded).filter(([type]) => type !== lieutenant.type));
  lieutenant.cards = lieutenant.cards.filter((card) => game.power(card).kind !== 'relic');
}

export function* defeat(game: Quest, figure: Figure, by?: Figure, attack?: Attack): Flow {
  if (figure.falling || !isStanding(figure)) return;
  figure.falling = true;
  yield* openWindow(game, 'falling', { figure, by, attack });
  figure.falling = false;
  const cell = cellOf(figure);
  const stays = figure.kind === 'hero' || game.has(figure, 'stays-down');
  game.say(`${figure.name} is ${stays ? 'knocked out' : 'defeated'}.`, {
    type: 'defeated',
    figure: figure.id,
    cell,
    by: by?.id,
  });
  if (figure.kind === 'lieutenant') disarm(game, figure);
  if (stays) knockOut(game, figure);
  else remove(game, figure);
  if (figure.kind === 'hero') yield* drawCards(game);
  yield* openWindow(game, 'defeated', { figure, cell, by, attack });
}

function* rise(game: Quest, figure: Figure, by: Figure | undefined): Flow {
  if (figure.shrunk || !fits(game, figure, figure.pose)) {
    const question = { seat: seatOf(game, figure), prompt: `Where does ${figure.name} get up?` };
    const poses = nearestPoses(game, figure, cellsOf(figure));
    figure.pose = (yield* choosePose(question, figure, poses, (pose) => -peril(game, figure, pose))) ?? figure.pose;
  }
  figure.down = false;
  figure.shrunk = false;
  game.changed();
  game.say(`${figure.name} gets up.`, { type: 'placed', figure: figure.id });
  yield* openWindow(game, 'risen', { figure, by });
}

/** Any healing raises a knocked-out hero. `reviver` is a hero who spends an action on that. */
export function* heal(game: Quest, figure: Figure, amount: number, card?: string, reviver?: Figure): Flow {
  if (amount <= 0 || figure.damage === 0 || figure.pose === OFF_MAP || figure.falling || game.has(figure, 'unhealing'))
    return;
  if (figure.down && figure.kind !== 'hero' && reviver !== figure) return;
  const offered = figure.down ? game.modify('rising', { figure, value: amount }).value : amount;
  const value = Math.min(figure.damage, game.modify('healing', { figure, value: offered }).value);
  figure.damage -= value;
  game.say(`${figure.name} recovers ${value} damage.`, { type: 'healed', figure: figure.id, amount: value });
  if (figure.down) yield* rise(game, figure, reviver);
  yield* openWindow(game, 'healed', { figure, value, card });
}

/** Returns how much was recovered. A knocked-out hero recovers none. */
export function recover(game: Quest, figure: Figure, amount: number): number {
  if (amount <= 0 || figure.fatigue === 0 || figure.down) return 0;
  const value = Math.min(figure.fatigue, game.modify('recovery', { figure, value: amount }).value);
  figure.fatigue -= value;
  game.say(`${figure.name} recovers ${plural(value, 'fatigue', 'fatigue')}.`);
  return value;
}

/** Standing up, or being revived. */
export function* rollToRise(game: Quest, figure: Figure, by: Figure): Flow {
  const { hearts, surges } = yield* rollPower(game, by, ['red', 'red']);
  yield* heal(game, figure, hearts, undefined, by);
  recover(game, figure, surges);
}
