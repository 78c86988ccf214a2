import { files as builtIn } from '../../../content/nerekhall';
import { must } from '../../kernel/lists';
import type { Fault } from '../../script/fault';
import type { Scenario, ScenarioInfo } from '../scenario';
import { easyBot } from './bots/easy';
import { idleBot } from './bots/idle';
import { standardBot } from './bots/standard';
import { plannerFor } from './bots/strong/planner';
import { contentFor } from './content';
import { coverageOf } from './coverage';
import { errandFor } from './errands';
import { nerekhallInfo, ownSecondEditionInfo } from './info';
import type { State, View } from './model/state';
import { chroniclerOf } from './observing/chronicler';
import { observerOf } from './observing/observer';
import { packs } from './pack';
import { readQuest } from './quest/file';
import { correct } from './referee';
import { secondEditionRules } from './rule-set';
import { Position } from './rules/scene';
import { settingsFor, setUp } from './setup';
import { standingOrders } from './standing-orders';

export { isSecondEdition } from './quest/file';

function filesOf({ id }: ScenarioInfo): Readonly<Record<string, string>> {
  const name = id.slice(id.indexOf('/') + 1);
  return id === nerekhallInfo.id ? builtIn : { [name]: must(builtIn[name], `the quest ${name}`) };
}

export function secondEdition(info: ScenarioInfo, files = filesOf(info)): Scenario<State, View> {
  const content = contentFor(files);
  const isCampaign = info.id === nerekhallInfo.id;
  const quest = isCampaign ? undefined : must(Object.keys(content.quests)[0], 'a quest');
  const whereabouts = ({ field, log }: State): string => {
    const { title = '', encounters = [] } = content.quests[field?.quest ?? ''] ?? {};
    if (!field) return log.length > 0 ? `Between quests · ${log.length} of 9 played` : 'Getting ready';
    return `${title}${encounters.length > 1 ? `, encounter ${field.encounter + 1}` : ''}${field.round > 0 ? `, round ${field.round}` : ''}`;
  };
  const own = info.id === ownSecondEditionInfo.id ? content.quests[quest ?? ''] : undefined;
  const rules = secondEditionRules(content, (config) => setUp(content, quest, config));
  return {
    info: own ? { ...info, title: own.title } : info,
    files,
    sharesFiles: true,
    rules,
    settings: settingsFor(content, quest),
    standingOrders,
    bots: { idle: idleBot, easy: easyBot(content), standard: standardBot(content) },
    planner: plannerFor(content, rules),
    ...(isCampaign && { longest: 100_000 }),
    round: ({ rounds }) => rounds,
    headline: whereabouts,
    landmark(state) {
      const phase = state.phases.at(-1);
      const isStart =
        (phase?.kind === 'round' && phase.done.length === 0) || (phase?.kind === 'shop' && phase.stock === null);
      return isStart ? whereabouts(state) : undefined;
    },
    chronicler: chroniclerOf(content, whereabouts),
    errand: (orders, view) => errandFor(content, orders, view),
    correct: (state, correction) => correct(new Position(content, state), correction),
    mapsInPlay: ({ field }) => (field ? [field.quest] : []),
    observer: observerOf(content, isCampaign),
    coverage: { ...coverageOf(content, isCampaign), ...(isCampaign && { soakGames: 600 }) },
  };
}

export function withUserQuest(
  text: string,
  under: readonly string[] = [],
): { faults: Fault[] } | { id: string; files: Record<string, string> } {
  const { quest, faults } = readQuest(text, packs.under(under));
  return quest ? { id: ownSecondEditionInfo.id, files: { [quest.id]: text } } : { faults };
}
