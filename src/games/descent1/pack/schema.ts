import { z } from 'zod';
import { fields, prose, whole } from '../../../script/fields';
import { CARD, cardName, deck, idsIn, some } from '../../packs/deck';
import { origin, PACK_HEADING } from '../../packs/stack';
import type { Content } from '../model/cards';
import {
  ABILITIES,
  ATTACK_TYPES,
  BONUSES,
  CATEGORIES,
  DISCIPLINES,
  EFFECTS,
  GRADES,
  type Ranks,
  TIERS,
} from '../model/keywords';
import { TREACHERY } from '../model/overlord';
import { COOP_VERBS, QUEST_VERBS } from '../script/effect';
import { effectsSchema, groupSchema } from '../script/schema';
import type { Cards } from './cards';

const each = <Key extends string, Field extends z.ZodType>(keys: readonly Key[], field: Field): Record<Key, Field> =>
  Object.fromEntries(keys.map((key) => [key, field])) as Record<Key, Field>;

const flag = z.boolean();
const small = whole(0, 20);
const price = whole(0, 9999);
const ranks: z.ZodType<Ranks> = some(each([...BONUSES, ...ABILITIES], whole(-99, 99)));
const surges = z.array(fields({ cost: whole(1, 9), gives: ranks })).max(6);
const attackType = z.enum(ATTACK_TYPES);
const discipline = z.enum(DISCIPLINES);
const shield = z.enum(['green', 'yellow', 'red']);
const health = whole(1, 999);
const face = some({
  miss: flag,
  range: whole(0, 9),
  damage: whole(0, 9),
  surges: whole(0, 4),
  enhancement: whole(0, 4),
});
const template = fields({
  origin: origin.optional(),
  widths: z
    .array(
      whole(1, 15).refine((width) => width % 2 === 1, 'A row is centred on the attacker, so give it an odd width.'),
    )
    .min(1)
    .max(15),
});

/** The content as effects see it, once the pack's new monsters and items are in. */
function withNewNames({ content, campaign }: Cards, written: Readonly<Record<string, unknown>>): Content {
  const added = <Card>(cards: Readonly<Record<string, Card>>, ids: string[]): Record<string, Card> => ({
    ...Object.fromEntries(ids.map((id) => [id, { id } as Card])),
    ...cards,
  });
  const monsters = idsIn(campaign.monsters, written.monsters).slice(Object.keys(campaign.monsters).length);
  return {
    ...content,
    monsters: added(content.monsters, monsters),
    items: added(content.items, idsIn(content.items, written.items)),
  };
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the pack's type is inferred from this
export function packSchema(cards: Cards, written: Readonly<Record<string, unknown>>) {
  const content = withNewNames(cards, written);
  const { realm } = cards.campaign;
  const overland = (written.overland ?? {}) as { places?: unknown };
  const dice = z.array(z.enum(idsIn(content.dice, written.dice))).max(10);
  const place = z.enum(idsIn(realm.places, overland.places));
  const effects = effectsSchema(content, QUEST_VERBS);
  const groups = z.array(groupSchema(content)).min(1).max(6);
  const gifts = {
    gives: ranks,
    attacks: some(each(ATTACK_TYPES, ranks)),
    armorAgainst: some(each(ATTACK_TYPES, small)),
    surges,
    immune: z.array(z.enum([...new Set([...ABILITIES, ...EFFECTS, ...Object.keys(content.terrain)])])).max(20),
  };
  const rank = some({
    speed: small,
    armor: whole(0, 99),
    wounds: z.union(
      [health, z.tuple([health, health, health, health])],
      'Give one number, or four: for 2 to 5 players.',
    ),
    dice,
    gives: ranks,
  });
  const drawn = { like: cardName, name: cardName, origin, story: prose, do: effects, copies: small };
  const { name } = CARD;
  return fields({
    ...PACK_HEADING,
    game: z.literal('descent1'),
    dice: deck(some({ like: cardName, name, origin, faces: z.array(face).length(6) })),
    templates: some({ breath: template, bolt: template }).optional(),
    heroes: deck(
      some({
        ...CARD,
        ...gifts,
        wounds: whole(1, 99),
        fatigue: small,
        armor: small,
        speed: whole(1, 20),
        conquest: whole(1, 9),
        traits: some(each(ATTACK_TYPES, whole(0, 5))),
        skills: some(each(DISCIPLINES, whole(0, 3))),
      }),
    ),
    monsters: deck(
      some({
        ...CARD,
        size: z.enum(['1x1', '1x2', '2x2', '2x3']),
        type: attackType,
        category: z.enum(CATEGORIES),
        figures: z.tuple([whole(1, 24), whole(1, 24)]),
        normal: rank,
        master: rank,
        grades: some(each(GRADES, some({ normal: rank, master: rank }))),
      }),
    ),
    items: deck(
      some({
        ...CARD,
        ...gifts,
        kind: z.enum(['weapon', 'shield', 'armor', 'other']),
        deck: z.enum(['shop', ...TIERS, 'relic', 'quest']),
        copies: small,
        cost: price,
        hands: whole(0, 2),
        traits: z.array(z.enum(['rune', 'staff', 'cursed'])).max(3),
        weapon: some({ type: attackType, dice: dice.min(1), gives: ranks, surges, offHand: ranks }),
        shield: some({ cancels: whole(1, 20), evenDirect: flag }),
        speedCap: whole(1, 20),
        barsRunes: flag,
      }),
    ),
    skills: deck(some({ ...CARD, ...gifts, discipline })),
    feats: deck(some({ ...CARD, discipline, copies: small })),
    overlord: deck(
      some({
        ...CARD,
        cost: whole(0, 99),
        value: small,
        basic: small,
        expansion: small,
        treachery: some({ colour: z.enum(TREACHERY), cost: whole(1, 9), copies: small }),
        spawns: z
          .array(
            fields({
              monster: z.enum(Object.keys(content.monsters)),
              normal: whole(0, 12).default(0),
              master: whole(0, 12).default(0),
            }).refine(({ normal, master }) => normal + master > 0, 'It spawns nothing. Add "normal" or "master".'),
          )
          .min(1)
          .max(4),
        do: effectsSchema(content, [...QUEST_VERBS, ...COOP_VERBS]),
      }),
    ),
    eventCards: deck(some({ ...drawn, reward: effects })),
    doorCards: deck(some({ ...drawn, reward: effects })),
    monsterCards: deck(
      some({ ...drawn, monsters: groups, rolled: fields({ enhancement: groups, surge: groups, blank: groups }) }),
    ),
    overland: some({
      places: deck(
        some({
          name,
          origin,
          x: whole(0, 1000),
          y: whole(0, 700),
          land: z.enum(['plain', 'forest', 'marsh', 'hills', 'mountains', 'river', 'waste', 'snow']),
          skills: z.array(z.enum(idsIn(cards.campaign.skills, written.skills))).max(20),
        }),
      ),
      trails: z
        .array(
          fields({
            ends: z.tuple([place, place]),
            kind: z.enum(['road', 'river', 'secret']).default('road'),
            shield,
            dice: whole(0, 5),
          }),
        )
        .max(400),
      without: z.array(z.tuple([place, place])).max(400),
      onlyTheseTrails: flag,
    }).optional(),
  });
}

export type Pack = z.infer<ReturnType<typeof packSchema>>;
export type Written<Section extends keyof Pack> =
  NonNullable<Pack[Section]> extends Record<string, infer Change> ? Change : never;
