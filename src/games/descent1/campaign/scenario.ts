import { files as builtIn } from '../../../../content/road-to-legend';
import { Random } from '../../../kernel/random';
import { capitalised } from '../../../kernel/words';
import { BadRequest, type Bot, type Errand, type Scenario } from '../../scenario';
import { easyBot } from '../bots/easy';
import { idleBot } from '../bots/idle';
import type { DungeonEvent } from '../model/events';
import type { State, View } from '../model/state';
import { campaignObserver } from '../observing/campaign';
import { chroniclerOf } from '../observing/chronicler';
import { overlordOrders } from '../overlord/standing-orders';
import { errandFor } from '../party/errands';
import { heroLandmark } from '../party/rule-set';
import { heroOrders } from '../party/standing-orders';
import { campaignBot } from './bots/standard';
import { campaignPlanner } from './bots/strong';
import { campaignCoverage } from './coverage';
import { contentWithLevels } from './files';
import { roadToLegendInfo } from './info';
import type { Week } from './overland/week-phase';
import type { RealmContent } from './realm';
import { correctCampaign } from './referee';
import { campaignRules } from './rule-set';
import { campaignOrders, campaignSettings } from './settings';
import { campaignOf, scoreOf } from './table';

/** Several times the answers of a whole campaign. */
const LONGEST = 200_000;
const LONGEST_FIGHT = 10_000;

function headlineOf({ realm }: RealmContent, state: State): string {
  const { week, level, party, fight, final } = campaignOf(state);
  const { heroes, overlord } = scoreOf(state);
  if (week === 0) return 'Getting ready';
  const where = fight?.title ?? realm.places[party]?.name ?? '';
  return `Week ${week} · ${final ? 'The Final Battle' : capitalised(level)} · ${where} · conquest ${heroes} to ${overlord}`;
}

function landmarkOf(state: State): string | undefined {
  const { week, fight, delve } = campaignOf(state);
  const phase = state.phases.at(-1) as Partial<Week> | undefined;
  if (phase?.type === 'week')
    return phase.stage === 'overlord'
      ? `Week ${week}`
      : phase.stage === 'party'
        ? `Week ${week}, the party`
        : undefined;
  const turn = fight && heroLandmark(state);
  // A whole level is many turns, and only so many landmarks are kept.
  return turn && !turn.includes('turn')
    ? `Week ${week}, ${delve ? `level ${delve.depth}` : fight.title}, ${turn.toLowerCase()}`
    : undefined;
}

function roundName(state: State): string {
  const { week, fight, delve } = campaignOf(state);
  const when = week === 0 ? 'Getting ready' : `Week ${week}`;
  if (!fight) return when;
  return `${when}, ${delve ? `level ${delve.depth}` : fight.title}${state.round > 0 ? `, round ${state.round}` : ''}`;
}

/** The bots play the person's seats until the map is off the table. */
function fightItOut(bot: Bot<View>, start: View): Errand<View> {
  if (!campaignOf(start).fight) throw new BadRequest('There is no fight to hand to the bots.');
  return {
    answer: (view, decision) => (campaignOf(view).fight ? bot(view, decision, Random.seeded(view.serial)) : undefined),
    longest: LONGEST_FIGHT,
    skipsRealDice: true,
    stopsAt: (event) => (event as DungeonEvent).type === 'fight',
  };
}

export function roadToLegend(files: Readonly<Record<string, string>> = builtIn): Scenario<State, View> {
  const content = contentWithLevels(files);
  const settings = campaignSettings(content);
  const standard = campaignBot(content);
  const rules = campaignRules(content);
  return {
    info: roadToLegendInfo,
    files,
    rules,
    settings,
    standingOrders: [...heroOrders, ...campaignOrders, ...overlordOrders],
    bots: { idle: idleBot, easy: easyBot(content, standard), standard },
    planner: campaignPlanner(content, rules, standard),
    longest: LONGEST,
    round: (state) => campaignOf(state).week,
    headline: (state) => headlineOf(content, state),
    landmark: landmarkOf,
    chronicler: chroniclerOf(content, roundName),
    errand: (orders, view) =>
      (orders as { type?: unknown } | null)?.type === 'fight-it-out'
        ? fightItOut(standard, view)
        : errandFor(content, orders, view),
    correct: (state, correction, seats) => correctCampaign(content, state, correction, seats),
    mapsInPlay: (state) => [campaignOf(state).fight?.level ?? []].flat(),
    observer: campaignObserver(content),
    coverage: campaignCoverage(content, settings),
  };
}
