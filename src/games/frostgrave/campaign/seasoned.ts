import { repeat } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import type { Card, GearCard } from '../model/cards';
import { type Item, type Member, SCHOOLS, type School, type Warband } from '../model/warband';
import {
  type Cards,
  effectsOfKind,
  enlist,
  foundBand,
  isCaster,
  knows,
  LEVEL_COST,
  type Switches,
  wizardOf,
} from './band';
import { BASES, hasPlaceFor, owns, RESOURCES } from './bases';
import { whyNotCarry } from './carrying';
import { levelsSpent } from './faults';
import { freshItem, isPlain, namesSpell, QUIVER, QUIVER_HOLDS } from './items';
import { ORDERED } from './member-faults';
import { CAPTAIN_GIFTS, STARTING_TRICKS, slotsOf, statsIn, WIZARD_CAPS } from './profile';
import { castingNumber, LOWEST_CASTING_NUMBER, schoolsThatAre } from './schools';

const TEMPERS = ['Weathered', 'Frostbitten', 'Unburied', 'Grey', 'Last', 'Hungry', 'Stubborn', 'Scarred'];
const FELLOWSHIPS = ['Company', 'Lanterns', 'Delvers', 'Crows', 'Pilgrims', 'Picks', 'Wolves', 'Few'];
const TRIES_A_SLOT = 6;

interface Makings {
  cards: Cards;
  random: Random;
  switches: Switches;
}

const allowed = <Kind extends Card>({ switches }: Makings, list: readonly Kind[]): Kind[] =>
  list.filter(({ needs }) => !needs || switches[needs]);

const someOf = <Kind>(random: Random, list: readonly Kind[], count: number): Kind[] =>
  random.shuffled(list).slice(0, count);

const idsOf = (list: readonly Card[]): string[] => list.map(({ id }) => id);

function startingSpells({ cards, random }: Makings, own: School): string[] {
  const from = (school: School, count: number): Card[] =>
    someOf(
      random,
      Object.values(cards.spells).filter((spell) => spell.school === school),
      count,
    );
  const others = [...schoolsThatAre(own, 'aligned'), ...someOf(random, schoolsThatAre(own, 'neutral'), 2)];
  return idsOf([...from(own, 3), ...others.flatMap((school) => from(school, 1))]);
}

function study({ cards, random }: Makings, band: Warband): void {
  for (const id of someOf(random, Object.keys(cards.spells), 3)) band.spells[id] ??= 0;
  // The circle is of no use without both of its spells.
  if (owns(band, 'summoning-circle'))
    for (const id of ['summon-demon', 'bind-demon']) if (!knows(band, id)) band.spells[id] = 0;
  for (const id of someOf(random, Object.keys(band.spells), 5))
    band.spells[id] = Math.min(1 + random.below(3), castingNumber(cards, band, id) - LOWEST_CASTING_NUMBER);
  for (const stat of someOf(random, statsIn(WIZARD_CAPS), 2)) wizardOf(band).gains[stat] = 1 + random.below(2);
  band.level = levelsSpent(band);
  band.experience = band.level * LEVEL_COST + random.below(LEVEL_COST);
  band.games = Math.ceil(band.level / 3);
}

function hire(makings: Makings, band: Warband): void {
  const { cards, random, switches } = makings;
  enlist(band, 'apprentice', { items: [{ id: random.pick(['staff', 'hand-weapon', 'two-handed-weapon']) }] });
  if (switches.captains) {
    const gift = random.pick(statsIn(CAPTAIN_GIFTS));
    const level = random.below(4);
    const captain = enlist(band, 'captain', {
      items: [
        { id: 'hand-weapon' },
        { id: random.pick(['leather-armour', 'mail-armour']) },
        { id: random.pick(['bow', 'crossbow', 'shield']) },
      ],
      gains: { [gift]: CAPTAIN_GIFTS[gift] },
      effects: idsOf(someOf(random, effectsOfKind(cards, 'trick'), STARTING_TRICKS + level)),
    });
    Object.assign(captain, { level, experience: level * LEVEL_COST + 20 });
  }
  const soldiers = allowed(makings, Object.values(cards.profiles)).filter(({ kind }) => kind === 'soldier');
  const orders = idsOf(allowed(makings, effectsOfKind(cards, 'order')));
  const open = switches.oneOrder ? someOf(random, orders, 1) : orders;
  const ranks = [
    ...(open.length > 0 ? [random.pick(ORDERED)] : []),
    ...repeat(0, 8).map(() => random.pick(soldiers).id),
  ];
  for (const profile of ranks)
    if (hasPlaceFor(band, profile))
      enlist(band, profile, { effects: ORDERED.includes(profile) ? someOf(random, open, 1) : [] });
  // Such a spell needs an empty place to fill.
  if (knows(band, 'animate-construct') || knows(band, 'animal-companion')) band.members.pop();
}

function randomItem({ cards, random }: Makings, { id }: GearCard): Item {
  const item = freshItem(cards, id, namesSpell(id) ? random.pick(Object.keys(cards.spells)) : undefined);
  const upgrades = Object.values(cards.effects).filter(({ fits }) => fits?.includes(id));
  if (upgrades.length > 0) item.upgrades = idsOf(upgrades.filter(() => random.below(2) === 0));
  const arrows = Object.values(cards.gear).filter(({ kind }) => kind === 'arrow');
  if (id === QUIVER) item.arrows = repeat(0, QUIVER_HOLDS).map(() => random.pick(arrows).id);
  return item;
}

function equip(makings: Makings, band: Warband): void {
  const { cards, random } = makings;
  const gear = allowed(makings, Object.values(cards.gear));
  const wares = gear.filter((card) => !isPlain(card) && card.kind !== 'horse');
  const give = (member: Member, item: Item): boolean =>
    !whyNotCarry(cards, member, item) && member.items.push(item) > 0;
  const horse = gear.find(({ kind }) => kind === 'horse');
  if (horse && owns(band, 'stable'))
    random.shuffled(band.members).some((member) => give(member, { ...randomItem(makings, horse), blooded: true }));
  for (const member of band.members)
    for (let tries = 0; tries < TRIES_A_SLOT && member.items.length < slotsOf(cards, member); tries++) {
      const card = random.pick(wares);
      const isOfUse = isCaster(member) ? card.id !== 'banner-of-courage' : card.kind !== 'scroll' && !card.power;
      if (isOfUse && card.kind !== 'grimoire') give(member, randomItem(makings, card));
    }
  band.vault = someOf(random, wares, 2).map((card) => randomItem(makings, card));
}

/** A random veteran warband. Over many seeds it holds every card that the switches allow. */
export function seasonedBand(cards: Cards, random: Random, switches: Switches): Warband {
  const makings = { cards, random, switches };
  const school = random.pick(SCHOOLS);
  const band = foundBand(
    `The ${random.pick(TEMPERS)} ${random.pick(FELLOWSHIPS)}`,
    school,
    startingSpells(makings, school),
  );
  band.gold = random.below(20) * 10;
  band.base = random.pick(BASES).id;
  band.resources = idsOf(allowed(makings, RESOURCES).filter(({ id }) => random.below(id === 'stable' ? 4 : 12) < 3));
  study(makings, band);
  hire(makings, band);
  equip(makings, band);
  for (const member of band.members)
    if (member.role !== 'soldier')
      member.effects.push(...idsOf(someOf(random, effectsOfKind(cards, 'injury'), random.below(2))));
  return band;
}
