import type { PhaseRules } from '../model/cards';
import { runAftermath } from './aftermath';
import { runLeague } from './league';
import { runPrepare } from './prepare';

export { campaignOrders } from './standing-orders';

export const campaignPhases: Record<string, PhaseRules> = {
  prepare: runPrepare,
  aftermath: runAftermath,
  league: runLeague,
};
