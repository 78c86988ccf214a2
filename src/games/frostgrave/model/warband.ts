export const STATS = ['move', 'fight', 'shoot', 'armour', 'will', 'health'] as const;
export type StatName = (typeof STATS)[number];
export type Stats = Record<StatName, number>;

export const SCHOOLS = [
  'chronomancer',
  'elementalist',
  'enchanter',
  'illusionist',
  'necromancer',
  'sigilist',
  'soothsayer',
  'summoner',
  'thaumaturge',
  'witch',
] as const;
export type School = (typeof SCHOOLS)[number];

/** One thing that is owned. `id` names its card. */
export interface Item {
  id: string;
  /** The spell of a scroll, a grimoire or a Staff of Casting. */
  spell?: string;
  /** The points left in an Orb of Power. */
  charges?: number;
  /** Effects that belong to it: a gun's upgrades, a horse's trainings, an embedded enchantment. */
  upgrades?: string[];
  /** The magic arrows in a quiver. */
  arrows?: string[];
  /** A horse that has come through a game, and so can be trained. */
  blooded?: boolean;
  /** A badly wounded horse. It stays in the vault for the next game. */
  lame?: boolean;
}

export type Role = 'wizard' | 'apprentice' | 'captain' | 'soldier';

export interface Member {
  /** Unique in its warband, and never used again. */
  id: string;
  name: string;
  role: Role;
  /** The id of its profile. */
  profile: string;
  /** What fills its slots. A soldier's standard gear comes with the profile. */
  items: Item[];
  /** What levels, and a captain's first choice, have added to the profile. */
  gains: Partial<Stats>;
  /** Effects that it brings to every game: injuries (once for each time suffered), tricks, a knightly order. */
  effects: string[];
  /** A captain's own. The wizard's are the warband's. */
  experience?: number;
  level?: number;
  /** Badly wounded: it sits out the next game. */
  absent?: boolean;
  /** An animal companion's spellcaster, by id. */
  master?: string;
}

/** A warband as it is kept between games. */
export interface Warband {
  name: string;
  school: School;
  gold: number;
  /** All that the wizard has ever earned. Each 100 beyond `level` is a level still to be spent. */
  experience: number;
  level: number;
  games: number;
  /** Each known spell, and how far levels have lowered its casting number. */
  spells: Record<string, number>;
  members: Member[];
  vault: Item[];
  base: string | null;
  resources: string[];
  /** How many members it has ever had. It numbers the next. */
  serial?: number;
  /** The stats and spells improved since its last game, and `horse` if that was trained. Each improves once a game. */
  improved?: string[];
  /** An enemy's horse, ridden off in the game just played. It is kept or let go before the next. */
  captured?: Item;
  /** Its wizard is dead, and nobody could take over. It plays no more. */
  lost?: boolean;
}
