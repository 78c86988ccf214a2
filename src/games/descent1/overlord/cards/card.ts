import type { PickAmount } from '../../../../kernel/decision';
import { ask, type Flow } from '../../../../kernel/flow';
import { maxBy } from '../../../../kernel/lists';
import { idOf } from '../../../../kernel/words';
import type { Choice } from '../../model/actions';
import { OVERLORD, type OverlordCard, type Treachery } from '../../model/overlord';
import type { Figure, Monster } from '../../model/state';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { newTurn, OUT_OF_TURN } from '../../rules/phases';
import { blowWithin } from '../advice';
import { fundsOf, payThreat } from '../hand';

export type More = Partial<OverlordCard>;

/** The threat to play it, and the threat for discarding it. */
type Price = readonly [cost: OverlordCard['cost'], value: number];

export const cardOfKind =
  (kind: OverlordCard['kind']) =>
  (name: string, [cost, value]: Price, text: string, more: More): OverlordCard => ({
    id: idOf(name.replace('!', '')),
    name,
    origin: 'printed',
    kind,
    cost,
    value,
    text,
    ...more,
  });

const bought =
  (colour: Treachery) =>
  (cost: number, copies = 1): More => ({ treachery: { colour, cost, copies } });

export const green = bought('event');
export const purple = bought('trap');
export const red = bought('monster');

const DONE = { key: 'done', label: 'No more', action: { type: 'pass' } } as const;

/** The overlord picks one of some figures. With `optional`, none is suggested unless it scores above 0. */
export function* chooseFigure<F extends Figure>(
  game: Dungeon,
  prompt: string,
  figures: readonly F[],
  score: (figure: F) => number,
  optional = false,
): Flow<F | undefined> {
  if (figures.length === 0) return undefined;
  const best = maxBy(figures, score);
  const choices = figures.map(
    (figure): Choice => ({
      key: `figure:${figure.id}`,
      label: game.nameOf(figure),
      action: { type: 'figure', figure: figure.id },
      advised: figure === best && (!optional || score(figure) > 0),
    }),
  );
  const { key } = yield* choose(
    game,
    OVERLORD,
    { topic: 'pick-figure', prompt },
    optional ? [DONE, ...choices] : choices,
  );
  return figures.find(({ id }) => key === `figure:${id}`);
}

/** Up to so many of some monsters each take a whole activation now, among the heroes' turns. */
export function* activateAtOnce(game: Dungeon, monsters: readonly Monster[], most: number): Flow {
  const chosen: Monster[] = [];
  while (chosen.length < most) {
    const others = monsters.filter((monster) => !chosen.includes(monster));
    const monster = yield* chooseFigure(
      game,
      'Which monster acts now?',
      others,
      (each) => blowWithin(game, each) + 0.01,
      true,
    );
    if (!monster) break;
    chosen.push(monster);
  }
  game.state.phases.push(...chosen.map((monster) => ({ ...newTurn(monster), notes: [OUT_OF_TURN] })).reverse());
}

/** For a card that costs X, of which 1 is paid as it is played: asks for X, and pays the rest. */
export function* payForX(game: Dungeon, prompt: string, most: number, wanted: number): Flow<number> {
  const max = Math.min(most, fundsOf(game) + 1);
  const suggested = Math.max(1, Math.min(max, wanted));
  const amount = yield* ask<PickAmount>({ kind: 'amount', seat: OVERLORD, topic: 'x', prompt, min: 1, max, suggested });
  yield* payThreat(game, amount - 1);
  if (amount > 1) game.note(`The overlord pays ${amount - 1} more threat, for an X of ${amount}.`);
  return amount;
}
