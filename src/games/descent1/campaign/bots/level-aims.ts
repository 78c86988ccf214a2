import { UNREACHABLE } from '../../../../grid/grid';
import { minBy } from '../../../../kernel/lists';
import type { Aim } from '../../bots/aims';
import type { Outlook } from '../../bots/outlook';
import { deliveryAim } from '../../bots/quest-aims';

/** What a level's own rules want of this hero, before its leader is fought. */
export function levelAim(outlook: Outlook): Aim | undefined {
  const { scene, hero } = outlook;
  const { markers, tasks, heroes } = scene.state;
  const cells = [
    ...markers.flatMap(({ kind, cell }) => (kind === 'encounter' ? cell : [])),
    ...tasks.flatMap(({ cells: [cell] }) => cell ?? []),
  ];
  const steps = (cell: number, at: number | null): number => (at === null ? UNREACHABLE : scene.board.wayTo(cell)(at));
  const mine = cells.filter(
    (cell) => steps(cell, hero.at) < UNREACHABLE && minBy(heroes, ({ at }) => steps(cell, at)) === hero,
  );
  const cell = minBy(mine, (each) => steps(each, hero.at));
  return deliveryAim(outlook) ?? (cell === undefined ? undefined : { to: 'reach', cell });
}
