import type { School, Warband } from '../model/warband';
import { type Cards, enlist, foundBand, STARTING_GOLD, type Switches, wizardOf } from './band';
import { costOf } from './prices';

export { seasonedBand } from './seasoned';

interface Recipe {
  name: string;
  wizard: string;
  spells: string;
  /** At most 290gc, which leaves enough for an apprentice and a dagger each. */
  soldiers: string;
  /** Under a switch, these serve in their place. The first that applies is used. */
  instead?: Partial<Record<'captains' | 'blackPowder', string>>;
  /** Its knights' and templars'. */
  order?: string;
}

const RECIPES: Readonly<Record<School, Recipe>> = {
  chronomancer: {
    name: 'The Eleventh Hour',
    wizard: 'Oriel Vane',
    spells: 'fleet-feet petrify slow elemental-bolt bone-dart combat-awareness leap heal',
    soldiers: 'treasure-hunter archer archer thug thug thug thief thief',
    instead: { blackPowder: 'duellist musketeer thug thug thug thug thief thief' },
  },
  elementalist: {
    name: 'The Kindlers',
    wizard: 'Brannoch Ember',
    spells: 'elemental-bolt elemental-ball elemental-shield fleet-feet telekinesis leap heal bone-dart',
    soldiers: 'infantryman crossbowman crossbowman infantryman thug thug thief thief',
    instead: { blackPowder: 'musketeer coachman infantryman thug thug thug thief thief' },
  },
  enchanter: {
    name: 'The Brass Guild',
    wizard: 'Tamsin Cogswell',
    spells: 'grenade strength animate-construct elemental-bolt push poison-dart heal leap',
    soldiers: 'knight crossbowman crossbowman thug thug thief thief',
    order: 'order-of-the-hammer',
  },
  illusionist: {
    name: 'The Painted Company',
    wizard: 'Lucan Mirelle',
    spells: 'glow teleport illusionary-soldier push mind-control heal bone-dart leap',
    soldiers: 'archer archer archer infantryman thug thug thief thief',
    instead: { captains: 'captain archer archer thug thug thief war-hound war-hound' },
  },
  necromancer: {
    name: 'The Quiet Procession',
    wizard: 'Morwen Sallow',
    spells: 'bone-dart raise-zombie steal-health fleet-feet leap curse elemental-bolt strength',
    soldiers: 'templar crossbowman thug thug thug thug thief thief',
    order: 'order-of-the-gallows',
  },
  sigilist: {
    name: 'The Marginalia',
    wizard: 'Anselm Rubric',
    spells: 'push furious-quill absorb-knowledge grenade teleport heal bone-dart elemental-bolt',
    soldiers: 'man-at-arms archer crossbowman thug thug thug thief thief',
    instead: { blackPowder: 'musketeer musketeer infantryman thug thug thug thief thief' },
  },
  soothsayer: {
    name: 'The Foregone',
    wizard: 'Sibyl Harrow',
    spells: 'mind-control combat-awareness reveal-secret fleet-feet glow heal bone-dart elemental-bolt',
    soldiers: 'tracker archer infantryman thug thug thug thief thief',
    instead: { captains: 'captain archer thug thug thug thug thief thief' },
  },
  summoner: {
    name: 'The Small Print',
    wizard: 'Kasimir Thole',
    spells: 'summon-demon leap possess elemental-bolt bone-dart curse heal strength',
    soldiers: 'barbarian archer thug thug thug thug thief thief',
    instead: { captains: 'captain archer thug thug thug thug thief thief' },
  },
  thaumaturge: {
    name: 'The Lantern Bearers',
    wizard: 'Mother Aveline',
    spells: 'heal shield blinding-light glow push combat-awareness elemental-bolt leap',
    soldiers: 'knight archer thug thug thug thug thief thief',
    order: 'order-of-the-sun',
  },
  witch: {
    name: 'The Hedge Court',
    wizard: 'Old Nan Yarrow',
    spells: 'animal-companion curse poison-dart grenade bone-dart leap heal elemental-bolt',
    soldiers: 'ranger archer infantryman thug thug thief thief',
  },
};

export const readyName = (school: School): string => RECIPES[school].name;

/** A new warband that is fit to play under these switches. */
export function readyBand(cards: Cards, school: School, switches: Switches): Warband {
  const { name, wizard, spells, soldiers, instead, order } = RECIPES[school];
  const band = foundBand(name, school, spells.split(' '));
  const arms = (): Warband['vault'] => [{ id: 'hand-weapon' }, { id: 'dagger' }];
  Object.assign(wizardOf(band), { name: wizard, items: arms() });
  enlist(band, 'apprentice', { items: arms() });
  const hired = (switches.captains && instead?.captains) || (switches.blackPowder && instead?.blackPowder) || soldiers;
  for (const profile of hired.split(' ')) {
    const member = enlist(band, profile);
    if (profile === 'captain') {
      member.items = [{ id: 'hand-weapon' }, { id: 'leather-armour' }, { id: 'shield' }];
      Object.assign(member, { gains: { fight: 1 }, effects: ['furious-attack', 'riposte'] });
    }
    if (order && switches.orders && ['knight', 'templar'].includes(profile)) member.effects.push(order);
  }
  band.gold = STARTING_GOLD - costOf(cards, band);
  return band;
}
