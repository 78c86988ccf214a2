import type { ErrandOrders } from '../../../../games/descent1/model/actions';
import { isMonsterAbout } from '../../../../games/descent1/rules/spawn';
import type { Cell } from '../../../../grid/cell';
import { toast, useToast } from '../../../shell/toasts';
import type { Play } from './context';
import type { DungeonSession } from './use-play-state';

/** With no monster about, a click on a far space may send the whole party there. */
export function canMarch({ scene, decision, group }: Play): boolean {
  if (group || (decision?.topic !== 'next' && decision?.topic !== 'turn')) return false;
  return !isMonsterAbout(scene);
}

/** Answers a click on a space or a door that no option claims. */
export async function marchTo(session: DungeonSession, play: Play, cell: Cell): Promise<void> {
  const mustDeclare = play.options.some(({ action }) => action.type === 'declare');
  const orders: ErrandOrders = { type: 'march', to: cell };
  if (!canMarch(play)) {
    if (mustDeclare) toast('Declare an action first.');
  } else if (!(await session.send({ type: 'errand', orders })) && mustDeclare)
    toast(`${useToast.getState().message ?? ''} To move one hero or open a door, declare an action.`);
}
