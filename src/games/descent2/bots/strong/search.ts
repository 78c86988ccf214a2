import { cellsUnder, type Pose } from '../../../../grid/base';
import { lowest, maxBy, must, sumBy } from '../../../../kernel/lists';
import type { Lookahead } from '../../../../kernel/lookahead';
import type { Scene } from '../../model/powers';
import type { Figure, State, Turn, View } from '../../model/state';
import { staminaLeft } from '../../rules/figures';
import { type Stop, stopsFor } from '../../rules/routes';
import { isWhollyIn, peril } from '../../rules/spaces';
import { type Legs, legsOf, movesLeft } from '../../rules/strides';
import type { Appraisal } from './appraisal';
import type { Goal } from './prospects';
import { type Hindrance, Reply } from './reply';
import { type Use, Uses } from './uses';

/** A way to end the turn somewhere, and what it takes. With no stop, the figure stays. */
export interface Walk {
  stop: Stop | undefined;
  pose: Pose;
  moves: number;
  fatigue: number;
  /** The actions and movement points that it leaves. */
  actions: number;
  spare: number;
}

/** What ending the turn in a pose is worth. */
export interface Footing {
  prospect: number;
  /** For standing on a place that scores. */
  arrival: number;
  danger: number;
  hindrance: Hindrance | undefined;
}

export interface TurnPlan {
  walk: Walk;
  /** In order. The walk comes before the first that is made from its end. */
  uses: Use[];
  footing: Footing;
  worth: number;
}

const FINALISTS = 5;
const GOALS_WEIGHED = 6;
/** A walk must gain more than this, so that no figure shuffles about. */
const FIRST_STEP = 0.1;
const STEP = 0.02;
/** When a second attack finds its target gone, this much of another is had. */
const SWITCHING = 0.8;

const worthOf = ({ prospect, arrival, danger, hindrance }: Footing): number =>
  prospect + arrival - danger + (hindrance?.worth ?? 0);

/** The search for the rest of one figure's turn: deeds, one walk however long, and more deeds. */
export class TurnSearch {
  readonly goals: readonly Goal[];
  private readonly game: Scene;
  private readonly uses: Uses;
  private readonly reply: Reply;
  private readonly legs: Legs;
  private readonly here: Use[];
  private readonly attacksLeft: number;
  /** What a fatigue costs. */
  private readonly strain: number;

  constructor(
    readonly appraisal: Appraisal,
    private readonly lookahead: Lookahead<State, View>,
    readonly me: Figure,
    readonly turn: Turn,
  ) {
    const { game, weights } = appraisal;
    const cells = cellsUnder(me.size, me.pose);
    const atBest = (goal: Goal): number => appraisal.reached(goal, Math.max(0, appraisal.gap(goal, cells) - goal.pace));
    this.game = game;
    this.goals = lowest(appraisal.goalsOf(me), GOALS_WEIGHED, (goal) => -atBest(goal));
    this.uses = new Uses(appraisal, me);
    this.reply = new Reply(appraisal, me);
    this.legs = legsOf(game, me, turn);
    this.here = this.uses.exactly(me.pose, turn.mp);
    this.attacksLeft = me.kind === 'hero' ? turn.actions : appraisal.attacksOf(me) - turn.attacks;
    this.strain = turn.rested ? 0.05 : weights.fatigue * Math.min(1, 0.3 + appraisal.turnsLeft(me.side));
  }

  /** Each stop, with each number of move actions that pays for it. */
  private walks(): Walk[] {
    const { game, me, turn, legs } = this;
    const { actions, mp, bonusMoves } = turn;
    const walks: Walk[] = [{ stop: undefined, pose: me.pose, moves: 0, fatigue: 0, actions, spare: mp }];
    if (isWhollyIn(game, me, 'pit')) return walks;
    const speed = legs.action ?? 0;
    const most = speed === 0 ? 0 : Math.min(actions + bonusMoves, movesLeft(game, me, turn));
    const budget = mp + most * speed + legs.fatigue * legs.perFatigue;
    for (const stop of stopsFor(game, me, { budget, from: turn.stoppedAt }))
      for (let moves = 0; moves <= most; moves++) {
        const short = stop.cost - mp - moves * speed;
        const fatigue = Math.max(0, Math.ceil(short / legs.perFatigue));
        if (fatigue > legs.fatigue) continue;
        const left = actions - Math.max(0, moves - bonusMoves);
        walks.push({ stop, pose: stop.pose, moves, fatigue, actions: left, spare: Math.max(0, -short) });
        if (short <= 0) break;
      }
    return walks;
  }

  footing(pose: Pose): Footing {
    const { game, me, appraisal, goals } = this;
    const cells = cellsUnder(me.size, pose);
    let arrival = 0;
    for (const goal of goals)
      if ((goal.type === 'run' || goal.type === 'stand') && appraisal.gap(goal, cells) === 0)
        arrival = Math.max(arrival, goal.gain);
    const ground = peril(game, me, pose);
    return {
      prospect: appraisal.weights.future * appraisal.prospect(me, pose, goals),
      arrival,
      danger: this.reply.danger(cells) + (ground > 0 ? ground + appraisal.harm(me, ground) : 0),
      hindrance: undefined,
    };
  }

  private toll({ stop, fatigue }: Walk): number {
    if (!stop) return 0;
    const { appraisal, me } = this;
    const hurt = stop.risk > 0 ? appraisal.harm(me, stop.risk) + stop.risk : 0;
    const isFatal = stop.risk >= appraisal.priceOf(me).left;
    return FIRST_STEP + STEP * stop.cost + this.strain * fatigue + (isFatal ? appraisal.weights.quest : hurt);
  }

  private restWorth(fatigue: number): number {
    return this.strain * (this.me.fatigue + fatigue) - FIRST_STEP;
  }

  /** A quick guess at `bestUses`, for every walk. */
  private guesser(): (walk: Walk) => number {
    const { me, turn, uses, here } = this;
    const best = (isWanted: (use: Use) => unknown): number =>
      Math.max(0, ...here.filter(isWanted).map(({ worth }) => worth));
    const attackHere = best(({ victim }) => victim);
    const choreHere = best(({ victim }) => !victim);
    const mayRest = here.some(({ offer }) => offer.deed.id === 'rest');
    const attacks = new Map<Pose, number>();
    return ({ pose, actions, spare, fatigue }) => {
      if (actions + turn.bonusAttacks === 0) return 0;
      let attack = this.attacksLeft + turn.bonusAttacks > 0 ? attacks.get(pose) : 0;
      if (attack === undefined)
        attacks.set(pose, (attack = Math.max(attackHere, uses.roughAttack(cellsUnder(me.size, pose)))));
      const worths = [
        choreHere,
        pose === me.pose ? 0 : uses.roughChore(pose, spare),
        mayRest ? this.restWorth(fatigue) : 0,
      ];
      for (let count = Math.min(actions, this.attacksLeft); count > 0; count--) worths.push(attack);
      return (
        turn.bonusAttacks * attack +
        sumBy(
          lowest(worths, actions, (worth) => -worth),
          (worth) => Math.max(0, worth),
        )
      );
    };
  }

  /** The best things to do before and after a walk, taken one at a time. */
  private bestUses(walk: Walk): { uses: Use[]; worth: number } {
    const { game, me, turn } = this;
    let open = walk.stop ? [...this.here, ...this.uses.exactly(walk.pose, walk.spare)] : this.here;
    const left = { actions: walk.actions, attacks: this.attacksLeft, bonus: turn.bonusAttacks };
    let spent = walk.fatigue;
    const uses: Use[] = [];
    const remains = new Map<string, number>();
    const isOpen = ({ offer: { deed, action } }: Use): boolean =>
      (action.fatigue ?? 0) <= staminaLeft(game, me) - spent &&
      (deed.action
        ? left.actions > 0 && (!deed.attacks || left.attacks > 0)
        : deed.card !== undefined || left.bonus > 0);
    const gainOf = ({ offer, worth, subject, victim }: Use): number => {
      if (offer.deed.id === 'rest') return this.restWorth(spent);
      const chance = remains.get(subject) ?? 1;
      const others = victim && chance < 1 ? open.filter((use) => use.victim && use.subject !== subject) : [];
      const instead = SWITCHING * Math.min(worth, Math.max(0, ...others.map((use) => use.worth)));
      return chance * worth + (1 - chance) * instead - this.strain * (offer.action.fatigue ?? 0);
    };
    for (let worth = 0; ; ) {
      const use = maxBy(open.filter(isOpen), gainOf);
      if (!use || gainOf(use) <= STEP) return { uses, worth };
      const { deed, action } = use.offer;
      worth += gainOf(use);
      uses.push(use);
      spent += action.fatigue ?? 0;
      if (deed.action) left.actions--;
      else if (!deed.card) left.bonus--;
      if (deed.action && deed.attacks) left.attacks--;
      remains.set(use.subject, (remains.get(use.subject) ?? 1) * (1 - use.finishes));
      if (deed.exhaust ?? deed.once ?? deed.usesUp ?? (deed.id === 'rest' || (!deed.action && deed.card)))
        open = open.filter(({ offer }) => offer.deed !== deed);
    }
  }

  best(): TurnPlan {
    const { me, reply, lookahead } = this;
    const guess = this.guesser();
    const footings = new Map<Pose, Footing>();
    const drafts = this.walks().map((walk) => {
      let footing = footings.get(walk.pose);
      if (!footing) footings.set(walk.pose, (footing = this.footing(walk.pose)));
      return { walk, footing, rest: guess(walk) - this.toll(walk) };
    });
    type Draft = (typeof drafts)[number];
    const scoreOf = ({ footing, rest }: Draft): number => worthOf(footing) + rest;
    const staying = must(drafts[0], 'staying');
    // Blocking is slow to weigh, so it is weighed only where it could decide.
    const bar = Math.max(...drafts.map(scoreOf));
    const hopeOf = (draft: Draft): number => scoreOf(draft) + reply.mostHindrance(cellsUnder(me.size, draft.walk.pose));
    const blockers = drafts.filter((draft) => hopeOf(draft) > Math.max(bar, scoreOf(draft)));
    const tried = new Set<Footing>();
    for (const { walk, footing } of [staying, ...lowest(blockers, blockers.length, (draft) => -scoreOf(draft))]) {
      if (tried.has(footing) || (walk.stop && lookahead.isSpent)) continue;
      tried.add(footing);
      lookahead.spend(1);
      footing.hindrance = reply.hindrance(cellsUnder(me.size, walk.pose));
    }
    const finalists = [staying, ...lowest(drafts.slice(1), FINALISTS, (draft) => -scoreOf(draft))];
    lookahead.spend(finalists.length);
    const plans = finalists.map(({ walk, footing }): TurnPlan => {
      const { uses, worth } = this.bestUses(walk);
      const lateness = (use: Use): number => (use.offer.deed.id === 'rest' ? 2 : Number(use.pose !== me.pose));
      uses.sort((a, b) => lateness(a) - lateness(b));
      return { walk, uses, footing, worth: worth + worthOf(footing) - this.toll(walk) };
    });
    return must(
      maxBy(plans, ({ worth }) => worth),
      'a plan',
    );
  }

  /** Whether a use comes before the walk. */
  isFirst({ walk }: TurnPlan, { pose, offer }: Use): boolean {
    return !walk.stop || (pose === this.me.pose && offer.deed.id !== 'rest');
  }

  /** The key of the option that begins a plan. */
  firstKey(plan: TurnPlan): string {
    const { stop, moves, fatigue } = plan.walk;
    const [use] = plan.uses;
    if (use && this.isFirst(plan, use)) return use.offer.key;
    if (!stop) return 'end';
    if (moves > 1) return 'move';
    return `${moves === 0 && fatigue > 0 && this.legs.action !== undefined ? 'strain' : 'go'}:${stop.pose}`;
  }
}
