import type { Card, Content, ItemCard } from '../model/cards';

const DECKS = [
  'items',
  'skills',
  'feats',
  'heroes',
  'monsters',
  'familiars',
  'effects',
  'orders',
  'abilities',
  'terrain',
  'laws',
] as const;

/** Any card, ability, order, terrain or law by its id. A card comes before the ability or familiar of its name that it grants. */
export function cardById(content: Content, id: string): Card | undefined {
  for (const deck of DECKS) {
    const cards: Readonly<Record<string, Card>> = content[deck];
    if (Object.hasOwn(cards, id)) return cards[id];
  }
  return undefined;
}

export function cardName(content: Content, id: string): string {
  return cardById(content, id)?.name ?? id;
}

/** An item's name as a sentence has it: "the Axe", "Pico", "Aldar's Mirror". */
export function the({ name, proper }: Pick<ItemCard, 'name' | 'proper'>): string {
  return proper ? name : `the ${name.startsWith('The ') ? name.slice(4) : name}`;
}

/** One of a kind, as a sentence has it: "a Beastman", "an Ogre", "The Miller". */
export function oneOf(kind: string): string {
  return kind.startsWith('The ') ? kind : `${/^[aeiou]/i.test(kind) ? 'an' : 'a'} ${kind}`;
}
