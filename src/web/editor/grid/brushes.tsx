import type { ReactElement } from 'react';
import { Icon } from '../../art/Icon';
import type { IconName } from '../../art/icon-names';
import type { Point } from '../../board/geometry';
import { Region } from '../../board/highlights';
import type { Outcome, Stroke, Tool } from '../format';
import { type Chart, FLOOR, type Ink, WALL } from './chart';
import { boxed, corridor, type Footprint, Frame, traced } from './spaces';

/** A tool that works on the spaces of a drawn map. */
export interface Brush extends Omit<Tool, 'preview' | 'apply'> {
  footprint: Footprint;
  /** What to say if the footprint is empty. */
  refusal?: string;
  paint(spaces: readonly Point[], stroke: Stroke): Outcome;
}

export function toolOf(chart: Chart, brush: Brush): Tool {
  const frame = new Frame(chart.draft.shift);
  const spacesOf = (stroke: Stroke): Point[] => brush.footprint(stroke, frame).filter(frame.holds);
  return {
    ...brush,
    preview: (stroke) => (
      <Region cells={spacesOf(stroke).map(frame.cellOf)} tint={brush.id === 'wall' ? 'harm' : 'pick'} />
    ),
    apply(stroke) {
      const spaces = spacesOf(stroke);
      if (spaces.length === 0) throw new Error(brush.refusal ?? 'That is too far from the map.');
      return brush.paint(spaces, stroke);
    },
  };
}

export function Emblem({ icon, colour = '#f0cd7c' }: { icon: IconName; colour?: string }): ReactElement {
  return <Icon name={icon} size={52} x={-26} y={-26} fill={colour} />;
}

function Tiles({ d, lines = '' }: { d: string; lines?: string }): ReactElement {
  return (
    <g stroke="#1b1611" strokeWidth="3">
      <path d={d} fill="#8d8271" />
      <path d={lines} />
    </g>
  );
}

export type Painter = (dabs: readonly (readonly [Point, Ink])[]) => Outcome;

/** Rooms, corridors, walls and the eraser. */
export function buildingBrushes(chart: Chart, paint: Painter): Brush[] {
  const dig = (spaces: readonly Point[]): Outcome =>
    paint(spaces.filter((space) => !chart.isFloor(space)).map((space) => [space, FLOOR]));
  return [
    {
      id: 'room',
      label: 'Room',
      hint: 'Drag out a rectangle of floor. Its walls are built for you.',
      picture: <Tiles d="M-27-27h54v54h-54z" lines="M-9-27v54M9-27v54M-27-9h54M-27 9h54" />,
      footprint: boxed,
      paint: dig,
    },
    {
      id: 'corridor',
      label: 'Corridor',
      hint: 'Drag from one room to another. It is two spaces wide, and can turn one corner.',
      picture: <Tiles d="M-28-28h56v56h-28v-28h-28z" lines="M-28-14h56M14-28v56M0-28v28M0 0h28M-14-28v28M0 14h28" />,
      footprint: corridor,
      paint: dig,
    },
    {
      id: 'wall',
      label: 'Wall',
      hint: 'Drag over floor to make it solid rock again.',
      picture: <Emblem icon="stone-wall" colour="#b9ab90" />,
      footprint: boxed,
      paint: (spaces) => paint(spaces.map((space) => [space, WALL])),
    },
    {
      id: 'clear',
      label: 'Clear',
      hint: 'Drag over terrain, doors or figures to leave bare floor.',
      picture: <Emblem icon="trash-can" colour="#b9ab90" />,
      footprint: traced,
      paint: (spaces) => paint(spaces.filter((space) => chart.isFloor(space)).map((space) => [space, FLOOR])),
    },
  ];
}
