import type { Seat } from '../../../kernel/decision';
import { must } from '../../../kernel/lists';
import type { Origin } from '../model/cards';
import { type Category, TIERS, type Tier } from '../model/keywords';
import type { FigureId, Table, Tally } from '../model/state';
import type { Box } from './levels/level';

export const CAMPAIGN = 'campaign';
export const TAMALIR = 'tamalir';
/** Who holds a quest item or stands somewhere, when it is not a lieutenant. */
export const PARTY = 'party';
export const PARTY_SIZE = 4;

export interface CityState {
  siege: number;
  razed: boolean;
  /** The plot card that has built on its ruins. */
  temple?: string;
}

/** A rumor's card, as the party has heard it. */
export interface Rumor {
  level: string;
  name: string;
  origin: Origin;
  heard: string;
  reward: string;
  at: string;
}

/** A dungeon that the party is in. */
export interface Delve {
  place: string;
  /** The level that it has reached, from 1, and how many there are. */
  depth: number;
  levels: number;
  /** The last level, if it is not drawn. */
  last?: string;
  /** The overlord's deck may run out so many times before the party has to flee. */
  decksLeft: number;
  /** The reinforcement marker is face up. */
  canSpawn: boolean;
  /** The lieutenants that fortify it, and how many of the powers in play are theirs. */
  fortifiers: string[];
  freePowers: number;
  /** Each side's conquest on entering. */
  began: Score;
  avatarHasCome?: boolean;
}

/** A monster that waits beside an exit for the overlord's next turn. */
export interface Reinforcement {
  card: string;
  exit: number;
}

/** The map that is on the table: a dungeon's level, or a place in the open. */
export interface Fight {
  /** Its file. */
  level: string;
  title: string;
  incident?: string;
  lieutenant?: string;
  leaderIsDead: boolean;
  waiting: Reinforcement[];
  /** How it ends, once this step is over. */
  ending?: Ending;
}

export type Ending = 'portal' | 'fled' | 'victory' | 'escape' | 'wiped' | 'lieutenant-fled';

export interface Score {
  heroes: number;
  overlord: number;
}

/** One finished week. */
export interface WeekRecord extends Score {
  week: number;
  news: readonly string[];
}

/** Everything about a campaign that lies outside its fights. All of it is public. */
export interface Campaign {
  week: number;
  /** The campaign level. */
  level: Tier;
  /** 3 in a short campaign, which takes a third of the conquest. */
  pace: number;
  boxes: Box[];
  party: string;
  /** The dungeons that the party has reached, and those that it has been down. */
  visited: string[];
  explored: string[];
  cities: Record<string, CityState>;
  /** XP spent, less any that came without conquest. */
  spent: Record<Seat, number>;
  partyUpgrades: string[];
  /** The campaign levels at which each hero has had secret training. */
  secrets: Record<FigureId, Tier[]>;
  avatar: string | null;
  plot: string | null;
  /** The Avatar upgrades and plot cards in play, and those that are used up. */
  upgrades: string[];
  usedUp: string[];
  grades: Record<Category, number>;
  /** Where each lieutenant is. */
  lieutenants: Record<string, string>;
  graveyard: string[];
  /** Each quest item's place or holder. In a standing city, it is in the vault. */
  items: Record<string, string>;
  enslaved: FigureId[];
  rumor: Rumor | null;
  /** The files of the rumors that are over, and of the levels met since that deck was last shuffled. */
  rumorsOver: string[];
  levelsMet: string[];
  /** This week's trade: the treasures that the market has drawn, once it has, and the potions sold. */
  trade: { stock: string[] | null; potions: number };
  delve: Delve | null;
  fight: Fight | null;
  /** The Final Battle is due, whatever the conquest. */
  hastened: boolean;
  /** The conquest as the Final Battle began. */
  final: Score | null;
  /** This week's news, and all the weeks before. The chronicle is replaced whole, so that clones share it. */
  news: string[];
  chronicle: readonly WeekRecord[];
}

export const isCampaign = (table: Table): boolean => table.laws.includes(CAMPAIGN);

export const campaignOf = (table: Table): Campaign => table.mode as Campaign;

export const tallyOf = (table: Table): Tally => must(table.tally, "a campaign's tally");

export const scoreOf = (table: Table): Score => ({ heroes: table.conquest, overlord: tallyOf(table).darkConquest });

/** The campaign level, from 0 for Copper. */
export const levelIndex = (table: Table): number => TIERS.indexOf(campaignOf(table).level);

const LEVEL_CONQUEST = 200;

/** The combined conquest that brings Silver (1), Gold (2) or the Final Battle (3). */
export function thresholdOf({ pace }: Campaign, stage: number): number {
  return Math.round((LEVEL_CONQUEST * stage) / pace);
}

/** The XP that a hero or the overlord has to spend. */
export function xpOf(table: Table, seat: Seat): number {
  const { final, pace, spent } = campaignOf(table);
  const { heroes, overlord } = final ?? scoreOf(table);
  return pace * (table.heroes.some(({ id }) => id === seat) ? heroes : overlord) - (spent[seat] ?? 0);
}

export function spendXp(table: Table, seat: Seat, xp: number): void {
  const { spent } = campaignOf(table);
  spent[seat] = (spent[seat] ?? 0) + xp;
}
