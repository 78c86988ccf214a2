import { Random } from '../../../kernel/random';
import type { Plan, Situation } from '../../planning';
import { strongBot } from '../bots/strong';
import type { State, View } from '../model/state';
import { frostgraveRules } from '../rule-set';
import { Play } from './play';
import { type Placed, type TableOptions, table } from './table';

const rules = frostgraveRules(Play.content, () => {
  throw new Error('A bot sets up no game');
});

export const strong = strongBot(Play.content, rules);

/** A table with only the test's own tokens on it, so that no bot is drawn to the one in the corner. */
export function position(figures: Record<string, Placed>, options: TableOptions = {}): Play {
  return table(figures, {
    ...options,
    arrange(state, battle) {
      state.field.treasures = state.field.treasures.filter(({ id }) => id !== 'anchor');
      options.arrange?.(state, battle);
    },
  });
}

export function situationIn(play: Play): Situation<State, View> {
  const { decision, state } = play;
  const random = Random.seeded(1);
  const imagine = (): State => rules.imagine(state, decision.seat, random);
  return { view: play.view(decision.seat), decision, random, imagine: play.betweenSteps ? imagine : undefined };
}

export const hint = (play: Play): Plan => strong.explain(situationIn(play));

/** Has a bot play one figure's whole activation, and lists its answers without their points. */
export function actedBy(play: Play, id: string, bot = (now: Play): Plan['answer'] => hint(now).answer): string[] {
  const answers: string[] = [];
  const { round } = play.activate(id).state;
  while (play.open.length > 0 && play.state.round === round && play.scene.find(id)?.activation) {
    if (answers.length > 20) throw new Error(`The activation does not end: ${answers.join(' ')}`);
    const answer = bot(play);
    answers.push(String(answer).replace(/@.*/, ''));
    play.answer(answer);
  }
  return answers;
}
