import type { BaseSize } from '../../../grid/base';
import type { Layout } from '../map/layout';
import type { QuestFile } from '../quest/schema';
import type { Attribute, DieId } from './state';

export type Origin = 'printed' | 'inferred' | 'house';

export interface Face {
  miss?: true;
  range: number;
  hearts: number;
  surges: number;
  shields: number;
}

/** What the core rules ask about a figure. Cards and abilities grant these. */
export type Keyword =
  | 'fly'
  | 'slips-past'
  | 'ravage'
  | 'shambling'
  | 'stealthy'
  | 'pierce-proof'
  | 'condition-proof'
  | 'hazard-proof'
  | 'effect-proof'
  | 'unhealing'
  | 'no-runes'
  | 'goes-last'
  | 'stays-down';

export type Slot = 'one-hand' | 'two-hands' | 'armor' | 'other';
export type Archetype = 'warrior' | 'healer' | 'mage' | 'scout';

export interface Sheet {
  id: string;
  name: string;
  origin: Origin;
  size: BaseSize;
  speed: number;
  health: number;
  stamina: number;
  defense: readonly DieId[];
  attributes: Readonly<Record<Attribute, number>> | null;
  powers: readonly string[];
}

export interface HeroCard {
  id: string;
  name: string;
  archetype: Archetype;
}

export interface Calling {
  id: string;
  name: string;
  archetype: Archetype;
}

export interface Breed {
  id: string;
  name: string;
  traits: readonly string[];
  /** Minions and masters, for 2, 3 and 4 heroes. The last is also what the box holds. */
  limits: readonly (readonly [number, number])[];
}

export interface QuestCard extends QuestFile {
  /** One for each encounter. */
  layouts: readonly Layout[];
}

/** The content that is plain data. */
export interface Book {
  sheets: Readonly<Record<string, Sheet>>;
  heroes: Readonly<Record<string, HeroCard>>;
  callings: Readonly<Record<string, Calling>>;
  breeds: Readonly<Record<string, Breed>>;
  /** Names, by id. */
  lieutenants: Readonly<Record<string, string>>;
  quests: Readonly<Record<string, QuestCard>>;
}
