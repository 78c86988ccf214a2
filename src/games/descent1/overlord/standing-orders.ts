import type { StandingOrder } from '../../scenario';
import { ASK, auto, NEVER, sensible } from '../party/standing-orders';

const side = 'overlord';

export const overlordOrders: readonly StandingOrder[] = [
  {
    id: 'traps',
    reaction: true,
    side,
    label: 'Traps',
    default: 'sensible',
    modes: [
      ASK,
      sensible('Spring the armed ones, and ask when another looks useful'),
      auto(),
      { id: 'never', label: 'Spring only the armed ones' },
    ],
  },
  { id: 'events', reaction: true, side, label: 'Events', default: 'sensible', modes: [ASK, sensible(), auto(), NEVER] },
  {
    id: 'discards',
    side,
    label: 'Discarding, to pay or to keep the limit',
    default: 'ask',
    modes: [ASK, auto('The least useful card')],
  },
  {
    id: 'placing',
    side,
    label: 'Placing monsters',
    default: 'ask',
    modes: [ASK, auto('As near to the heroes as can be')],
  },
];
