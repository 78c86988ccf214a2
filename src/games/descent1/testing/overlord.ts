import { files } from '../../../../content/tomb-of-ice';
import type { Cell } from '../../../grid/cell';
import { must } from '../../../kernel/lists';
import type { Config } from '../../../kernel/rule-set';
import type { Ranks } from '../model/keywords';
import type { State } from '../model/state';
import { contentWithQuest } from '../quest/content';
import type { QuestContent } from '../quest/library';
import { setUpQuest } from '../quest/rule-set';
import { Play } from './play';
import { dealOverlord, type OverlordDeal, TESTER } from './table';

export interface QuestOptions extends OverlordDeal {
  config?: Config;
  /** Ranks for every hero. */
  gives?: Ranks;
  /** Scripted draws for the setup, such as `{ chest: '2' }`. */
  draws?: Record<string, string>;
  /** Stops at the deck-building decision. */
  building?: boolean;
  asks?: string[];
}

/** A quest's file, given its map and whatever follows it. It has one copper chest's contents unless `rest` lists some. */
export function questFile(map: string, rest: string): string {
  const rows = map
    .trim()
    .split('\n')
    .map((row) => `  ${row.trim()}`);
  const chests = rest.includes('chests:') ? '' : 'chests: { copper: [{ treasure: 1 }] }\n';
  return `format: 1\ngame: descent1\nkind: quest\nid: test\ntitle: Test\ngoal: Test.\nconquest: 9\n${chests}map: |\n${rows.join('\n')}\n${rest}`;
}

/**
 * A built-in quest by its name, or a quest's text, at the first hero's turn. The heroes (two, unless `config` says) are
 * testers with no cards: A, B, D and E. `at` finds a mark, or the first space of a chest, key or marker by its character.
 */
export function quest(source: string, options: QuestOptions = {}): Play {
  const base = contentWithQuest('test', files[source] ?? source);
  const tester = {
    ...TESTER,
    skills: { fighting: 0, subterfuge: 0, wizardry: 0 },
    ...(options.gives && { gives: options.gives }),
  };
  const party = ['tester', 'tester-b', 'tester-d', 'tester-e'].slice(0, Number(options.config?.heroes ?? 2));
  const content: QuestContent = {
    ...base,
    heroes: { ...base.heroes, ...Object.fromEntries(party.map((id) => [id, { ...tester, id }])) },
  };
  const state = setUpQuest(content, { heroes: party.length, party: party.join(), fullSetup: true, ...options.config });
  const features = content.quest.areas.flatMap((area) => area.features);
  const at = (name: string): Cell =>
    must(
      features.find(({ letter, entry }) => entry.mark === name || letter === name),
      `"${name}" on the map`,
    ).cell;
  const play = new Play(
    content,
    state,
    { A: 'hero1', B: 'hero2', D: 'hero3', E: 'hero4' },
    at,
    options.asks ?? [],
  ).draw(options.draws ?? {});
  while (play.decision.topic === 'outfit') play.answer('end');
  if (options.building || !state.overlord) return play;
  return play.answer('end').arrange((dealt: State) => dealOverlord(content, dealt, options));
}
