import { maxBy, must, sumBy } from '../../../../kernel/lists';
import { copyState } from '../../copy';
import type { Choice } from '../../model/action';
import type { Content, Reaction, Scene } from '../../model/powers';
import type { Figure, State } from '../../model/state';
import type { GroupPlan } from '../../quest/schema';
import { cellsAt, encounterOf, scaled } from '../../quest/script';
import { foesOf, newFigure } from '../../rules/figures';
import { Running } from '../../rules/scene';
import { Appraisal } from './appraisal';
import { roundsLeft } from './race';
import type { Weights } from './weights';

/** A scene on a copy of a state, with a card's reaction to the start of the turn carried out, if that needs no choice and no dice. */
export function afterPlaying(content: Content, state: State, card: string, figure: string): Scene | undefined {
  const game = new Running(content, { state: copyState(state), quiet: true, emit: () => undefined });
  const reaction = game.power(card).reactions?.find(({ window }) => window === 'turn-start') as
    | Reaction<'turn-start'>
    | undefined;
  const flow = reaction?.run({ figure: game.figure(figure) }, game.state.overlord.self, game);
  return reaction && (flow?.next().done ?? true) ? game : undefined;
}

/** The share of the heroes' attacks that go to the monsters of an open group. */
const ATTENTION = 0.35;

/** What one monster would do in its life, and how many attacks the heroes would spend on it. */
function careerOf(appraisal: Appraisal, plan: GroupPlan, sheet: string): { gain: number; attacks: number } {
  const { game } = appraisal;
  const [pose = 0] = cellsAt(game, plan.at ?? plan.reinforce?.at ?? '');
  const monster: Figure = { ...newFigure(game.content, 'recruit', 'monster', 'overlord', sheet), pose, size: '1x1' };
  game.state.figures.push(monster);
  game.changed();
  const heroes = foesOf(game, monster).filter(({ kind }) => kind === 'hero');
  const blow = sumBy(heroes, (hero) => appraisal.usualOdds(hero, monster)?.mean ?? 0) / heroes.length;
  const career = {
    gain: appraisal.prospect(monster, pose),
    attacks: 0.5 + game.stats(monster).health / Math.max(0.5, blow),
  };
  game.state.figures.pop();
  game.changed();
  return career;
}

/** What a breed would do for an open group, counting those that come as reinforcements. The scene must be the planner's own. */
function breedWorth(game: Scene, weights: Weights, plan: GroupPlan, breed: string): number {
  const appraisal = new Appraisal(game, 'overlord', weights);
  const [minions = 0, masters = 0] =
    must(game.content.breeds[breed], 'a breed').limits[plan.unlimited ? 2 : game.heroes.length - 2] ?? [];
  const ranks = [
    { rank: 'master', count: plan.only === 'minion' ? 0 : masters },
    { rank: 'minion', count: plan.only === 'master' ? 0 : minions },
  ]
    .filter(({ count }) => count > 0)
    .map(({ rank, count }) => ({ count, ...careerOf(appraisal, plan, `${breed}/${game.state.act}/${rank}`) }));
  const gain = sumBy(ranks, (each) => each.count * each.gain);
  const attacks = sumBy(ranks, (each) => each.count * each.attacks);
  const rounds = roundsLeft(game);
  const arrivals = Math.min(scaled(game, plan.reinforce?.count ?? 0), minions + masters) * (rounds - 1);
  const lasts =
    (attacks * (Number(plan.at !== undefined) + arrivals / Math.max(1, minions + masters))) /
    (2 * game.heroes.length * ATTENTION);
  return (gain * lasts) / (lasts + rounds / 2);
}

export function openGroup(game: Scene, weights: Weights, options: readonly Choice[]): Choice | undefined {
  const plan = encounterOf(game).groups[game.field.groups.length];
  return plan && maxBy(options, ({ key }) => breedWorth(game, weights, plan, key));
}
