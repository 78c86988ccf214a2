import { countOf, unique } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Member, Warband } from '../model/warband';
import { type Cards, held, isCaster, isNew, levelsToSpend, profileCard } from './band';
import { carryFaults } from './carrying';
import { levelsInGains, STARTING_TRICKS, statName, statsIn, statsOf, WIZARD_CAPS } from './profile';

export const CONSTRUCTS = ['small-construct', 'medium-construct', 'large-construct'];
export const COMPANIONS = ['bear', 'snow-leopard', 'wolf', 'ice-toad'];
export const COMPANION_WILL = 2;
export const ORDERED = ['knight', 'templar'];

/** How often one figure can have an injury. */
export const mostInjuries = (member: Member, injury: string): number =>
  member.role === 'captain' && injury === 'smashed-jaw' ? 1 : 2;

function profileFaults(cards: Cards, band: Warband, member: Member): string[] {
  const { name, role, profile } = member;
  const card = profileCard(cards, profile);
  if (role !== 'soldier') return profile === role ? [] : [`${name} is the ${role}, and must have that profile.`];
  if (card.kind === 'soldier') return [];
  if (![...CONSTRUCTS, ...COMPANIONS].includes(profile))
    return [`${name} cannot serve as a soldier: no ${card.name} can.`];
  return isNew(band) ? [`${name} cannot be hired: a ${card.name} joins only by a spell.`] : [];
}

function captainFaults(cards: Cards, captain: Member): string[] {
  const { name, level = 0 } = captain;
  const tricks = held(cards, captain, 'trick');
  const inStats = levelsInGains(captain.gains);
  const faults: string[] = [];
  if (inStats === undefined)
    faults.push(
      `${name} must have one of +1 Move, Fight, Shoot or Will or +2 Health, and from levels at most +2 Health and +1 Will.`,
    );
  if (unique(tricks).length < tricks.length) faults.push(`${name} has the same trick twice.`);
  if (tricks.length < STARTING_TRICKS)
    faults.push(`${name} must have ${STARTING_TRICKS} tricks, not ${tricks.length}.`);
  else if (tricks.length - STARTING_TRICKS + (inStats ?? 0) > level)
    faults.push(`${name} has more tricks and gains than ${plural(level, 'level')} can buy.`);
  if (levelsToSpend(captain) < 0) faults.push(`${name} has too little experience for level ${level}.`);
  return faults;
}

function gainFaults(cards: Cards, band: Warband, member: Member): string[] {
  const { name, role, gains } = member;
  if (role === 'captain') return captainFaults(cards, member);
  if (member.experience || member.level) return [`${name} has no experience or level of its own. Only a captain does.`];
  if (role === 'wizard') {
    const stats = statsOf(cards, band, member);
    return statsIn(gains).flatMap((stat) => {
      const cap = WIZARD_CAPS[stat];
      if (cap === undefined) return `${name} cannot improve ${statName(stat)}.`;
      return stats[stat] > cap ? `${name} has ${statName(stat)} ${stats[stat]}, over the cap of ${cap}.` : [];
    });
  }
  const isCompanion = COMPANIONS.includes(member.profile);
  const isGranted = statsIn(gains).every((stat) => isCompanion && stat === 'will' && gains.will === COMPANION_WILL);
  return isGranted ? [] : [`${name} cannot gain stats.`];
}

function effectFaults(cards: Cards, member: Member): string[] {
  const { name, role, effects } = member;
  const faults = unique(effects).flatMap((id) => {
    const { kind, name: effect = id } = cards.effects[id] ?? {};
    if (id === 'familiar')
      return isCaster(member) && countOf(effects, id) === 1 ? [] : `${name} cannot have that familiar.`;
    if (kind === 'trick') return role === 'captain' ? [] : `${name} cannot know ${effect}: only a captain has tricks.`;
    if (kind === 'order')
      return ORDERED.includes(member.profile)
        ? []
        : `${name} cannot be of the ${effect}: only a knight or templar can.`;
    if (kind !== 'injury') return `${name} cannot keep ${effect} between games.`;
    if (role === 'soldier') return `${name} cannot have ${effect}: soldiers have no permanent injuries.`;
    const most = id === 'lost-eye' ? 1 : mostInjuries(member, id);
    return countOf(effects, id) > most ? `${name} can have ${effect} at most ${most === 1 ? 'once' : 'twice'}.` : [];
  });
  if (held(cards, member, 'order').length > 1) faults.push(`${name} can belong to only one order.`);
  return faults;
}

export function memberFaults(cards: Cards, band: Warband, member: Member): string[] {
  return [
    ...profileFaults(cards, band, member),
    ...gainFaults(cards, band, member),
    ...effectFaults(cards, member),
    ...carryFaults(cards, member),
  ];
}
