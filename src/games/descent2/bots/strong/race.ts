import { countWhere, sumBy } from '../../../../kernel/lists';
import type { Scene } from '../../model/powers';
import { otherSide, type Side } from '../../model/state';
import type { Objective } from '../../quest/schema';
import { called, encounterOf, scaled } from '../../quest/script';
import { stakeOf } from '../goals';

/** Where no number of points wins at once, about so many decide it. */
const USUAL_POINTS = 3;

const effectsOf = ({ side, do: effects }: Objective): NonNullable<Objective['do']> => effects ?? [{ score: side }];
export const wins = (objective: Objective): boolean => effectsOf(objective).some(({ win }) => win === objective.side);
const scores = (objective: Objective): boolean => effectsOf(objective).some(({ score }) => score === objective.side);

const pointsNeeded = (game: Scene, side: Side): number => scaled(game, encounterOf(game).needs[side] ?? USUAL_POINTS);

/** How many more times an objective must be gained to win by it. */
export function timesLeft(game: Scene, objective: Objective): number {
  if (wins(objective)) return 1;
  const { side } = objective;
  const isCounted = scores(objective) && encounterOf(game).needs[side] !== undefined;
  return isCounted ? pointsNeeded(game, side) - game.field.score[side] : Number.POSITIVE_INFINITY;
}

/** The share of the encounter that gaining an objective once is. */
export function shareOf(game: Scene, objective: Objective): number {
  if (wins(objective)) return 1;
  return scores(objective) ? 1 / pointsNeeded(game, objective.side) : stakeOf(objective) / 40;
}

/** Those after this one. */
export const roundsLeft = (game: Scene): number => scaled(game, encounterOf(game).rounds) - game.field.round;

/** How far each of the things that an objective is about has been brought toward it, from 0 to 1. */
function partsDone(game: Scene, objective: Objective): number[] {
  if (objective.type === 'slay')
    return called(game, objective.who).map((figure) => figure.damage / game.stats(figure).health);
  if (objective.type !== 'use') return [];
  return game.field.tokens
    .filter(({ tag }) => tag === objective.token)
    .map(({ progress }) => progress[objective.side] / scaled(game, objective.times ?? 1));
}

/** How far a side has come toward winning by its objectives, from 0 to 1. */
export function progressOf(game: Scene, side: Side): number {
  const scored = game.field.score[side] / pointsNeeded(game, side);
  let progress = scored;
  for (const objective of encounterOf(game).objectives) {
    if (objective.side !== side || !(wins(objective) || scores(objective))) continue;
    const parts = partsDone(game, objective)
      .sort((a, b) => b - a)
      .slice(0, timesLeft(game, objective));
    progress = Math.max(
      progress,
      (wins(objective) ? 0 : scored) + shareOf(game, objective) * sumBy(parts, (part) => part),
    );
  }
  return Math.min(1, progress);
}

const FOR_WINNING = 0.2;

/** From -1 to 1. A win counts for more, the further the loser was from winning. */
export function marginOf(game: Scene, side: Side): number {
  const { outcome, field, log, campaign } = game.state;
  if (!outcome?.winner) return 0;
  const loser = otherSide(outcome.winner as Side);
  let closeness = countWhere(log, ({ winner }) => winner === loser) / Math.max(1, log.length);
  if (field && !campaign) {
    const clock = encounterOf(game).timeUp === loser ? (field.round - 1) / (field.round + roundsLeft(game)) : 0;
    closeness = Math.max(clock, progressOf(game, loser));
  }
  return (side === loser ? -1 : 1) * (1 - (1 - FOR_WINNING) * closeness);
}
