import type { GearCard, Make } from '../model/cards';
import { named } from './card';

function plain(name: string, make: Make, more: Partial<GearCard>): GearCard {
  return { ...named(name), kind: more.gives ? 'armour' : 'weapon', price: 5, make, ...more };
}

const dagger = plain('Dagger', 'dagger', {
  melee: { grip: 'sidearm', damage: -1 },
  text: 'Beside a hand weapon it gives +1 Fight.',
});
const hand = plain('Hand weapon', 'hand-weapon', { melee: { grip: 'hand', damage: 0 } });
const heavy = plain('Two-handed weapon', 'two-handed-weapon', { melee: { grip: 'two-handed', damage: 2 } });
export const staff = plain('Staff', 'staff', {
  melee: { grip: 'staff', damage: -1 },
  text: "In a fight, the enemy's blows deal 1 less damage.",
});
const bow = plain('Bow', 'bow', { missile: { range: 24, damage: 0 } });
const crossbow = plain('Crossbow', 'crossbow', { missile: { range: 24, damage: 2, reloads: true } });
const leather = plain('Leather armour', 'leather-armour', { gives: { armour: 1 } });
const mail = plain('Mail armour', 'mail-armour', { gives: { armour: 2, move: -1 } });
const shield = plain('Shield', 'shield', { gives: { armour: 1 } });

const LABELS = { fight: 'Fight', shoot: 'Shoot', damage: 'damage' } as const;

function magicWeapon(base: GearCard, bonus: keyof typeof LABELS, amount: number, price: number): GearCard {
  const { melee, missile } = base;
  const damage = bonus === 'damage' ? amount : 0;
  return {
    ...base,
    id: `${base.id}-${bonus}-${amount}`,
    name: `${base.name} (+${amount} ${LABELS[bonus]})`,
    price,
    enchanted: true,
    ...(melee && { melee: { ...melee, damage: melee.damage + damage, ...(bonus === 'fight' && { fight: amount }) } }),
    ...(missile && {
      missile: { ...missile, damage: missile.damage + damage, ...(bonus === 'shoot' && { shoot: amount }) },
    }),
  };
}

function magicArmour(base: GearCard, price: number): GearCard {
  const gives = { ...base.gives, armour: (base.gives?.armour ?? 0) + 1 };
  return { ...base, id: `${base.id}-1`, name: `${base.name} (+1 Armour)`, price, enchanted: true, gives };
}

function protection(name: string): GearCard {
  return { ...named(name), kind: 'item', price: 400, enchanted: true, gives: { armour: 1 } };
}

export const weapons: readonly GearCard[] = [
  dagger,
  hand,
  heavy,
  staff,
  bow,
  crossbow,
  leather,
  mail,
  shield,
  magicWeapon(hand, 'fight', 1, 300),
  magicWeapon(hand, 'fight', 2, 500),
  magicWeapon(hand, 'damage', 2, 300),
  magicWeapon(heavy, 'fight', 1, 300),
  magicWeapon(heavy, 'damage', 1, 200),
  magicWeapon(heavy, 'damage', 2, 400),
  magicWeapon(bow, 'shoot', 1, 300),
  magicWeapon(bow, 'damage', 2, 300),
  magicWeapon(crossbow, 'shoot', 1, 300),
  magicWeapon(crossbow, 'damage', 2, 300),
  magicWeapon(dagger, 'fight', 1, 300),
  magicWeapon(dagger, 'damage', 1, 200),
  magicWeapon(dagger, 'damage', 2, 300),
  magicArmour(leather, 300),
  magicArmour(mail, 400),
  protection('Ring of Protection'),
  protection('Cloak of Protection'),
  magicWeapon(staff, 'fight', 1, 200),
  magicWeapon(staff, 'damage', 2, 200),
  magicArmour(shield, 400),
];
