import type { Answer, PickOne } from '../../../../kernel/decision';
import type { Engine } from '../../../../kernel/engine';
import type { Lookahead } from '../../../../kernel/lookahead';
import type { Plan } from '../../../planning';
import type { Action } from '../../model/actions';
import type { Content } from '../../model/cards';
import type { State, View } from '../../model/state';

/** One decision, and all that the strong bot has to think about it with. */
export interface Thinking {
  content: Content;
  view: View;
  decision: PickOne<Action>;
  lookahead: Lookahead<State, View>;
  /** An imagined game at this decision. There is none within a step. */
  imagined: () => Engine<State, View> | undefined;
  /** What the standard bot would answer. */
  standard(): Answer;
}

/** An answer. Its hint is put into words only when somebody asks. */
export interface Thought {
  answer: Answer;
  hint(): Omit<Plan, 'answer'>;
}
