import type { Cell } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { minBy, sumBy } from '../../../kernel/lists';
import type { Door, Hero } from '../model/state';
import { thresholdsOf } from '../quest/laying';
import { ownedBy } from '../rules/inventory';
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

/** A trigger that waits for this hero to bring something somewhere, or for anyone to stop on an encounter. */
export function deliveryAim({ scene, hero }: Outlook): Aim | undefined {
  const { story, map } = scene.state;
  for (const area of map.areas.keys()) {
    if (!story.entries[area]) continue;
    for (const [index, { id, when, at, carrying }] of (scriptOf(scene, area)?.triggers ?? []).entries()) {
      const isAwaited = (when === 'hero-enters' || when === 'hero-stops') && !(`${area}:${id ?? index}` in story.fired);
      const [cell] =
        isAwaited && at && carrying && ownedBy(hero).includes(carrying) ? markedCells(scene, area, at) : [];
      if (cell !== undefined && !scene.figureAt(cell, hero)) return { to: 'reach', cell };
    }
  }
  return undefined;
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
