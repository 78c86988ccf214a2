import { describeFault } from '../../../script/fault';
import { type Files, packsIn } from '../../packs/files';
import { BadRequest } from '../../scenario';
import { contentFor } from '../coop/files';
import { packs } from '../pack/cards';
import { readQuest } from './file/read-quest';
import { type QuestContent, scriptsOf } from './library';
import { questVerbs } from './verbs';

const MOST_REMEMBERED = 50;
const known = new Map<string, QuestContent>();

/** The content, with the quest of one file. Throws `BadRequest` if it is faulty. */
export function contentWithQuest(name: string, text: string, packFiles: Files = {}): QuestContent {
  const under = packsIn(packFiles);
  const key = JSON.stringify([text, under]);
  let made = known.get(key);
  if (made) return made;
  const { quest, faults } = readQuest(packs.under(under).content, text);
  if (!quest) throw new BadRequest(faults.map((fault) => describeFault(name, fault)).join('\n'));
  const coop = contentFor(packFiles);
  made = {
    ...coop,
    quest,
    siteOn: () => quest,
    scripts: Object.fromEntries(scriptsOf(quest).map((script) => [script.id, script])),
    verbs: { ...coop.verbs, ...questVerbs },
  };
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, made);
  return made;
}
