import { draw, shuffleIn, takeFrom } from '../../../../kernel/deck';
import { type Flow } from '../../../../kernel/flow';
import { must, removeOne } from '../../../../kernel/lists';
import type { Power, Quest, Scene } from '../../model/powers';
import { type Figure, OVERLORD } from '../../model/state';
import { chooseCard, chooseFigure, chooseWord } from '../../rules/asking';
import { aimAt } from '../../rules/basic-deeds';
import { rollPower } from '../../rules/dice';
import { isMonster, monsters } from '../../rules/figures';
import { heal } from '../../rules/harm';
import { mark, markOn } from '../../rules/marks';
import { addToHand, discard, drawCards, reshuffle } from '../../rules/overlord-deck';
import { attributeOf } from '../../rules/trials';
import { effect, targetOf, wouldBeHurt } from '../words';
import { play, plotsOf } from './words';

const card = plotsOf('universal');

export const strength =
  (game: Scene) =>
  (id: string): number =>
    (game.power(id).xp ?? 0) + (game.power(id).plot === 'trap' ? 0 : 0.5);

/** Takes a card from the deck, shows it, and shuffles. */
export function fetch(game: Quest, id: string): void {
  const { deck, discards } = game.state.overlord;
  if (!takeFrom(deck, id)) removeOne(discards, id);
  shuffleIn(deck, []);
  addToHand(game, id);
  game.say(`The overlord takes ${game.power(id).name}.`, { card: id, discloses: true });
}

function* planAhead(game: Quest): Flow {
  const { deck } = game.state.overlord;
  const top: string[] = [];
  while (top.length < 5 && deck.length > 0) top.push(must(yield* draw(deck, 'overlord'), 'a card'));
  const ordered: string[][] = [];
  while (top.length > 0) {
    const next = must(
      yield* chooseCard(
        game,
        OVERLORD,
        `Which card is drawn ${ordered.length === 0 ? 'first' : 'next'}?`,
        top,
        strength(game),
      ),
      'a card',
    );
    removeOne(top, next);
    ordered.push([next]);
  }
  deck.unshift(...ordered);
}

function* scheme(game: Quest): Flow {
  const { deck, discards } = game.state.overlord;
  const plot = yield* chooseWord(OVERLORD, 'Name a type.', ['event', 'magic', 'trap'] as const, (word) =>
    Number(word === 'event'),
  );
  for (let next = yield* draw(deck, 'overlord'); next !== undefined; next = yield* draw(deck, 'overlord')) {
    game.say(`The overlord reveals ${game.power(next).name}.`, { card: next, discloses: true });
    if (game.power(next).plot === plot) {
      addToHand(game, next);
      return;
    }
    discards.push(next);
  }
}

function* upgrade(game: Quest): Flow {
  const { hand, deck } = game.state.overlord;
  const given = yield* chooseCard(game, OVERLORD, 'Discard a card.', hand, (id) => -strength(game)(id));
  if (given === undefined) return;
  discard(game, given);
  const taken = yield* chooseCard(
    game,
    OVERLORD,
    'Take a card of the same type.',
    deck
      .flat()
      .filter((id) => game.power(id).plot === game.power(given).plot)
      .sort(),
    strength(game),
  );
  if (taken !== undefined) fetch(game, taken);
}

const unusedFinds = (game: Scene): string[] =>
  game.heroes.flatMap(({ cards }) => cards.filter((id) => game.power(id).kind === 'search'));
const learnt = (game: Scene): string[] => game.state.overlord.hand.filter((id) => game.power(id).xp);

function* placebo(game: Quest): Flow {
  const id = must(
    yield* chooseCard(game, OVERLORD, 'Which find is spoilt?', unusedFinds(game), (each) =>
      Number(each.startsWith('health')),
    ),
    'a card',
  );
  for (const hero of game.heroes) if (removeOne(hero.cards, id)) hero.pack.push(id);
  game.changed();
  game.say(`${game.power(id).name} turns out to be useless.`);
}

export const universal: readonly Power[] = [
  card('Dark Resilience', 'magic', 1, 1, 'In your turn: a monster recovers the hearts on two red dice.', {
    favoured: true,
    deeds: [
      {
        aims: (_, game) =>
          monsters(game)
            .filter(({ damage }) => damage > 0)
            .map(aimAt),
        worth: (aim) => targetOf(aim).damage - (aim.figure?.kind === 'lieutenant' ? 2 : 4),
        *run(aim, me, game) {
          yield* heal(game, targetOf(aim), (yield* rollPower(game, me, ['red', 'red'])).hearts);
        },
      },
    ],
  }),
  card('Plan Ahead', 'event', 1, 2, 'In your turn: put the top five cards of your deck in any order.', {
    deeds: [{ worth: () => 0.5, run: (_, __, game) => planAhead(game) }],
  }),
  card(
    'Schemes',
    'event',
    1,
    1,
    'In your turn: name a type, and reveal cards until one is of it. Take that one, and discard the rest.',
    { deeds: [{ worth: () => 0.5, run: (_, __, game) => scheme(game) }] },
  ),
  card('Placebo', 'event', 1, 1, 'As any turn starts: one unused search card that a hero holds becomes used.', {
    reactions: (['turn-start', 'overlord-start'] as const).map((window) =>
      play(window, {
        when: ({ figure }, _, game) => !isMonster(figure) && unusedFinds(game).length > 0,
        run: (_, __, game) => placebo(game),
      }),
    ),
  }),
  card('Refresh', 'event', 1, 1, 'In your turn: shuffle your discards into your deck, and draw a card.', {
    deeds: [
      {
        worth: () => 0.5,
        *run(_, __, game) {
          const { discards } = game.state.overlord;
          removeOne(discards, 'refresh');
          reshuffle(game);
          discards.push('refresh');
          yield* drawCards(game);
        },
      },
    ],
  }),
  card(
    'Solidarity',
    'event',
    1,
    1,
    'As your turn starts: until your next one, every hero tests with the attributes of one hero whom you pick.',
    {
      reactions: [
        play('overlord-start', {
          *run(_, me, game) {
            const hero = yield* chooseFigure(
              OVERLORD,
              'Whose attributes do they share?',
              game.heroes,
              (each) => -(attributeOf(game, each, 'willpower') ?? 0) - (attributeOf(game, each, 'awareness') ?? 0),
            );
            mark(game, me, { id: 'solid', until: 'overlord-start', on: must(hero, 'a hero').id });
          },
        }),
      ],
    },
  ),
  effect('solid', 'Solidarity', 'Every hero tests with one hero’s attributes.', {
    any: {
      attribute(test, me, game) {
        const printed = (figure: Figure | undefined): number =>
          (figure && game.stats(figure).sheet.attributes?.[test.attribute]) ?? 0;
        if (test.figure.kind === 'hero')
          test.value = Math.max(1, test.value + printed(game.find(markOn(me, 'solid')?.on)) - printed(test.figure));
      },
    },
  }),
  card(
    'Upgrade',
    'event',
    1,
    1,
    'In your turn: discard a card, then take one of the same type from your deck, show it, and shuffle.',
    {
      deeds: [
        {
          when: (_, game) => game.state.overlord.hand.length > 1,
          worth: () => 0.5,
          run: (_, __, game) => upgrade(game),
        },
      ],
    },
  ),
  card(
    'Diverse Means',
    'event',
    2,
    1,
    'After the roll of an attack on a monster: show your other cards that are not Basic. For each, it recovers 1 damage and gains 1 shield.',
    {
      reactions: [
        play('defended', {
          when: ({ figure }) => isMonster(figure),
          advised: (event, _, game) => learnt(game).length > 2 && wouldBeHurt(event, game, 2),
          *run({ figure, victim }, _, game) {
            const shown = learnt(game);
            game.say(`The overlord shows: ${shown.map((id) => game.power(id).name).join(', ') || 'nothing'}.`, {
              discloses: true,
            });
            victim.shields += shown.length;
            yield* heal(game, figure, shown.length);
          },
        }),
      ],
    },
  ),
];
