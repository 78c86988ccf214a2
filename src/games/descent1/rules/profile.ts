import { must } from '../../../kernel/lists';
import type { Content, Gifts, ItemCard, MonsterRank, SurgeLine } from '../model/cards';
import type { Hooks } from '../model/hooks';
import { type AttackType, addRanks, EFFECTS, type Keyword, type Ranks } from '../model/keywords';
import type { Figure, Hero, Monster } from '../model/state';

/** One hook of one card, with its types forgotten. `Scene` restores them by the hook's name. */
export interface Hook {
  card: string;
  run: (...parameters: never[]) => unknown;
}

export type HookKind = 'modify' | 'on' | 'may';
export type HookIndex<Entry = Hook> = Record<HookKind, Map<string, Entry[]>>;

/** All that a figure holds, added up and indexed. It is derived, and never stored. */
export interface Profile {
  ranks: Map<Keyword, number>;
  /** Ranks for its attacks, by type. */
  attacks: Record<AttackType, Ranks>;
  armorAgainst: Record<AttackType, number>;
  surges: SurgeLine[];
  immune: Set<string>;
  own: HookIndex;
  /** Hooks that run for any figure, if it has some. */
  any: [HookKind, string, Hook][];
}

export function emptyIndex<Entry>(): HookIndex<Entry> {
  return { modify: new Map(), on: new Map(), may: new Map() };
}

export function addHook<Entry>(index: HookIndex<Entry>, kind: HookKind, name: string, entry: Entry): void {
  const entries = index[kind].get(name);
  if (entries) entries.push(entry);
  else index[kind].set(name, [entry]);
}

type Listing = [HookKind, string, Hook][];
const listings = new WeakMap<Hooks<never>, { own: Listing; any: Listing }>();

export function listHooks(card: string, hooks: Hooks<never>): { own: Listing; any: Listing } {
  let listed = listings.get(hooks);
  if (!listed || (listed.own[0] ?? listed.any[0])?.[2].card !== card) {
    const list = (kind: HookKind, table: object = {}): Listing =>
      Object.entries(table).map(([name, run]) => [kind, name, { card, run: run as Hook['run'] }]);
    listed = {
      own: [...list('modify', hooks.modify), ...list('on', hooks.on), ...list('may', hooks.may)],
      any: [...list('modify', hooks.modifyAny), ...list('on', hooks.onAny), ...list('may', hooks.mayAny)],
    };
    listings.set(hooks, listed);
  }
  return listed;
}

type Held = Gifts & { id: string; hooks?: Hooks<never> | undefined };

export function rankOf(content: Content, monster: Pick<Monster, 'card' | 'master'>): MonsterRank {
  return must(content.monsters[monster.card], `monster ${monster.card}`)[monster.master ? 'master' : 'normal'];
}

export function itemOf(content: Content, id: string): ItemCard {
  return content.items[id] ?? must<ItemCard>(undefined, `item ${id}`);
}

/** What is left of an item that cannot be used: the limits that it raises, so that nothing has to be given up. */
function carriedOnly({ id, gives = {} }: ItemCard): Held {
  const { maxWounds = 0, maxFatigue = 0, hands = 0, otherSlots = 0, packSlots = 0 } = gives;
  return { id, gives: { maxWounds, maxFatigue, hands, otherSlots, packSlots } };
}

function heldByHero(content: Content, hero: Hero): Held[] {
  const sheet = must(content.heroes[hero.card], `hero ${hero.card}`);
  const { wounds: maxWounds, fatigue: maxFatigue, armor, speed } = sheet;
  const isStripped = EFFECTS.some((effect) => hero.tokens[effect] && content.effects[effect].strips);
  const limits = { hands: 2, otherSlots: 2, packSlots: 3, featLimit: 4, glyphFeats: 1, fatigueDice: 1 };
  return [
    { id: sheet.id, gives: { maxWounds, maxFatigue, armor, speed, ...limits } },
    sheet,
    ...hero.skills.map((id) => must(content.skills[id], `skill ${id}`)),
    ...hero.equipped
      .map((id) => itemOf(content, id))
      .filter((item) => item.kind !== 'potion')
      .map((item) => (isStripped ? carriedOnly(item) : item)),
    ...(hero.potion ? [itemOf(content, hero.potion)] : []),
    ...(hero.order ? [content.orders[hero.order]] : []),
  ];
}

function heldBy(content: Content, figure: Figure, monsterLevel: number): Held[] {
  if (figure.kind === 'hero') return heldByHero(content, figure);
  if (figure.kind === 'familiar') {
    const card = must(content.familiars[figure.card], `familiar ${figure.card}`);
    return [{ id: card.id, gives: { speed: card.speed } }, card];
  }
  const { speed, armor, wounds, gives } = rankOf(content, figure);
  return [
    { id: figure.card, gives: { ...gives, speed, armor, maxWounds: wounds[monsterLevel] ?? 0 } },
    { id: figure.card, ...figure.extra, hooks: content.monsters[figure.card]?.hooks },
  ];
}

function buildProfile(content: Content, figure: Figure, monsterLevel: number): Profile {
  const ranks: Ranks = {};
  const profile: Profile = {
    ranks: new Map(),
    attacks: { melee: {}, ranged: {}, magic: {} },
    armorAgainst: { melee: 0, ranged: 0, magic: 0 },
    surges: [],
    immune: new Set(),
    own: emptyIndex(),
    any: [],
  };
  const hold = (held: Held): void => {
    addRanks(ranks, held.gives);
    for (const type in held.attacks) addRanks(profile.attacks[type as AttackType], held.attacks[type as AttackType]);
    for (const type in held.armorAgainst)
      profile.armorAgainst[type as AttackType] += held.armorAgainst[type as AttackType] ?? 0;
    if (held.surges) profile.surges.push(...held.surges);
    if (held.immune) for (const id of held.immune) profile.immune.add(id);
    if (!held.hooks) return;
    const { own, any } = listHooks(held.id, held.hooks);
    for (const [kind, name, hook] of own) addHook(profile.own, kind, name, hook);
    profile.any.push(...any);
  };

  heldBy(content, figure, monsterLevel).forEach(hold);
  for (const boon of figure.boons) hold({ ...boon, id: boon.card, hooks: content.feats[boon.card]?.hooks });
  for (const effect of EFFECTS) if (figure.tokens[effect]) hold(content.effects[effect]);
  const abilities: Partial<Record<Keyword, Held>> = content.abilities;
  for (const keyword of Object.keys(ranks) as Keyword[]) {
    const ability = abilities[keyword];
    if (ability && (ranks[keyword] ?? 0) > 0) hold(ability);
  }
  for (const name in ranks) {
    const keyword = name as Keyword;
    const rank = ranks[keyword] ?? 0;
    profile.ranks.set(keyword, rank);
    if (FIGURE_ONLY.has(keyword)) continue;
    for (const attack of Object.values(profile.attacks)) attack[keyword] = (attack[keyword] ?? 0) + rank;
  }
  return profile;
}

const MOST_REMEMBERED = 2000;
const remembered = new WeakMap<Content, Map<string, Profile>>();

/** Figures that hold the same cards share a profile, in any game. */
export function profileOf(content: Content, figure: Figure, monsterLevel: number): Profile {
  if (figure.boons.length > 0 || (figure.kind === 'monster' && figure.extra))
    return buildProfile(content, figure, monsterLevel);
  let key = `${figure.kind} ${figure.card} ${Object.keys(figure.tokens).join()} `;
  if (figure.kind === 'monster') key += `${monsterLevel}${figure.master ? ' master' : ''}`;
  if (figure.kind === 'hero')
    key += `${figure.skills.join()} ${figure.equipped.join()} ${figure.potion ?? ''} ${figure.order ?? ''}`;
  let profiles = remembered.get(content);
  if (!profiles || profiles.size > MOST_REMEMBERED) remembered.set(content, (profiles = new Map<string, Profile>()));
  let profile = profiles.get(key);
  if (!profile) profiles.set(key, (profile = buildProfile(content, figure, monsterLevel)));
  return profile;
}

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
]);
