import { deckOf } from '../../../kernel/deck';
import { clone } from '../../../kernel/json';
import { repeat } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import type { Config } from '../../../kernel/rule-set';
import { BadRequest } from '../../scenario';
import type { Content } from '../model/cards';
import { DISCIPLINES, type Discipline, TIERS, type Tier } from '../model/keywords';
import type { Phase, State } from '../model/state';
import type { Story } from '../model/story';
import { LAWS_BY_THE_LETTER } from './letter';
import type { Muster } from './outfitting';

const decksOf = memoized(({ items, skills, feats }: Content): State['decks'] => {
  const treasure = (tier: Tier): string[][] =>
    deckOf(Object.values(items).flatMap((card) => (card.deck === tier ? repeat(card.id, card.copies) : [])));
  const skillsOf = (discipline: Discipline): string[][] =>
    deckOf(Object.values(skills).flatMap((card) => (card.discipline === discipline ? card.id : [])));
  const featsOf = (discipline: Discipline): string[][] =>
    deckOf(
      Object.values(feats).flatMap((card) => (card.discipline === discipline ? repeat(card.id, card.copies) : [])),
    );
  return {
    copper: treasure('copper'),
    silver: treasure('silver'),
    gold: treasure('gold'),
    'fighting-skills': skillsOf('fighting'),
    'subterfuge-skills': skillsOf('subterfuge'),
    'wizardry-skills': skillsOf('wizardry'),
    'fighting-feats': featsOf('fighting'),
    'subterfuge-feats': featsOf('subterfuge'),
    'wizardry-feats': featsOf('wizardry'),
  };
});

const stockOf = memoized(({ items }: Content): State['shop'] =>
  Object.fromEntries(Object.values(items).flatMap((card) => (card.deck === 'shop' ? [[card.id, card.copies]] : []))),
);

export function newStory(foe: Story['foe']): Story {
  return {
    foe,
    goal: null,
    marks: [],
    entries: [],
    latest: 0,
    darkTurns: 0,
    fired: {},
    bands: {},
    areaGifts: {},
    wind: null,
    arrived: [],
    slain: [],
    owed: {},
    glyphsDead: false,
    stripped: {},
    leftBy: {},
    keys: [],
    removedRunes: [],
    opened: [],
    standIns: {},
  };
}

export function partySize(config: Config): number {
  return Number(config.heroes ?? 4);
}

export interface Opening {
  foe: Story['foe'];
  conquest: number;
  /** The mode's own, beneath the dealing of the heroes. */
  phases: Phase[];
  /** The mode's own, around those of the core. */
  laws: { first?: string[]; last: string[] };
}

/** A table with no map yet, whose first step deals the heroes. */
export function newTable(content: Content, config: Config, { foe, conquest, phases, laws }: Opening): State {
  const heroes = partySize(config);
  const chosen = String(config.party ?? '')
    .split(',')
    .filter(Boolean);
  if (chosen.length > heroes)
    throw new BadRequest(
      `The party names ${chosen.length} heroes, but "heroes" is ${heroes}. Raise it, or name fewer.`,
    );
  const party = [...chosen, ...repeat(null, heroes - chosen.length)];
  const muster: Muster = { type: 'muster', party, shops: config.fullSetup === true };
  const letter = Object.entries(LAWS_BY_THE_LETTER).flatMap(([key, { id }]) => (config[key] === true ? id : []));
  return {
    round: 0,
    phases: [...phases, muster],
    laws: [
      ...(laws.first ?? []),
      'core',
      ...(config.feats === false ? [] : ['feats']),
      'script',
      ...laws.last,
      ...letter,
    ],
    map: { areas: [], doors: [], links: [] },
    markers: [],
    tasks: [],
    heroes: [],
    monsters: [],
    familiars: [],
    attacks: [],
    conquest,
    tally: null,
    breeding: null,
    shop: clone(stockOf(content)),
    monsterLevel: Math.min(3, heroes - 1),
    serial: 0,
    outcome: null,
    story: newStory(foe),
    overlord: null,
    mode: null,
    decks: clone(decksOf(content)),
    featDiscards: [],
    hands: {},
    chests: { stock: { copper: [], silver: [], gold: [] }, placed: {} },
    plot: null,
  };
}

/** Takes some heroes, skills and items out of a new game. */
export function leaveOut(state: State, cards: readonly string[]): void {
  if (cards.length === 0) return;
  state.without = [...cards];
  const isKept = (id: string): boolean => !cards.includes(id);
  for (const name of [...TIERS, ...DISCIPLINES.map((discipline) => `${discipline}-skills` as const)])
    state.decks[name] = deckOf(state.decks[name].flat().filter(isKept));
  state.shop = Object.fromEntries(Object.entries(state.shop).filter(([id]) => isKept(id)));
}
