import { z } from 'zod';
import { fields, prose, SLUG } from '../../script/fields';
import { valueAt } from '../../script/mend';
import type { Path } from '../../script/read';
import { didYouMean, looseName, slugOf } from '../../script/spelling';
import { type Laying, type Origin, origin } from './stack';

export const MOST_IN_A_DECK = 500;

export const cardName = z.string().min(1).max(60);

/** The fields of any card in a pack. */
export const CARD = { like: cardName, name: cardName, origin, text: prose };

type Optional<Shape extends z.ZodRawShape> = { [Field in keyof Shape]: z.ZodOptional<Shape[Field]> };

/** Fields of which any may be left as they are. */
export function some<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Optional<Shape>, z.core.$strict> {
  const entries = Object.entries(shape).map(([name, field]) => [name, z.optional(field)]);
  return fields(Object.fromEntries(entries) as Optional<Shape>);
}

/** Changes to cards, by name or id. */
export function deck<Change extends z.ZodType>(change: Change): z.ZodOptional<z.ZodRecord<z.ZodString, Change>> {
  return z
    .record(z.string(), change)
    .refine((cards) => Object.keys(cards).length <= MOST_IN_A_DECK, `A deck holds at most ${MOST_IN_A_DECK} cards.`)
    .optional();
}

interface Named {
  id: string;
  name: string;
}

type Cards<Card> = Readonly<Record<string, Card>>;

/** By id or, failing that, by name. */
function cardsCalled<Card extends Named>(cards: Cards<Card>): (name: string) => Card | undefined {
  const all = Object.values(cards);
  const byName = all.toReversed().map((card) => [looseName(card.name), card] as const);
  const known = new Map([...byName, ...all.map((card) => [looseName(card.id), card] as const)]);
  return (name) => known.get(looseName(name));
}

/** The ids of a deck, with those that a pack's unchecked section adds. */
export function idsIn(cards: Cards<Named>, section: unknown): string[] {
  const find = cardsCalled(cards);
  const names = isFields(section) ? Object.keys(section).slice(0, MOST_IN_A_DECK) : [];
  return [...Object.keys(cards), ...names.filter((name) => !find(name)).map(slugOf)];
}

const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Were these merged, no keyword could ever be taken off a card. */
const REPLACED_WHOLE = ['gives', 'attacks', 'offHand', 'armorAgainst', 'monsters'];

/** A card with some fields changed. Lists are replaced whole. */
export function merged<Card>(card: Card, change: object | undefined): Card {
  const result = { ...card } as Record<string, unknown>;
  for (const [field, value] of Object.entries(change ?? {})) {
    const old = result[field];
    if (value !== undefined)
      result[field] = isFields(value) && isFields(old) && !REPLACED_WHOLE.includes(field) ? merged(old, value) : value;
  }
  return result as Card;
}

export interface Change {
  like?: string | undefined;
  name?: string | undefined;
  origin?: Origin | undefined;
}

/** One card, as it is being changed. */
export interface Entry<Card, Written> {
  change: Written;
  /** The card as it was, or the one that it is like. */
  model: Card | undefined;
  isNew: boolean;
  complain: (path: Path, message: string) => void;
}

export interface Deck<Card, Written> {
  /** Where its changes stand in the pack. */
  at: Path;
  noun: string;
  /** What a card must have, by the field that holds it; the card's own are under `''`. Without this, none can be added. */
  needs?: Readonly<Record<string, readonly string[]>>;
  /** A new card's other fields. */
  blank?: Partial<Card>;
  /** Fields that `finish` lays on itself. */
  own?: readonly (keyof Written)[];
  /** Makes whatever is derived from the changed fields follow them. */
  finish?: (card: Card, entry: Entry<Card, Written>) => Card;
}

function missingFrom(card: unknown, needs: Deck<never, never>['needs'] = {}): string[] {
  return Object.entries(needs).flatMap(([holder, names]) => {
    const path = holder === '' ? [] : [holder];
    if (valueAt(card, path) === undefined) return [];
    return names.flatMap((name) =>
      valueAt(card, [...path, name]) === undefined ? `"${[...path, name].join('.')}"` : [],
    );
  });
}

/** A deck with a pack's changes: a card that it names is amended, and any other is added. */
export function amended<Card extends Named, Written extends Change>(
  cards: Cards<Card>,
  changes: Cards<Written> | undefined,
  { at, noun, needs, blank, own = [], finish }: Deck<NoInfer<Card>, NoInfer<Written>>,
  laying: Laying,
): Record<string, Card> {
  const result: Record<string, Card> = { ...cards };
  const find = cardsCalled(cards);
  const laid = new Map<string, Card>();
  const unknown = (name: string): string => `There is no ${noun} "${name}". ${didYouMean(name, Object.keys(result))}`;

  function cardFrom(key: string, change: Written, complain: Entry<Card, Written>['complain']): Card | string {
    const old = find(key);
    const id = old?.id ?? slugOf(key);
    if (laid.has(looseName(id))) return `This pack has the ${noun} "${id}" twice. Join the two.`;
    if (!old && !needs) return unknown(key);
    if (!old && (!SLUG.test(id) || id in Object.prototype))
      return `"${key}" cannot be an id. Use plain letters and digits, and give the card a "name".`;
    const { like } = change;
    const model = like === undefined ? old : (laid.get(looseName(find(like)?.id ?? like)) ?? find(like));
    if (like !== undefined && !model) return unknown(like);
    const plain = Object.entries(change).filter(([field]) => field !== 'like' && !own.includes(field as keyof Written));
    const start = { ...(model ?? blank), id, name: old?.name ?? key, origin: laying.origin } as unknown as Card;
    const card = merged(start, Object.fromEntries(plain));
    const missing = missingFrom(card, needs).join(', ');
    if (missing) return model ? `It needs ${missing} too.` : `${unknown(key)} A new one needs "like", or ${missing}.`;
    return finish?.(card, { change, model, isNew: !old, complain }) ?? card;
  }

  for (const [key, change] of Object.entries(changes ?? {})) {
    const complain = (path: Path, message: string): void => laying.complain([...at, key, ...path], message);
    const card = cardFrom(key, change, complain);
    if (typeof card === 'string') complain([], card);
    else laid.set(looseName(card.id), (result[card.id] = card));
  }
  return result;
}
