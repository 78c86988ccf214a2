import type { Answer } from '../../../../kernel/decision';
import type { Engine } from '../../../../kernel/engine';
import { countWhere } from '../../../../kernel/lists';
import { Lookahead } from '../../../../kernel/lookahead';
import type { Random } from '../../../../kernel/random';
import type { RuleSet } from '../../../../kernel/rule-set';
import type { Bot, Planner, Situation, Weights } from '../../../planning';
import type { DungeonDecision } from '../../model/actions';
import type { Content } from '../../model/cards';
import { OVERLORD } from '../../model/overlord';
import type { State, View } from '../../model/state';
import { Scene } from '../../rules/scene';
import { thinkForMonster } from './activation';
import { dungeonCompass } from './compass';
import { buildDeck } from './deck';
import { type Compass, thinkForHero } from './hero-turn';
import { placeMonster, thinkForOverlord } from './overlord-turn';
import { plainHint } from './plain-hints';
import type { Thinking, Thought } from './thinking';
import { HERO_WEIGHTS, OVERLORD_WEIGHTS } from './weights';

/** For one decision: a step is an answer in an imagined game, or one line of a plan weighed from every place. */
const STEPS = 160;
/** A party that wins with this much conquest has won as well as it can. */
const AMPLE_CONQUEST = 20;

/** How one mode is played. */
export interface Manner {
  content: Content;
  rules: RuleSet<State, View>;
  /** It answers whatever the search does not. */
  standard: Bot<View>;
  sides: readonly string[];
  compass?: Compass;
  /** Whether the standard bot knows better than the search what a monster must do now. */
  overrules?(scene: Scene, decision: Thinking['decision']): boolean;
}

function thinkingOf(manner: Manner, situation: Situation<State, View>, decision: Thinking['decision']): Thinking {
  const { view, random, imagine } = situation;
  const lookahead = new Lookahead(manner.rules, random, STEPS);
  let state: State | undefined;
  let usual: Answer | undefined;
  const imagined = (): Engine<State, View> | undefined => {
    const engine = imagine && lookahead.from((state ??= imagine()));
    return engine?.open.some(({ seat, topic }) => seat === decision.seat && topic === decision.topic)
      ? engine
      : undefined;
  };
  const standard = (): Answer => (usual ??= manner.standard(view, decision, random));
  return { content: manner.content, view, decision, lookahead, imagined, standard };
}

function search(manner: Manner, thinking: Thinking, changed?: Partial<Weights>): Thought | undefined {
  const { content, view, decision } = thinking;
  if (decision.seat !== OVERLORD) {
    const weights = { ...HERO_WEIGHTS, ...changed };
    return decision.topic === 'turn' ? thinkForHero(thinking, manner.compass ?? dungeonCompass, weights) : undefined;
  }
  const weights = { ...OVERLORD_WEIGHTS, ...changed };
  switch (decision.topic) {
    case 'overlord':
      return thinkForOverlord(thinking, weights);
    case 'treachery':
      return buildDeck(thinking);
    case 'spawn':
      return placeMonster(thinking, weights);
    case 'monster':
      return manner.overrules?.(new Scene(content, view), decision) ? undefined : thinkForMonster(thinking, weights);
    default:
      return undefined;
  }
}

/** The plan for a turn that is yet to be started, unless starting it rolls a die, shows something new or asks something else. */
function turnAhead(manner: Manner, thinking: Thinking, random: Random): ReturnType<Thought['hint']> | undefined {
  const { seat, topic } = thinking.decision;
  const engine = topic === 'next' ? thinking.imagined() : undefined;
  if (!engine || engine.answer(seat, 'begin').chance) return undefined;
  const { state } = engine;
  const [decision] = engine.open as DungeonDecision[];
  const isSame = state.story.latest === thinking.view.story.latest;
  if (!isSame || decision?.kind !== 'one' || decision.seat !== seat || decision.topic !== 'turn') return undefined;
  const situation = { view: manner.rules.view(state, [seat]), decision, random, imagine: () => state };
  return search(manner, thinkingOf(manner, situation, decision))?.hint();
}

function think(manner: Manner, situation: Situation<State, View>, changed?: Partial<Weights>): Thought {
  const { view, random } = situation;
  const decision = situation.decision as DungeonDecision;
  const thinking = decision.kind === 'one' ? thinkingOf(manner, situation, decision) : undefined;
  const thought = thinking && search(manner, thinking, changed);
  if (thought) return thought;
  const answer = thinking ? thinking.standard() : manner.standard(view, decision, random);
  const hint: Thought['hint'] = () => {
    const plain = plainHint(new Scene(manner.content, view), decision, answer);
    const ahead = thinking && turnAhead(manner, thinking, random);
    return ahead ? { steps: [...plain.steps, ...ahead.steps], reason: ahead.reason } : plain;
  };
  return { answer, hint };
}

/** A win counts for more with conquest to spare, and a loss for less the further the party got. */
function marginOf({ outcome, conquest, tally, map }: State, side: string): number {
  const unseen = countWhere(map.areas, ({ hidden }) => hidden === true) / Math.max(1, map.areas.length);
  const lead = tally ? conquest / Math.max(1, conquest + tally.darkConquest) : Math.min(1, conquest / AMPLE_CONQUEST);
  const heroes = outcome?.winner === 'heroes' ? (1 + lead) / 2 : -(1 + (tally ? 1 - lead : unseen)) / 2;
  return side === 'heroes' ? heroes : -heroes;
}

export function plannerFor(manner: Manner): Planner<State, View> {
  return {
    weights: Object.fromEntries(
      manner.sides.map((side) => [side, side === OVERLORD ? OVERLORD_WEIGHTS : HERO_WEIGHTS]),
    ),
    answer: (situation, changed) => think(manner, situation, changed).answer,
    explain(situation) {
      const thought = think(manner, situation);
      return { answer: thought.answer, ...thought.hint() };
    },
    margin: marginOf,
  };
}
