import { plural, signed } from '../../../kernel/words';
import type { AbilityCard, Content } from '../model/cards';
import { type Bonus, type Keyword, type Ranks, ranksIn } from '../model/keywords';

const counted = (one: string, many?: string) => (rank: number) =>
  `${rank < 0 ? '−' : '+'}${plural(Math.abs(rank), one, many)}`;

const BONUS_WORDS: Record<Bonus, (rank: number) => string> = {
  maxWounds: counted('maximum wound'),
  maxFatigue: (rank) => `${signed(rank)} maximum fatigue`,
  armor: (rank) => `${signed(rank)} armor`,
  speed: (rank) => `${signed(rank)} speed`,
  movement: (rank) => `${signed(rank)} movement every turn`,
  hands: counted('hand'),
  otherSlots: counted('"other" slot'),
  packSlots: (rank) => (rank > 20 ? 'a pack with no limit' : counted('pack slot')(rank)),
  featLimit: (rank) => `${signed(rank)} to the feat hand limit`,
  glyphFeats: (rank) => `${counted('feat')(rank)} from each glyph`,
  fatigueDice: (rank) => `${counted('power die', 'power dice')(rank)} for each fatigue spent on an attack`,
  shielding: (rank) => `shields cancel ${plural(rank, 'more wound')}`,
  damage: (rank) => `${signed(rank)} damage`,
  range: (rank) => `${signed(rank)} range`,
  either: (rank) => `${signed(rank)} damage or range`,
  surges: (rank) => plural(rank, 'free surge'),
  powerDice: counted('power die', 'power dice'),
  silverDice: counted('silver die', 'silver dice'),
  goldDice: counted('gold die', 'gold dice'),
  powerSteps: counted('power die or upgrade', 'power dice or upgrades'),
  toSilver: (rank) => `${plural(rank, 'black die', 'black dice')} to silver`,
  toGold: (rank) => `${plural(rank, 'silver die', 'silver dice')} to gold`,
  fewerDice: (rank) => `at most ${5 - rank} power dice`,
  single: () => 'strikes only one figure',
  upgradesDice: () => 'fatigue upgrades power dice',
  aloft: (rank) => `${signed(rank)} range to it and from it`,
  seePast: (rank) => `sight passes ${plural(rank, 'figure or obstacle', 'figures or obstacles')}`,
  push: (rank) => `${counted('space')(rank)} of Knockback`,
  savesRange: () => '',
  powerless: () => 'no power dice',
  sightLimit: (rank) => `sight reaches ${plural(rank, 'space')}`,
  wardRadius: (rank) => `no spawning within ${plural(rank, 'space')}`,
  watchful: () => 'no spawning in its sight',
};

export function describeRank(content: Content, keyword: Keyword, rank: number): string {
  const abilities: Partial<Record<Keyword, AbilityCard>> = content.abilities;
  const ability = abilities[keyword];
  if (ability) return ability.ranked || rank > 1 ? `${ability.name} ${rank}` : ability.name;
  return BONUS_WORDS[keyword as Bonus](rank);
}

/** "+2 damage, Pierce 1, Burn". */
export function describeRanks(content: Content, ranks: Ranks | undefined): string {
  return ranksIn(ranks)
    .map(([keyword, rank]) => describeRank(content, keyword, rank))
    .filter(Boolean)
    .join(', ');
}
