import type { Config } from '../../../kernel/rule-set';
import type { QuestCard, SpawnCard } from '../coop/library';
import type { Effect, Group } from '../script/effect';
import type { Play } from './play';
import { type TableOptions, table } from './table';

type Legend = NonNullable<Parameters<typeof table>[1]>;

/** A hero who shrugs off anything, so that a test can watch monsters for several rounds. */
export const WALL_OF_A_HERO = { hero: 'tester', gives: { armor: 30 } };

export function roomFile(id: string, map: string, rest = '', kind = 'dungeon-card'): string {
  const rows = map
    .trim()
    .split('\n')
    .map((row) => `  ${row.trim()}`);
  return `format: 1\ngame: descent1\nkind: ${kind}\nid: ${id}\ntitle: ${id}\nmap: |\n${rows.join('\n')}\n${rest}`;
}

export const HALL = roomFile('hall', `###XX###\n${'........\n'.repeat(12)}###EE###`);

export function deckOfOne(effects: readonly Effect[], more: Partial<QuestCard> = {}): Record<string, QuestCard> {
  return { only: { id: 'only', name: 'The Card', origin: 'house', story: '', do: effects, ...more } };
}

export function spawnsOfOne(monsters: readonly Group[] | SpawnCard['monsters']): Record<string, SpawnCard> {
  return { only: { id: 'only', name: 'The Card', origin: 'house', story: '', monsters } };
}

export interface DoorstepOptions extends TableOptions {
  heroes?: Legend;
  /** What the monster card brings. By default, nothing. */
  monsters?: Parameters<typeof spawnsOfOne>[0];
  /** The next area: a dungeon card or an objective. By default a hall, 8 wide and 14 long. */
  room?: string;
  slots?: number[];
  /** Rows of floor behind the heroes. */
  depth?: number;
  laws?: string[];
}

/** Heroes A, B, D and E before an unexplored door, `door1`, to their north. Unscripted, no glyph is rolled and there is no ambush. */
export function doorstep({
  heroes = { A: WALL_OF_A_HERO },
  monsters = [],
  room = 'hall',
  depth = 0,
  laws = [],
  ...options
}: DoorstepOptions = {}): Play {
  const drawing = `#11#\n.AB.\nDE@.\n${'....\n'.repeat(depth)}`;
  const isObjective = options.config?.objective !== undefined;
  const play = table(drawing, heroes, {
    ...options,
    doors: [{ at: '1', facing: 'north', slots: options.slots ?? (isObjective ? [8] : [0, 1, 2, 3, 4, 5, 6, 7, 8]) }],
    files: { hall: HALL, ...options.files },
    library: { doors: deckOfOne([]), events: deckOfOne([]), spawns: spawnsOfOne(monsters), ...options.library },
    arrange(state, at) {
      state.laws.push(...laws);
      options.arrange?.(state, at);
    },
  });
  return isObjective ? play : play.draw({ dungeon: room });
}

/** The first hero declares Advance and opens the door. `black` is the power dice from the glyph roll on. */
export function openDoor(play: Play, black = 'surge blank enhancement'): Play {
  return play.roll({ black }).declare('advance').answer('door:door1');
}

export function objective(id: string, heroes: Legend, config: Config = {}): Play {
  return doorstep({ heroes, config: { objective: id, ...config } })
    .declare('advance')
    .answer('door:door1');
}
