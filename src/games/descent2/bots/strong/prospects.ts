import { cellsUnder } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import { countWhere } from '../../../../kernel/lists';
import type { Scene } from '../../model/powers';
import { type Figure, otherSide, type Token } from '../../model/state';
import { carriedBy, isOn, looseTokens, mayPursue } from '../../quest/objectives';
import type { Objective } from '../../quest/schema';
import { cellsAt, isLastEncounter } from '../../quest/script';
import { cellsOf, foesOf, healthLeft, isMonster, standing, turnOf } from '../../rules/figures';
import { SEARCH } from '../../rules/searching';
import { attributeOf } from '../../rules/trials';
import { activeFor, stakeOf } from '../goals';
import type { Appraisal } from './appraisal';
import type { Costs, Roads } from './roads';

/** Something that a figure could spend its later turns on. */
export interface Goal {
  /** `work` is done from next to a token, `stand` and `run` on a place, and `fight` from within reach. */
  type: 'work' | 'stand' | 'run' | 'fight';
  cells: readonly Cell[];
  /** What a turn there gains, and what all later turns do. */
  gain: number;
  value: number;
  roads: Roads;
  costs: Costs;
  /** It can be done from so many movement points away, and after so many more without losing a turn's gain. */
  slack: number;
  free: number;
  /** Movement points in a turn that is all walking. */
  pace: number;
  quarry: Figure | undefined;
  token: Token | undefined;
  objective: Objective | undefined;
}

type Outline = Pick<Goal, 'type' | 'cells' | 'gain'> & Partial<Pick<Goal, 'quarry' | 'token' | 'objective'>>;

const ALWAYS = Number.POSITIVE_INFINITY;
/** As far as a ranged attack seldom falls short. */
const SHOT = 3;
/** The stake of an objective that scores a point. */
const POINT = 12;

function goalOf(appraisal: Appraisal, me: Figure, outline: Outline, lasts: number): Goal {
  const { game, weights } = appraisal;
  const { type, cells, gain, quarry, token, objective } = outline;
  const speed = Math.max(1, game.stats(me).speed);
  const isSlow = me.kind === 'familiar' || me.kind === 'ally' || game.has(me, 'shambling');
  const isBeside = type === 'work' || type === 'fight';
  const weapon = type === 'fight' ? appraisal.weaponOf(me) : undefined;
  const slack = weapon?.type === 'ranged' ? SHOT : weapon?.reach ? 2 : Number(isBeside);
  const free = type === 'work' || (type === 'fight' && appraisal.attacksOf(me) === 1) ? speed : 0;
  const keep = 1 / (1 + weights.haste);
  const over = (turns: number): number => (1 - keep ** turns) / (1 - keep);
  const turns = appraisal.turnsLeft(me.side);
  const own = over(Math.min(turns, lasts));
  const value = gain * (own + weights.sequel * (over(turns) - own));
  const roads = appraisal.roadsFor(me);
  const costs = roads.costsTo(cells, isBeside);
  const pace = isSlow ? speed : 2 * speed;
  return { type, cells, gain, value, roads, costs, slack, free, pace, quarry, token, objective };
}

/** The chance that an action's work at an objective succeeds. */
export function chanceAt(game: Scene, figure: Figure, objective: Objective): number {
  if (objective.type !== 'use' || !objective.test) return 1;
  const value = attributeOf(game, figure, objective.test) ?? -1;
  const { gray, black } = game.content.faces;
  let passes = 0;
  for (const first of gray) for (const second of black) passes += Number(first.shields + second.shields <= value);
  return passes / gray.length / black.length;
}

export const taskWorth = ({ weights }: Appraisal, objective: Objective): number =>
  (weights.task * stakeOf(objective)) / POINT;

/** Tokens are shared out, the nearest pair first. It says how many friends come before a figure at each. */
function queuesAt(appraisal: Appraisal, me: Figure, objective: Objective, tokens: readonly Token[]): number[] {
  const { game } = appraisal;
  const hands = standing(game).filter((figure) => mayPursue(game, figure, objective) && !carriedBy(game, figure));
  const pairs = hands.flatMap((figure) => {
    const roads = appraisal.roadsFor(figure);
    // From where its turn began, so that it keeps its task all through the turn.
    const from = cellsUnder(figure.size, turnOf(game, figure)?.from ?? figure.pose);
    const clumsiness = 12 * (1 - chanceAt(game, figure, objective));
    return tokens.map((token, place) => ({
      figure,
      place,
      gap: roads.least(roads.costsTo([token.cell], true), from) + clumsiness - 2 * token.progress[me.side],
    }));
  });
  pairs.sort((a, b) => a.gap - b.gap);
  const queues = tokens.map(() => 0);
  const busy: Figure[] = [];
  for (let rank = 0; busy.length < hands.length && tokens.length > 0; rank++)
    for (const { figure, place } of pairs) {
      if (queues[place] !== rank || busy.includes(figure)) continue;
      if (figure === me) return queues.map((queue, other) => (other === place ? queue : Math.max(queue, rank + 0.5)));
      queues[place] = rank + 1;
      busy.push(figure);
    }
  return queues;
}

function workGoals(appraisal: Appraisal, me: Figure, objective: Extract<Objective, { type: 'use' | 'carry' }>): Goal[] {
  const { game, weights } = appraisal;
  const tokens = looseTokens(game, objective.token ?? '');
  if (tokens.length === 0) return [];
  const queues = queuesAt(appraisal, me, objective, tokens);
  const worth = taskWorth(appraisal, objective) * Math.sqrt(chanceAt(game, me, objective));
  return tokens.map((token, place) => {
    const gain = worth * weights.spare ** (queues[place] ?? 0);
    return goalOf(appraisal, me, { type: 'work', cells: [token.cell], gain, token, objective }, ALWAYS);
  });
}

/** A place wants one more friend than it has enemies. Spares count for little, and so does one against many. */
function standGoal(appraisal: Appraisal, me: Figure, objective: Extract<Objective, { type: 'hold' }>): Goal {
  const { game, weights } = appraisal;
  const present = standing(game).filter(
    (figure) => figure !== me && (figure.kind === 'hero' || isMonster(figure)) && isOn(game, figure, objective.place),
  );
  const lead = 2 * countWhere(present, ({ side }) => side === me.side) - present.length;
  const gain =
    (objective.side === me.side ? weights.hold : weights.hold / 2) *
    appraisal.stake(objective) *
    (lead > 0 ? 0.3 ** lead : 0.6 ** Math.max(0, -1 - lead));
  return goalOf(appraisal, me, { type: 'stand', cells: cellsAt(game, objective.place), gain, objective }, ALWAYS);
}

function questGoals(appraisal: Appraisal, me: Figure, objective: Objective): Goal[] {
  const { game, weights } = appraisal;
  if (objective.type === 'slay' || !mayPursue(game, me, objective)) return [];
  if (objective.type === 'hold') return [standGoal(appraisal, me, objective)];
  const load = carriedBy(game, me);
  if (objective.type !== 'escape' && !load) return workGoals(appraisal, me, objective);
  if (objective.type === 'use' || (objective.type === 'carry' && load?.tag !== objective.token)) return [];
  const gain = (weights.run * stakeOf(objective)) / POINT;
  return [goalOf(appraisal, me, { type: 'run', cells: cellsAt(game, objective.to), gain, objective }, ALWAYS)];
}

export const searchWorth = ({ game, weights }: Appraisal): number =>
  (isLastEncounter(game) ? weights.search : weights.stock) + (game.state.campaign ? weights.gold : 0);

export function goalsOf(appraisal: Appraisal, me: Figure): Goal[] {
  const { game } = appraisal;
  const goals: Goal[] = [];
  for (const objective of activeFor(game, me.side)) goals.push(...questGoals(appraisal, me, objective));
  if (me.kind === 'hero' || isMonster(me))
    for (const objective of activeFor(game, otherSide(me.side)))
      if (objective.type === 'hold') goals.push(standGoal(appraisal, me, objective));
  for (const quarry of foesOf(game, me)) {
    const odds = appraisal.usualOdds(me, quarry);
    if (!odds || odds.mean === 0) continue;
    const attacks = appraisal.attacksOf(me);
    const gain = attacks * appraisal.expectedHarm(quarry, odds);
    const lasts = healthLeft(game, quarry) / odds.mean / attacks;
    goals.push(goalOf(appraisal, me, { type: 'fight', cells: cellsOf(quarry), gain, quarry }, lasts));
  }
  if (me.kind === 'hero')
    for (const token of looseTokens(game, SEARCH))
      goals.push(goalOf(appraisal, me, { type: 'work', cells: [token.cell], gain: searchWorth(appraisal), token }, 1));
  return goals;
}
