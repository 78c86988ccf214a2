import type { Power } from '../model/powers';
import { addToHand, discard, takeTop } from '../rules/overlord-deck';
import { effect, on } from './words';
/** What a quest's file may name under `gains` and `law`, besides the monsters' abilities. */
export const questEffects: readonly Power[] = [
  effect(
    'stays-down',
    'Never beaten',
    'It is knocked out instead of defeated, and may stand up in its next activation.',
    { keywords: ['stays-down'] },
  ),
  effect('untouchable', 'Untouchable', 'Only attacks affect it, and heroes may attack it only with bare hands.', {
    keywords: ['effect-proof'],
    own: {
      exposed: (exposure) => {
        exposure.value &&= exposure.attack.attacker.side === 'overlord' || exposure.attack.weapon.id === 'bare-hands';
      },
    },
    any: {
      aim: (aim, me) => {
        if (aim.target === me && aim.figure.side === 'heroes' && aim.weapon.id !== 'bare-hands')
          aim.reason = 'Only bare hands may touch him.';
      },
    },
  }),
  effect('warded', 'Warded', 'It adds a black defense die.', { origin: 'house', defense: ['black'] }),
  effect('hastened', 'Hastened', '+1 Speed.', { origin: 'house', speed: 1 }),
  effect('burdened', 'Burdened', 'It takes at most one move action in a turn.', {
    origin: 'house',
    keywords: ['shambling'],
  }),
  effect('enraged', 'Enraged', 'Its attacks gain +1 damage.', {
    origin: 'house',
    own: {
      attack: ({ attack }) => {
        attack.hearts++;
      },
    },
  }),
  effect('fireproof', 'Fireproof', 'It ignores hazard spaces.', { origin: 'house', keywords: ['hazard-proof'] }),
  effect('sifting', 'Sifting', 'The overlord may discard each card that he draws, and draw another.', {
    reactions: [
      on('drawn', {
        when: ({ card }, _, game) => game.state.overlord.hand.includes(card),
        advised: ({ card }, _, game) => game.power(card).plot === 'trap',
        *run({ card }, _, game) {
          discard(game, card);
          const next = yield* takeTop(game);
          if (next !== undefined) addToHand(game, next);
        },
      }),
    ],
  }),
  effect('heavy-loads', 'Heavy loads', 'A figure that carries a token takes at most one move action in a turn.', {
    origin: 'house',
    any: {
      moves: (moves, _, game) => {
        if (game.field.tokens.some(({ carrier }) => carrier === moves.figure.id)) moves.value = 1;
      },
    },
  }),
];
