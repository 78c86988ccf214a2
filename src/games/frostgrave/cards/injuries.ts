import type { EffectCard } from '../model/cards';
import { named } from './card';

function injury(name: string, more: Partial<EffectCard>): EffectCard {
  return { ...named(name), kind: 'injury', ...more };
}

/** `gives` is for one instance: a figure holds an injury once for each time that it was suffered. */
export const injuries: readonly EffectCard[] = [
  injury('Lost Toes', { gives: { move: -0.5 } }),
  injury('Smashed Leg', { gives: { move: -1 } }),
  injury('Crushed Arm', { gives: { fight: -1 } }),
  injury('Lost Fingers', { gives: { shoot: -1 } }),
  injury('Never Quite as Strong', { gives: { health: -1 } }),
  injury('Psychological Scars', { gives: { will: -1 } }),
  injury('Niggling Injury', {
    text: 'Before each game, pay 30gc or start 3 Health down; 40gc or 4 if suffered twice. Each apothecary saves 10gc.',
  }),
  injury('Smashed Jaw', {
    text: '-1 on casting rolls. A captain can no longer lead a group.',
    add: { castingRoll: () => -1 },
    bars: ({ figure, deed }) => (deed === 'lead' ? `${figure.name} cannot give orders.` : undefined),
  }),
  injury('Lost Eye', {
    gives: { shoot: -2 },
    text: 'Losing the other ends a career, unless Miraculous Cure restores them.',
  }),
];
