import type { Card, Content, Law } from '../model/cards';
import { coreLaw } from '../rules/core';
import { featsLaw } from '../rules/feats';
import { attacks } from './abilities/attacks';
import { necromancy } from './abilities/necromancy';
import { presence } from './abilities/presence';
import { strikes } from './abilities/strikes';
import { swallow } from './abilities/swallow';
import { dice } from './dice';
import { effects } from './effects';
import { familiars } from './familiars';
import { fightingFeats } from './feats/fighting';
import { subterfugeFeats } from './feats/subterfuge';
import { wizardryFeats } from './feats/wizardry';
import { baseHeroes } from './heroes/base';
import { expansionHeroes } from './heroes/expansions';
import { copperTreasures } from './items/copper';
import { goldTreasures } from './items/gold';
import { potions } from './items/potions';
import { questItems } from './items/quest';
import { relics } from './items/relics';
import { shopItems } from './items/shop';
import { silverTreasures } from './items/silver';
import { monsterEgg, monsters } from './monsters';
import { orders } from './orders';
import { fightingSkills } from './skills/fighting';
import { subterfugeSkills } from './skills/subterfuge';
import { wizardrySkills } from './skills/wizardry';
import { terrain } from './terrain';

export function byId<C extends Pick<Card, 'id'>>(cards: readonly C[]): Record<string, C> {
  return Object.fromEntries(cards.map((card) => [card.id, card]));
}

/** Every component of the first edition, with the laws that a mode adds. */
export function contentWith(laws: readonly Law[]): Content {
  const feats = [...fightingFeats, ...subterfugeFeats, ...wizardryFeats];
  return {
    dice: byId(dice),
    heroes: byId([...baseHeroes, ...expansionHeroes]),
    monsters: byId([...monsters, monsterEgg]),
    familiars: byId(familiars),
    skills: byId([...fightingSkills, ...subterfugeSkills, ...wizardrySkills]),
    feats: byId(feats),
    items: byId([
      ...shopItems,
      ...potions,
      ...copperTreasures,
      ...silverTreasures,
      ...goldTreasures,
      ...relics,
      ...questItems,
    ]),
    abilities: byId([...attacks, ...strikes, ...presence, swallow, necromancy]) as Content['abilities'],
    effects,
    orders,
    terrain: byId(terrain),
    laws: byId([coreLaw, featsLaw(feats), ...laws]),
    templates: {
      breath: { origin: 'house', widths: [1, 3, 3, 3, 5, 5, 5] },
      bolt: { origin: 'house', widths: [1, 1, 1, 1, 1, 1, 1, 1] },
    },
  };
}
