import type { Figure, Phase, Table, Turn } from '../model/state';
import { uniformTurn } from './shapes';

/** A note on a monster's turn: a card has slipped it in among the heroes' turns. */
export const OUT_OF_TURN = 'out-of-turn';

export const isTurn = (phase: Phase): phase is Turn => phase.type === 'turn';

/** The turn or activation that is running, if any. */
export function currentTurn(table: Table): Turn | undefined {
  return table.phases.findLast(isTurn);
}

/** A figure's own turn, if it is under way or waiting beneath another. */
export function turnOf(table: Table, figure: Figure): Turn | undefined {
  return table.phases.findLast((phase): phase is Turn => isTurn(phase) && phase.figure === figure.id);
}

/** `acted` is set as a turn begins, so it does not say that the turn is over. */
export const hasFinished = (table: Table, figure: Figure): boolean => figure.acted && !turnOf(table, figure);

export function newTurn(figure: Figure): Turn {
  return uniformTurn({
    type: 'turn',
    figure: figure.id,
    stage: 'start',
    movement: 0,
    attacks: 0,
    orders: 0,
    spent: { movement: 0, attacks: 0, orders: 0 },
    trail: figure.at === null ? [] : [figure.at],
    notes: [],
  });
}

/** Gives each figure a whole turn, in this order, as soon as the current step is over. */
export function pushTurns(table: Table, figures: readonly Figure[]): void {
  for (let place = figures.length - 1; place >= 0; place--) table.phases.push(newTurn(figures[place] as Figure));
}

export function endTurn(table: Table, figure: Figure): void {
  const turn = turnOf(table, figure);
  if (turn) turn.stage = 'end';
}

/** Whether this counts as the overlord's turn: a hostile monster is acting, and not in the middle of a hero's turn. */
export function isMonstersTurn(table: Table): boolean {
  const turn = currentTurn(table);
  const acting = turn?.notes.includes(OUT_OF_TURN) ? undefined : turn?.figure;
  if (table.phases.some((phase) => isTurn(phase) && table.heroes.some(({ id }) => id === phase.figure))) return false;
  return (
    table.phases.some((phase) => phase.type === 'monsters') ||
    table.monsters.some(({ id, owner }) => id === acting && !owner)
  );
}

/** The hero has declared an action and done nothing with it yet. Skills that say "declare" are offered now. */
export function hasJustDeclared(turn: Turn): boolean {
  return turn.stage === 'act' && turn.notes.includes('fresh');
}
