import { z } from 'zod';
import { fields, whole } from '../../script/fields';
import { amended, CARD, deck, idsIn, some } from '../packs/deck';
import { type Laying, PACK_HEADING, type PackStack, packStack } from '../packs/stack';
import { content } from './content';
import type { Content, Profile } from './model/cards';
import { STATS } from './model/warband';

const bonus = whole(-10, 20);
const price = whole(0, 9999);
const stats = some({
  move: whole(0, 20),
  fight: bonus,
  shoot: bonus,
  armour: whole(0, 30),
  will: bonus,
  health: whole(1, 99),
});
const gives = some({ move: bonus, fight: bonus, shoot: bonus, armour: bonus, will: bonus, health: bonus });

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the pack's type is inferred from this
function packSchema({ gear, profiles, effects }: Content, written: Readonly<Record<string, unknown>>) {
  const traits = Object.values(effects).flatMap(({ id, kind }) => (kind === 'trait' ? id : []));
  const profile = {
    ...CARD,
    stats,
    gear: z.array(z.enum(idsIn(gear, written.items))).max(6),
    traits: z.array(z.enum(traits)).max(8),
  };
  const { name, origin } = CARD;
  const creature = z.enum(idsIn(ofKind(profiles, true), written.creatures));
  return fields({
    ...PACK_HEADING,
    game: z.literal('frostgrave'),
    soldiers: deck(some({ ...profile, price, slots: whole(0, 6) })),
    creatures: deck(some({ ...profile, bounty: price })),
    items: deck(
      some({
        ...CARD,
        kind: z.enum(['weapon', 'armour', 'item']),
        price,
        resale: price,
        gives,
        power: whole(1, 20),
        melee: some({ grip: z.enum(['sidearm', 'hand', 'two-handed', 'staff']), damage: bonus, fight: bonus }),
        missile: some({ range: whole(1, 72), damage: bonus, shoot: bonus, reloads: z.boolean() }),
      }),
    ),
    spells: deck(some({ name, origin, number: whole(1, 30) })),
    encounters: z
      .array(
        fields({
          level: whole(1, content.encounters.length),
          roll: whole(1, 20),
          creatures: z.array(creature).min(1).max(6),
        }),
      )
      .max(60)
      .optional(),
  });
}

type Pack = z.infer<ReturnType<typeof packSchema>>;

const ofKind = (profiles: Content['profiles'], creatures: boolean): Record<string, Profile> =>
  Object.fromEntries(Object.entries(profiles).filter(([, { kind }]) => (kind === 'creature') === creatures));

function lay(old: Content, pack: Pack, laying: Laying): Content {
  const soldiers = amended(
    ofKind(old.profiles, false),
    pack.soldiers,
    {
      at: ['soldiers'],
      noun: 'soldier',
      needs: { '': ['stats'], stats: STATS },
      blank: { kind: 'soldier', slots: 1 },
      finish(soldier, { isNew, complain }) {
        if (isNew && (soldier.kind !== 'soldier' || soldier.price === undefined))
          complain([], 'A new one needs a "price", and can only be like a plain soldier.');
        return soldier;
      },
    },
    laying,
  );
  const creatures = amended(
    ofKind(old.profiles, true),
    pack.creatures,
    {
      at: ['creatures'],
      noun: 'creature',
      needs: { '': ['stats'], stats: STATS },
      blank: { kind: 'creature', slots: 0 },
    },
    laying,
  );
  for (const id of Object.keys(creatures))
    if (id in soldiers)
      laying.complain(
        [id in old.profiles && old.profiles[id]?.kind === 'creature' ? 'soldiers' : 'creatures', id],
        `"${id}" cannot be both a soldier and a creature.`,
      );
  const encounters = old.encounters.map(({ upTo, rows }) => ({ upTo, rows: [...rows] }));
  for (const [index, { level, roll, creatures: met }] of (pack.encounters ?? []).entries()) {
    const rows = encounters[level - 1]?.rows ?? [];
    if (roll > rows.length) laying.complain(['encounters', index, 'roll'], `The table has ${rows.length} rows.`);
    else rows[roll - 1] = met;
  }
  return {
    ...old,
    encounters,
    profiles: { ...old.profiles, ...soldiers, ...creatures },
    spells: amended(old.spells, pack.spells, { at: ['spells'], noun: 'spell' }, laying),
    gear: amended(
      old.gear,
      pack.items,
      {
        at: ['items'],
        noun: 'item',
        needs: { '': ['kind', 'price'], melee: ['grip', 'damage'], missile: ['range', 'damage'] },
        finish(item, { complain }) {
          if (item.kind === 'armour' && !item.make && !old.gear[item.id])
            complain([], 'New armour needs "like", to say whether it is a suit or a shield.');
          return item;
        },
      },
      laying,
    ),
  };
}

export const packs: PackStack<Content> = packStack<Content, Pack>({ builtIn: content, schema: packSchema, lay });
