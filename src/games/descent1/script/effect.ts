import type { AttackType, Effect as Lingering, Ranks, Rune, Tier } from '../model/keywords';
import type { StandingRule, Whereabouts } from '../model/story';
import type { PowerResult } from '../rules/dice';

/**
 * `hero` is the one who set it off or, where nobody did, one in the dungeon at random. `near` is that hero and
 * those beside them. `area` is everyone in the area concerned, `all` everyone in the dungeon, `party` those in town too.
 * `chosen` is any one that the party picks.
 */
export const WHO = ['hero', 'near', 'area', 'all', 'party', 'weakest', 'chosen'] as const;
export type Who = (typeof WHO)[number];

/** So many monsters of one kind: `count` plus `perHero` for each hero, rounded down, and at most `max`. */
export interface Group {
  monster: string;
  count?: number;
  perHero?: number;
  max?: number;
  /** `roll` makes it a master on a blue die's miss. */
  master?: boolean | 'roll';
  /** Only with at least this many heroes. */
  heroes?: number;
  /** Only from this treasure stage on. */
  stage?: Tier;
}

/** A mark of the area's map, or `hero` (that hero's space), `random` (free floor in the area), `start` (the entrance) or `fallen` (where the monster died). */
export type Place = string;

export interface Harm {
  who: Who;
  wounds?: number;
  tokens?: Partial<Record<Lingering, number>>;
  fatigue?: number;
  /** Each hero rolls a power die, and escapes on this. */
  save?: PowerResult;
  /** Each hero rolls this many power dice, and takes 1 wound less for each surge. */
  dodgeDice?: number;
  /** It counts as a trap card. */
  trap?: boolean;
}

/** Every word of the vocabulary, with its argument. */
export interface Verbs {
  say: string;
  /** As `say`, shown on a card. */
  tell: string;
  harm: Harm;
  /** These count as one trap card, sprung on the hero. */
  trap: Effect[];
  /** Each loses 1 fatigue or takes 1 wound. */
  strain: Who;
  take: { who: Who; item: string };
  heal: { who: Who; wounds?: number; fatigue?: number; cleanse?: boolean };
  coins: { who: Who; amount: number };
  item: { who: Who; item: string };
  /** A potion of each hero's choice. */
  potion: Who;
  /** By default, cards of the richest treasure reached so far. */
  treasure: { who: Who; count?: number; tier?: Tier };
  feat: Who;
  /** Until each one's next turn is over. */
  boon: { who: Who; gives: Ranks };
  loseOrders: Who;
  teleport: { who: Who; to: Place };
  /** Step by step toward a mark or a terrain: so many spaces, or by default a yellow die's range. */
  drag: { who: Who; toward: string; spaces?: number };
  /** Runs effects for each hero on the map who is so placed, and `within` so many spaces of a `near` monster. */
  each: Whereabouts & { near?: string; within?: number; do: Effect[] };
  standing: StandingRule;
  /** New monsters, as near as can be to a place. No more come once `most` of that tag, or kind, are on the map. */
  muster: {
    monster: string;
    at: Place;
    count?: number;
    most?: number;
    master?: boolean;
    title?: string;
    tag?: string;
    gives?: Ranks;
  };
  conquest: number;
  /** Threat taken from the overlord, or tokens back into the threat pool. Below 0, the other way. */
  threat: number;
  /** Rolls on the chart of dark powers. */
  darkPower: true;
  /** No event is rolled for this many rounds. */
  calm: number;
  spawn: { groups: Group[]; at?: Place; behind?: boolean; ambush?: boolean };
  monsterCard: { at?: Place };
  /** Acts on the hostile monsters in the area, or with `everywhere` on all; with `which`, on a kind or a tag. Wounds for a tag that is still to come wait for it. `gives` lasts until each one's next turn is over. */
  monsters: Whereabouts & {
    which?: string;
    everywhere?: boolean;
    wounds?: number;
    heal?: number;
    tokens?: Harm['tokens'];
    gives?: Ranks;
    to?: Place;
    /** Undying does not save them. */
    destroy?: boolean;
  };
  /** Unnamed masters lose these ranks for good. */
  stripMasters: Ranks;
  /** Monsters have these ranks while they stand in the area. */
  areaGives: Ranks;
  terrain: { terrain: string; at: Place; count?: number };
  marker: { marker: 'chest' | 'coins' | 'glyph'; at: Place };
  /** Takes the encounter markers off a mark. */
  unmark: string;
  /** For a door card: the door stays shut for this many rounds. */
  holdDoor: number;
  /** Seals one unexplored door, if there is another; its cards join that one's. */
  caveIn: true;
  /** Every glyph but the entrance's goes dark for good. */
  deadenGlyphs: true;
  /** A wind blows through the area toward its entrance. */
  wind: true;
  /** Turns the square that reaches `radius` spaces beyond a mark a quarter turn clockwise. */
  turn: { around: string; radius: number };
  task: {
    id: string;
    name: string;
    at: Place;
    traits: AttackType[];
    difficulty: number;
    continuous?: boolean;
    pooled?: boolean;
  };
  roll: Partial<Record<PowerResult, Effect[]>>;
  /** The hero rolls one power die more than a trait, and passes with this many enhancements. */
  test: { trait: AttackType; needs: number; pass?: Effect[]; fail?: Effect[] };
  /** The hero picks one. Bots take the first that they can pay for. */
  choose: { label: string; cost?: number; do?: Effect[] }[];
  win: string;
  /** Brings in the monster with this tag, unless it has come already: onto a mark, or where the overlord likes in an area. `tell` is read only if it comes. */
  summon: { tag: string; at?: string; area?: string; tell?: string };
  /** The overlord may roll a power die. Unless it is a surge, a monster of this kind or tag becomes a copy of the one killed. */
  hatch: string;
  /** The overlord places every hero in this area, even from town. */
  gather: string;
  reveal: string;
  removeDoors: Rune;
  /** The party has this runekey, and its doors that have been seen no longer need an item. */
  unlock: Rune;
  goal: string;
  /** Coins for the whole party, or from it. */
  treasury: number;
  xp: number;
  /** For the rest of the campaign. */
  permanent: { who: Who; gives: Ranks };
  /** The party earns the rumor's reward. */
  reward: true;
}

/** These need Descent Quest's own decks and round; these, a quest; these, a campaign. */
export const COOP_VERBS = ['darkPower', 'calm', 'spawn', 'monsterCard', 'holdDoor', 'caveIn'] as const;
export const QUEST_VERBS = ['summon', 'hatch', 'gather', 'reveal', 'removeDoors', 'unlock', 'goal'] as const;
export const LEVEL_VERBS = ['treasury', 'xp', 'permanent', 'reward'] as const;
export type LevelVerb = (typeof LEVEL_VERBS)[number];
export type CoopVerb = (typeof COOP_VERBS)[number];
export type QuestVerb = (typeof QUEST_VERBS)[number];

export type Verb = keyof Verbs;

/** One verb and its argument, as in `{ threat: -3 }`. */
export type Effect = Partial<Verbs>;

export function verbOf(effect: Effect): Verb {
  return Object.keys(effect)[0] as Verb;
}

/** An effect and all that are nested in it, each with its path from the list. */
export function* everyEffect(
  effects: readonly Effect[] = [],
  path: PropertyKey[] = [],
): Generator<[Effect, PropertyKey[]]> {
  for (const [index, effect] of effects.entries()) {
    const here = [...path, index];
    yield [effect, here];
    for (const [face, branch] of Object.entries(effect.roll ?? {})) yield* everyEffect(branch, [...here, 'roll', face]);
    yield* everyEffect(effect.trap, [...here, 'trap']);
    yield* everyEffect(effect.each?.do, [...here, 'each', 'do']);
    for (const branch of ['pass', 'fail'] as const)
      yield* everyEffect(effect.test?.[branch], [...here, 'test', branch]);
    for (const [option, choice] of (effect.choose ?? []).entries())
      yield* everyEffect(choice.do, [...here, 'choose', option, 'do']);
  }
}
