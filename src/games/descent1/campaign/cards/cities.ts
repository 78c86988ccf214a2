import { idOf } from '../../../../kernel/words';
import type { Origin } from '../../model/cards';
import type { AttackType } from '../../model/keywords';
import type { City, PartyUpgrade, Sways } from '../realm';

type Ratings = readonly [defense: number, alchemist: number, market: number, temple: number];

const cityOf =
  (origin: Origin) =>
  (
    name: string,
    [defense, alchemist, market, temple]: Ratings,
    traits: AttackType[],
    text: string,
    special: Sways = {},
  ): City => ({
    id: idOf(name),
    name,
    origin,
    traits,
    text,
    sways: { defense, alchemist, market, temple, ...special },
  });

const [printed, house] = [cityOf('printed'), cityOf('house')];

// biome-ignore format: a table
export const cities: readonly City[] = [
  printed('Tamalir', [4, 2, 2, 5], ['melee', 'ranged', 'magic'], 'A party that ends its week here may buy one upgrade.'),
  printed('Dawnsmoor', [4, 0, 4, 2], ['melee', 'ranged'], "The market's treasures cost 50 coins less.", { treasurePrice: -50 }),
  printed('Forge', [5, 3, 2, 2], ['melee', 'ranged'], "The market's first card is always a weapon, an armor or a shield.", { seeksGear: 1 }),
  house('Frostgate', [5, 2, 2, 3], ['melee', 'magic'], 'Each trait upgrade takes 3 XP less.', { traitXp: -3 }),
  house('Greyhaven', [4, 4, 3, 3], ['magic'], 'A skill takes 5 XP less.', { skillXp: -5 }),
  house('Nerekhall', [3, 5, 3, 1], ['magic'], 'A rumor costs 50 coins less.', { rumorPrice: -50 }),
  house('Riverwatch', [3, 3, 5, 2], ['ranged'], 'The market pays 50 coins more for a treasure.', { salePrice: 50 }),
  house('Vynelvale', [3, 0, 2, 8], ['ranged', 'magic'], "The temple's healing also lifts all curses and poison.", { cleanses: 1 }),
];

const upgrade = (name: string, origin: Origin, text: string, more: Partial<PartyUpgrade>): PartyUpgrade => ({
  id: idOf(name),
  name,
  origin,
  text,
  ...more,
});

// biome-ignore format: a table
export const partyUpgrades: readonly PartyUpgrade[] = [
  upgrade('Magic Boat', 'inferred', 'The party may travel river trails.', { xp: 3, sways: { rivers: 1 } }),
  upgrade("Kerak's Map", 'inferred', 'The party may travel secret trails.', { xp: 3, sways: { secretTrails: 1 } }),
  upgrade('Bazaar', 'inferred', "Tamalir's market rating is 2 higher.", { xp: 3, tamalir: { market: 2 } }),
  upgrade('Guide', 'inferred', 'Each trail rolls one die fewer, but always at least one.', { coins: 300, sways: { trailDice: -1 } }),
  upgrade('Staff of the Wild', 'inferred', 'A move may follow two trails.', { coins: 1000, sways: { moreTrails: 1 } }),
  upgrade('Divine Favor', 'house', "Each hero's death is worth 1 conquest less for each full 25 that the overlord leads by, but always at least 1, and 1 more for each full 25 that the party leads by.", { xp: 2, sways: { favor: 1 } }),
  upgrade('High Walls', 'house', "Tamalir's Defense is 2 higher.", { xp: 5, tamalir: { defense: 2 } }),
  upgrade('Cathedral', 'house', "Tamalir's temple rating is 5 higher.", { xp: 4, tamalir: { temple: 5 } }),
  upgrade('Apothecary', 'house', "Tamalir's alchemist rating is 4 higher.", { xp: 2, tamalir: { alchemist: 4 } }),
  upgrade('Academy', 'house', 'Each trait upgrade in Tamalir takes 2 XP less.', { xp: 4, tamalir: { traitXp: -2 } }),
  upgrade('Watchdog', 'house', 'An ambush is rolled for with one die fewer. With none, there is no ambush.', { coins: 500, sways: { ambushDice: -1 } }),
];
