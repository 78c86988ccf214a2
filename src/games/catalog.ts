import type { Fault } from '../script/fault';
import { roadToLegendInfo } from './descent1/campaign/info';
import { descentQuestInfo } from './descent1/coop/info';
import { lessonInfo } from './descent1/lesson/info';
import { ownQuestInfo, questInfos } from './descent1/quest/info';
import { nerekhallInfo, nerekhallQuestInfos, ownSecondEditionInfo } from './descent2/info';
import { keptDrafts } from './drafts';
import { keptWarbands } from './frostgrave/campaign/kept';
import { frostgraveInfos } from './frostgrave/info';
import { keptPacks } from './packs/kept';
import type { KeptKind, Scenario, ScenarioInfo } from './scenario';

export interface CatalogEntry {
  info: ScenarioInfo;
  /** With no files, the built-in ones. */
  load(files?: Readonly<Record<string, string>>): Promise<Scenario>;
}

const descentQuest = (): Promise<typeof import('./descent1/coop/scenario')> => import('./descent1/coop/scenario');

const quests = (): Promise<typeof import('./descent1/quest/scenario')> => import('./descent1/quest/scenario');

const lesson = (): Promise<typeof import('./descent1/lesson/scenario')> => import('./descent1/lesson/scenario');

const campaign = (): Promise<typeof import('./descent1/campaign/scenario')> => import('./descent1/campaign/scenario');
const frostgrave = (): Promise<typeof import('./frostgrave/scenario')> => import('./frostgrave/scenario');

const descent2 = (): Promise<typeof import('./descent2/scenario')> => import('./descent2/scenario');

const secondEditionEntry = (info: ScenarioInfo): CatalogEntry => ({
  info,
  load: async (files) => (await descent2()).secondEdition(info, files) as Scenario,
});

const frostgraveEntry = (info: ScenarioInfo): CatalogEntry => ({
  info,
  load: async (files) => (await frostgrave()).frostgraveScenario(info, files) as Scenario,
});

const questEntry = (info: ScenarioInfo): CatalogEntry => ({
  info,
  load: async (files) => (await quests()).questScenario(info, files) as Scenario,
});

/** The one list of scenarios. Each loads its rules only when it is wanted. */
export const catalog: readonly CatalogEntry[] = [
  { info: descentQuestInfo, load: async (files) => (await descentQuest()).descentQuest(files) as Scenario },
  { info: lessonInfo, load: async (files) => (await lesson()).lessonScenario(files) as Scenario },
  ...questInfos.map(questEntry),
  { info: roadToLegendInfo, load: async (files) => (await campaign()).roadToLegend(files) as Scenario },
  ...[nerekhallInfo, ...nerekhallQuestInfos].map(secondEditionEntry),
  ...frostgraveInfos.map(frostgraveEntry),
];

/** What a person can keep in the library. */
export const keptKinds: readonly KeptKind[] = [keptWarbands, keptDrafts, keptPacks];

/** These have no files of their own, so no list shows them. */
export const userEntries: readonly CatalogEntry[] = [
  questEntry(ownQuestInfo),
  secondEditionEntry(ownSecondEditionInfo),
];

/** A user's scenario file: its faults or, if it has none, the scenario and files that play it. It may name its game's `packs`' cards. */
export async function readScenarioFile(
  text: string,
  packs: (game: string) => readonly string[] = () => [],
): Promise<{ faults: Fault[] } | { id: string; files: Record<string, string> }> {
  const { isSecondEdition, withUserQuest: withSecondEdition } = await descent2();
  if (isSecondEdition(text)) return withSecondEdition(text, packs('descent2'));
  const { isTable, withUserTable } = await frostgrave();
  if (isTable(text)) return withUserTable(text);
  const { isLevel, withUserLevel } = await import('./descent1/campaign/user-level');
  if (isLevel(text)) return withUserLevel(text, packs('descent1'));
  const { isQuest, withUserQuest } = await quests();
  return isQuest(text)
    ? withUserQuest(text, packs('descent1'))
    : (await descentQuest()).withUserRoom(text, packs('descent1'));
}
