import { minBy } from '../../../../kernel/lists';
import { dangerAt } from '../../bots/fighting';
import { nextChange } from '../../bots/kit';
import type { Outlook } from '../../bots/outlook';
import { pressingFor } from '../../bots/pressing';
import { chooseOrder, choosePotion } from '../../bots/standard';
import { isInTown, speedOf } from '../../rules/stats';
import { marked } from '../fights/field';
import { campaignOf, tallyOf } from '../table';
import { campaignPurpose, isRetreating, wantsOut } from './purpose';

const style = pressingFor(campaignPurpose);

/** A hero in Tamalir comes to the next level for nothing, so it stays there while others find the portal. */
function staysInTown(outlook: Outlook): string | undefined {
  const { scene, hero } = outlook;
  const { heroes } = scene.state;
  const way = scene.board.wayTo(marked(scene, 'portal')[0] ?? 0);
  const onMap = heroes.filter(({ at }) => at !== null);
  const isAllButOver = onMap.length > 0 && onMap.every((other) => way(other.at ?? 0) <= 2 * speedOf(scene, other));
  const isAwaited = !campaignOf(scene.state).fight?.leaderIsDead || !isAllButOver;
  const isMending = hero.wounds >= 4 && tallyOf(scene.state).treasury >= 25;
  if (isRetreating(scene)) return (isMending ? undefined : outlook.offered('flee')) ?? outlook.offered('restock');
  if (!isAwaited || heroes.some(({ away }) => away === 'portal')) return outlook.offered('restock') ?? 'end';
  return isMending ? outlook.offered('restock') : undefined;
}

function comeBack(outlook: Outlook): string | undefined {
  const { scene } = outlook;
  const foe = outlook.hostiles.find(({ leader }) => leader);
  const way = outlook.wayTo((foe ? scene.cellsOf(foe) : marked(scene, 'portal'))[0] ?? 0);
  return minBy(
    outlook.optionsOf('from-town'),
    ({ action: { cell } }) =>
      way(cell) + 3 * (scene.board.terrainAt(cell)?.hazard ?? 0) + (8 * dangerAt(outlook, cell)) / outlook.woundsLeft,
  )?.key;
}

function prepare(outlook: Outlook): string {
  const { hero } = outlook;
  if (hero.swallowedBy) return outlook.declaring('attack');
  if (isInTown(hero)) return staysInTown(outlook) ?? outlook.declaring('advance', 'move');
  const leaves = outlook.offered('to-town') && campaignPurpose(outlook).aim?.to === 'shop';
  return leaves ? 'to-town' : style.declare(outlook);
}

/** A hero's turn in an encounter or on a level. */
export function takeTurn(outlook: Outlook): string {
  const advised = outlook.decision.options.find(
    ({ advised: isAdvised, action }) => isAdvised && action.type !== 'drink' && action.type !== 'order',
  );
  if (outlook.turn.stage === 'prepare') return nextChange(outlook) ?? advised?.key ?? prepare(outlook);
  const flee = outlook.offered('flee') && wantsOut(outlook) ? 'flee' : undefined;
  return (
    flee ??
    advised?.key ??
    choosePotion(outlook) ??
    (isInTown(outlook.hero) ? comeBack(outlook) : style.act(outlook)) ??
    chooseOrder(outlook) ??
    'end'
  );
}
