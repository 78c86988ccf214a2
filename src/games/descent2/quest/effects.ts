import type { Cell } from '../../../grid/cell';
import { drawAmong, type Flow } from '../../../kernel/flow';
import { minBy, must } from '../../../kernel/lists';
import type { Quest } from '../model/powers';
import { type Door, type Figure, OVERLORD, type Side } from '../model/state';
import { chooseCard } from '../rules/asking';
import { isStanding } from '../rules/figures';
import { afflict, heal, remove, suffer, tire } from '../rules/harm';
import { mark } from '../rules/marks';
import { discard, drawCards } from '../rules/overlord-deck';
import { nearestPoses, peril } from '../rules/spaces';
import { bringIn } from '../rules/summoning';
import { passes } from '../rules/trials';
import { timesOf } from './arming';
import type { QuestEffect } from './schema';
import { called, cellsAt, encounterOf, questOf, scaled } from './script';

/** Who set the effects off, and where. */
export interface Occasion {
  self?: Figure | undefined;
  here?: Cell | undefined;
}

export function win(game: Quest, side: Side): void {
  game.field.winner ??= side;
}

function score(game: Quest, side: Side): void {
  const points = ++game.field.score[side];
  const needs = encounterOf(game).needs[side];
  const goal = needs === undefined ? undefined : scaled(game, needs);
  game.say(
    `${side === 'heroes' ? 'The heroes score' : 'The overlord scores'}: ${points}${goal ? ` of ${goal}` : ''}.`,
    { type: 'score' },
  );
  if (goal !== undefined && points >= goal) win(game, side);
}

function* affect(game: Quest, figure: Figure, change: NonNullable<QuestEffect['affect']>): Flow {
  const cause = questOf(game).title;
  if (change.test && (!isStanding(figure) || (yield* passes(game, figure, change.test)))) return;
  if (change.damage) yield* suffer(game, figure, change.damage, { cause });
  if (change.fatigue) yield* tire(game, figure, change.fatigue, cause);
  if (change.condition) afflict(game, figure, change.condition);
  if (change.heal) yield* heal(game, figure, change.heal);
  if (change.gains) mark(game, figure, { id: change.gains, until: 'encounter' });
  if (change.send && game.find(figure.id)) {
    figure.pose =
      minBy(nearestPoses(game, figure, cellsAt(game, change.send)), (pose) => peril(game, figure, pose)) ?? figure.pose;
    figure.shrunk = false;
    game.moved();
    game.say(`${figure.name} is carried away.`, { type: 'placed', figure: figure.id });
  }
  if (change.remove) remove(game, figure);
}

function changeDoors(game: Quest, place: string, change: Partial<Door>): void {
  const cells = cellsAt(game, place);
  game.board.layout.doors.forEach((plan, index) => {
    if (plan.cells.some((cell) => cells.includes(cell))) Object.assign(must(game.field.doors[index], 'a door'), change);
  });
  game.moved();
}

function* reveal(game: Quest, occasion: Occasion): Flow {
  const { influence } = game.field;
  const effects = encounterOf(game).influence?.effects;
  if (influence.revealed || !effects) return;
  influence.chosen ??= yield* drawAmong(
    'influence',
    effects.map(({ id }) => id),
  );
  influence.revealed = true;
  const effect = must(
    effects.find(({ id }) => id === influence.chosen),
    'the influence',
  );
  game.state.notes.push(effect.id);
  game.say(`The overlord’s influence is revealed: ${effect.name}. ${effect.text}`, { type: 'story' });
  yield* apply(game, effect.do, occasion);
}

function* applyOne(game: Quest, effect: QuestEffect, occasion: Occasion): Flow {
  const { state, field } = game;
  const { self, here } = occasion;
  if (effect.tell) game.say(effect.tell, { type: 'story' });
  if (effect.note && !state.notes.includes(effect.note)) state.notes.push(effect.note);
  if (effect.affect)
    for (const figure of effect.affect.who === 'self' ? (self ? [self] : []) : called(game, effect.affect.who))
      yield* affect(game, figure, effect.affect);
  if (effect.spawn) {
    const { group, at, count, rank } = effect.spawn;
    const cells = at === 'here' ? (here === undefined ? [] : [here]) : cellsAt(game, at);
    if (cells.length > 0) yield* bringIn(game, group, cells, count, rank);
  }
  if (effect.unlock) changeDoors(game, effect.unlock, { locked: false });
  if (effect.destroy) changeDoors(game, effect.destroy, { open: true, gone: true });
  if (effect.ignite) field.burning = [...new Set([...field.burning, ...cellsAt(game, effect.ignite)])];
  if (effect.reveal) yield* reveal(game, occasion);
  if (effect.draw) yield* drawCards(game, effect.draw);
  for (let left = effect.discard ?? 0; left > 0; left--) yield* discardByChoice(game);
  if (effect.law) mark(game, state.overlord.self, { id: effect.law, until: 'encounter' });
  if (effect.gold) state.earned.gold += effect.gold;
  if (effect.citizen) state.earned.citizens.push(effect.citizen);
  if (effect.score) score(game, effect.score);
  if (effect.win) win(game, effect.win);
}

export function* discardByChoice(game: Quest): Flow {
  const card = yield* chooseCard(
    game,
    OVERLORD,
    'Discard a card.',
    game.state.overlord.hand,
    (id) => -(game.power(id).xp ?? 0),
  );
  if (card !== undefined) discard(game, card);
}

export function* apply(game: Quest, effects: readonly QuestEffect[], occasion: Occasion = {}): Flow {
  for (const effect of effects)
    for (let left = timesOf(game, effect); left > 0; left--) yield* applyOne(game, effect, occasion);
}
