import { idOf } from '../../../kernel/words';
import type { Archetype, Book, Calling } from '../model/book';
import type { Content, Power } from '../model/powers';
import { abilities } from './abilities';
import { citizens, corruption } from './citizens';
import { cityEvents } from './city-events';
import { bard } from './classes/bard';
import { berserker } from './classes/berserker';
import { conjurer } from './classes/conjurer';
import { disciple } from './classes/disciple';
import { knight } from './classes/knight';
import { necromancer } from './classes/necromancer';
import { runemaster } from './classes/runemaster';
import { shadowWalker } from './classes/shadow-walker';
import { skirmisher } from './classes/skirmisher';
import { spiritspeaker } from './classes/spiritspeaker';
import { thief } from './classes/thief';
import { wildlander } from './classes/wildlander';
import { faces } from './dice';
import { heroEffects, heroes } from './heroes';
import { actOneItems } from './items/act-one';
import { actTwoItems } from './items/act-two';
import { arms, breeds, lieutenants, sheets } from './monsters';
import { basic } from './overlord/basic';
import { magus } from './overlord/magus';
import { saboteur } from './overlord/saboteur';
import { shadowmancer } from './overlord/shadowmancer';
import { universal } from './overlord/universal';
import { warlord } from './overlord/warlord';
import { questEffects } from './quest-effects';
import { relics } from './relics';
import { searchCards } from './search-deck';

export function byId<T extends { id: string }>(list: readonly T[]): Record<string, T> {
  const record: Record<string, T> = Object.create(null) as Record<string, T>;
  for (const each of list) {
    if (each.id in record) throw new Error(`Two cards are called ${each.id}`);
    record[each.id] = each;
  }
  return record;
}

const CLASSES: readonly (readonly [string, Archetype, readonly Power[]])[] = [
  ['Berserker', 'warrior', berserker],
  ['Knight', 'warrior', knight],
  ['Skirmisher', 'warrior', skirmisher],
  ['Disciple', 'healer', disciple],
  ['Spiritspeaker', 'healer', spiritspeaker],
  ['Bard', 'healer', bard],
  ['Necromancer', 'mage', necromancer],
  ['Runemaster', 'mage', runemaster],
  ['Conjurer', 'mage', conjurer],
  ['Thief', 'scout', thief],
  ['Wildlander', 'scout', wildlander],
  ['Shadow Walker', 'scout', shadowWalker],
];

export type Cards = Omit<Book, 'quests'> & Pick<Content, 'faces' | 'powers' | 'arms' | 'cityEvents'>;

/** Everything in the two boxes but the quests. */
export const cards: Cards = {
  faces,
  arms,
  breeds,
  lieutenants,
  sheets: byId([...Object.values(sheets), ...heroes.map(({ sheet }) => sheet)]),
  heroes: byId(heroes.map(({ card }) => card)),
  callings: byId(CLASSES.map(([name, archetype]): Calling => ({ id: idOf(name), name, archetype }))),
  cityEvents: byId(cityEvents),
  powers: byId([
    ...heroes.flatMap(({ powers }) => powers),
    ...heroEffects,
    ...CLASSES.flatMap(([, , deck]) => deck),
    ...abilities,
    ...actOneItems,
    ...actTwoItems,
    ...relics,
    ...searchCards,
    ...basic,
    ...universal,
    ...shadowmancer,
    ...magus,
    ...saboteur,
    ...warlord,
    ...citizens,
    corruption,
    ...questEffects,
  ]),
};
