import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { countWhere, must } from '../../../kernel/lists';
import type { Quest, Scene } from '../model/powers';
import { type Figure, type Kind, OVERLORD, type Side } from '../model/state';
import { forParty, type GroupPlan } from '../quest/schema';
import { choosePose } from './asking';
import { newFigure } from './figures';
import { towardFoes } from './moving';
import { nearestPoses } from './spaces';
import { openWindow } from './windows';

export type Rank = 'minion' | 'master';

export function create(game: Scene, kind: Kind, side: Side, sheet: string): Figure {
  return newFigure(game.content, `f${++game.field.serial}`, kind, side, sheet);
}

/** Arriving from off the map is not entering. */
export function* arrive(game: Quest, figure: Figure, pose: Pose): Flow {
  figure.pose = pose;
  game.state.figures.push(figure);
  game.changed();
  game.say(game.field.round > 0 ? `${figure.name} appears.` : undefined, { type: 'placed', figure: figure.id });
  yield* openWindow(game, 'summoned', { figure });
}

export const groupIdOf = ({ tag, monster, lieutenant }: GroupPlan): string => tag ?? monster ?? lieutenant ?? '';

export function planOfGroup({ content, field }: Scene, group: string): GroupPlan | undefined {
  return content.quests[field.quest]?.encounters[field.encounter]?.groups.find((plan) => groupIdOf(plan) === group);
}

const typeOf = ({ field }: Scene, group: string): string =>
  must(
    field.groups.find(({ id }) => id === group),
    `the group ${group}`,
  ).type;

/** How many more of a rank the group's limit allows. A lieutenant counts as a master. */
export function roomIn(game: Scene, group: string, rank: Rank): number {
  const limits = game.content.breeds[typeOf(game, group)]?.limits;
  const present = countWhere(
    game.state.figures,
    (figure) => figure.group === group && (!limits || figure.master === (rank === 'master')),
  );
  if (!limits) return rank === 'master' ? 1 - present : 0;
  const limit = limits[planOfGroup(game, group)?.unlimited ? 2 : game.heroes.length - 2];
  return (limit?.[rank === 'master' ? 1 : 0] ?? 0) - present;
}

export function recruit(game: Scene, group: string, rank: Rank): Figure {
  const type = typeOf(game, group);
  const { act, overlord, figures } = game.state;
  const isLieutenant = type in game.content.lieutenants;
  const figure = create(
    game,
    isLieutenant ? 'lieutenant' : 'monster',
    'overlord',
    `${type}/${act}/${isLieutenant ? game.heroes.length : rank}`,
  );
  const plan = planOfGroup(game, group);
  figure.group = group;
  figure.master = rank === 'master' && !isLieutenant;
  figure.tag = (rank === 'master' && plan?.masterTag) || group;
  if (plan?.extraHealth && rank === 'master') figure.own.extraHealth = forParty(plan.extraHealth, game.heroes.length);
  if (plan?.speed !== undefined) figure.own.speed = plan.speed;
  if (plan?.knockedOut) figure.cards.push('stays-down');
  const relic = overlord.wielded[type];
  if (relic) figure.cards.push(`${relic}/overlord`);
  if (rank === 'minion') {
    let number = 1;
    while (figures.some(({ name }) => name === `${figure.name} ${number}`)) number++;
    figure.name = `${figure.name} ${number}`;
  }
  return figure;
}

/** The overlord sets a monster down in one of some poses. */
export function* deploy(game: Quest, figure: Figure, poses: readonly Pose[]): Flow<boolean> {
  const question = { seat: OVERLORD, prompt: `Place ${figure.name}.`, order: 'placing' };
  const pose = yield* choosePose(question, figure, poses, towardFoes(game, figure));
  if (pose !== undefined) yield* arrive(game, figure, pose);
  return pose !== undefined;
}

/** Brings in up to `count` of a group, masters first, as far as its limit allows. */
export function* bringIn(
  game: Quest,
  group: string,
  cells: readonly Cell[],
  count = Number.POSITIVE_INFINITY,
  only?: Rank,
): Flow {
  let left = count;
  for (const rank of only ? [only] : (['master', 'minion'] as const))
    for (; left > 0 && roomIn(game, group, rank) > 0; left--) {
      const figure = recruit(game, group, rank);
      if (!(yield* deploy(game, figure, nearestPoses(game, figure, cells)))) return;
    }
}
