import type { Flow } from '../../../kernel/flow';
import { capitalised } from '../../../kernel/words';
import type { Quest, Scene, Trial } from '../model/powers';
import type { Attribute, Figure } from '../model/state';
import { rollDice, show, total } from './dice';
import { openWindow } from './windows';

/** Nothing, for a figure that has no attributes. An image has those of its hero. */
export function attributeOf(game: Scene, figure: Figure, attribute: Attribute): number | undefined {
  const source = figure.kind === 'image' ? game.find(figure.owner) : figure;
  const value = source && game.stats(source).sheet.attributes?.[attribute];
  return value === undefined ? undefined : game.modify('attribute', { figure, attribute, value }).value;
}

export const shieldsOver = (game: Scene, { dice, value }: Trial): number => total(game, dice, 'shields') - value;

export function* attempt(game: Quest, figure: Figure, attribute: Attribute, penalty = 0): Flow<Trial> {
  const value = attributeOf(game, figure, attribute);
  if (value === undefined) {
    game.say(`${figure.name} has no ${capitalised(attribute)}, and fails the test.`);
    return { figure, attribute, value: 0, dice: [], passed: false };
  }
  const trial: Trial = {
    figure,
    attribute,
    value: value - penalty,
    dice: yield* rollDice(game, figure, ['gray', 'black'], `tests ${capitalised(attribute)}`),
    passed: false,
  };
  show(game, figure, trial.dice);
  yield* openWindow(game, 'tested', { figure, trial });
  trial.passed = shieldsOver(game, trial) <= 0;
  if (!game.quiet) {
    const detail = `${total(game, trial.dice, 'shields')} shields against ${trial.value}`;
    game.say(`${figure.name} ${trial.passed ? 'passes' : 'fails'} a test of ${capitalised(attribute)}.`, { detail });
  }
  if (trial.passed) yield* openWindow(game, 'passed', { figure, trial });
  return trial;
}

export function* passes(game: Quest, figure: Figure, attribute: Attribute): Flow<boolean> {
  return (yield* attempt(game, figure, attribute)).passed;
}

/** Each tests in turn. */
export function* failures(game: Quest, figures: readonly Figure[], attribute: Attribute): Flow<Figure[]> {
  const failed: Figure[] = [];
  for (const figure of figures) if (!(yield* passes(game, figure, attribute))) failed.push(figure);
  return failed;
}
