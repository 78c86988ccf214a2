import type { GearCard } from '../model/cards';
import { boost, isInDoubt } from './boosts';
import { named } from './card';
import { blink, courage, drinkFromHorn, repel, soundHorn, temptFate } from './item-powers';
import { staff } from './weapons';

function item(name: string, price: number, more: Partial<GearCard>): GearCard {
  return { ...named(name), kind: 'item', price, ...more };
}

const A_STAFF = { make: staff.make, melee: staff.melee };
const REFILLS =
  'Its power can be spent in place of Health to empower a casting or Will roll, and returns between games.';

export const items: readonly GearCard[] = [
  item('Staff of Power (1)', 200, { ...A_STAFF, power: 1, text: REFILLS }),
  item('Staff of Power (2)', 350, { ...A_STAFF, power: 2, text: REFILLS }),
  item('Staff of Power (3)', 500, { ...A_STAFF, power: 3, text: REFILLS }),
  item('Ring of Power', 200, { power: 1, text: REFILLS }),
  item('Orb of Power', 350, {
    power: 8,
    text: 'Its power can be spent in place of Health to empower a casting or Will roll, and never returns.',
  }),
  item('Staff of Casting', 600, {
    ...A_STAFF,
    text: '+2 to cast the one spell that it is attuned to.',
    add: { castingRoll: ({ source, spell }) => (spell === source.spell ? 2 : 0) },
  }),
  item('Boots of Speed', 300, { gives: { move: 1 } }),
  item('Ring of Slow Fall', 200, { tags: ['feather-fall'], text: 'Falls do the wearer no harm.' }),
  item('Ring of Will', 300, { gives: { will: 1 } }),
  item('Ring of Teleportation', 300, {
    text: 'Once a game, as an action: go to any spot in sight within 8", even into or out of combat.',
    offers: blink,
  }),
  item('Gloves of Strength', 300, {
    text: '+2 damage in a fight.',
    add: { damage: ({ attack }) => (attack.kind === 'fight' ? 2 : 0) },
  }),
  item('Robes of Arrow Turning', 500, {
    text: '+4 Armour against bows and crossbows.',
    add: {
      armour: ({ scene, attack: { kind, weapon } }) =>
        kind === 'shot' && weapon && ['bow', 'crossbow'].includes(scene.gearCard(weapon).make ?? '') ? 4 : 0,
    },
  }),
  item('Amulet of Resistance', 300, {
    text: 'Once a game, after a Will roll against a spell: add 4 to it.',
    ...boost('rolled', 4, ({ purpose, spell }) => purpose === 'will' && spell !== undefined),
  }),
  item('Candle of Summoning', 200, {
    text: '+1 to cast Summon Demon.',
    add: { castingRoll: ({ spell }) => Number(spell === 'summon-demon') },
  }),
  item('Gloves of Casting', 300, {
    text: 'Once a game, before a casting roll: add 5 to it.',
    ...boost('rolling', 5, ({ purpose }) => purpose === 'cast', isInDoubt),
  }),
  item('Belt of Animal Repellence', 200, {
    text: 'Any animal, even a friend, needs a Will roll of 14 to come within 3".',
    watch: { tripwires: repel },
  }),
  item('Horn of Destruction', 300, {
    text: 'Once a game, as an action: Crumble, with no casting roll.',
    offers: soundHorn,
  }),
  item('Fate Stone', 300, {
    text: 'Once a game, roll one of your dice again and keep either.',
    on: { rolled: (told) => temptFate(told, told.event.roll) },
  }),
  item('Drinking Horn of Healing', 250, {
    text: 'As an action, any number of times: regain 2 Health.',
    offers: drinkFromHorn,
  }),
  item('Banner of Courage', 300, {
    text: 'Friends in sight within 12" have +1 on Will rolls. Its bearer cannot cast spells.',
    watch: { add: { willRoll: courage } },
    bars: ({ figure, deed }) => (deed === 'cast' ? `${figure.name} bears the banner.` : undefined),
  }),
  item('Scroll', 400, {
    kind: 'scroll',
    resale: 100,
    text: 'A spellcaster can spend an action to cast its spell once, known or not, with no roll.',
  }),
  item('Grimoire', 500, { kind: 'grimoire', text: 'The wizard can spend a level to learn its spell.' }),
  item('Quiver of the Huntress', 500, { text: 'Holds up to ten magic arrows in its one slot.' }),
];
