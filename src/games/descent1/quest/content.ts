import { describeFault } from '../../../script/fault';
import { BadRequest } from '../../scenario';
import { content } from '../content';
import { contentFor } from '../coop/files';
import { readQuest } from './file/read-quest';
import { type QuestContent, scriptsOf } from './library';
import { questVerbs } from './verbs';

const MOST_REMEMBERED = 50;
const known = new Map<string, QuestContent>();

/** The content, with the quest of one file. Throws `BadRequest` if it is faulty. */
export function contentWithQuest(name: string, text: string): QuestContent {
  let made = known.get(text);
  if (made) return made;
  const { quest, faults } = readQuest(content, text);
  if (!quest) throw new BadRequest(faults.map((fault) => describeFault(name, fault)).join('\n'));
  const coop = contentFor({});
  made = {
    ...coop,
    quest,
    siteOn: () => quest,
    scripts: Object.fromEntries(scriptsOf(quest).map((script) => [script.id, script])),
    verbs: { ...coop.verbs, ...questVerbs },
  };
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(text, made);
  return made;
}
