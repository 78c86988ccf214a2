import type { ItemCard, ItemKind } from '../../../../games/descent1/model/cards';
import type { AttackType, Discipline } from '../../../../games/descent1/model/keywords';
import { capitalised } from '../../../../kernel/words';
import type { IconName } from '../../../art/icon-names';
import { emblemOf } from '../board/emblems';
import { content } from '../in-use';
import { PICTURES } from './pictures';

export interface Look {
  icon: IconName;
  /** Its deck, which gives the frame its colour. */
  suit: string;
  /** What kind of card it is, in words. */
  kind: string;
}

export const ATTACK_ICONS: Record<AttackType, IconName> = {
  melee: 'broadsword',
  ranged: 'crossbow',
  magic: 'magic-swirl',
};

export const DISCIPLINE_ICONS: Record<Discipline, IconName> = {
  fighting: 'crossed-swords',
  subterfuge: 'hooded-assassin',
  wizardry: 'magic-palm',
};

const ITEM_ICONS: Record<ItemKind, IconName> = {
  weapon: 'broadsword',
  shield: 'round-shield',
  armor: 'breastplate',
  other: 'gem-pendant',
  potion: 'round-potion',
  carried: 'knapsack',
  cache: 'open-treasure-chest',
};

/** Only a picture hangs on these, so a name is evidence enough. */
const NAMED_ICONS: readonly (readonly [RegExp, IconName])[] = [
  [/\baxe\b/i, 'battle-axe'],
  [/\b(dagger|knife)\b/i, 'plain-dagger'],
  [/hammer|\bmace\b|morning star/i, 'warhammer'],
  [/\bbow\b/i, 'high-shot'],
  [/\bring\b/i, 'ring'],
  [/\bboots\b/i, 'boots'],
  [/\b(cloak|robe|tunic)s?\b/i, 'robe'],
  [/healing potion/i, 'health-potion'],
];

function iconOf(item: ItemCard): IconName {
  const picture = PICTURES[item.id];
  if (picture) return picture;
  if (item.traits?.includes('rune')) return 'rune-stone';
  if (item.traits?.includes('staff')) return 'wizard-staff';
  const named = NAMED_ICONS.find(([pattern]) => pattern.test(item.name));
  if (named) return named[1];
  return item.weapon ? ATTACK_ICONS[item.weapon.type] : ITEM_ICONS[item.kind];
}

function itemLook(item: ItemCard): Look {
  const noun = item.kind === 'other' || item.kind === 'carried' ? 'item' : item.kind;
  const deck = item.deck === 'potion' ? '' : `${item.deck.replace('-', ' ')} `;
  return { icon: iconOf(item), suit: item.deck, kind: capitalised(deck + noun) };
}

export function lookOf(id: string): Look {
  const item = content.items[id];
  if (item) return itemLook(item);
  const discipline = (content.skills[id] ?? content.feats[id])?.discipline;
  if (discipline) {
    const kind = `${capitalised(discipline)} ${content.skills[id] ? 'skill' : 'feat'}`;
    const [familiar] = content.skills[id]?.familiars ?? [];
    const picture = familiar ? emblemOf(familiar).icon : PICTURES[id];
    return { icon: picture ?? DISCIPLINE_ICONS[discipline], suit: discipline, kind };
  }
  if (content.laws[id]) return { icon: 'pentacle', suit: 'dark', kind: 'Dark power' };
  return { icon: emblemOf(id).icon, suit: 'quest', kind: content.familiars[id] ? 'Familiar' : 'Ability' };
}
