import type { Answer, Question } from '../../../kernel/decision';
import type { StandingOrder } from '../../scenario';

const ASK = { id: 'ask', label: 'Always ask' };
const AUTO = { id: 'auto', label: 'Decide for me' };

export type CampOrder = 'upkeep' | 'camp' | 'spending';

export const campaignOrders: readonly StandingOrder[] = [
  { id: 'upkeep', label: 'Niggling injuries, the Treasury and the Telescope', default: 'auto', modes: [ASK, AUTO] },
  { id: 'camp', label: 'Out of Game spells, survival and treasure rolls', default: 'ask', modes: [ASK, AUTO] },
  { id: 'spending', label: 'Spending levels and gold', default: 'ask', modes: [ASK, AUTO] },
];

export const under = (order: CampOrder, suggested: Answer): Question['standing'] => ({
  order,
  answers: { auto: suggested },
});
