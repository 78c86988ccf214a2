import '../board/quest-board.css';
import type { ReactElement } from 'react';
import { ENTRANCE } from '../../../../games/descent2/map/layout';
import { SEARCH } from '../../../../games/descent2/rules/searching';
import type { Cell } from '../../../../grid/cell';
import { boxOfCells, CELL, centreOf, middleOf } from '../../../board/geometry';
import { patchesOf } from '../../../board/outline';
import { Scenery } from '../../../board/scenery/Scenery';
import { Token } from '../../../board/Token';
import { Layer } from '../../../board/Viewport';
import { Frame } from '../../../editor/grid/spaces';
import { Caption, Named } from '../../../editor/map/marks';
import { type Fields, textOf } from '../../../editor/text/data';
import { DoorLeaf, Heights, Marker, planOf } from '../board/Fixtures';
import { lookOf } from '../cards/looks';
import { titleOf } from '../cards/words';
import { type Occupant, type Survey, spaceOfCell } from './survey';

/** A group's or a figure's token, one space across. */
export function Face({ fields: { monster, lieutenant, kind, only } }: { fields: Fields }): ReactElement {
  const { icon, hue } = lookOf({ type: textOf(monster ?? lieutenant), kind: textOf(kind) });
  const metal = lieutenant
    ? 'spirit'
    : kind
      ? kind === 'ally'
        ? 'ivory'
        : 'wood'
      : only === 'master'
        ? 'blood'
        : 'iron';
  return (
    <Token
      reach={{ x: CELL / 2, y: CELL / 2 }}
      icon={icon}
      colour={`hsl(${hue} ${kind ? '58% 36%' : '32% 25%'})`}
      metal={metal}
      spiked={lieutenant !== undefined}
    />
  );
}

/** The overlord places a group's figures, so one token stands for them all. */
function Occupants({
  occupant: { list, fields, name },
  cells,
  rank,
}: {
  occupant: Occupant;
  cells: readonly Cell[];
  rank: number;
}): ReactElement[] {
  if (list === 'tokens')
    return cells.map((cell) => (
      <Marker key={cell} token={{ tag: '', name, cell }} icon="flying-flag" isCovered={false} />
    ));
  const points =
    list === 'groups'
      ? patchesOf(cells)
          .slice(0, 1)
          .map((patch) => middleOf(boxOfCells(patch)))
      : cells.map(centreOf);
  return points.map(({ x, y }, index) => (
    <g key={index} transform={`translate(${x + rank * 30} ${y + rank * 30})`} role="img" aria-label={name}>
      <Face fields={fields} />
      <Caption x={0} y={CELL / 2 + 14} text={name} />
    </g>
  ));
}

export function Picture({ survey: { chart, encounter, layout, occupants } }: { survey: Survey }): ReactElement {
  const frame = new Frame(chart.draft.shift);
  const moved = (cell: Cell): Cell => frame.cellOf(spaceOfCell(cell));
  const laid = {
    ...layout,
    cells: layout.cells.map(moved),
    terrain: new Map([...layout.terrain].map(([cell, terrain]) => [moved(cell), terrain])),
    high: layout.high.map(moved),
    stairs: layout.stairs.map(moved),
    ledges: layout.ledges.map(([high, low]) => [moved(high), moved(low)] as const),
    doors: layout.doors.map((door) => ({ ...door, cells: door.cells.map(moved) })),
  };
  const isNamedAlready = (place: string): boolean =>
    occupants.some(
      ({ list, fields }) =>
        fields.at === place && (list === 'figures' || [fields.tag, fields.monster, fields.lieutenant].includes(place)),
    );
  return (
    <>
      <Scenery plan={planOf(laid, textOf(encounter.setting), [])} />
      <Layer>
        <Heights layout={laid} />
        {[...layout.places].map(([place, cells]) => (
          <Named
            key={place}
            cells={cells.map(moved)}
            name={place === ENTRANCE ? 'Heroes start' : isNamedAlready(place) ? '' : titleOf(place)}
          />
        ))}
        {laid.doors.map((plan, index) => (
          <DoorLeaf key={index} plan={plan} door={{ open: plan.open, locked: plan.locked, gone: false }} />
        ))}
        {layout.searches.map(({ cell, heroes }) => (
          <g key={cell}>
            <Marker token={{ tag: SEARCH, name: '', cell: moved(cell) }} icon="locked-chest" isCovered={false} />
            <Caption x={centreOf(moved(cell)).x} y={centreOf(moved(cell)).y + 32} text={`${heroes}+`} />
          </g>
        ))}
        {occupants.map((occupant, index) => (
          <Occupants
            key={index}
            occupant={occupant}
            cells={(layout.places.get(textOf(occupant.fields.at)) ?? []).map(moved)}
            rank={
              occupants
                .slice(0, index)
                .filter(({ list, fields }) => list === 'groups' && fields.at === occupant.fields.at).length
            }
          />
        ))}
      </Layer>
    </>
  );
}
