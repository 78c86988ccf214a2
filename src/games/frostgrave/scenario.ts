import { cryptFiles, tableFiles } from '../../../content/frostgrave';
import type { Config } from '../../kernel/rule-set';
import type { Fault } from '../../script/fault';
import { mapsIn, packsIn } from '../packs/files';
import { BadRequest, type Errand, type Scenario, type ScenarioInfo, type Setting } from '../scenario';
import { easyBot } from './bots/easy';
import { idleBot } from './bots/idle';
import { standardBot } from './bots/standard';
import { strongBot } from './bots/strong';
import { roundsSetting } from './campaign/league';
import { borrowsFor } from './campaign/lending';
import { campaignOrders } from './campaign/phases';
import { contentFor } from './content';
import { coverageOf } from './coverage';
import { SEATS } from './info';
import type { Content } from './model/cards';
import type { State, View } from './model/state';
import { chroniclerOf } from './observing/chronicler';
import { observerOf } from './observing/observer';
import { packs } from './pack';
import { correct } from './referee';
import { frostgraveRules } from './rule-set';
import { tableOrders } from './rules/asking';
import { Scene } from './rules/scene';
import { battleSettings, cryptSettings } from './settings';
import { setUpBattles, setUpCrypt, setUpLeague } from './setup';
import { readTable } from './tables/file';

export { isTable } from './tables/file';

const CRYPT = 'frostgrave/alone-in-the-crypt';
const SKIRMISH = 'frostgrave/skirmish';
const LEAGUE = 'frostgrave/league';
const EVRENBRIGHT = ['green-shadows', 'phantasmic-spheres', 'howling-cages'] as const;
/** Each of these is several battles long. */
const SOAK_GAMES: Readonly<Record<string, number>> = { 'frostgrave/evrenbright': 100, [LEAGUE]: 50 };

function modeOf({ id }: ScenarioInfo, content: Content): { settings: Setting[]; setup(config: Config): State } {
  if (id === CRYPT) return { settings: cryptSettings(content), setup: (config) => setUpCrypt(content, config) };
  if (id === LEAGUE) {
    const settings = battleSettings(content, SEATS.length).filter(({ key }) => key !== 'aftermath');
    return { settings: [roundsSetting, ...settings], setup: (config) => setUpLeague(content, config) };
  }
  const name = id.slice(id.indexOf('/') + 1);
  const [first, second] = Object.keys(content.tables);
  return {
    settings: battleSettings(content, id === SKIRMISH ? 4 : 2, second === undefined ? first : undefined),
    setup: (config) => setUpBattles(content, config, name === 'evrenbright' ? EVRENBRIGHT : [name]),
  };
}

/** `{ type: 'bot' }` has the standard bot play out the seat's present phase. */
function errandFor(content: Content, orders: unknown, begun: View): Errand<View> {
  if ((orders as { type?: unknown } | null)?.type !== 'bot')
    throw new BadRequest('The only errand here is { "type": "bot" }.');
  const bot = standardBot(content);
  const momentOf = ({ round, field }: View): string => `${round} ${field.stage}`;
  return {
    answer: (view, decision) => (momentOf(view) === momentOf(begun) ? bot(view, decision) : undefined),
    stopsAt: () => false,
  };
}

export function frostgraveScenario(
  info: ScenarioInfo,
  files = info.id === CRYPT ? cryptFiles : tableFiles,
): Scenario<State, View> {
  const content = contentFor(mapsIn(files), packs.under(packsIn(files)));
  const mode = modeOf(info, content);
  const rules = frostgraveRules(content, (config) => mode.setup(config));
  const nameOf = ({ field }: State): string => content.battles[field.battle]?.name ?? '';
  return {
    info,
    files,
    rules,
    settings: mode.settings,
    standingOrders: [...tableOrders, ...campaignOrders],
    bots: { idle: idleBot, easy: easyBot(content), standard: standardBot(content) },
    planner: strongBot(content, rules),
    round: ({ round }) => round,
    headline(state) {
      const { turn, stage, order, tallies } = state.field;
      const score =
        order.length > 1
          ? ` · treasure ${Object.values(tallies)
              .map(({ secured }) => secured)
              .join('–')}`
          : '';
      return `${nameOf(state)} · ${stage === 'over' ? 'after the game' : turn === 0 ? 'setting up' : `turn ${turn}${score}`}`;
    },
    landmark: (state) =>
      state.phases.at(-1)?.kind === 'turn' ? `${nameOf(state)}, turn ${state.field.turn + 1}` : undefined,
    chronicler: chroniclerOf(content),
    errand: (orders, view) => errandFor(content, orders, view),
    correct: (state, correction) => correct(new Scene(content, state), correction),
    borrows: borrowsFor(content, mode.settings),
    observer: observerOf(content, info.id === CRYPT),
    coverage: { ...coverageOf(content, mode.settings), soakGames: SOAK_GAMES[info.id] },
  };
}

/** A user's table: a crypt if it has doors, and otherwise the ground for a skirmish. */
export function withUserTable(text: string): { faults: Fault[] } | { id: string; files: Record<string, string> } {
  const { table, faults } = readTable(text);
  return table ? { id: table.places.doors ? CRYPT : SKIRMISH, files: { [table.id]: text } } : { faults };
}
