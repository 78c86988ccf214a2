import type { StandingOrder } from '../scenario';

const ASK = { id: 'ask', label: 'Always ask' };
const AUTO = { id: 'auto', label: 'Take the suggestion' };

export const standingOrders: readonly StandingOrder[] = [
  {
    id: 'reactions',
    reaction: true,
    label: 'Cards and abilities that can interrupt',
    default: 'worthwhile',
    modes: [ASK, { id: 'worthwhile', label: 'Ask when one looks worth using' }, AUTO],
  },
  {
    id: 'surges',
    label: 'Spending surges',
    default: 'choices',
    modes: [ASK, { id: 'choices', label: 'Ask when I cannot buy everything' }, AUTO],
  },
  { id: 'dice', label: 'Which die to roll again or turn', default: 'auto', modes: [ASK, AUTO] },
  { id: 'sequence', label: 'The order of things that happen at once', default: 'auto', modes: [ASK, AUTO] },
  {
    id: 'placing',
    label: 'Where figures are set down at setup and as reinforcements',
    default: 'auto',
    modes: [ASK, AUTO],
  },
];
