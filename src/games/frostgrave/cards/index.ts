import type { Card, Content } from '../model/cards';
import { arrows, webbed } from './arrows';
import { bestiary } from './bestiary';
import { encounters } from './encounters';
import { firearms, gunUpgrades } from './firearms';
import { horses, trainings, unridden } from './horses';
import { injuries } from './injuries';
import { items } from './items';
import { laws } from './laws';
import { orders } from './orders';
import { potionEffects, potions } from './potions';
import { soldiers } from './soldiers';
import { spellEffects, spells } from './spells';
import { traits } from './traits';
import { tricks } from './tricks';
import { weapons } from './weapons';

export function byId<Kind extends Card>(...lists: (readonly Kind[])[]): Record<string, Kind> {
  return Object.fromEntries(lists.flat().map((card) => [card.id, card]));
}

export const cards: Pick<Content, 'profiles' | 'gear' | 'spells' | 'effects' | 'encounters'> = {
  profiles: byId(soldiers, bestiary),
  gear: byId(weapons, firearms, potions, items, arrows, horses),
  spells: byId(spells),
  effects: byId(traits, laws, spellEffects, gunUpgrades, trainings, orders, tricks, injuries, potionEffects, [
    unridden,
    webbed,
  ]),
  encounters,
};
