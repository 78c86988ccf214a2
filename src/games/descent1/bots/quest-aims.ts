import type { Cell } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { minBy, sumBy } from '../../../kernel/lists';
import type { Door, Hero } from '../model/state';
import { thresholdsOf } from '../quest/laying';
import { ownedBy } from '../rules/inventory';
import type { Scene } from '../rules/scene';
import { markedCells } from '../script/context';
import { scriptOf } from '../script/library';
import type { Aim } from './aims';
import type { Outlook } from './outlook';

/** Steps for the party as a whole. */
export function partySteps({ scene }: Outlook, cell: Cell): number {
  const way = scene.board.wayTo(cell);
  const glyphs = scene.state.markers.flatMap((marker) =>
    marker.kind === 'glyph' && marker.active ? way(marker.cell) : [],
  );
  const byGlyph = Math.min(UNREACHABLE, ...glyphs);
  const { heroes } = scene.state;
  // A hero who is far from it can go round by the town.
  return sumBy(heroes, ({ at }) => (at === null ? byGlyph : Math.min(way(at), byGlyph + 20))) / heroes.length;
}

/** The spaces where a trigger that has not fired waits for a hero, each with what must be brought there. */
function awaitedVisits(scene: Scene): { cell: Cell; carrying?: string }[] {
  const { story, map } = scene.state;
  return [...map.areas.keys()].flatMap((area) => {
    const triggers = story.entries[area] ? (scriptOf(scene, area)?.triggers ?? []) : [];
    return triggers.flatMap(({ id, when, at, carrying }, index) => {
      const isAwaited = (when === 'hero-enters' || when === 'hero-stops') && !(`${area}:${id ?? index}` in story.fired);
      const [cell] = isAwaited && at ? markedCells(scene, area, at) : [];
      return cell === undefined ? [] : { cell, carrying };
    });
  });
}

/** A trigger that waits for this hero to bring something somewhere. */
export function deliveryAim({ scene, hero }: Outlook): Aim | undefined {
  const visit = awaitedVisits(scene).find(
    ({ cell, carrying }) => carrying && ownedBy(hero).includes(carrying) && !scene.figureAt(cell, hero),
  );
  return visit && { to: 'reach', cell: visit.cell };
}

/** Whether a quest's encounter marker has something left for a hero who comes with nothing. */
export function isUntried(scene: Scene, marker: Cell): boolean {
  return 'quest' in scene.content && awaitedVisits(scene).some(({ cell, carrying }) => cell === marker && !carrying);
}

/** The nearest thing that leads on: a key, a door that can be opened, or a way into a hidden area. */
export function onwardAim(outlook: Outlook): Aim | undefined {
  const { scene, hero } = outlook;
  const { map, markers, heroes } = scene.state;
  const bearerOf = ({ key }: Door): Hero | undefined => heroes.find((other) => ownedBy(other).includes(key ?? ''));
  const doors = map.doors.filter(
    (door) => !door.open && (door.unexplored || door.key) && !door.locked && (!door.key || bearerOf(door)),
  );
  const keys = markers.flatMap((marker): Aim[] => {
    if (marker.kind === 'runekey') return [{ to: 'reach', cell: marker.cell }];
    const isKey =
      marker.kind === 'item' && scene.item(marker.item).deck === 'quest' && scene.item(marker.item).kind !== 'carried';
    return isKey ? [{ to: 'lift', cell: marker.cell, item: marker.item }] : [];
  });
  const aims: Aim[] = [
    ...keys,
    ...doors.map(
      (door): Aim =>
        door.key && bearerOf(door) !== hero
          ? { to: 'follow', cell: door.cells[0] }
          : { to: 'open', cell: door.cells[0], door },
    ),
    ...thresholdsOf(scene.board).map(({ from }): Aim => ({ to: 'reach', cell: from })),
    ...markers.flatMap(({ kind, cell }): Aim[] =>
      kind === 'encounter' && doors.length + keys.length === 0 ? [{ to: 'reach', cell }] : [],
    ),
  ];
  // A rune door is where the quest leads, so the rest is not worth a long walk.
  const pull = (aim: Aim): number => (keys.includes(aim) ? 30 : aim.to === 'open' && aim.door.rune ? 10 : 0);
  const best = minBy(aims, (aim) => partySteps(outlook, aim.cell) - pull(aim));
  return best && partySteps(outlook, best.cell) < UNREACHABLE ? best : undefined;
}
