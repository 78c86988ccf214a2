import type { Power, Scene } from '../../model/powers';
import { type Figure } from '../../model/state';
import { attackAims, levyToll } from '../../rules/aiming';
import { turnFor } from '../../rules/basic-deeds';
import { reroll } from '../../rules/dice';
import { doorAims, workDoor } from '../../rules/doors';
import { areAdjacent, beside, healthLeft, isMonster, monsters, touches, within } from '../../rules/figures';
import { afflict, suffer } from '../../rules/harm';
import { hasUsed, mark, noteUse } from '../../rules/marks';
import { search, searchAims, takeSearchCard } from '../../rules/searching';
import { sees } from '../../rules/seeing';
import { passes, shieldsOver } from '../../rules/trials';
import {
  effect,
  freely,
  further,
  isExhausted,
  isMelee,
  on,
  power,
  type Rules,
  skillsOf,
  strike,
  targetOf,
  weapon,
} from '../words';

const skill = skillsOf('thief');

export const LUCK: Rules = {
  slot: 'other',
  traits: ['trinket'],
  reactions: [
    on('tested', {
      exhaust: true,
      advised: ({ trial }, _, game) => shieldsOver(game, trial) > 0,
      run: ({ trial }, me, game) => reroll(game, me, trial.dice),
    }),
  ],
};
export const LUCK_TEXT = 'Exhaust: roll an attribute test again.';

const SEARCH_WORTH = 2.5;
const loneSight = (me: Figure, game: Scene): Figure[] => {
  const seen = monsters(game).filter((monster) => sees(game, me, monster));
  return seen.length === 1 ? seen : [];
};
const unaware = (monster: Figure): string => `unseen by ${monster.id}`;

export const thief: readonly Power[] = [
  weapon('Throwing Knives', 'ranged 1 blade', 'BY', [further(1)], '+1 damage against an adjacent monster.', {
    calling: 'thief',
    own: {
      strike: ({ attack, victim }, me, game) => {
        if (attack.weapon.id === 'throwing-knives' && isMonster(victim.figure) && areAdjacent(game, me, victim.figure))
          victim.hearts++;
      },
    },
  }),
  power('item', 'Lucky Charm', LUCK_TEXT, { id: 'thief-charm', calling: 'thief', ...LUCK }),
  skill('Greedy', 0, 'Action, 1 fatigue: search a token within 3 spaces.', {
    deeds: [
      {
        action: true,
        fatigue: 1,
        aims: (me, game) => searchAims(game, me, 3),
        worth: () => SEARCH_WORTH,
        run: ({ token }, me, game) => search(game, me, token),
      },
    ],
  }),
  skill('Appraisal', 1, 'When you draw a search card, you may discard it and keep the next instead.', {
    reactions: [
      on('found', {
        when: (_, __, game) => game.state.searchDeck.length > 0,
        advised: ({ card }) => card === 'nothing',
        *run(found, me, game) {
          found.card = (yield* takeSearchCard(game)) ?? found.card;
          game.say(`${me.name} finds: ${game.power(found.card).name}.`, { card: found.card });
        },
      }),
    ],
  }),
  skill('Dirty Tricks', 1, 'Action, 1 fatigue: a melee or Blade attack that Stuns if it deals damage.', {
    favoured: true,
    deeds: [
      strike({
        fatigue: 1,
        allows: (arm) => isMelee(arm) || arm.traits.includes('blade'),
        shaping: { inflicts: ['stunned'] },
        worth: (aim, _, game) =>
          healthLeft(game, targetOf(aim)) > 3 && !aim.figure?.conditions.includes('stunned') ? 1.1 : 0,
      }),
    ],
  }),
  skill(
    'Sneaky',
    1,
    '+1 damage against monsters that could not see you as your turn started. Exhaust: open or close a door for no action.',
    {
      favoured: true,
      reactions: [
        on('turn-start', {
          forced: true,
          run: (_, me, game) =>
            monsters(game).forEach((monster) => {
              if (!sees(game, monster, me)) noteUse(me, unaware(monster), 'own-end');
            }),
        }),
      ],
      own: {
        strike: ({ victim }, me) => {
          if (hasUsed(me, unaware(victim.figure))) victim.hearts++;
        },
      },
      deeds: [
        {
          exhaust: true,
          aims: (me, game) => doorAims(game, me),
          run: ({ door }, me, game) => workDoor(game, me, door),
        },
      ],
    },
  ),
  skill(
    'Caltrops',
    2,
    'Exhaust, 1 fatigue, when a monster moves into an empty space next to you: test Awareness. On a pass it suffers 1 damage and is Immobilized.',
    {
      favoured: true,
      reactions: [
        on('entered', {
          any: true,
          exhaust: true,
          fatigue: 1,
          when: ({ figure, cell, empty, moving }, me, game) =>
            empty && moving && isMonster(figure) && touches(game, me, cell),
          *run({ figure }, me, game) {
            if (!(yield* passes(game, me, 'awareness'))) return;
            yield* suffer(game, figure, 1, { cause: 'the caltrops', by: me });
            afflict(game, figure, 'immobilized');
          },
        }),
      ],
    },
  ),
  skill('Tumble', 2, 'Exhaust, 1 fatigue, in your turn: until this refreshes, you may move through enemies.', {
    deeds: [
      {
        exhaust: true,
        fatigue: 1,
        worth: (_, me, game) =>
          game.field.tokens.some(({ carrier }) => carrier === me.id) ? beside(game, me, isMonster).length : 0,
        run: (_, me, game) => mark(game, me, { id: 'tumbling', until: 'own-start' }),
      },
    ],
  }),
  effect('tumbling', 'Tumble', 'It may move through enemies.', { keywords: ['slips-past'] }),
  skill(
    'Unseen',
    2,
    'Exhaust, 2 fatigue, in your turn: until this refreshes, an attack on you misses unless it spends a surge.',
    {
      deeds: [
        {
          exhaust: true,
          fatigue: 2,
          worth: (_, me, game) => (turnFor(game, me).actions === 0 ? within(game, me, 3, isMonster).length : 0),
          run: (_, me, game) => game.say(`${me.name} slips from sight.`),
        },
      ],
      own: {
        defense: ({ attack, victim }, me) => {
          if (victim.targeted && isExhausted(me, 'unseen')) levyToll(attack, 'unseen');
        },
      },
    },
  ),
  skill(
    'Bushwhack',
    3,
    'Exhaust, 1 fatigue, in your turn: a free attack on a monster that is the only one in your sight.',
    {
      deeds: [
        freely(
          strike({
            exhaust: true,
            fatigue: 1,
            aims: (me, game) => attackAims(game, me, undefined, { targets: loneSight(me, game) }),
          }),
        ),
      ],
    },
  ),
  skill(
    'Lurk',
    3,
    'Exhaust, 1 fatigue, in your turn: search for no action. Until this refreshes, add a brown defense die.',
    {
      own: {
        defense: ({ victim }, me) => {
          if (isExhausted(me, 'lurk')) victim.pool.push('brown');
        },
      },
      deeds: [
        {
          exhaust: true,
          fatigue: 1,
          aims: (me, game) => [...searchAims(game, me, 1), { key: 'hide', label: 'only hide' }],
          worth: ({ token }, me, game) =>
            token ? SEARCH_WORTH : turnFor(game, me).actions === 0 ? 0.4 * within(game, me, 3, isMonster).length : 0,
          *run({ token }, me, game) {
            if (token) yield* search(game, me, token);
          },
        },
      ],
    },
  ),
];
