import type { Power } from '../../model/powers';
import { chooseWord } from '../../rules/asking';
import { beside, isHero, seatOf, turnOf, within } from '../../rules/figures';
import { afflict, defeat, suffer } from '../../rules/harm';
import { mark } from '../../rules/marks';
import { drawCards } from '../../rules/overlord-deck';
import { attempt, attributeOf, failures, passes, shieldsOver } from '../../rules/trials';
import { effect, on } from '../words';
import { entersEmpty, play, plotsOf, trapsAfter } from './words';

const card = plotsOf('saboteur');

export const saboteur: readonly Power[] = [
  card(
    'Explosive Runes',
    'trap',
    1,
    2,
    'When a hero opens a door or searches: that hero and those within 2 spaces test Awareness, and suffer 1 damage for each shield too many.',
    trapsAfter(['opened', 'searched'], function* (opener, game) {
      for (const hero of within(game, opener, 2, isHero)) {
        const trial = yield* attempt(game, hero, 'awareness');
        if (!trial.passed) yield* suffer(game, hero, Math.max(1, shieldsOver(game, trial)), { cause: 'the runes' });
      }
    }),
  ),
  card(
    'Web Trap',
    'trap',
    1,
    2,
    'As a hero enters an empty space: that hero and those adjacent test Might, and each who fails is Immobilized.',
    {
      favoured: true,
      ...entersEmpty({
        advised: ({ figure }, _, game) =>
          figure.kind === 'hero' &&
          (turnOf(game, figure)?.mp ?? 0) >= 2 &&
          (attributeOf(game, figure, 'might') ?? 0) <= 2,
        *run({ figure }, _, game) {
          for (const hero of yield* failures(game, [figure, ...beside(game, figure, isHero)], 'might'))
            afflict(game, hero, 'immobilized');
        },
      }),
    },
  ),
  card(
    'Curse of the Monkey God',
    'trap',
    2,
    1,
    'After a hero searches: test Knowledge. On a pass, draw a card. One who fails is a monkey until their next turn ends: Speed 5, no attacks and no defense dice.',
    trapsAfter(['searched'], function* (hero, game) {
      if (yield* passes(game, hero, 'knowledge')) yield* drawCards(game);
      else mark(game, hero, { id: 'monkey', until: 'encounter' });
    }),
  ),
  effect('monkey', 'Monkey', 'Speed 5, no attacks and no defense dice, until its next turn ends.', {
    own: {
      speed: (speed) => {
        speed.value = 5;
      },
      aim: (aim) => {
        aim.reason = 'A monkey cannot attack.';
      },
    },
    reactions: [
      on('rolling', {
        forced: true,
        run: ({ victim }) => {
          victim.pool = [];
        },
      }),
      on('turn-start', { forced: true, run: (_, me, game) => mark(game, me, { id: 'monkey', until: 'own-end' }) }),
    ],
  }),
  card(
    'Wicked Laughter',
    'event',
    2,
    1,
    'When a hero passes a test: they test again, with 1 less in the attribute. If they pass again, draw a card.',
    {
      reactions: [
        play('passed', {
          when: ({ figure, trial }) => isHero(figure) && trial.passed,
          *run({ figure, trial }, _, game) {
            Object.assign(trial, yield* attempt(game, figure, trial.attribute, 1));
            if (trial.passed) yield* drawCards(game);
          },
        }),
      ],
    },
  ),
  card(
    'Uthuk Demon Trap',
    'trap',
    3,
    1,
    'When a hero opens a door or searches: they test Awareness or Might, as they choose. A pass costs as much damage as that attribute, and a failure defeats them.',
    trapsAfter(['opened', 'searched'], function* (hero, game) {
      const attribute = yield* chooseWord(
        seatOf(game, hero),
        'Which attribute do you test?',
        ['awareness', 'might'] as const,
        (word) => attributeOf(game, hero, word) ?? 0,
      );
      const { passed, value } = yield* attempt(game, hero, attribute);
      yield* passed ? suffer(game, hero, value, { cause: 'the demon' }) : defeat(game, hero);
    }),
  ),
];
