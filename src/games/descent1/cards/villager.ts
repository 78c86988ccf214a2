import { removeOne, unique } from '../../../kernel/lists';
import type { MonsterCard, MonsterRank } from '../model/cards';
import type { Offer } from '../model/hooks';
import type { Figure, Hero, Marker, Monster, Turn } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { gain, ownedBy, passExhaustion, takeAway } from '../rules/inventory';
import { isFixed } from '../rules/limits';
import { glyphLandings } from '../rules/markers';
import { place } from '../rules/movement';
import { costOf, payMovement, priceOf, shortOf } from '../rules/paying';
import { endTurn } from '../rules/phases';
import { forbidden } from '../rules/stats';
import { openWindow } from '../rules/windows';
import { removeMonster } from '../rules/wounds';
import { the } from '../text/names';

function handOver(game: Dungeon, giver: Hero | Monster, turn: Turn, item: string, taker: Hero | Monster): Offer {
  const cost = costOf(game, giver, 'give', item);
  const what = `${the(game.item(item))} to ${game.nameOf(taker)}`;
  return {
    key: `give:${item}:${taker.id}`,
    label: `Give ${what}`,
    action: { type: 'give', item, to: taker.id, price: priceOf(game, turn, cost) },
    seat: giver.kind === 'hero' ? giver.id : giver.owner,
    reason: forbidden(game, giver, 'give', { item }) ?? shortOf(game, giver, turn, cost),
    *run() {
      payMovement(game, giver, turn, cost);
      game.note(`${game.nameOf(giver)} gives ${what}.`);
      if (giver.kind === 'hero') yield* takeAway(game, giver, item);
      else giver.carrying = undefined;
      if (taker.kind === 'hero') {
        passExhaustion(game.state.heroes, taker, item);
        yield* gain(game, taker, item);
      } else taker.carrying = item;
    },
  };
}

function putDown(game: Dungeon, me: Monster): void {
  if (me.carrying && me.at !== null) game.state.markers.push({ kind: 'item', item: me.carrying, cell: me.at });
  me.carrying = undefined;
}

function escapeOffer(game: Dungeon, me: Monster, turn: Turn): Offer[] {
  if (!glyphLandings(game).centres.has(me.at ?? 0)) return [];
  const cost = costOf(game, me, 'glyph');
  const run: Offer['run'] = function* () {
    game.note(`${game.nameOf(me)} escapes to town.`);
    putDown(game, me);
    endTurn(game.state, me);
    yield* openWindow(game, 'rescued', { figure: me });
    place(game, me, null, 'appear');
    removeMonster(game, me);
  };
  const action = { type: 'to-town', price: priceOf(game, turn, cost) } as const;
  return [{ key: 'to-town', label: 'Go to town', action, reason: shortOf(game, me, turn, cost), advised: true, run }];
}

function turnOffers(game: Dungeon, figure: Figure, turn: Turn, me: Monster): Offer[] | undefined {
  const { carrying } = me;
  if (turn.stage !== 'act') return undefined;
  if (figure.kind === 'hero') {
    const items = carrying || !game.within(me, figure, 1) ? [] : unique(ownedBy(figure));
    return items.filter((item) => !isFixed(game.item(item))).map((item) => handOver(game, figure, turn, item, me));
  }
  if (figure !== me) return undefined;
  const takers = game.state.heroes.filter((hero) => game.within(me, hero, 1));
  const lying = game.state.markers.filter((marker) => marker.kind === 'item').filter(({ cell }) => cell === me.at);
  const deeds = carrying
    ? takers.map((hero) => handOver(game, me, turn, carrying, hero))
    : lying.map(
        (marker): Offer => ({
          key: `take:${marker.item}`,
          label: `Pick up ${the(game.item(marker.item))}`,
          action: { type: 'take', cell: marker.cell, item: marker.item },
          *run() {
            removeOne<Marker>(game.state.markers, marker);
            me.carrying = marker.item;
          },
        }),
      );
  return [...escapeOffer(game, me, turn), ...deeds];
}

const FRAIL: MonsterRank = { speed: 4, armor: 1, wounds: [6, 6, 6, 6], dice: [], gives: {} };

export const villager: MonsterCard = {
  id: 'villager',
  name: 'Villager',
  origin: 'printed',
  text: 'It has 6 wounds and 1 armor, blocks movement and sight, and ignores traps. The heroes move it 4 spaces once they have all acted. It can carry one item, and leave by a lit glyph.',
  size: '1x1',
  type: 'melee',
  figures: [0, 0],
  normal: FRAIL,
  master: FRAIL,
  bystander: true,
  hooks: {
    modify: {
      weapons: () => ({}),
      forbidden: (reason, { deed }) => (deed === 'door' ? 'A villager opens no door.' : reason),
    },
    on: {
      *wounding(_, facts) {
        if (facts.harm.cause === 'trap') facts.amount = 0;
      },
      *killed(game, _, me) {
        putDown(game, me);
      },
    },
    mayAny: { turn: (game, { figure, turn }, me) => turnOffers(game, figure, turn, me) },
  },
};
