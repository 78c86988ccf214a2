import type { Cell } from '../../../grid/cell';
import { minBy, removeOne, unique } from '../../../kernel/lists';
import type { FamiliarCard } from '../model/cards';
import type { Offer } from '../model/hooks';
import type { Familiar, Figure, Hero, Marker, Turn } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { gain, ownedBy, passExhaustion, takeAway } from '../rules/inventory';
import { hasRoomFor } from '../rules/limits';
import { costOf, payMovement, priceOf, shortOf } from '../rules/paying';
import type { Scene } from '../rules/scene';
import { forbidden } from '../rules/stats';
import { openWindow } from '../rules/windows';
import { the } from '../text/names';

type Lying = Extract<Marker, { kind: 'item' }>;

/** It fetches nothing from further off than two of its moves. */
const FETCHING_RANGE = 12;

const isPortable = (scene: Scene, id: string): boolean => scene.item(id).kind !== 'carried';

const lyingAbout = (scene: Scene): Lying[] =>
  scene.state.markers.filter((marker) => marker.kind === 'item').filter(({ item }) => isPortable(scene, item));

function pickUpOffers(game: Dungeon, me: Familiar): Offer[] {
  return lyingAbout(game)
    .filter(({ cell }) => cell === me.at)
    .map((marker) => ({
      key: `take:${marker.item}`,
      label: `Pick up ${the(game.item(marker.item))}`,
      action: { type: 'take', cell: marker.cell, item: marker.item },
      advised: true,
      *run() {
        removeOne<Marker>(game.state.markers, marker);
        me.carrying = marker.item;
        game.used(me, me.card, `picks up ${the(game.item(marker.item))}`);
      },
    }));
}

function handOver(game: Dungeon, giver: Hero | Familiar, turn: Turn, item: string, taker: Hero | Familiar): Offer {
  const cost = costOf(game, giver, 'give', item);
  const what = `${the(game.item(item))} to ${game.nameOf(taker)}`;
  return {
    key: `give:${item}:${taker.id}`,
    label: `Give ${what}`,
    action: { type: 'give', item, to: taker.id, price: priceOf(game, turn, cost) },
    seat: giver.kind === 'hero' ? giver.id : giver.owner,
    reason:
      (giver.kind === 'hero' ? forbidden(game, giver, 'give', { item }) : undefined) ??
      shortOf(game, giver, turn, cost),
    advised: taker.kind === 'hero' && hasRoomFor(game, taker, item),
    *run() {
      payMovement(game, giver, turn, cost);
      game.note(`${game.nameOf(giver)} gives ${what}.`);
      if (giver.kind === 'hero') yield* takeAway(game, giver, item);
      else giver.carrying = undefined;
      if (taker.kind === 'familiar') taker.carrying = item;
      else {
        passExhaustion(game.state.heroes, taker, item);
        yield* gain(game, taker, item);
        yield* openWindow(game, 'pickedUp', { figure: taker, item });
      }
    },
  };
}

function turnOffers(game: Dungeon, figure: Figure, turn: Turn, me: Familiar, partner: string): Offer[] | undefined {
  if (turn.stage !== 'act') return undefined;
  const { carrying } = me;
  if (figure.kind === 'hero') {
    if (carrying || !game.within(me, figure, 1)) return undefined;
    const items = unique(ownedBy(figure)).filter((item) => isPortable(game, item));
    return items.map((item) => handOver(game, figure, turn, item, me));
  }
  if (figure !== me) return undefined;
  if (!carrying) return pickUpOffers(game, me);
  const others = game.state.familiars.filter((other) => other.card === partner && !other.carrying);
  return [...game.state.heroes, ...others]
    .filter((taker) => game.within(me, taker, 1))
    .map((taker) => handOver(game, me, turn, carrying, taker));
}

function errandOf(scene: Scene, { at, carrying }: Familiar): Cell | undefined {
  if (at === null) return undefined;
  const goals = carrying
    ? scene.state.heroes.flatMap((hero) => (hasRoomFor(scene, hero, carrying) ? (hero.at ?? []) : []))
    : lyingAbout(scene).map(({ cell }) => cell);
  const steps = scene.board.grid.distancesFrom(at);
  return minBy(
    goals.filter((cell) => steps(cell) <= FETCHING_RANGE),
    steps,
  );
}

/** One of a pair of familiars that fetch and carry. */
export function porter(name: string, partner: string): FamiliarCard {
  return {
    id: name.toLowerCase(),
    name,
    origin: 'printed',
    speed: 6,
    text: 'It can pick up or be given one item or potion, and for 1 movement passes it to its twin or a hero in the same or a neighbouring space.',
    goal: errandOf,
    hooks: {
      mayAny: {
        turn: (game, { figure, turn }, me) =>
          me.kind === 'familiar' ? turnOffers(game, figure, turn, me, partner.toLowerCase()) : undefined,
      },
    },
  };
}
