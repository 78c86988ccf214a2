import { must } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import { describeFault } from '../../../script/fault';
import { mapsIn, packsIn } from '../../packs/files';
import { BadRequest } from '../../scenario';
import { packs } from '../pack/cards';
import { scriptsOf } from '../quest/library';
import { questVerbs } from '../quest/verbs';
import type { Script } from '../script/library';
import type { Level } from './levels/level';
import { readLevel } from './levels/read-level';
import { levelVerbs } from './levels/verbs';
import type { CampaignContent } from './library';
import type { RealmContent } from './realm';
import { campaignOf } from './table';

const MOST_REMEMBERED = 500;
const levelsUnder = memoized<RealmContent, Map<string, Level>>(() => new Map());

function levelFrom(realmContent: RealmContent, name: string, text: string): Level {
  const levels = levelsUnder(realmContent);
  const known = levels.get(text);
  if (known) return known;
  const { level, faults } = readLevel(realmContent, text);
  if (!level) throw new BadRequest(faults.map((fault) => describeFault(name, fault)).join('\n'));
  if (levels.size >= MOST_REMEMBERED) levels.clear();
  levels.set(text, level);
  return level;
}

/** The content, with the maps of these files. Reading them all would take a second, so each waits until it is wanted. */
export const contentWithLevels = memoized((files: Readonly<Record<string, string>>): CampaignContent => {
  const realmContent = packs.under(packsIn(files)).campaign;
  const levelFiles = Object.keys(mapsIn(files)).sort();
  const levelIn = (file: string): Level => levelFrom(realmContent, file, must(files[file], `the file ${file}`));
  const scripts = new Map<string, Script | undefined>();
  const findScript = (room: string): Script | undefined => {
    if (!scripts.has(room)) {
      const file = levelFiles.find((name) => name.endsWith(`/${room.slice(0, room.indexOf('/'))}`));
      scripts.set(room, file ? scriptsOf(levelIn(file)).find(({ id }) => id === room) : undefined);
    }
    return scripts.get(room);
  };
  return {
    ...realmContent,
    levelFiles,
    levelIn,
    siteOn: (table) => levelIn(must(campaignOf(table).fight, 'a fight').level),
    scripts: {},
    findScript,
    verbs: { ...questVerbs, ...levelVerbs },
  };
});
