import type { Profile } from '../../model/cards';
import type { Member } from '../../model/warband';
import { effectsOfKind, enlist, gearCard, held, isNew, profileCard, withRole } from '../band';
import { hasPlaceFor, soldierLimit } from '../bases';
import { ordersIn } from '../faults';
import { isPlain } from '../items';
import { ORDERED } from '../member-faults';
import { gearCost, hiringPrice } from '../prices';
import { CAPTAIN_GIFTS, statName, statsIn } from '../profile';
import type { Counter, Dealing } from './dealing';

export const HEALING_FEE = 100;

/** What a recruit comes with. It can all be changed before a game. */
function kitOf(profile: string): Partial<Member> {
  if (profile === 'apprentice') return { items: [{ id: 'staff' }] };
  if (profile !== 'captain') return {};
  return {
    items: [{ id: 'hand-weapon' }, { id: 'leather-armour' }],
    gains: { fight: 1 },
    effects: ['furious-attack', 'riposte'],
  };
}

function whyNotHire({ band }: Counter, { id }: Profile): string | undefined {
  if ((id === 'apprentice' || id === 'captain') && withRole(band, id)) return `A warband has only one ${id}.`;
  return id === 'apprentice' || hasPlaceFor(band, id) ? undefined : `All ${soldierLimit(band)} places are taken.`;
}

function hirings(counter: Counter, profile: Profile): Dealing[] {
  const { cards, band, switches } = counter;
  const { id, name } = profile;
  const plain: Dealing = {
    key: `hire:${id}`,
    kind: 'hire',
    label: `Hire ${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name.toLowerCase()}`,
    price: hiringPrice(cards, band, id),
    barred: whyNotHire(counter, profile),
    card: id,
    effect: () => void enlist(band, id, kitOf(id)),
  };
  if (!switches.orders || !ORDERED.includes(id)) return [plain];
  const rivals = (order: string): boolean =>
    switches.oneOrder && ordersIn(cards, band).some((other) => other !== order);
  return [
    plain,
    ...effectsOfKind(cards, 'order').map(
      (order): Dealing => ({
        ...plain,
        key: `${plain.key}:${order.id}`,
        label: `${plain.label} of the ${order.name}`,
        barred: plain.barred ?? (rivals(order.id) ? 'This game allows a warband only one order.' : undefined),
        variant: order.id,
        effect: () => void enlist(band, id, { effects: [order.id] }),
      }),
    ),
  ];
}

function dismissal({ cards, band }: Counter, member: Member): Dealing {
  const isStored = ({ id }: Member['items'][number]): boolean => !isPlain(gearCard(cards, id));
  const plainCost = gearCost(
    cards,
    member,
    member.items.filter((item) => !isStored(item)),
  );
  return {
    key: `dismiss:${member.id}`,
    kind: 'dismiss',
    label: `Dismiss ${member.name}`,
    price: isNew(band) ? -(profileCard(cards, member.profile).price ?? 0) - plainCost : 0,
    member: member.id,
    effect() {
      band.vault.push(...member.items.filter(isStored));
      band.members = band.members.filter((other) => other !== member && other.master !== member.id);
    },
  };
}

function healing(member: Member): Dealing {
  return {
    key: `heal:${member.id}`,
    kind: 'heal',
    label: `Pay a healer for ${member.name}`,
    price: HEALING_FEE,
    member: member.id,
    effect() {
      delete member.absent;
    },
  };
}

function retrainings({ cards }: Counter, captain: Member): Dealing[] {
  const common = { kind: 'retrain', price: 0, member: captain.id } as const;
  const known = held(cards, captain, 'trick');
  const gifts = statsIn(CAPTAIN_GIFTS).filter((stat) => !captain.gains[stat]);
  const tricks = effectsOfKind(cards, 'trick').filter(({ id }) => !known.includes(id));
  return [
    ...gifts.map((stat) => ({
      ...common,
      key: `gift:${stat}`,
      label: `Give ${captain.name} +${CAPTAIN_GIFTS[stat] ?? 0} ${statName(stat)} instead`,
      card: stat,
      effect: () => void (captain.gains = { [stat]: CAPTAIN_GIFTS[stat] }),
    })),
    ...known.flatMap((old) =>
      tricks.map(({ id, name }) => ({
        ...common,
        key: `trick:${old}:${id}`,
        label: `Give ${captain.name} ${name} for ${cards.effects[old]?.name ?? old}`,
        card: id,
        variant: old,
        effect: () => void (captain.effects = captain.effects.map((effect) => (effect === old ? id : effect))),
      })),
    ),
  ];
}

function renaming(named: { name: string }, member?: string): Dealing {
  return {
    key: member ? `rename:${member}` : 'rename',
    kind: 'rename',
    label: `Rename ${named.name}`,
    price: 0,
    member,
    input: 'name',
    effect: (name) => void (named.name = name),
  };
}

export function rosterDealings(counter: Counter): Dealing[] {
  const { cards, band, switches } = counter;
  const forHire = Object.values(cards.profiles).filter(
    ({ price, needs }) => price !== undefined && (!needs || switches[needs]),
  );
  const captain = withRole(band, 'captain');
  return [
    ...forHire.flatMap((profile) => hirings(counter, profile)),
    ...band.members.flatMap((member) => (member.role === 'wizard' ? [] : dismissal(counter, member))),
    ...band.members.filter(({ role, absent }) => absent && role !== 'soldier').map(healing),
    ...(captain && !captain.experience ? retrainings(counter, captain) : []),
    renaming(band),
    ...band.members.map((member) => renaming(member, member.id)),
  ];
}
