import type { Pose } from '../../../grid/base';
import type { PickOne, Seat } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { maxBy, must } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import type { Action, Choice } from '../model/action';
import type { Scene } from '../model/powers';
import type { Figure } from '../model/state';

export interface Ask {
  seat: Seat;
  topic: string;
  prompt: string;
  /** The standing order under whose mode `auto` the suggestion is taken. */
  order?: string | undefined;
}

export interface Candidate<T> {
  key: string;
  label: string;
  value: T;
  /** The highest is suggested. */
  score: number;
  action?: Action;
}

export const PASS: Action = { type: 'pass' };
const PICK: Action = { type: 'pick' };

export function* choose<T>({ seat, topic, prompt, order }: Ask, candidates: readonly Candidate<T>[]): Flow<T> {
  const suggested = must(
    maxBy(candidates, ({ score }) => score),
    `a choice for ${topic}`,
  ).key;
  const options = candidates.map(({ key, label, action = PICK }): Choice => ({ key, label, action }));
  const decision: PickOne<Action> = { kind: 'one', seat, topic, prompt, options, suggested };
  if (order !== undefined) decision.standing = { order, answers: { auto: suggested } };
  const answer = yield* ask(decision);
  return must(
    candidates.find(({ key }) => key === answer),
    'the choice',
  ).value;
}

const declining = (label: string): Candidate<undefined> => ({
  key: 'pass',
  label,
  value: undefined,
  score: 0,
  action: PASS,
});

/** With a label for `decline` the seat may pick nothing, which is suggested unless some score is above 0. */
export function* chooseAmong<T>(
  question: Ask,
  candidates: readonly Candidate<T>[],
  decline?: string,
): Flow<T | undefined> {
  if (candidates.length === 0) return undefined;
  return yield* choose<T | undefined>(
    question,
    decline === undefined ? candidates : [declining(decline), ...candidates],
  );
}

export function chooseFigure(
  seat: Seat,
  prompt: string,
  figures: readonly Figure[],
  score: (figure: Figure) => number,
  decline?: string,
): Flow<Figure | undefined> {
  const candidates = figures.map(
    (figure): Candidate<Figure> => ({
      key: figure.id,
      label: figure.name,
      value: figure,
      score: score(figure),
      action: { type: 'pick', figure: figure.id },
    }),
  );
  return chooseAmong({ seat, topic: 'figure', prompt }, candidates, decline);
}

export function choosePose(
  { seat, prompt, order }: Omit<Ask, 'topic'>,
  { size }: Pick<Figure, 'size'>,
  poses: readonly Pose[],
  score: (pose: Pose) => number,
  decline?: string,
): Flow<Pose | undefined> {
  const candidates = poses.map(
    (pose): Candidate<Pose> => ({
      key: `at:${pose}`,
      label: 'This space',
      value: pose,
      score: score(pose),
      action: { type: 'pick', pose, size },
    }),
  );
  return chooseAmong({ seat, topic: 'space', prompt, order }, candidates, decline);
}

export function chooseCard(
  game: Scene,
  seat: Seat,
  prompt: string,
  cards: readonly string[],
  score: (card: string) => number,
  decline?: string,
): Flow<string | undefined> {
  const candidates = [...new Set(cards)].map(
    (card): Candidate<string> => ({
      key: card,
      label: game.power(card).name,
      value: card,
      score: score(card),
      action: { type: 'pick', card },
    }),
  );
  return chooseAmong({ seat, topic: 'card', prompt }, candidates, decline);
}

/** Which of several things that happen at once comes next. The first is suggested. */
export function chooseNext<T>(
  seat: Seat,
  prompt: string,
  things: readonly T[],
  describe: (thing: T) => Pick<Candidate<T>, 'key' | 'label' | 'action'>,
): Flow<T> {
  const candidates = things.map((value): Candidate<T> => ({ ...describe(value), value, score: 0 }));
  return choose({ seat, topic: 'order', prompt, order: 'sequence' }, candidates);
}

export function chooseWord<T extends string>(
  seat: Seat,
  prompt: string,
  words: readonly T[],
  score: (word: T) => number,
): Flow<T> {
  return choose(
    { seat, topic: 'word', prompt },
    words.map((word) => ({ key: word, label: capitalised(word), value: word, score: score(word) })),
  );
}

/** True for the first of two labelled answers. */
export function chooseEither(
  seat: Seat,
  prompt: string,
  [first, second]: readonly [string, string],
  advised: boolean,
): Flow<boolean> {
  return choose({ seat, topic: 'either', prompt }, [
    { key: 'first', label: first, value: true, score: advised ? 1 : -1 },
    { key: 'second', label: second, value: false, score: 0 },
  ]);
}

export function chooseAmount(seat: Seat, prompt: string, min: number, max: number, suggested: number): Flow<number> {
  return ask({
    kind: 'amount',
    seat,
    topic: 'amount',
    prompt,
    min,
    max,
    suggested: Math.max(min, Math.min(max, suggested)),
  });
}
