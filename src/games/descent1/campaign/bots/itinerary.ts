import { maxBy, minBy, sumBy } from '../../../../kernel/lists';
import type { Scene } from '../../rules/scene';
import { TREASURE_PRICES } from '../../rules/town';
import { entryFault, fortifiersOf } from '../fights/delve';
import { itemsWith } from '../overland/quest-items';
import { breakingPoint } from '../overland/sieges';
import { isStanding, isUnexplored, lieutenantsAt, partyFault, trailsFrom } from '../overland/trails';
import { placeOf } from '../realm';
import { campaignOf, TAMALIR, tallyOf } from '../table';
import { deedsIn, type Options, offered } from './options';
import { worthOfTraining } from './shopping';

// How the party spends its weeks, for the bots and for the advice to people. The unit is about one conquest.

const DUNGEON_WORTH = 10;
const SAVING_TAMALIR = 200;
const TRAINING_WORTH = 5;

/** The share of the party's wounds that it has left. */
function health(scene: Scene): number {
  const { heroes } = scene.state;
  return 1 - sumBy(heroes, ({ wounds }) => wounds) / sumBy(heroes, (hero) => scene.rank(hero, 'maxWounds'));
}

/** The weeks before a city is first rolled for, if the lieutenants there stay. */
function weeksLeft(scene: Scene, city: string): number {
  const besiegers = lieutenantsAt(scene, city).length;
  const lacking = breakingPoint(scene, city) - (campaignOf(scene.state).cities[city]?.siege ?? 0);
  return besiegers > 0 && isStanding(scene, city)
    ? Math.max(0, Math.ceil(lacking / besiegers))
    : Number.POSITIVE_INFINITY;
}

function worthOfBattle(scene: Scene, place: string, trails: number): number {
  const here = lieutenantsAt(scene, place);
  if (here.length === 0) return 0;
  const left = weeksLeft(scene, place);
  if (place === TAMALIR) return left <= trails + 2 ? SAVING_TAMALIR : 0;
  const { explored, level } = campaignOf(scene.state);
  const isReady = health(scene) > 0.75 && (explored.length >= 2 || level !== 'copper');
  const stakes =
    (Number.isFinite(left) && left + 2 >= trails ? 16 : 0) +
    (here.some((id) => itemsWith(scene, id).length > 0) ? 12 : 0);
  return isReady ? stakes / here.length : 0;
}

const trainingAt = (scene: Scene, place: string): number =>
  TRAINING_WORTH * worthOfTraining(scene, place) +
  (isStanding(scene, place) ? 24 * Math.max(0, 0.85 - health(scene)) : 0);

const canTrainAt = (scene: Scene, place: string): boolean =>
  isStanding(scene, place) || placeOf(scene, place).kind === 'master';

function dungeonWorth(scene: Scene, place: string): number {
  const { rumor } = campaignOf(scene.state);
  if (!isUnexplored(scene, place) || entryFault(scene, place)) return 0;
  const prize = rumor?.at === place || placeOf(scene, place).kind === 'legendary' ? 12 : 0;
  return (
    (DUNGEON_WORTH + prize + 4 * itemsWith(scene, place).length - 2 * fortifiersOf(scene, place).length) *
    health(scene) ** 2
  );
}

/** The place most worth making for, for the weeks that it takes. */
export function bestGoal(scene: Scene, from: string): { place: string; worth: number; trains: boolean } | undefined {
  const { party, level } = campaignOf(scene.state);
  const isRich = tallyOf(scene.state).treasury > 3 * TREASURE_PRICES[level];
  const goals = [...trailsFrom(scene, from, partyFault)].flatMap(([place, trails]) => {
    const weeks = Math.max(1, trails);
    const market = isRich && place !== party && isStanding(scene, place) ? 3 : 0;
    return [
      {
        place,
        trains: false,
        worth: (dungeonWorth(scene, place) + worthOfBattle(scene, place, trails) + market) / (weeks + 1),
      },
      { place, trains: true, worth: canTrainAt(scene, place) ? trainingAt(scene, place) / (trails + 2) : 0 },
    ];
  });
  return maxBy(goals, ({ worth }) => worth);
}

function stepToward(scene: Scene, asked: Options, goal: string): string | undefined {
  const steps = trailsFrom(scene, goal, partyFault);
  const isWatched = (place: string): boolean => lieutenantsAt(scene, place).length > 0;
  return minBy(deedsIn(asked, 'travel'), ({ place = '' }) => (steps.get(place) ?? 99) + (isWatched(place) ? 0.5 : 0))
    ?.key;
}

export function weekAdvice(scene: Scene, asked: Options): string | undefined {
  const { party } = campaignOf(scene.state);
  const goal = bestGoal(scene, party);
  if (!goal) return undefined;
  return (
    (goal.trains && goal.place === party ? offered(asked, `train:${party}`) : undefined) ??
    stepToward(scene, asked, goal.place)
  );
}

export function onwardAdvice(scene: Scene, asked: Options): string | undefined {
  const { party } = campaignOf(scene.state);
  const goal = bestGoal(scene, party)?.place ?? party;
  return goal === party ? 'end' : stepToward(scene, asked, goal);
}

export function haltAdvice(scene: Scene, asked: Options): string | undefined {
  const { party } = campaignOf(scene.state);
  const isUrgent = weeksLeft(scene, TAMALIR) <= (trailsFrom(scene, party, partyFault).get(TAMALIR) ?? 9) + 1;
  const fights =
    party === TAMALIR ? weeksLeft(scene, party) <= 2 || health(scene) > 0.8 : worthOfBattle(scene, party, 0) > 0;
  // A dungeon is the quickest way home, too.
  return (
    (fights ? deedsIn(asked, 'attack')[0]?.key : undefined) ??
    (health(scene) > 0.5 || isUrgent ? deedsIn(asked, 'enter')[0]?.key : undefined)
  );
}
