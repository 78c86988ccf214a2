import { type Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Power, Quest } from '../model/powers';
import { type Figure, OVERLORD } from '../model/state';
import { chooseCard, chooseFigure } from '../rules/asking';
import { beside, healthLeft, isHero, isMonster } from '../rules/figures';
import { afflict, suffer } from '../rules/harm';
import { discard, drawCards } from '../rules/overlord-deck';
import { isWith, on, plus, power, type Rules, sweep, weapon } from './words';

const dark = (id: string, name: string, text: string, rules: Rules): Power =>
  power('relic', name, text, { id: `${id}/overlord`, ...rules });

function* plot(me: Figure, game: Quest): Flow {
  const drawn = yield* drawCards(game, 3);
  const kept = yield* chooseCard(game, OVERLORD, 'Keep one card.', drawn, (card) => game.power(card).xp ?? 0);
  removeOne(drawn, kept);
  for (const card of drawn) discard(game, card);
  yield* suffer(game, me, 2, { cause: 'the Shadow Plotter' });
}

const FIERCE = plus(2);

/** The overlord's side of a relic has the id of the heroes' side, and `/overlord`. */
export const relics: readonly Power[] = [
  power(
    'relic',
    'Shadow Plotter',
    'Exhaust in your turn: see the overlord’s hand. It refreshes only when an encounter starts.',
    {
      slot: 'other',
      traits: ['trinket'],
      slowRefresh: true,
      deeds: [
        {
          exhaust: true,
          worth: (_, __, game) => game.field.round / 10,
          run: (_, __, game) =>
            game.say(
              `The overlord holds: ${game.state.overlord.hand.map((card) => game.power(card).name).join(', ') || 'nothing'}.`,
              { type: 'story', discloses: true },
            ),
        },
      ],
    },
  ),
  dark(
    'shadow-plotter',
    'Shadow Plotter',
    'Exhaust in its turn: draw three overlord cards and keep one. The bearer suffers 2 damage.',
    {
      deeds: [
        {
          exhaust: true,
          worth: (_, me, game) => (healthLeft(game, me) > 12 ? 1 : 0),
          run: (_, me, game) => plot(me, game),
        },
      ],
    },
  ),
  weapon(
    'Spirited Scythe',
    'melee 2 blade staff',
    'BRR',
    [],
    'Action: one roll against every adjacent monster. Those that it hurts are Bleeding.',
    {
      kind: 'relic',
      deeds: [
        sweep(
          ({ id }) => id === 'spirited-scythe',
          (me, game) => beside(game, me, isMonster),
          { shaping: { inflicts: ['bleeding'] }, worth: () => 0.5 },
        ),
      ],
    },
  ),
  dark(
    'spirited-scythe',
    'Soulless Scythe',
    'Exhaust on entering a space next to a hero: that hero is Bleeding. Its attacks have Pierce 3 against Bleeding heroes.',
    {
      own: {
        strike: ({ victim }) => {
          if (victim.figure.conditions.includes('bleeding')) victim.pierce += 3;
        },
      },
      reactions: [
        on('entered', {
          exhaust: true,
          when: (_, me, game) => beside(game, me, isHero).length > 0,
          *run(_, me, game) {
            afflict(
              game,
              must(
                yield* chooseFigure(
                  OVERLORD,
                  'Who bleeds?',
                  beside(game, me, isHero),
                  (hero) => -hero.conditions.length,
                ),
                'a hero',
              ),
              'bleeding',
            );
          },
        }),
      ],
    },
  ),
  weapon('Ynfernal Rune', 'ranged 2 magic rune', 'BRG', [plus(3, 2)], 'Each attack with it costs you 1 damage.', {
    kind: 'relic',
    range: 3,
    reactions: [
      on('attacked', {
        forced: true,
        when: isWith('ynfernal-rune'),
        run: (_, me, game) => suffer(game, me, 1, { cause: 'the Ynfernal Rune' }),
      }),
    ],
  }),
  dark('ynfernal-rune', 'Ynfernal Rune', 'It ignores hazard spaces, and may spend a surge for +2 damage.', {
    keywords: ['hazard-proof'],
    own: {
      attack: ({ attack }) => {
        attack.abilities.push(FIERCE);
      },
    },
  }),
];
