import { UPRIGHT } from '../../../grid/base';
import { type Cell, cellAt, EAST, NORTH, SOUTH, WEST } from '../../../grid/cell';
import { boxAround, clustersOf, type Spot, spotsOf } from '../../../grid/notation';
import { takeFrom } from '../../../kernel/deck';
import { must, repeat } from '../../../kernel/lists';
import type { Config } from '../../../kernel/rule-set';
import { hero as heroCard } from '../cards/heroes/hero';
import { builtInFiles, contentFor } from '../coop/files';
import type { CoopContent, Library } from '../coop/library';
import type { Round } from '../coop/round';
import { setUpCoop } from '../coop/setup';
import { coopOf } from '../coop/table';
import type { Content } from '../model/cards';
import type { Ranks } from '../model/keywords';
import type { Hero, Link, Marker, Monster, State } from '../model/state';
import { emptyPlot } from '../overlord/secrets';
import { lawOf } from '../overlord/table';
import { basicDeck } from '../overlord/treachery';
import { newHero, seatOf } from '../party/outfitting';
import type { ChestContents } from '../quest/file/quest';
import { Dungeon } from '../rules/dungeon';
import { refit } from '../rules/inventory';
import { newMonster } from '../rules/spawn';
import { Play } from './play';

/** `tester` has 12 wounds, 4 fatigue, no armor, speed 4, no trait dice, conquest 2 and no ability. */
type HeroEntry = Partial<Hero> & { hero: string; hand?: string[]; gives?: Ranks };
type MonsterEntry = Partial<Monster> & { monster: string; gives?: Ranks };
type Entry = Partial<HeroEntry & Omit<MonsterEntry, keyof Hero>> & { terrain?: string; marker?: Partial<Marker> };

/** The overlord's cards. The deck is `Danger` cards but for those on `top`, so that nothing else comes into hand. */
export interface OverlordDeal {
  hand?: string[];
  threat?: number;
  /** The top cards of the deck, in order. */
  top?: string[];
  powers?: string[];
}

export function dealOverlord(
  content: Content,
  state: State,
  { hand = [], threat = 0, top = [], powers = [] }: OverlordDeal,
): void {
  const rest = repeat(
    'danger',
    basicDeck(content, { expanded: false }).length - hand.length - top.length - powers.length,
  );
  state.plot = { ...(state.plot ?? emptyPlot()), hand: [...hand], deck: [...top.map((id) => [id]), rest] };
  const treachery = state.overlord?.treachery ?? { event: 0, trap: 0, monster: 0 };
  state.overlord = {
    threat,
    handSize: hand.length,
    deckSize: top.length + rest.length,
    discards: [],
    treachery,
    expanded: false,
  };
  state.laws.push(...powers.map(lawOf));
}

export interface TableOptions {
  config?: Config;
  /** Each door lies on the `facing` side of the spaces drawn with `at`. */
  doors?: { at: string; facing: keyof typeof FACINGS; open?: boolean; slots?: number[] }[];
  /** Standing orders whose questions the test answers itself. See `Play`. */
  asks?: string[];
  /** Cards to stand in for Descent Quest's own, and further scenario files by id. */
  library?: Partial<Library>;
  files?: Record<string, string>;
  /** Seats an overlord in the place of Descent Quest's rules. A `C` is then a copper chest that holds `chest`. */
  overlord?: OverlordDeal & { chest?: ChestContents };
  /** Any last change to the state before play starts. */
  arrange?(state: State, at: (letter: string) => Cell): void;
}

const FACINGS = { north: NORTH, east: EAST, south: SOUTH, west: WEST };
const CORNER = cellAt(100, 100);
export const TESTER = heroCard('Tester', [12, 4, 0, 4], [0, 0, 0], [1, 1, 1], 2, {});
const MARKERS: Record<string, Partial<Marker>> = {
  '@': { kind: 'glyph', active: true },
  '*': { kind: 'glyph', active: false },
  C: { kind: 'chest' },
  $: { kind: 'coins' },
};

const cellOf = ({ x, y }: Spot): Cell => CORNER + cellAt(x, y);

/**
 * A small position at the start of the heroes' turn in round 1, before threat and events have begun.
 *
 * The drawing uses `.` for floor, `#` for wall, terrain letters, `@` and `*` for a lit and an unlit glyph, `C` for
 * a chest and `$` for coins. The legend's characters come first: each is a hero, a monster (drawn on all of its
 * spaces), a marker or a terrain. Any other character, such as a digit, is floor that `at` can find by it.
 * A hero who is in the legend but not on the map is in town.
 */
export function table(drawing: string, legend: Record<string, Entry> = {}, options: TableOptions = {}): Play {
  const base = contentFor({ ...builtInFiles, ...options.files });
  const { overlord } = options;
  const chests = { copper: [overlord?.chest ?? { treasure: 1 }] };
  const quest = { chests, areas: [], doors: [], links: [] };
  const content: CoopContent = {
    ...base,
    ...(overlord && { quest, siteOn: () => quest }),
    heroes: { ...base.heroes, tester: TESTER },
    library: { ...base.library, ...options.library },
  };
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const spots = spotsOf(rows.join('\n'));
  const drawnWith = (letter: string): Spot[] => spots.filter((spot) => spot.letter === letter);
  const at = (letter: string): Cell => cellOf(must(drawnWith(letter)[0], `"${letter}" on the map`));
  const heroes = Object.entries(legend).filter(([, entry]) => entry.hero);
  const state = setUpCoop(content, { heroes: Math.max(1, heroes.length), ...options.config });

  const letters = Object.values(content.terrain).map(({ letter }) => letter);
  const terrainOf = (letter: string): string =>
    legend[letter]
      ? (content.terrain[legend[letter].terrain ?? '']?.letter ?? '.')
      : letters.includes(letter)
        ? letter
        : '.';
  const area = { room: 'test', name: 'Test room', origin: 'house', setting: 'dungeon', corner: CORNER } as const;
  const links = (['stairs', 'gateway'] as const).flatMap((kind): Link[] => {
    const ends = spots.filter(({ letter }) => terrainOf(letter) === content.terrain[kind]?.letter);
    const [first, second] = clustersOf(ends).map((end) => end.map(cellOf));
    return first && second ? [{ kind, ends: [first, second] }] : [];
  });
  const doors = (options.doors ?? []).map(({ at: letter, facing, open = false, slots }, index) => {
    const [first = 0, second = 0] = drawnWith(letter).map(cellOf);
    return {
      id: `door${index + 1}`,
      cells: [first, second] as const,
      facing: FACINGS[facing],
      open,
      unexplored: !!slots,
      slots,
    };
  });
  state.map = {
    areas: [
      {
        ...area,
        rows: rows.map((row) =>
          Array.from(row, (letter) => ('# '.includes(letter) ? ' ' : terrainOf(letter))).join(''),
        ),
      },
    ],
    doors: doors.map(({ id, cells, facing, open, unexplored }) => ({ id, cells, facing, open, unexplored })),
    links,
  };
  const coop = coopOf(state);
  coop.exits = Object.fromEntries(doors.flatMap(({ id, slots }) => (slots ? [[id, { slots }]] : [])));
  if (!doors.some(({ slots }) => slots)) coop.objective = { room: 'test', area: 0 };
  state.markers = spots.flatMap((spot) => {
    const marker = legend[spot.letter] ? legend[spot.letter]?.marker : MARKERS[spot.letter];
    return marker ? ({ ...marker, cell: cellOf(spot) } as Marker) : [];
  });

  const ids: Record<string, string> = {};
  const game = new Dungeon(content, { state, quiet: true, emit: () => undefined });
  for (const [letter, { hero: card, monster, hand = [], gives, ...rest }] of Object.entries(legend)) {
    const fields = Object.fromEntries(Object.entries(rest).filter(([key]) => key !== 'terrain' && key !== 'marker'));
    const base = drawnWith(letter);
    if (monster) {
      const box = boxAround(base);
      const pose = at(letter) + (box.bottom - box.top > box.right - box.left ? UPRIGHT : 0);
      state.monsters.push({
        ...newMonster({ card: monster, master: false }),
        id: letter,
        at: pose,
        ...(gives && { extra: { gives } }),
        ...fields,
      });
      ids[letter] = letter;
    }
    if (!card) continue;
    const hero: Hero = {
      ...newHero(seatOf(state.heroes.length), card),
      at: base[0] ? cellOf(base[0]) : null,
      feats: hand.length,
      ...fields,
    };
    if (gives) hero.boons.push({ card: 'test', until: 'leaving', gives });
    hero.equipped = [...hero.equipped, ...(content.heroes[card]?.carries ?? [])];
    state.heroes.push(hero);
    state.hands[hero.id] = [...hand];
    for (const held of [...hero.skills, ...hand, ...hero.equipped, ...hero.pack])
      Object.values(state.decks).some((deck) => takeFrom(deck, held));
    game.reindex();
    hero.fatigue = rest.fatigue ?? game.rank(hero, 'maxFatigue');
    refit(game, hero);
    ids[letter] = hero.id;
  }
  const round: Round = { type: 'round', stage: 'heroes' };
  Object.assign(state, { round: 1, phases: [round], serial: 100 });
  if (overlord) {
    const laws = state.laws.filter((law) => law !== 'descent-quest' && law !== 'no-overlord');
    Object.assign(state, { mode: null, laws: ['quest', 'overlord', ...laws] });
    state.story.foe = 'overlord';
    dealOverlord(content, state, overlord);
    for (const marker of state.markers) if (marker.kind === 'chest') marker.chest ??= { id: 'chest', tier: 'copper' };
    state.chests.placed.chest = 1;
  }
  options.arrange?.(state, at);
  return new Play(content, state, ids, at, options.asks ?? []);
}
