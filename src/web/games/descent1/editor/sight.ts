import { newTable } from '../../../../games/descent1/party/setup';
import { cellOf } from '../../../../games/descent1/quest/file/plan';
import { Scene } from '../../../../games/descent1/rules/scene';
import { sightOf, UNSEEN } from '../../../../games/descent1/rules/sight';
import { newMonster } from '../../../../games/descent1/rules/spawn';
import { poseOn } from '../../../../games/descent1/script/residents';
import type { Point } from '../../../board/geometry';
import type { Survey } from './survey';

/** One space across, on foot, and with nothing that bears on sight. */
const ONLOOKER = 'beastman';

/** The rules' own sight, with the doors shut and the monsters where they are drawn. A monster on `from` does the looking. */
export function sightFrom({ dialect: { content }, plan }: Survey, from: Point): (to: Point) => number | undefined {
  const cellAtSpace = (space: Point): number => cellOf({ ...space, letter: '' });
  const table = newTable(content, {}, { foe: 'overlord', conquest: 0, phases: [], laws: { last: [] } });
  const residents = plan.areas.flatMap((area) => area.residents);
  const eye = cellAtSpace(from);
  const standing = residents.find(({ cells }) => cells.includes(eye)) ?? { entry: { monster: ONLOOKER }, cells: [eye] };
  const [viewer, ...others] = [standing, ...residents.filter((other) => other !== standing)].map(
    ({ entry, cells }, index) => ({
      ...newMonster({ card: entry.monster ?? ONLOOKER, master: 'master' in entry && entry.master === true }),
      id: `m${index}`,
      at: poseOn(cells),
    }),
  );
  if (!viewer) return () => undefined;
  const movers = plan.areas.flatMap((area) => area.movers).map((mover, index) => ({ ...mover, id: `r${index}` }));
  const map = { areas: plan.areas.map(({ laid }) => laid), doors: plan.doors, links: plan.links, movers };
  const sight = sightOf(new Scene(content, { ...table, laws: [], map, monsters: [viewer, ...others] }), viewer);
  return (to) => {
    const range = sight(eye, cellAtSpace(to));
    return range === UNSEEN ? undefined : range;
  };
}
