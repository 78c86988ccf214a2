import type { Answer } from '../../../kernel/decision';
import { Random } from '../../../kernel/random';
import type { RuleSet } from '../../../kernel/rule-set';
import type { Bot, Planner, Situation } from '../../planning';
import { overlordBot } from '../bots/overlord';
import { standardBot } from '../bots/standard';
import { plannerFor } from '../bots/strong/planner';
import type { CoopContent } from '../coop/library';
import { coopRules } from '../coop/rule-set';
import { OVERLORD } from '../model/overlord';
import type { State, View } from '../model/state';
import type { QuestContent } from '../quest/library';
import { questRules } from '../quest/rule-set';
import type { Play } from './play';

const rulesOf = ({ content }: Play): RuleSet<State, View> =>
  'quest' in content ? questRules(content as QuestContent) : coopRules(content as CoopContent);

export function standardOf({ content }: Play): Bot<View> {
  const [heroes, overlord] = [standardBot(content), overlordBot(content)];
  return (view, decision, random) => (decision.seat === OVERLORD ? overlord : heroes)(view, decision, random);
}

export function plannerOf(play: Play): Planner<State, View> {
  const sides = ['heroes', OVERLORD];
  return plannerFor({ content: play.content, rules: rulesOf(play), standard: standardOf(play), sides });
}

const BETWEEN_STEPS = ['next', 'turn', 'overlord', 'monster', 'treachery'];

/** The first open decision, as a bot is handed it. */
export function situationIn(play: Play): Situation<State, View> {
  const { decision } = play;
  const imagine = (): State => rulesOf(play).imagine(play.state, decision.seat, Random.seeded(2));
  return {
    view: play.view(decision.seat),
    decision,
    random: Random.seeded(1),
    imagine: BETWEEN_STEPS.includes(decision.topic) ? imagine : undefined,
  };
}

/** Lets a bot, by default the strong one, play one seat's next turn while the others pass. Returns what it chose. */
export function playTurn(play: Play, seat: string, bot?: Bot<View>): Answer[] {
  const planner = plannerOf(play);
  const answers: Answer[] = [];
  const isOver = (): boolean =>
    answers.length > 0 && (play.decision.topic === 'next' || (seat !== OVERLORD && play.decision.topic === 'overlord'));
  while (play.open.length > 0 && !isOver()) {
    const situation = situationIn(play);
    const { view, decision, random } = situation;
    const isOwn = decision.seat === seat;
    const passing = play.keys.find((key) => key === 'pass' || key === 'end') ?? decision.suggested;
    const answer = isOwn ? (bot?.(view, decision, random) ?? planner.answer(situation)) : passing;
    if (isOwn) answers.push(answer);
    play.answer(answer);
  }
  return answers;
}
