import { z } from 'zod';
import { fields, slug, whole } from '../../../script/fields';
import { CARD, deck, idsIn, some } from '../../packs/deck';
import { origin, PACK_HEADING } from '../../packs/stack';
import { cards as builtIn, type Cards } from '../cards';
import type { Surge } from '../model/powers';
import { ATTACK_DICE, CONDITIONS, DEFENSE_DICE } from '../model/state';
import { TRAITS } from '../quest/schema';

const small = whole(0, 20);
const attribute = whole(0, 6);
const attributes = some({ might: attribute, knowledge: attribute, willpower: attribute, awareness: attribute });
const defense = z.array(z.enum(DEFENSE_DICE)).max(5);
const archetype = z.enum(['warrior', 'healer', 'mage', 'scout']);
const size = z.enum(['1x1', '1x2', '2x2', '2x3']);
const pair = z.tuple([whole(0, 9), whole(0, 9)]);
const attackFace = some({ miss: z.literal(true), range: whole(0, 9), hearts: whole(0, 9), surges: whole(0, 3) });
const attackDie = fields({ faces: z.array(attackFace).length(6) });
const defenseDie = fields({ faces: z.array(some({ shields: whole(0, 9) })).length(6) });
const keyword = z.enum(['fly', 'slips-past', 'pierce-proof', 'condition-proof', 'hazard-proof', 'no-runes']);

/** The surges whose rule is code, by the name that they start with, such as `knockback`. */
function namedSurges({ arms }: Cards): Record<string, Surge> {
  const coded = Object.values(arms).flatMap(({ surges }) => surges.filter(({ before, after }) => before ?? after));
  return Object.fromEntries(
    coded.map((surge) => [surge.text.replace(/:.*/, '').toLowerCase().replaceAll(' ', '-'), surge]),
  );
}

export const NAMED_SURGES = namedSurges(builtIn);

export const surge = some({
  cost: whole(1, 3),
  damage: whole(1, 20),
  range: whole(1, 20),
  pierce: whole(1, 20),
  condition: z.enum(CONDITIONS),
  blast: z.literal(true),
  like: z.enum(Object.keys(NAMED_SURGES)),
}).refine(
  (written) => Object.keys(written).some((field) => field !== 'cost'),
  'This surge does nothing. Say what it gives.',
);

const weapon = some({
  type: z.enum(['melee', 'ranged']),
  dice: z.array(z.enum(ATTACK_DICE)).min(1).max(6),
  reach: z.literal(true),
  pierce: small,
  range: small,
  surges: z.array(surge).max(6),
});

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the pack's type is inferred from this
export function packSchema(cards: Cards, written: Readonly<Record<string, unknown>>) {
  const added = idsIn(cards.powers, written.cards).slice(Object.keys(cards.powers).length);
  const abilities = Object.values(cards.powers).flatMap(({ id, kind }) =>
    kind === 'ability' || kind === 'feat' ? id : [],
  );
  const powers = z.array(z.enum([...abilities, ...added])).max(8);
  const form = some({ speed: small, health: whole(1, 99), defense, attributes, powers, attack: weapon });
  const ranks = some({ minion: form, master: form });
  const parties = some({ two: form, three: form, four: form });
  const { like, name } = CARD;
  return fields({
    ...PACK_HEADING,
    game: z.literal('descent2'),
    dice: some({
      ...Object.fromEntries(ATTACK_DICE.map((id) => [id, attackDie])),
      ...Object.fromEntries(DEFENSE_DICE.map((id) => [id, defenseDie])),
    }).optional(),
    heroes: deck(
      some({
        like,
        name,
        origin,
        archetype,
        speed: whole(1, 20),
        health: whole(1, 99),
        stamina: small,
        defense,
        attributes,
        powers,
      }),
    ),
    monsters: deck(
      some({
        like,
        name,
        origin,
        size,
        traits: z.array(z.enum(TRAITS)).max(4),
        limits: z.array(pair).length(3),
        act1: ranks,
        act2: ranks,
      }),
    ),
    lieutenants: deck(some({ name, origin, act1: parties, act2: parties })),
    cards: deck(
      some({
        ...CARD,
        kind: z.enum(['item', 'skill', 'ability']),
        health: small,
        stamina: small,
        speed: small,
        defense,
        keywords: z.array(keyword).max(6),
        weapon,
        slot: z.enum(['one-hand', 'two-hands', 'armor', 'other']),
        traits: z.array(slug).max(4),
        gold: whole(0, 999),
        act: z.literal([1, 2]),
        calling: z.enum([...new Set(Object.values(cards.powers).flatMap(({ calling }) => calling ?? []))]),
        xp: whole(0, 3),
        copies: whole(1, 4),
      }),
    ),
  });
}

export type Pack = z.infer<ReturnType<typeof packSchema>>;
export type Written<Section extends 'cards' | 'monsters'> = NonNullable<Pack[Section]>[string];
export type Form = NonNullable<NonNullable<Written<'monsters'>['act1']>['minion']>;
