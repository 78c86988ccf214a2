import { UPRIGHT } from '../../../grid/base';
import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell';
import { boxAround } from '../../../grid/notation';
import { pointOf } from '../../../grid/sketch';
import type { Figure } from '../model/state';
import { spacesOf, WALL } from '../rules/board';
import type { Dungeon } from '../rules/dungeon';
import { fits } from '../rules/footing';
import { setTerrain } from '../rules/map';
import { layGlyph } from '../rules/markers';
import { enter, nearestRoom, place } from '../rules/movement';
import { syncWithStory } from './area-gifts';
import { cellsOfPlace, type Doers, emptyFloor, markedCells } from './context';

/** Moves aside any figure that the map has changed under. */
function unstick(game: Dungeon): void {
  const { board } = game;
  const isStuck = (figure: Figure): boolean =>
    !fits(board, game.sizeOf(figure), figure.at ?? 0) ||
    game
      .cellsOf(figure)
      .some((cell) => !board.isOpen(cell) || (figure.kind !== 'familiar' && game.figureAt(cell, figure)));
  for (const figure of game.figures)
    if (figure.at !== null && isStuck(figure))
      place(game, figure, nearestRoom(game, figure, figure.at) ?? figure.at, 'forced');
}

function turnSquare(game: Dungeon, areaIndex: number, centre: readonly Cell[], radius: number): void {
  const { state } = game;
  const area = state.map.areas[areaIndex];
  if (!area || centre.length === 0) return;
  const hub = boxAround(centre.map(pointOf));
  const [left, top] = [hub.left - radius, hub.top - radius];
  const side = Math.max(hub.right - hub.left, hub.bottom - hub.top) + 2 * radius;
  const isInside = (cell: Cell): boolean =>
    xOf(cell) >= left && xOf(cell) <= left + side && yOf(cell) >= top && yOf(cell) <= top + side;
  const turned = (cell: Cell): Cell =>
    isInside(cell) ? cellAt(left + side - (yOf(cell) - top), top + xOf(cell) - left) : cell;

  const spaces = spacesOf(area).map(({ cell, letter }) => ({ ...pointOf(turned(cell)), letter }));
  const box = boxAround(spaces);
  const rows = Array.from({ length: box.bottom - box.top + 1 }, () =>
    Array.from({ length: box.right - box.left + 1 }, () => WALL),
  );
  for (const { x, y, letter } of spaces) rows[y - box.top]?.splice(x - box.left, 1, letter);
  const spun = { ...area, corner: cellAt(box.left, box.top), rows: rows.map((row) => row.join('').trimEnd()) };
  const links = state.map.links.map((link) => ({
    ...link,
    ends: [link.ends[0].map(turned), link.ends[1].map(turned)] as const,
  }));
  state.map = { ...state.map, links, areas: state.map.areas.with(areaIndex, spun) };

  for (const marker of state.markers) marker.cell = turned(marker.cell);
  for (const task of state.tasks) task.cells = task.cells.map(turned);
  const marks = state.story.marks[areaIndex] ?? {};
  for (const [mark, cells] of Object.entries(marks)) marks[mark] = cells.map(turned);
  for (const figure of game.figures) {
    const cells = game.cellsOf(figure);
    if (figure.at === null || !cells.every(isInside)) continue;
    const oblong = cells.length === 2 || cells.length === 6;
    place(game, figure, Math.min(...cells.map(turned)) + (oblong && figure.at < UPRIGHT ? UPRIGHT : 0), 'forced');
  }
  unstick(game);
}

type OnMap = 'terrain' | 'marker' | 'unmark' | 'deadenGlyphs' | 'wind' | 'turn' | 'task' | 'areaGives';

export const onMap: Doers<OnMap> = {
  *terrain(game, { terrain, at, count }, context) {
    const card = game.content.terrain[terrain];
    const { board } = game;
    // An obstacle dropped at random must never close a way, so it lands only amid open floor.
    const isRoomy = (cell: Cell): boolean =>
      board.grid.neighbours(cell).filter((next) => board.isOpen(next)).length === 8;
    const among = card?.blocksMovement ? emptyFloor(game, context.source.area).filter(isRoomy) : undefined;
    const picked = (yield* cellsOfPlace(game, at, context, count, among)).filter((cell) => !board.links.has(cell));
    const cells =
      among && at === 'random'
        ? picked.filter((cell, index) => !picked.slice(0, index).some((other) => board.grid.touches(cell, other)))
        : picked;
    setTerrain(game, cells, card?.id);
    unstick(game);
    if (!card?.enter) return;
    for (const figure of game.bodies()) {
      const { at: pose } = figure;
      if (pose === null || !cells.includes(pose) || game.sizeOf(figure) !== '1x1') continue;
      figure.at = null;
      yield* enter(game, figure, pose, 'forced');
    }
  },
  *marker(game, { marker: kind, at }, context) {
    for (const cell of yield* cellsOfPlace(game, at, context))
      if (kind === 'glyph') yield* layGlyph(game, cell);
      else game.state.markers.push({ kind, cell });
  },
  *unmark(game, mark, { source }) {
    const cells = markedCells(game, source.area, mark);
    game.state.markers = game.state.markers.filter(({ kind, cell }) => kind !== 'encounter' || !cells.includes(cell));
  },
  *deadenGlyphs(game) {
    game.state.story.glyphsDead = true;
    for (const marker of game.state.markers)
      if (marker.kind === 'glyph' && game.board.areaOf(marker.cell) > 0)
        Object.assign(marker, { active: false, dead: true });
    game.note("Every glyph but the entrance's goes dark.");
  },
  *wind(game, _, { source: { area } }) {
    const { story } = game.state;
    story.wind = { area, toward: -(story.entries[area]?.inward ?? 0), pinned: [] };
  },
  *turn(game, { around, radius }, { source: { area } }) {
    game.note('The room grinds a quarter turn clockwise.');
    turnSquare(game, area, markedCells(game, area, around), radius);
  },
  *task(game, { id, name, at, traits, difficulty, continuous = false, pooled = false }, context) {
    const cells = [...(yield* cellsOfPlace(game, at, context))];
    game.state.tasks.push({
      id: `${context.source.area}:${id}`,
      name,
      cells,
      traits: [...traits],
      difficulty,
      continuous,
      pooled,
      progress: {},
    });
  },
  *areaGives(game, ranks, { source: { area } }) {
    game.state.story.areaGifts[area] = { ...ranks };
    for (const monster of game.state.monsters) syncWithStory(game, monster);
  },
};
