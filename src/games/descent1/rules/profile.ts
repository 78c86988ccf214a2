import { isEmpty, must } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import { NameCache } from '../../../kernel/name-cache';
import type { Content, HeroCard, ItemCard, MonsterCard, MonsterRank, SurgeLine, Weapon } from '../model/cards';
import {
  ABILITIES,
  type AttackType,
  addRanks,
  BONUSES,
  EFFECTS,
  GRADES,
  type Keyword,
  type Ranks,
  withRanks,
} from '../model/keywords';
import type { Figure, Hero, Monster } from '../model/state';
import { type Holding, holdingOf, newHolding } from './card-gifts';
import { type HeldHook, KEYWORDS, type Slot, SmallIndex } from './hook-index';

/** Left out of attacks, to keep their ranks few. */
const FIGURE_ONLY = new Set<Keyword>([
  'maxWounds',
  'maxFatigue',
  'armor',
  'speed',
  'movement',
  'hands',
  'otherSlots',
  'packSlots',
  'featLimit',
  'glyphFeats',
  'fatigueDice',
  'shielding',
  'sightLimit',
  'wardRadius',
  'watchful',
  'upgradesDice',
  'aloft',
]);

const NO_RANKS = KEYWORDS.map(() => 0);

/** All that a figure holds, added up and indexed. It is derived, and never stored. */
export class Profile {
  /** By each keyword's slot. */
  readonly ranks: number[] = NO_RANKS.slice();
  readonly surges: SurgeLine[] = [];
  readonly immune: string[] = [];
  readonly own = new SmallIndex();
  /** Hooks that run for any figure, if it has some. */
  readonly any: HeldHook[] = [];
  /** The slots of its keywords, in the order that its cards name them. */
  readonly named: Slot[] = [];
  /** What `weaponsOf` starts from, once it has been asked. */
  weapons: Readonly<Record<string, Weapon>> | undefined;
  private armed: { weapon: Weapon; ranks: Readonly<Ranks> } | undefined;
  /** Those that depend on the type of an attack. */
  private readonly holdings: Holding[] = [];
  private readonly attacks: { type: AttackType; ranks: Ranks }[] = [];

  hold(holding: Holding): void {
    if (holding.attacks ?? holding.armorAgainst) this.holdings.push(holding);
    for (const { slot, rank } of holding.ranks) {
      if (this.ranks[slot] === 0 && !this.named.includes(slot)) this.named.push(slot);
      this.ranks[slot] = (this.ranks[slot] ?? 0) + rank;
    }
    if (holding.surges) this.surges.push(...holding.surges);
    if (holding.immune) this.immune.push(...holding.immune);
    for (const hook of holding.own) this.own.add(hook);
    for (const hook of holding.any) this.any.push(hook);
  }

  get keywords(): Keyword[] {
    return this.named.map((slot) => must(KEYWORDS[slot], 'a keyword'));
  }

  armorAgainst(type: AttackType): number {
    let armor = 0;
    for (const { armorAgainst } of this.holdings) if (armorAgainst) armor += armorAgainst[type] ?? 0;
    return armor;
  }

  /** Ranks for its attacks with a weapon, the weapon's own included. */
  ranksWith(weapon: Weapon): Readonly<Ranks> {
    if (this.armed?.weapon !== weapon)
      this.armed = { weapon, ranks: withRanks(this.attackRanks(weapon.type), weapon.gives) };
    return this.armed.ranks;
  }

  /** Ranks for its attacks of one type. */
  attackRanks(type: AttackType): Readonly<Ranks> {
    for (const known of this.attacks) if (known.type === type) return known.ranks;
    const ranks: Ranks = {};
    for (const { attacks } of this.holdings) if (attacks) addRanks(ranks, attacks[type]);
    for (const slot of this.named) {
      const keyword = KEYWORDS[slot];
      if (keyword && !FIGURE_ONLY.has(keyword)) ranks[keyword] = (ranks[keyword] ?? 0) + (this.ranks[slot] ?? 0);
    }
    this.attacks.push({ type, ranks });
    return ranks;
  }
}

export function rankOf(content: Content, monster: Pick<Monster, 'card' | 'master' | 'grade'>): MonsterRank {
  const card = monsterOf(content, monster.card);
  const form = (monster.grade !== undefined && card.grades?.[monster.grade]) || card;
  return monster.master ? form.master : form.normal;
}

function monsterOf(content: Content, id: string): MonsterCard {
  return content.monsters[id] ?? must<MonsterCard>(undefined, `monster ${id}`);
}

function itemOf(content: Content, id: string): ItemCard {
  return content.items[id] ?? must<ItemCard>(undefined, `item ${id}`);
}

/** What is left of an item that cannot be used: the limits that it raises, so that nothing has to be given up. */
const carriedOnly = memoized(({ id, gives = {} }: ItemCard) => {
  const { maxWounds = 0, maxFatigue = 0, hands = 0, otherSlots = 0, packSlots = 0 } = gives;
  return newHolding(id, { gives: { maxWounds, maxFatigue, hands, otherSlots, packSlots } });
});

const heroNumbers = memoized(({ id, wounds: maxWounds, fatigue: maxFatigue, armor, speed }: HeroCard) => {
  const limits = { hands: 2, otherSlots: 2, packSlots: 3, featLimit: 4, glyphFeats: 1, fatigueDice: 1 };
  return newHolding(id, { gives: { maxWounds, maxFatigue, armor, speed, ...limits } });
});

/** For each monster level. */
const monsterNumbers = memoized(({ speed, armor, wounds, gives }: MonsterRank) =>
  wounds.map((maxWounds) => newHolding('', { gives: { ...gives, speed, armor, maxWounds } })),
);

const holdingsById = memoized((content: Content) => ({
  heroes: new NameCache((id) => {
    const sheet = must(content.heroes[id], `hero ${id}`);
    return [heroNumbers(sheet), holdingOf(sheet)];
  }),
  skills: new NameCache((id) => holdingOf(must(content.skills[id], `skill ${id}`))),
  items: new NameCache((id) => {
    const item = itemOf(content, id);
    return item.kind === 'potion' ? null : { usable: holdingOf(item), stripped: carriedOnly(item) };
  }),
}));

function holdHeroCards(profile: Profile, content: Content, hero: Hero, isStripped: boolean): void {
  const { heroes, skills, items } = holdingsById(content);
  for (const holding of heroes.get(hero.card)) profile.hold(holding);
  if (hero.growth) profile.hold(newHolding(hero.card, hero.growth));
  for (const id of hero.skills) profile.hold(skills.get(id));
  for (const id of hero.equipped) {
    const item = items.get(id);
    if (item) profile.hold(isStripped ? item.stripped : item.usable);
  }
  if (hero.potion) profile.hold(holdingOf(itemOf(content, hero.potion)));
  if (hero.order) profile.hold(holdingOf(content.orders[hero.order]));
}

const hasTokens = ({ tokens }: Figure): boolean => !isEmpty(tokens);

function buildProfile(content: Content, figure: Figure, monsterLevel: number): Profile {
  const profile = new Profile();
  const effects = hasTokens(figure) ? EFFECTS.filter((id) => figure.tokens[id]).map((id) => content.effects[id]) : [];
  if (figure.kind === 'hero') {
    const isStripped = effects.some(({ strips }) => strips);
    holdHeroCards(profile, content, figure, isStripped);
  } else if (figure.kind === 'familiar') {
    const card = must(content.familiars[figure.card], `familiar ${figure.card}`);
    profile.hold(newHolding(card.id, { gives: { speed: card.speed } }));
    profile.hold(holdingOf(card));
  } else {
    profile.hold(must(monsterNumbers(rankOf(content, figure))[monsterLevel], 'a wound rating'));
    const { hooks } = monsterOf(content, figure.card);
    if (figure.extra ?? hooks) profile.hold(newHolding(figure.card, figure.extra ?? {}, hooks));
  }
  for (const boon of figure.boons) profile.hold(newHolding(boon.card, boon, content.feats[boon.card]?.hooks));
  for (const effect of effects) profile.hold(holdingOf(effect));
  for (const slot of profile.named.slice()) {
    const ability = slot < BONUSES.length ? undefined : ABILITIES[slot - BONUSES.length];
    if (ability && (profile.ranks[slot] ?? 0) > 0) profile.hold(holdingOf(content.abilities[ability]));
  }
  return profile;
}

/** By card, then by monster level. The grades come after the levels. */
const plainProfiles = memoized<Content, Record<'normal' | 'master', Map<string, Profile[]>>>(() => ({
  normal: new Map(),
  master: new Map(),
}));

/** Monsters that hold nothing but their card share a profile, in any game. */
export function profileOf(content: Content, figure: Figure, monsterLevel: number): Profile {
  if (figure.kind !== 'monster' || figure.extra || figure.boons.length > 0 || hasTokens(figure))
    return buildProfile(content, figure, monsterLevel);
  const known = plainProfiles(content)[figure.master ? 'master' : 'normal'];
  let byLevel = known.get(figure.card);
  if (!byLevel) known.set(figure.card, (byLevel = []));
  return (byLevel[figure.grade === undefined ? monsterLevel : GRADES.length + figure.grade] ??= buildProfile(
    content,
    figure,
    monsterLevel,
  ));
}
