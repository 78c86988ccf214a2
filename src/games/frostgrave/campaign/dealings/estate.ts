import type { EffectCard } from '../../model/cards';
import type { Item } from '../../model/warband';
import { allItems, discard, effectsOfKind, horseOf, isNew } from '../band';
import { BASES, type Holding, owns, placesTaken, RESOURCES, soldierLimit } from '../bases';
import { carryFaults } from '../carrying';
import { type Counter, type Dealing, FIRST_GAME } from './dealing';

function whyNotMove({ band }: Counter, { id }: Holding): string | undefined {
  if (isNew(band)) return FIRST_GAME;
  if (band.base === id) return 'The warband is there already.';
  if (horseOf(band)) return 'The Stable would be left behind. Sell the horse first.';
  const moved = { ...band, base: id, resources: [] };
  return placesTaken(moved) > soldierLimit(moved)
    ? 'There would not be room for every soldier. Dismiss one first.'
    : undefined;
}

function settling(counter: Counter, base: Holding): Dealing {
  const { band } = counter;
  return {
    key: `base:${base.id}`,
    kind: 'base',
    label: `${band.base ? 'Move to' : 'Settle in'} the ${base.name}`,
    price: 0,
    barred: whyNotMove(counter, base),
    card: base.id,
    effect: () => void Object.assign(band, { base: base.id, resources: [] }),
  };
}

function building({ band }: Counter, { id, name, price }: Holding): Dealing {
  const homeless = isNew(band) ? FIRST_GAME : 'Choose a base first.';
  return {
    key: `resource:${id}`,
    kind: 'resource',
    label: `Buy: ${name}`,
    price,
    barred: band.base === null ? homeless : owns(band, id) ? 'The base has that already.' : undefined,
    card: id,
    effect: () => void band.resources.push(id),
  };
}

function whyNotTrain({ cards, band }: Counter, horse: Item, trained: Item, id: string): string | undefined {
  if (horse.upgrades?.includes(id)) return 'The horse has had that training.';
  if (!horse.blooded) return 'A horse must come through a game before it is trained.';
  if (band.improved?.includes('horse')) return 'A horse takes one training after each game.';
  const rider = band.members.find(({ items }) => items.includes(horse));
  return (
    rider &&
    carryFaults(
      cards,
      rider,
      rider.items.map((item) => (item === horse ? trained : item)),
    )[0]
  );
}

function training(counter: Counter, horse: Item, { id, name, price = 0 }: EffectCard): Dealing {
  const { band } = counter;
  const upgrades = [...(horse.upgrades ?? []), id];
  return {
    key: `train:${id}`,
    kind: 'train',
    label: `Train the horse: ${name}`,
    price,
    barred: whyNotTrain(counter, horse, { ...horse, upgrades }, id),
    card: id,
    effect() {
      horse.upgrades = upgrades;
      band.improved = [...(band.improved ?? []), 'horse'];
    },
  };
}

function keeping({ band }: Counter, captured: Item): Dealing {
  return {
    key: 'keep-horse',
    kind: 'keep-horse',
    label: horseOf(band) ? 'Keep the captured horse, and let your own go' : 'Keep the captured horse',
    price: 0,
    barred: owns(band, 'stable') ? undefined : 'A horse needs a Stable. Buy one now, or the horse is let go.',
    item: captured,
    effect() {
      for (const own of allItems(band)) if (own.id === 'horse') discard(band, own);
      band.vault.push(captured);
      delete band.captured;
    },
  };
}

export function estateDealings(counter: Counter): Dealing[] {
  const { cards, band, switches } = counter;
  const horse = switches.horses ? horseOf(band) : undefined;
  return [
    ...BASES.map((base) => settling(counter, base)),
    ...RESOURCES.filter(({ needs }) => !needs || switches[needs]).map((resource) => building(counter, resource)),
    ...(horse ? effectsOfKind(cards, 'training').map((card) => training(counter, horse, card)) : []),
    ...(band.captured ? [keeping(counter, band.captured)] : []),
  ];
}
