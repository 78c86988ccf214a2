import { files as tombOfIce } from '../../../../content/tomb-of-ice';
import type { Fault } from '../../../script/fault';
import { headingIn } from '../../../script/heading';
import { mapsIn } from '../../packs/files';
import { BadRequest, type Bot, type Scenario, type ScenarioInfo, type Setting } from '../../scenario';
import { easyBot } from '../bots/easy';
import { idleBot } from '../bots/idle';
import { overlordBot } from '../bots/overlord';
import { standardBot } from '../bots/standard';
import { plannerFor } from '../bots/strong/planner';
import { coopOrders, coopSettings } from '../coop/settings';
import type { Content } from '../model/cards';
import { OVERLORD } from '../model/overlord';
import type { State, View } from '../model/state';
import { chroniclerOf } from '../observing/chronicler';
import { questObserver } from '../observing/quest';
import { overlordOrders } from '../overlord/standing-orders';
import type { OverlordTurn } from '../overlord/turn';
import { packs } from '../pack/cards';
import { errandFor } from '../party/errands';
import { correct } from '../party/referee';
import { heroLandmark } from '../party/rule-set';
import { featsSetting, letterSettings, partySettings, toggle } from '../party/settings';
import { heroOrders } from '../party/standing-orders';
import { contentWithQuest } from './content';
import { questCoverage } from './coverage';
import { readQuest } from './file/read-quest';
import { ownQuestInfo } from './info';
import { questRules } from './rule-set';

const settingsFor = (cards: Content): readonly Setting[] => [
  ...partySettings(cards, { min: 2, max: 4, help: 'A lone hero player runs two.' }),
  toggle('Overlord', 'overlord', 'An overlord', "Without one, the quest is played under Descent Quest's rules.", true),
  toggle(
    'Overlord',
    'expandedDeck',
    'All basic cards',
    'Adds the nine basic cards of Well of Darkness and Altar of Despair.',
  ),
  toggle(
    'Overlord',
    'surpriseDeck',
    'A surprise deck',
    "The suggested treachery is drawn at random, so a bot's deck is never the same twice.",
  ),
  featsSetting,
  ...coopSettings('With no overlord'),
  ...letterSettings,
];

function landmarkOf(state: State): string | undefined {
  const phase = state.phases.at(-1) as Partial<OverlordTurn> | undefined;
  return phase?.type === 'monsters' && phase.stage === 'start'
    ? `Round ${state.round}, the overlord`
    : heroLandmark(state);
}

function builtIn({ id }: ScenarioInfo): Record<string, string> {
  const name = id.slice(id.indexOf('/') + 1);
  return Object.fromEntries(Object.entries(tombOfIce).filter(([key]) => key === name));
}

export function questScenario(
  listed: ScenarioInfo,
  files: Readonly<Record<string, string>> = builtIn(listed),
): Scenario<State, View> {
  const [file, ...others] = Object.entries(mapsIn(files));
  if (!file || others.length > 0) throw new BadRequest('A quest is played from exactly one file.');
  const packFiles = Object.fromEntries(Object.entries(files).filter(([name]) => name !== file[0]));
  const content = contentWithQuest(...file, packFiles);
  const settings = settingsFor(content);
  const [heroes, overlord] = [standardBot(content), overlordBot(content)];
  const standard: Bot<View> = (view, decision, random) =>
    (decision.seat === OVERLORD ? overlord : heroes)(view, decision, random);
  const rules = questRules(content);
  return {
    info: { ...listed, title: content.quest.title, blurb: listed.blurb || content.quest.goal },
    files,
    rules,
    settings,
    standingOrders: [...heroOrders, ...overlordOrders, ...coopOrders],
    bots: { idle: idleBot, easy: easyBot(content, standard), standard },
    planner: plannerFor({ content, rules, standard, sides: ['heroes', OVERLORD] }),
    round: (state) => state.round,
    headline: ({ round, map, story, conquest }) =>
      round === 0 ? 'Getting ready' : `Round ${round} · ${map.areas[story.latest]?.name ?? ''} · ${conquest} conquest`,
    landmark: landmarkOf,
    chronicler: chroniclerOf(content),
    errand: (orders, view) => errandFor(content, orders, view),
    correct: (state, correction, seats) => correct(content, state, correction, seats),
    mapsInPlay: () => [file[0]],
    observer: questObserver(content),
    coverage: questCoverage(content, settings),
  };
}

/** Goes by more than its `kind`, so that a quest with that misspelt is still told of its faults as a quest. */
export function isQuest(text: string): boolean {
  const { kind, areas } = headingIn(text);
  return kind === 'quest' || areas !== undefined;
}

export function withUserQuest(
  text: string,
  under: readonly string[] = [],
): { faults: Fault[] } | { id: string; files: Record<string, string> } {
  const { quest, faults } = readQuest(packs.under(under).content, text);
  return quest ? { id: ownQuestInfo.id, files: { [quest.id]: text } } : { faults };
}
