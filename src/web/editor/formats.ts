import { must } from '../../kernel/lists';
import { BLANK_LEVEL, BLANK_QUEST, BLANK_ROOM } from '../games/descent1/editor/blanks';
import { BLANK_SECOND_EDITION } from '../games/descent2/editor/blanks';
import { BLANK_TABLE } from '../games/frostgrave/editor/blanks';
import type { FormatListing } from './format';
import { headingOf } from './text/heading';

const descent1 = (): Promise<typeof import('../games/descent1/editor/formats')> =>
  import('../games/descent1/editor/formats');

export const FORMATS: readonly FormatListing[] = [
  {
    id: 'quest',
    name: 'First-edition quest',
    blurb: 'A whole dungeon of hidden areas, against the overlord.',
    icon: 'dungeon-gate',
    blank: BLANK_QUEST,
    load: async () => (await descent1()).questFormat(),
    builtIn: async () => (await import('../../../content/tomb-of-ice')).files,
  },
  {
    id: 'room',
    name: 'Descent Quest room',
    blurb: 'One room or objective for the random dungeon.',
    icon: 'wooden-door',
    blank: BLANK_ROOM,
    load: async () => (await descent1()).roomFormat(),
    builtIn: async () => (await import('../../../content/descent-quest')).files,
  },
  {
    id: 'level',
    name: 'Road to Legend level',
    blurb: 'A dungeon level, rumor, lair or outdoor place.',
    icon: 'treasure-map',
    blank: BLANK_LEVEL,
    load: async () => (await descent1()).levelFormat(),
    builtIn: async () => (await import('../../../content/road-to-legend')).files,
  },
  {
    id: 'second-edition',
    name: 'Second-edition quest',
    blurb: 'One or two encounters, with a goal for each side.',
    icon: 'overlord-helm',
    blank: BLANK_SECOND_EDITION,
    load: async () => (await import('../games/descent2/editor/format')).secondEditionFormat,
    builtIn: async () => (await import('../../../content/nerekhall')).files,
  },
  {
    id: 'table',
    name: 'Frostgrave table',
    blurb: 'Ruins for two warbands to fight over, or a crypt.',
    icon: 'castle-ruins',
    blank: BLANK_TABLE,
    load: async () => (await import('../games/frostgrave/editor/format')).tableFormat,
    async builtIn() {
      const { tableFiles, cryptFiles } = await import('../../../content/frostgrave');
      return { ...tableFiles, ...cryptFiles };
    },
  },
];

/** It makes the same choice as `readScenarioFile`. */
export function formatOf(text: string): FormatListing {
  const [game, kind] = ['game', 'kind'].map((key) => headingOf(text, key)?.toLowerCase());
  const isQuest = kind === 'quest' || /^areas *:/m.test(text);
  const firstEdition = kind === 'level' ? 'level' : isQuest ? 'quest' : 'room';
  const id =
    game === 'descent2' ? 'second-edition' : game === 'frostgrave' || kind === 'table' ? 'table' : firstEdition;
  return must(
    FORMATS.find((format) => format.id === id),
    'a format',
  );
}
