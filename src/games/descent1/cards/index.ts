import type { Card, Content, Law } from '../model/cards';
import type { OverlordCard } from '../model/overlord';
import { coreLaw } from '../rules/core';
import { featsLaw } from '../rules/feats';
import { uniformCards } from '../rules/shapes';
import { attacks } from './abilities/attacks';
import { bodyguard } from './abilities/bodyguard';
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
import { darkRelics } from './items/dark-relics';
import { goldTreasures } from './items/gold';
import { potions } from './items/potions';
import { questItems } from './items/quest';
import { relics } from './items/relics';
import { shopItems } from './items/shop';
import { silverTreasures } from './items/silver';
import { withGrades } from './monster-grades';
import { icePillar, monsterEgg, monsters } from './monsters';
import { orders } from './orders';
import { rollingTerrain } from './rolling-terrain';
import { fightingSkills } from './skills/fighting';
import { subterfugeSkills } from './skills/subterfuge';
import { wizardrySkills } from './skills/wizardry';
import { terrain } from './terrain';
import { villager } from './villager';

export function byId<C extends Pick<Card, 'id'>>(cards: readonly C[]): Record<string, C> {
  return Object.fromEntries(uniformCards(cards).map((card) => [card.id, card]));
}

/** Every component of the first edition, with the laws and cards that the modes add. */
export function contentWith(laws: readonly Law[], overlordCards: readonly OverlordCard[]): Content {
  const feats = [...fightingFeats, ...subterfugeFeats, ...wizardryFeats];
  return {
    dice: byId(dice),
    heroes: byId([...baseHeroes, ...expansionHeroes]),
    monsters: byId([...monsters.map(withGrades), monsterEgg, icePillar, villager]),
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
      ...darkRelics,
      ...questItems,
    ]),
    abilities: byId([...attacks, ...strikes, ...presence, swallow, necromancy, bodyguard]) as Content['abilities'],
    effects,
    orders,
    terrain: byId([...terrain, ...rollingTerrain]),
    laws: byId([coreLaw, featsLaw(feats), ...laws]),
    overlordCards: byId(overlordCards),
    templates: {
      breath: { origin: 'house', widths: [1, 3, 3, 3, 5, 5, 5] },
      bolt: { origin: 'house', widths: [1, 1, 1, 1, 1, 1, 1, 1] },
    },
  };
}
