import type { Table } from '../../../../games/descent1/model/state';
import { currentTurn } from '../../../../games/descent1/rules/phases';

/** Which trading is under way, if any: the outfitting before the first round, or a visit to the town's market. */
export function marketOf(table: Table): 'outfit' | 'town' | undefined {
  if (table.phases.some(({ type }) => type === 'outfit')) return 'outfit';
  return currentTurn(table)?.busy === 'shop' ? 'town' : undefined;
}
