import type { Cell } from '../../../grid/cell';
import type { Barred, PickOne, Question, Seat } from '../../../kernel/decision';
import { deciding, type Flow, type Reply } from '../../../kernel/flow';
import { mapped, maxBy, must } from '../../../kernel/lists';
import type { Action, Choice } from '../model/actions';
import type { Offer } from '../model/hooks';
import { OVERLORD } from '../model/overlord';
import type { Figure } from '../model/state';
import type { Dungeon } from './dungeon';
import { keysFor } from './keys';
import type { Scene } from './scene';

/** The seat that makes a figure's choices. A monster that plays itself has none. */
export function controllerOf(scene: Scene, figure: Figure): Seat | undefined {
  return scene.modify('controller', figure.kind === 'hero' ? figure.id : figure.owner, { figure });
}

/** The overlord's seat, if there is one. Without one, the dark takes the suggested answers. */
export function darkSeat({ state }: Scene): Seat | undefined {
  return state.overlord ? OVERLORD : undefined;
}

/** A figure, for its controller; or a seat. */
export type Chooser = Figure | Seat | undefined;

export interface Asking {
  topic: string;
  prompt: string;
  /** The standing order under whose `auto` mode the suggested answer is taken. */
  routine?: string;
  amendable?: true;
}

export function questionFor(seat: Seat, asking: Asking, suggested: string | readonly string[] | number): Question {
  const { topic, prompt, routine } = asking;
  return routine
    ? { seat, topic, prompt, standing: { order: routine, answers: { auto: suggested } } }
    : { seat, topic, prompt };
}

export function pickOne(
  seat: Seat,
  { topic, prompt, routine, amendable }: Asking,
  options: readonly Choice[],
  suggested: string,
  barred?: readonly Barred<Action>[],
): PickOne<Action> {
  const standing = routine ? { order: routine, answers: { auto: suggested } } : undefined;
  return { kind: 'one', seat, topic, prompt, options, barred, suggested, standing, amendable };
}

/** Asks for one of some choices. The first advised choice is suggested, or else the first. */
export function* choose<C extends Choice>(
  game: Dungeon,
  chooser: Chooser,
  asking: Asking,
  choices: readonly C[],
): Flow<C> {
  const suggested =
    choices.find((choice) => choice.advised) ?? choices[0] ?? must<C>(undefined, `a choice for ${asking.topic}`);
  const seat = typeof chooser === 'object' ? controllerOf(game, chooser) : chooser;
  if (!seat || choices.length === 1) return suggested;
  const { answer } = (yield deciding([pickOne(seat, asking, mapped(choices, optionOf), suggested.key)])) as Reply;
  return choices.find((choice) => choice.key === answer) ?? suggested;
}

export const cellKey = keysFor('cell');

/** Asks for one of some spaces, suggesting the one that scores highest. */
export function* chooseCell(
  game: Dungeon,
  chooser: Chooser,
  asking: Omit<Asking, 'topic'>,
  cells: readonly Cell[],
  score: (cell: Cell) => number = () => 0,
): Flow<Cell> {
  const best = maxBy(cells, score);
  const choices = cells.map((cell) => ({
    key: cellKey(cell),
    label: 'This space',
    action: { type: 'cell', cell } as const,
    advised: cell === best,
  }));
  return (yield* choose(game, chooser, { topic: 'pick-space', ...asking }, choices)).action.cell;
}

/** Asks for one of some cards, shown as cards. */
export function* chooseCard(
  game: Dungeon,
  chooser: Chooser,
  asking: Omit<Asking, 'topic'> & { topic?: string },
  cards: readonly { id: string; name: string }[],
  score: (id: string) => number = () => 0,
): Flow<string> {
  const distinct = cards.filter(({ id }, index) => cards.findIndex((other) => other.id === id) === index);
  const best = maxBy(distinct, ({ id }) => score(id));
  const choices = distinct.map((card) => ({
    key: `card:${card.id}`,
    label: card.name,
    action: { type: 'card', card: card.id } as const,
    advised: card === best,
  }));
  return (yield* choose(game, chooser, { topic: 'pick-card', ...asking }, choices)).action.card;
}

/** Just the data of a choice, as a decision may hold it. */
export function optionOf({ key, label, action, advised }: Choice): Choice {
  return advised ? { key, label, action, advised } : { key, label, action };
}

/** Sorts offers into those that can be taken and those shown dimmed. */
export function menuOf(game: Dungeon, offers: readonly Offer[]): { options: Choice[]; barred: Barred<Action>[] } {
  const options: Choice[] = [];
  const barred: Barred<Action>[] = [];
  for (const offer of offers) {
    if (offer.reason === undefined) options.push(optionOf(offer));
    else if (!game.quiet)
      barred.push({ key: offer.key, label: offer.label, action: offer.action, reason: offer.reason });
  }
  return { options, barred };
}

export function offerFor(offers: readonly Offer[], key: unknown): Offer | undefined {
  return offers.find((offer) => offer.key === key && offer.reason === undefined);
}
