import { must, sumBy } from '../../../../kernel/lists';
import type { Power, Scene } from '../../model/powers';
import { turnOnFriends } from '../../rules/control';
import { beside, distance, isHero, isMonster, staminaLeft, within } from '../../rules/figures';
import { tire } from '../../rules/harm';
import { mark } from '../../rules/marks';
import { failures } from '../../rules/trials';
import { effect, on, type Rules } from '../words';
import { activating, entersEmpty, ofHeroes, pickHero, play, plotsOf } from './words';

const card = plotsOf('shadowmancer');

const lasting = (id: string, advised: (game: Scene) => boolean = () => true): Rules => ({
  reactions: [
    play('overlord-end', {
      advised: (_, __, game) => advised(game),
      run: (_, me, game) => mark(game, me, { id, until: 'overlord-start' }),
    }),
  ],
});

export const shadowmancer: readonly Power[] = [
  card(
    'Imploding Rift',
    'trap',
    1,
    1,
    'As a hero enters an empty space: that hero and those adjacent test Willpower. Each who fails suffers fatigue up to their Stamina.',
    entersEmpty({
      advised: ({ figure }, _, game) =>
        sumBy([figure, ...beside(game, figure, isHero)], (hero) => staminaLeft(game, hero)) >= 6,
      *run({ figure }, _, game) {
        for (const hero of yield* failures(game, [figure, ...beside(game, figure, isHero)], 'willpower'))
          yield* tire(game, hero, staminaLeft(game, hero), 'the rift');
      },
    }),
  ),
  card(
    'Mistrust',
    'event',
    1,
    1,
    'As your turn ends: until your next one, a hero who enters a space next to another hero suffers 1 fatigue.',
    { favoured: true, ...lasting('mistrustful') },
  ),
  effect('mistrustful', 'Mistrust', 'A hero who enters a space next to another hero suffers 1 fatigue.', {
    reactions: [
      on('entered', {
        any: true,
        forced: true,
        when: ({ figure }, _, game) => isHero(figure) && beside(game, figure, isHero).length > 0,
        run: ({ figure }, _, game) => tire(game, figure, 1, 'mistrust'),
      }),
    ],
  }),
  card('Out of Darkness', 'event', 1, 1, 'When a hero is revived: attack another hero with them.', {
    reactions: [
      play('risen', {
        when: ({ figure, by }) => figure.kind === 'hero' && by !== figure,
        advised: ({ figure }, _, game) => beside(game, figure, isHero).length > 0,
        run: ({ figure }, _, game) => turnOnFriends(game, figure, false),
      }),
    ],
  }),
  card('Shadow of Doubt', 'magic', 1, 1, 'As your turn ends: one hero must go last in the next round.', {
    reactions: [
      play('overlord-end', {
        when: (_, __, game) => ofHeroes(game).length > 0,
        *run(_, __, game) {
          mark(game, must(yield* pickHero(game, 'Who goes last?', (hero) => beside(game, hero).length), 'a hero'), {
            id: 'doubting',
            until: 'overlord-start',
          });
        },
      }),
    ],
  }),
  effect('doubting', 'Shadow of Doubt', 'This hero must go last.', { keywords: ['goes-last'] }),
  card(
    'Black Out',
    'magic',
    2,
    1,
    'As your turn ends: until your next one, heroes can target only monsters within 2 spaces.',
    lasting('blacked-out', (game) => ofHeroes(game).some((hero) => within(game, hero, 6, isMonster).length > 0)),
  ),
  effect('blacked-out', 'Black Out', 'Heroes can target only monsters within 2 spaces.', {
    any: {
      aim: (aim, _, game) => {
        if (isHero(aim.figure) && isMonster(aim.target) && distance(game, aim.figure, aim.target) > 2)
          aim.reason = 'It is too dark to see so far.';
      },
    },
  }),
  card(
    'Shadow Walk',
    'magic',
    2,
    1,
    'As a monster activates: it has Fly for this activation.',
    activating({
      advised: ({ figure }, _, game) =>
        figure.kind === 'lieutenant' || game.field.tokens.some(({ carrier }) => carrier === figure.id),
      run: ({ figure }, _, game) => mark(game, figure, { id: 'flying', until: 'own-end' }),
    }),
  ),
  effect('flying', 'Fly', 'It moves over enemies, terrain, obstacles and elevation lines.', { keywords: ['fly'] }),
  card(
    'Treacherous Shadows',
    'magic',
    3,
    1,
    'As your turn starts: every hero tests Willpower. You may attack with each who fails, who may be the target.',
    {
      reactions: [
        play('overlord-start', {
          *run(_, __, game) {
            for (const hero of yield* failures(game, ofHeroes(game), 'willpower'))
              yield* turnOnFriends(game, hero, true);
          },
        }),
      ],
    },
  ),
];
