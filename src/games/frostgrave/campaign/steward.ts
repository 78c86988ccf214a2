import { maxBy, minBy } from '../../../kernel/lists';
import type { Member, School, Warband } from '../model/warband';
import { spellAppeal, useOf } from './appraisal';
import { type Cards, gearCard, horseOf, isCaster, knows, memberOf, profileCard, withRole } from './band';
import { holdingNamed, placesTaken, soldierLimit } from './bases';
import { standardGear, whyNotCarry } from './carrying';
import type { Dealing, DealingKind } from './dealings';
import { castingNumber } from './schools';

interface Books {
  cards: Cards;
  band: Warband;
  /** Among the dealings of a kind that are not barred, the one with the highest score over 0. */
  best: (kind: DealingKind, score: (dealing: Dealing) => number | boolean) => Dealing | undefined;
}

type Concern = (books: Books) => Dealing | undefined;

const HOMES: Readonly<Record<School, string>> = {
  chronomancer: 'laboratory',
  elementalist: 'inn',
  enchanter: 'inn',
  illusionist: 'treasury',
  necromancer: 'crypt',
  sigilist: 'library',
  soothsayer: 'tower',
  summoner: 'laboratory',
  thaumaturge: 'inn',
  witch: 'brewery',
};

/** The best first, each list ending with the cheapest. */
const FIGHTERS = ['treasure-hunter', 'knight', 'barbarian', 'man-at-arms', 'infantryman', 'thug'];
const SHOOTERS = ['ranger', 'marksman', 'tracker', 'crossbowman', 'archer'];
const WANTED_SHOOTERS = 3;
const WISHES = [
  'ring-of-protection',
  'gloves-of-casting',
  'fate-stone',
  'ring-of-power',
  'boots-of-speed',
  'potion-of-healing',
];
/** Gold that is kept back from luxuries, to replace the fallen. */
const RESERVE = 150;

const inOrder = (list: readonly string[], id = ''): number => (list.includes(id) ? list.length - list.indexOf(id) : 0);

const spendLevels: Concern = ({ cards, band, best }) =>
  best('learn', ({ card = '' }) => spellAppeal(cards, card) > 1) ??
  best('improve', ({ card }) => card === 'health') ??
  best(
    'practise',
    ({ card = '' }) => spellAppeal(cards, card) > 8 && castingNumber(cards, band, card) > 6 && spellAppeal(cards, card),
  ) ??
  best('improve', ({ card }) => card === 'fight') ??
  best('learn', () => true) ??
  best('practise', ({ card = '' }) => spellAppeal(cards, card)) ??
  best('improve', () => true) ??
  best('promote', ({ card }) => 1 + inOrder(['health', 'coup-de-grace', 'brace', 'leadership', 'will'], card));

const settleDown: Concern = ({ band, best }) =>
  (band.base === null ? best('base', ({ card }) => card === HOMES[band.school]) : undefined) ??
  (horseOf(band) ? undefined : best('keep-horse', () => true));

const restoreCasters: Concern = ({ band, best }) =>
  best('heal', ({ member = '' }) => memberOf(band, member).role === 'wizard') ??
  best('hire', ({ card }) => card === 'apprentice') ??
  best('heal', () => band.gold >= 2 * RESERVE);

function lacks(cards: Cards, member: Member, id: string): boolean {
  const carried = member.items.map((item) => gearCard(cards, item.id));
  const grips = carried.map(({ melee }) => melee?.grip);
  if (id === 'hand-weapon') return grips.every((grip) => grip === undefined || grip === 'sidearm');
  if (id === 'dagger') return isCaster(member) && carried.length === 1 && grips.includes('hand');
  return (id === 'leather-armour' || id === 'shield') && member.role === 'captain';
}

const rearm: Concern = ({ cards, band, best }) =>
  best('arm', ({ member = '', item }) => item !== undefined && lacks(cards, memberOf(band, member), item.id));

const handOut: Concern = ({ cards, band, best }) =>
  best('quiver', () => true) ??
  best('give', ({ member = '', item }) => item !== undefined && useOf(cards, band, memberOf(band, member), item));

/** It comes after `handOut`, so nobody has a use for what is left. A grimoire is kept only if its spell is wanted. */
const sellSpares: Concern = ({ cards, band, best }) =>
  best('sell', ({ item }) => {
    if (!item || item.id === 'horse' || item.id === 'elixir-of-life') return false;
    const isWanted =
      item.id === 'grimoire' && item.spell && !knows(band, item.spell) && spellAppeal(cards, item.spell) > 1;
    return !isWanted;
  });

function vacancies(cards: Cards, band: Warband): number {
  const awaitsCreature =
    (knows(band, 'animate-construct') || knows(band, 'animal-companion')) &&
    band.members.every(({ profile }) => profileCard(cards, profile).kind !== 'creature');
  return soldierLimit(band) - placesTaken(band) - Number(awaitsCreature);
}

const fillRanks: Concern = ({ cards, band, best }) => {
  const places = vacancies(cards, band);
  if (places <= 0) return undefined;
  // A warband without an apprentice makes do with thugs until it has saved up for one.
  const each = Math.max(20, withRole(band, 'apprentice') ? band.gold - (places - 1) * 20 : 0);
  const shooters = band.members.filter((member) => standardGear(cards, member).some(({ missile }) => missile)).length;
  const wanted = ['captain', ...(shooters < WANTED_SHOOTERS ? SHOOTERS : []), ...FIGHTERS];
  const hasOne = (profile?: string): number => band.members.filter((member) => member.profile === profile).length;
  return best(
    'hire',
    ({ card, price, variant }) => !variant && price <= each && inOrder(wanted, card) / (1 + hasOne(card) / 3),
  );
};

const replaceWeakest: Concern = ({ cards, band, best }) => {
  if (band.gold < RESERVE || !withRole(band, 'apprentice') || vacancies(cards, band) !== 0) return undefined;
  const cheap = band.members.filter(({ profile }) => ['thug', 'thief'].includes(profile));
  const weakest = minBy(cheap, ({ absent, profile }) => (absent ? 0 : profile === 'thug' ? 1 : 2));
  return weakest && best('dismiss', ({ member }) => member === weakest.id);
};

function isWorthBuilding({ band }: Books, id: string): boolean {
  if (id === 'stable') return band.captured !== undefined || band.gold >= 500 + RESERVE;
  if (id === 'summoning-circle') return knows(band, 'summon-demon') && knows(band, 'bind-demon');
  const aided = Object.keys(holdingNamed(id)?.casting ?? {});
  return aided.some((spell) => knows(band, spell)) || id === 'carrier-pigeons' || id === 'celestial-telescope';
}

const indulge: Concern = (books) => {
  const { cards, band, best } = books;
  if (!withRole(band, 'apprentice')) return undefined;
  const isSpare = ({ price }: Dealing): boolean => band.gold - price >= RESERVE;
  const wish = ({ item }: Dealing): number => inOrder(['horse', ...WISHES], item?.id);
  const isWished = ({ item }: Dealing): boolean =>
    item !== undefined &&
    band.members.some(
      (member) =>
        (isCaster(member) || item.id === 'horse') &&
        !whyNotCarry(cards, member, item) &&
        useOf(cards, band, member, item) > 0,
    );
  return (
    best('resource', (dealing) => dealing.card === 'stable' && isSpare(dealing) && isWorthBuilding(books, 'stable')) ??
    best('buy', (dealing) => isSpare(dealing) && wish(dealing) > 0 && isWished(dealing) && wish(dealing)) ??
    best('resource', (dealing) => isSpare(dealing) && isWorthBuilding(books, dealing.card ?? '')) ??
    best('train', (dealing) => isSpare(dealing) && inOrder(['aggressive', 'sure-footed', 'charger'], dealing.card)) ??
    best('buy', (dealing) => {
      const { id, spell = '' } = dealing.item ?? {};
      const isUnread = id === 'grimoire' && !knows(band, spell) && !band.vault.some((item) => item.id === id);
      return isSpare(dealing) && isUnread && spellAppeal(cards, spell) - 1;
    })
  );
};

const CONCERNS = [
  spendLevels,
  settleDown,
  rearm,
  handOut,
  sellSpares,
  restoreCasters,
  fillRanks,
  replaceWeakest,
  indulge,
];

/**
 * What a sensible player would do next with a warband that has played, or nothing once it is in good order. Following
 * it always comes to an end: each piece of advice spends a level or gold, or empties the vault.
 */
export function advise(cards: Cards, band: Warband, dealings: readonly Dealing[]): Dealing | undefined {
  const open = dealings.filter(({ barred }) => !barred);
  const books: Books = {
    cards,
    band,
    best(kind, score) {
      const top = maxBy(
        open.filter((dealing) => dealing.kind === kind),
        (dealing) => Number(score(dealing)),
      );
      return top && Number(score(top)) > 0 ? top : undefined;
    },
  };
  for (const concern of CONCERNS) {
    const dealing = concern(books);
    if (dealing) return dealing;
  }
  return undefined;
}
