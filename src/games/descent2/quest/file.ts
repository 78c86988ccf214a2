import type { Fault } from '../../../script/fault';
import { readYaml } from '../../../script/read';
import { layoutOf } from '../map/layout';
import type { QuestCard } from '../model/book';
import { faultsIn, type Names } from './checks';
import { questSchema } from './schema';

export const isSecondEdition = (text: string): boolean =>
  /^\uFEFF?["']?game["']?\s*:\s*["']?descent[ -]?2\b/im.test(text);

export function readQuest(text: string, names: Names): { quest?: QuestCard; faults: Fault[] } {
  const { value, faults, locator } = readYaml(text, questSchema, 'quest');
  if (!value) return { faults };
  const quest = { ...value, layouts: value.encounters.map(({ map, legend }) => layoutOf(map, legend)) };
  const more = faultsIn(quest, names, locator);
  return more.length > 0 ? { faults: more } : { quest, faults: [] };
}
