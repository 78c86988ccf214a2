import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { Figure, FigureId, Marker, View } from '../../../../games/descent1/model/state';
import type { Cell } from '../../../../grid/cell';

export const figureIn = (view: View, id: FigureId): Figure | undefined =>
  [...view.heroes, ...view.monsters, ...view.familiars].find((figure) => figure.id === id);

function changing(
  view: View,
  id: FigureId,
  change: (figure: Figure) => Partial<Pick<Figure, 'at' | 'wounds' | 'tokens'>>,
): View {
  const changed = <Kind extends Figure>(figures: Kind[]): Kind[] =>
    figures.map((figure) => (figure.id === id ? { ...figure, ...change(figure) } : figure));
  return {
    ...view,
    heroes: changed(view.heroes),
    monsters: changed(view.monsters),
    familiars: changed(view.familiars),
  };
}

/** Brings in a newcomer from the end of the frame, as it was before the events still to come. */
function admitting(view: View, id: FigureId, later: readonly DungeonEvent[], end: View): View {
  const figure = figureIn(end, id);
  if (!figure || figureIn(view, id)) return view;
  let { at, wounds } = figure;
  for (const event of later.toReversed()) {
    if (event.type === 'moved' && event.figure === id) at = event.from;
    if (event.type === 'wounded' && event.figure === id) wounds = Math.max(0, wounds - event.amount);
  }
  if (figure.kind === 'monster') return { ...view, monsters: [...view.monsters, { ...figure, at, wounds }] };
  return figure.kind === 'familiar' ? { ...view, familiars: [...view.familiars, { ...figure, at }] } : view;
}

/** The markers with those on one space as they end up. */
function settling(view: View, cell: Cell | null, end: View): Marker[] {
  return [
    ...view.markers.filter((marker) => marker.cell !== cell),
    ...end.markers.filter((marker) => marker.cell === cell),
  ];
}

/**
 * What to show once an event has happened, on the way to the view at the `end` of its frame.
 * It copies what events say and works nothing out: whatever it misses is put right when the frame ends.
 */
export function advance(view: View, event: DungeonEvent, later: readonly DungeonEvent[], end: View): View {
  switch (event.type) {
    case 'moved':
      return changing(admitting(view, event.figure, later, end), event.figure, () => ({ at: event.to }));
    case 'spawned':
      return event.figures.reduce((shown, id) => admitting(shown, id, later, end), view);
    case 'wounded':
      return changing(view, event.figure, ({ wounds }) => ({ wounds: wounds + event.amount }));
    case 'healed':
      return changing(view, event.figure, ({ wounds }) => ({ wounds: Math.max(0, wounds - event.amount) }));
    case 'tokens':
      return changing(view, event.figure, ({ tokens }) => {
        const held: Partial<Record<string, number>> = tokens;
        return { tokens: { ...tokens, [event.effect]: Math.max(0, (held[event.effect] ?? 0) + event.change) } };
      });
    case 'killed': {
      const risen = end.monsters.find(({ id }) => id === event.figure);
      return changing(view, event.figure, () => ({ at: risen?.at ?? null, wounds: 0, tokens: {} }));
    }
    case 'door': {
      const doors = view.map.doors.map((door) => (door.id === event.door ? { ...door, open: event.open } : door));
      return { ...view, map: { ...view.map, doors } };
    }
    case 'revealed':
      return { ...view, map: end.map, markers: end.markers, tasks: end.tasks };
    case 'rolling': {
      const movers = view.map.movers ?? [];
      const mover = [...movers, ...(end.map.movers ?? [])].find(({ id }) => id === event.mover);
      const moved = mover && event.cells.length > 0 ? [{ ...mover, cells: event.cells }] : [];
      const all = [...movers.filter(({ id }) => id !== event.mover), ...moved].sort((a, b) => a.id.localeCompare(b.id));
      return { ...view, map: { ...view.map, movers: all } };
    }
    case 'runekey':
      return {
        ...view,
        markers: view.markers.filter((marker) => marker.kind !== 'runekey' || marker.rune !== event.rune),
      };
    case 'glyph':
      return { ...view, markers: settling(view, event.cell, end) };
    case 'gained':
      return { ...view, markers: settling(view, figureIn(view, event.figure)?.at ?? null, end) };
    default:
      return view;
  }
}
