import type { Seat } from '../../../kernel/decision';
import { type Die, type Flow, roll } from '../../../kernel/flow';
import { maxBy, must, sumBy } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import type { Face } from '../model/book';
import type { Quest, Scene } from '../model/powers';
import type { DieId, Figure, Rolled } from '../model/state';
import { choose } from './asking';
import { seatOf } from './figures';

const dieOf = (id: DieId): Die => ({ id, sides: 6 });

export const faceOf = ({ content }: Scene, { die, face }: Rolled): Face => must(content.faces[die][face], 'a face');

export function total(game: Scene, dice: readonly Rolled[], symbol: 'range' | 'hearts' | 'surges' | 'shields'): number {
  let sum = 0;
  for (const rolled of dice) sum += faceOf(game, rolled)[symbol];
  return sum;
}

/** `deed` follows the figure's name, where real dice are asked for. */
export function* rollDice(game: Quest, figure: Figure, pool: readonly DieId[], deed: string): Flow<Rolled[]> {
  const call = game.quiet ? undefined : { seat: seatOf(game, figure), prompt: `${figure.name} ${deed}.` };
  const faces = yield* roll(pool.map(dieOf), call);
  return pool.map((die, index) => ({ die, face: faces[index] ?? 0 }));
}

export function faceText({ miss, range, hearts, surges, shields }: Face): string {
  const parts = [
    range && `range ${range}`,
    hearts && `${hearts} damage`,
    surges && 'a surge',
    shields && `${shields} shield${shields > 1 ? 's' : ''}`,
  ];
  return miss ? 'a miss' : parts.filter(Boolean).join(', ') || 'blank';
}

export function show(game: Quest, figure: Figure, dice: readonly Rolled[], text?: string, inAttack?: true): void {
  if (game.quiet || dice.length === 0) return;
  const detail = dice.map((rolled) => `${capitalised(rolled.die)}: ${faceText(faceOf(game, rolled))}`).join(' · ');
  game.say(text, {
    type: 'rolled',
    figure: figure.id,
    dice: dice.map((rolled) => ({ ...rolled })),
    detail,
    ...(inAttack && { inAttack }),
  });
}

/** Rolls power dice outside an attack, as healing does. */
export function* rollPower(
  game: Quest,
  figure: Figure,
  pool: readonly DieId[],
): Flow<{ hearts: number; surges: number }> {
  const dice = yield* rollDice(game, figure, pool, 'rolls');
  const hearts = total(game, dice, 'hearts');
  show(game, figure, dice, `${figure.name} rolls ${hearts}.`);
  return { hearts, surges: total(game, dice, 'surges') };
}

const merit = ({ miss, hearts, surges, shields, range }: Face): number =>
  miss ? -3 : hearts + surges + shields + range / 10;

/** What rolling a die again gains on average. */
export function rerollGain(game: Scene, rolled: Rolled): number {
  return sumBy(game.content.faces[rolled.die], merit) / 6 - merit(faceOf(game, rolled));
}

export function bestRerollGain(game: Scene, dice: readonly Rolled[]): number {
  const worst = maxBy(dice, (rolled) => rerollGain(game, rolled));
  return worst ? rerollGain(game, worst) : -1;
}

export function* reroll(game: Quest, figure: Figure, dice: readonly Rolled[]): Flow {
  const fresh = yield* rollDice(
    game,
    figure,
    dice.map(({ die }) => die),
    'rolls again',
  );
  dice.forEach((rolled, index) => Object.assign(rolled, fresh[index]));
  show(game, figure, dice, `${figure.name} rolls again.`);
}

/** A seat picks one die to be rolled again. `wish` is -1 if it hopes for a lower result. */
export function* rerollOne(game: Quest, seat: Seat, figure: Figure, dice: readonly Rolled[], wish = 1): Flow {
  const candidates = dice.map((rolled) => ({
    key: `${rolled.die}-${rolled.face}`,
    label: `${capitalised(rolled.die)}: ${faceText(faceOf(game, rolled))}`,
    value: rolled,
    score: wish * rerollGain(game, rolled),
  }));
  const distinct = candidates.filter(({ key }, index) => candidates.findIndex((other) => other.key === key) === index);
  if (distinct.length > 0)
    yield* reroll(game, figure, [
      yield* choose({ seat, topic: 'reroll', prompt: 'Which die is rolled again?', order: 'dice' }, distinct),
    ]);
}
