import { isEmpty } from '../../../kernel/lists';

/** Plain numbers that a card can add to a figure or to an attack. */
export const BONUSES = [
  'maxWounds',
  'maxFatigue',
  'armor',
  'speed',
  /** Movement points every turn, whatever the action. */
  'movement',
  'hands',
  'otherSlots',
  'packSlots',
  'featLimit',
  /** Feats drawn when a glyph is lit. */
  'glyphFeats',
  /** Power dice bought by one fatigue. */
  'fatigueDice',
  /** Extra wounds that each shield cancels. */
  'shielding',
  'damage',
  'range',
  /** Points that may each be range or damage. */
  'either',
  'surges',
  'powerDice',
  'silverDice',
  'goldDice',
  /** Each adds a black die or, with 5 power dice, upgrades the lowest. */
  'powerSteps',
  /** Black dice that become silver, and then silver dice that become gold. */
  'toSilver',
  'toGold',
  /** The limit of 5 power dice is this much lower. */
  'fewerDice',
  /** The attack strikes only one figure. */
  'single',
  /** Fatigue may upgrade power dice too. */
  'upgradesDice',
  /** Range added to attacks by it and on it. */
  'aloft',
  /** The attack has no power dice, and can be given none. */
  'powerless',
  /** Figures or obstacles that a line of sight may pass. */
  'seePast',
  /** Extra spaces of Knockback. */
  'push',
  /** Range beyond the target has a use, so ways to spend a roll differ in it. */
  'savesRange',
  /** The furthest that it sees, if there is a limit. */
  'sightLimit',
  /** No monster is spawned within this many spaces of it. */
  'wardRadius',
  /** No monster is spawned in its sight, though it is no hero. */
  'watchful',
] as const;

/** Named abilities. Each has a record in `Content.abilities`, and ranks from several sources add up. */
export const ABILITIES = [
  'aimed',
  'aura',
  'bash',
  'berserk',
  'blackCurse',
  'blast',
  'bleed',
  'bodyguard',
  'bolt',
  'breath',
  'burn',
  'burst',
  'command',
  'darkPrayer',
  'daze',
  'dazeOnWound',
  'direct',
  'dodge',
  'double',
  'drainThreat',
  'fear',
  'fly',
  'frost',
  'ghost',
  'grapple',
  'ironskin',
  'knockback',
  'leap',
  'leech',
  'lucky',
  'morph',
  'necromancy',
  'nimble',
  'pierce',
  'poison',
  'quickShot',
  'reach',
  'refresh',
  'regeneration',
  'rerollDie',
  'shadowcloak',
  'slay',
  'soar',
  'sorcery',
  'stealth',
  'stun',
  'stunOnWound',
  'swallow',
  'swarm',
  'sweep',
  'treadIce',
  'trickster',
  'undying',
  'unstoppable',
  'web',
] as const;

export type Bonus = (typeof BONUSES)[number];
export type Ability = (typeof ABILITIES)[number];
export type Keyword = Bonus | Ability;
export type Ranks = Partial<Record<Keyword, number>>;

export const ATTACK_TYPES = ['melee', 'ranged', 'magic'] as const;
export type AttackType = (typeof ATTACK_TYPES)[number];

export const DISCIPLINES = ['fighting', 'subterfuge', 'wizardry'] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export const TIERS = ['copper', 'silver', 'gold'] as const;
export type Tier = (typeof TIERS)[number];

export const CATEGORIES = ['humanoid', 'beast', 'eldritch'] as const;
export type Category = (typeof CATEGORIES)[number];

/** The campaign's forms of a monster. A grade is a place in this list. */
export const GRADES = [...TIERS, 'diamond'] as const;

export const RUNES = ['red', 'blue', 'yellow'] as const;
export type Rune = (typeof RUNES)[number];

/** Lingering effects, which lie on a figure as tokens. */
export const EFFECTS = ['bleed', 'burn', 'curse', 'daze', 'frost', 'monkey', 'poison', 'sleep', 'stun', 'web'] as const;
export type Effect = (typeof EFFECTS)[number];

export const ORDERS = ['aim', 'dodge', 'guard', 'rest'] as const;
export type Order = (typeof ORDERS)[number] | 'prolonged';

export function addRanks(into: Ranks, ranks: Ranks | undefined, times = 1): Ranks {
  for (const name in ranks) {
    const keyword = name as Keyword;
    into[keyword] = (into[keyword] ?? 0) + (ranks[keyword] ?? 0) * times;
  }
  return into;
}

/** As `addRanks`, into a copy. Adding a key to a copy made by spreading is very slow. */
export function sumOfRanks(first: Ranks | undefined, second: Ranks | undefined, times = 1): Ranks {
  return addRanks(addRanks({}, first), second, times);
}

/** As `sumOfRanks`, but with nothing to add it returns `ranks` itself, so the result must not be changed. */
export function withRanks(ranks: Readonly<Ranks>, more: Ranks | undefined): Readonly<Ranks> {
  return more && !isEmpty(more) ? sumOfRanks(ranks, more) : ranks;
}

export function ranksIn(ranks: Ranks | undefined): [Keyword, number][] {
  return (Object.entries(ranks ?? {}) as [Keyword, number][]).filter(([, rank]) => rank !== 0);
}
