import type { Answer, PickOne } from '../../../../kernel/decision';
import { maxBy, must, sumBy } from '../../../../kernel/lists';
import { Lookahead } from '../../../../kernel/lookahead';
import type { RuleSet } from '../../../../kernel/rule-set';
import type { Situation } from '../../../planning';
import { strainOf } from '../../cards/words';
import { copyState } from '../../copy';
import type { Action, Choice } from '../../model/action';
import type { Content, Scene } from '../../model/powers';
import { type Figure, OVERLORD, type Side, type State, type Turn, type View } from '../../model/state';
import { deedIdOf } from '../../quest/objectives';
import { encounterOf } from '../../quest/script';
import { type Offer, offersFor } from '../../rules/deeds';
import { staminaLeft } from '../../rules/figures';
import { Position } from '../../rules/scene';
import { wayRound } from '../detour';
import { cardToPlay, preparation } from '../habits';
import { standardBot } from '../standard';
import { Appraisal } from './appraisal';
import { afterPlaying, openGroup } from './overlord';
import { roundsLeft } from './race';
import { type TurnPlan, TurnSearch } from './search';
import { damageInstead } from './surging';
import type { Weights } from './weights';

export interface Searched {
  search: TurnSearch;
  plan: TurnPlan;
}

/** An answer, and what it rests on. */
export interface Thought {
  answer: Answer;
  basis: 'plan' | 'need' | 'free' | 'order' | 'card' | 'saving' | 'group' | 'wounds' | 'advice';
  /** The turn that it begins or goes on with. */
  turn?: Searched | undefined;
}

/** The steps that one decision may take. */
const BUDGET = 24;
/** Nothing else can be done until these have been. */
const NEEDS = ['stand-up', 'end-stunned', 'climb'];
/** With more cards than this, each is worth less. */
const FULL_HAND = 4;

export const sideOf = (seat: string): Side => (seat === OVERLORD ? 'overlord' : 'heroes');

function turnIn({ phases }: State): Turn | undefined {
  const phase = phases.at(-1);
  return phase?.kind === 'turn' ? phase : undefined;
}

/** One decision of the strong bot. */
export class Thinking {
  private readonly lookahead: Lookahead<State, View>;

  constructor(
    private readonly content: Content,
    rules: RuleSet<State, View>,
    private readonly situation: Situation<State, View>,
    private readonly weights: Weights,
  ) {
    this.lookahead = new Lookahead(rules, situation.random, BUDGET);
  }

  /** A scene that may be changed. Within a step there is only the view to go by. */
  private imagined(): Scene {
    const { imagine, view } = this.situation;
    return new Position(this.content, imagine?.() ?? copyState(view));
  }

  private searchTurn(game: Scene): Searched | undefined {
    const turn = turnIn(game.state);
    const me = game.find(turn?.figure);
    if (!turn || !me || me.down || me.shrunk || me.pose < 0) return undefined;
    const search = new TurnSearch(new Appraisal(game, me.side, this.weights), this.lookahead, me, turn);
    return { search, plan: search.best() };
  }

  /** The turn that would begin with an answer, if the rules' advice were taken until then. */
  turnAfter(answer: Answer): Searched | undefined {
    const { imagine, decision } = this.situation;
    if (!imagine) return undefined;
    const engine = this.lookahead.from(imagine());
    if (!engine.open.some(({ seat, topic }) => seat === decision.seat && topic === decision.topic)) return undefined;
    engine.answer(decision.seat, answer);
    this.lookahead.play(engine, ({ topic }) => (topic.startsWith('react') ? 'pass' : undefined));
    return engine.open[0]?.topic === 'act'
      ? this.searchTurn(new Position(this.content, copyState(engine.state)))
      : undefined;
  }

  /** What takes no action and is no attack goes by its card's own rule of thumb. */
  private freeDeed(game: Scene, me: Figure, stamina: number): string | undefined {
    const tasks = encounterOf(game).objectives.map((_, index) => deedIdOf(index));
    const worthOf = ({ deed, aim, action: { fatigue = 0 } }: Offer): number =>
      tasks.includes(deed.id) ? this.weights.quest : (deed.worth?.(aim, me, game) ?? 0) - strainOf(game, me, fatigue);
    const free = offersFor(game, me).filter(
      ({ deed, action }) => !deed.action && !deed.plan && (action.fatigue ?? 0) <= stamina,
    );
    const best = maxBy(free, worthOf);
    return best && worthOf(best) > 0.05 ? best.key : undefined;
  }

  private act(options: readonly Choice[]): Thought | undefined {
    const game = this.imagined();
    const turn = must(turnIn(game.state), 'a turn');
    const me = game.figure(turn.figure);
    const first = preparation(game, me, turn, options) ?? this.freeDeed(game, me, 0);
    if (first) return { answer: first, basis: 'free' };
    const need = NEEDS.find((key) => options.some((option) => option.key === key));
    if (need) return { answer: need, basis: 'need' };
    const searched = options.length > 1 ? this.searchTurn(game) : undefined;
    if (!searched) return undefined;
    const { search, plan } = searched;
    // The plan has first call on the figure's fatigue.
    const spare =
      staminaLeft(game, me) - plan.walk.fatigue - sumBy(plan.uses, ({ offer }) => offer.action.fatigue ?? 0);
    const free = spare > 0 ? this.freeDeed(game, me, spare) : undefined;
    if (free) return { answer: free, basis: 'free' };
    const answer = wayRound(game, me, turn, options, search.firstKey(plan));
    return options.some(({ key }) => key === answer) ? { answer, basis: 'plan', turn: searched } : undefined;
  }

  private surges(options: readonly Choice[]): Thought | undefined {
    const { view, decision } = this.situation;
    const option = damageInstead(
      new Appraisal(new Position(this.content, view), sideOf(decision.seat), this.weights),
      options,
    );
    return option && { answer: option.key, basis: 'wounds' };
  }

  /** The monster with most to gain goes first, so that no other takes its space. */
  private activate(options: readonly Choice[]): Thought | undefined {
    const game = this.imagined();
    const card = cardToPlay(game);
    if (card) return { answer: card, basis: 'advice' };
    const appraisal = new Appraisal(game, 'overlord', this.weights);
    const pick = maxBy(
      options.filter(({ action }) => action.type === 'pick'),
      ({ action }) => {
        const monster = game.figure(action.figure ?? '');
        return monster.pose < 0 ? 0 : appraisal.prospect(monster, monster.pose);
      },
    );
    return pick && { answer: pick.key, basis: 'order' };
  }

  /** A card is played as a monster activates if the monster's best turn gains enough by it. */
  private boost({ options, suggested }: PickOne<Action>): Thought | undefined {
    const { view } = this.situation;
    const game = this.imagined();
    const plain = this.searchTurn(game);
    if (!plain) return undefined;
    const { me } = plain.search;
    const keeping = (this.weights.card * Math.min(1, roundsLeft(game) / 2)) / Math.max(1, view.handSize / FULL_HAND);
    let best: Thought = { answer: 'pass', basis: 'saving', turn: plain };
    let most = plain.plan.worth + Math.max(0.5, keeping);
    for (const { key, action } of options) {
      if (action.card === undefined) continue;
      const isCard = game.power(action.card).kind === 'overlord';
      const after = isCard ? afterPlaying(this.content, view, action.card, me.id) : undefined;
      const turn = after && this.searchTurn(after);
      // What changes neither the figure's actions nor its movement is left to the card's own advice.
      if (key === suggested && (!turn || JSON.stringify(turn.search.turn) === JSON.stringify(plain.search.turn)))
        return undefined;
      if (!turn || turn.plan.worth <= most) continue;
      most = turn.plan.worth;
      best = { answer: key, basis: 'card', turn };
    }
    return best;
  }

  private own(decision: PickOne<Action>): Thought | undefined {
    const { topic, options, seat } = decision;
    if (topic === 'act') return this.act(options);
    if (topic === 'surges') return this.surges(options);
    if (topic === 'activate') return this.activate(options);
    if (
      topic === 'react:turn-start' &&
      seat === OVERLORD &&
      this.situation.view.phases.some(({ kind }) => kind === 'overlord')
    )
      return this.boost(decision);
    const group = topic === 'open-group' ? openGroup(this.imagined(), this.weights, options) : undefined;
    return group && { answer: group.key, basis: 'group' };
  }

  think(): Thought {
    const { view, decision, random } = this.situation;
    const thought = decision.kind === 'one' && view.field ? this.own(decision as PickOne<Action>) : undefined;
    return thought ?? { answer: standardBot(this.content)(view, decision, random), basis: 'advice' };
  }
}
