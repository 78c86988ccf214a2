import type { Flow } from '../../../kernel/flow';
import { must, sumBy } from '../../../kernel/lists';
import type { Card, Content } from '../model/cards';
import type { Hooks } from '../model/hooks';
import type { AttackType, Category, Ranks, Tier } from '../model/keywords';
import type { Budget } from '../model/overlord';
import type { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import type { Effect } from '../script/effect';
import type { MonsterEntry } from '../script/legend';
import type { Box, Minions } from './levels/level';
import { campaignOf } from './table';

export type Shield = 'green' | 'yellow' | 'red';

export interface Place extends Card {
  kind: 'city' | 'dungeon' | 'legendary' | 'master' | 'keep';
  /** On a map 1000 wide and 700 high. */
  x: number;
  y: number;
  /** What the country is like, for drawing it. */
  land: 'plain' | 'forest' | 'marsh' | 'hills' | 'mountains' | 'river' | 'waste' | 'snow';
  /** The skills taught here. */
  skills?: readonly string[];
  /** The campaign level at which a legendary area is open. */
  opensAt?: Tier;
}

export interface Trail {
  ends: readonly [string, string];
  kind: 'road' | 'river' | 'secret';
  shield: Shield;
  dice: number;
}

/** The numbers of the campaign's own rules that a card or a city can change. */
export type Sway =
  | 'defense'
  | 'alchemist'
  | 'market'
  | 'temple'
  | 'treasurePrice'
  | 'itemPrice'
  | 'salePrice'
  | 'rumorPrice'
  | 'skillXp'
  | 'traitXp'
  | 'seeksGear'
  | 'cleanses'
  | 'rivers'
  | 'secretTrails'
  | 'moreTrails'
  | 'favor'
  | 'trailDice'
  | 'ambushDice'
  | 'siegeEase'
  | 'siegeDice'
  | 'razingConquest'
  | 'ruinConquest'
  | 'ruinThreat'
  | 'dungeonThreat'
  | 'encounterThreat'
  | 'openingCards'
  | 'markerPrice';

export type Sways = Readonly<Partial<Record<Sway, number>>>;

export interface City extends Card {
  /** Its special ability. */
  text: string;
  /** Its ratings, and the numbers of its special. A building with no rating is not there. */
  sways: Sways;
  traits: readonly AttackType[];
}

export interface PartyUpgrade extends Card {
  text: string;
  /** Each hero pays the XP, and the treasury the coins. */
  xp?: number;
  coins?: number;
  sways?: Sways;
  /** Sways for Tamalir alone. */
  tamalir?: Sways;
}

/** A card of the overlord's that stays in play. */
export interface DarkCard extends Card {
  sways?: Sways;
  /** Ranks for monsters, by card; `avatar` stands for the Avatar's and `lieutenant` for each of theirs. */
  gifts?: Readonly<Record<string, Ranks>>;
  hooks?: Hooks<undefined>;
}

export interface Avatar extends DarkCard {
  text: string;
  story: string;
  keep: string;
  /** The XP for a grade of each category, and for a point of each treachery. */
  monsterXp: Readonly<Record<Category, number>>;
  treacheryXp: Budget;
  mostTreachery: Budget;
}

export interface Upgrade extends DarkCard {
  xp: number;
  /** The only Avatar who may buy it. */
  avatar?: string;
  /** It is this lieutenant. */
  lieutenant?: string;
}

export interface Lieutenant extends Card {
  story: string;
  /** The power card that comes with it, or else the threat. */
  power?: string;
  threat?: number;
  /** They start its encounters, and it may reinforce with their kinds. */
  minions: Minions;
  /** Sways for a siege that it is part of. */
  sieges?: Sways;
}

export interface PlotCard extends DarkCard {
  text: string;
  story: string;
  xp: number;
  /** Why it cannot be bought yet. */
  waitsFor?(scene: Scene): string | undefined;
  bought?(game: Dungeon): Flow;
  /** The quest item that it puts on the map. */
  brings?: { item: string; at: string };
}

export interface Plot extends Card {
  opener: PlotCard;
  steps: readonly PlotCard[];
  /** Its last card, by who has won. */
  ending: { name: string; heroes: string; overlord: string };
}

/** Something that an incident's threat can buy, once a turn. */
export interface Ploy {
  name: string;
  cost: number;
  /** Ranks for one attack of the leader's, bought before the roll. */
  strike?: Ranks;
  /** Done in the overlord's turn. */
  do?: Effect[];
}

export interface Incident extends Card {
  story: string;
  shields: readonly Shield[];
  box?: Box;
  /** A fight. */
  leader?: MonsterEntry;
  minions?: Minions;
  reinforce?: readonly string[];
  ploys?: readonly Ploy[];
  /** No fight: some effects on a hero drawn at random, a pedlar's potions at half price, or a rumor for nothing. */
  do?: Effect[];
  meets?: 'pedlar' | 'rumor';
}

/** The campaign's map and cards. */
export interface Realm {
  places: Readonly<Record<string, Place>>;
  trails: readonly Trail[];
  cities: Readonly<Record<string, City>>;
  partyUpgrades: Readonly<Record<string, PartyUpgrade>>;
  avatars: Readonly<Record<string, Avatar>>;
  upgrades: Readonly<Record<string, Upgrade>>;
  lieutenants: Readonly<Record<string, Lieutenant>>;
  plots: Readonly<Record<string, Plot>>;
  plotCards: Readonly<Record<string, PlotCard>>;
  questItems: Readonly<Record<string, Card>>;
  incidents: Readonly<Record<string, Incident>>;
  /** The threat for one reinforcement, and the expansion that a monster comes from. */
  reinforcements: Readonly<Record<string, number>>;
  monsterBoxes: Readonly<Record<string, Box>>;
}

export interface RealmContent extends Content {
  realm: Realm;
}

export const realmOf = ({ content }: Scene): Realm => must((content as Partial<RealmContent>).realm, 'the realm');

export const placeOf = (scene: Scene, id: string): Place => must(realmOf(scene).places[id], `the place ${id}`);

export const avatarOf = (scene: Scene): Avatar =>
  must(realmOf(scene).avatars[campaignOf(scene.state).avatar ?? ''], 'an Avatar');

export const plotOfCampaign = (scene: Scene): Plot =>
  must(realmOf(scene).plots[campaignOf(scene.state).plot ?? ''], 'a plot');

export const lieutenantOf = (scene: Scene, id: string): Lieutenant =>
  must(realmOf(scene).lieutenants[id], `the lieutenant ${id}`);

/** The Avatar's sheet, its upgrades and its plot cards. */
export function darkCards(scene: Scene): DarkCard[] {
  const { avatars, upgrades, plotCards } = realmOf(scene);
  const { avatar, upgrades: held } = campaignOf(scene.state);
  return [avatars[avatar ?? ''], ...held.map((id) => upgrades[id] ?? plotCards[id])].filter(
    (card) => card !== undefined,
  );
}

/** One number, over both sides' cards; with a city, over its ratings and special too. */
export function swayIn(scene: Scene, sway: Sway, city?: string): number {
  const { cities, partyUpgrades } = realmOf(scene);
  const bought = campaignOf(scene.state).partyUpgrades.flatMap((id) => partyUpgrades[id] ?? []);
  const local = [cities[city ?? '']?.sways, ...(city === 'tamalir' ? bought.map(({ tamalir }) => tamalir) : [])];
  return sumBy(
    [...[...darkCards(scene), ...bought].map(({ sways }) => sways), ...local],
    (sways) => sways?.[sway] ?? 0,
  );
}
