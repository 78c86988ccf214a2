import type { ReactElement } from 'react';
import type { Content } from '../../../../games/descent1/model/cards';
import type { Marker } from '../../../../games/descent1/model/state';
import { CORNER } from '../../../../games/descent1/quest/file/plan';
import { markersOf } from '../../../../games/descent1/quest/laying';
import { Board, spacesOf } from '../../../../games/descent1/rules/board';
import type { LegendEntry } from '../../../../games/descent1/script/legend';
import { type Cell, EAST, NORTH, SOUTH, WEST } from '../../../../grid/cell';
import { clustersOf } from '../../../../grid/notation';
import { unique } from '../../../../kernel/lists';
import { Icon } from '../../../art/Icon';
import { type Box, centreOf, middleOf } from '../../../board/geometry';
import { openAir } from '../../../board/scenery/palettes';
import { Scenery } from '../../../board/scenery/Scenery';
import { paintOf, rimOf, Token } from '../../../board/Token';
import { Layer } from '../../../board/Viewport';
import { humanised } from '../../../editor/form/vocabulary';
import { Frame } from '../../../editor/grid/spaces';
import { Caption, Named } from '../../../editor/map/marks';
import { Doors } from '../board/Doors';
import { emblemOf } from '../board/emblems';
import { Markers } from '../board/Markers';
import { MoverPiece } from '../board/Movers';
import type { Survey } from './survey';
import { MARK_NAMES, monsterName } from './things';

export function MonsterFace({
  content,
  entry,
  reach,
}: {
  content: Content;
  entry: LegendEntry;
  reach: { x: number; y: number };
}): ReactElement {
  const { monster = '', master } = entry;
  const { icon, hue } = emblemOf(monster);
  const isFriend = content.monsters[monster]?.bystander === true;
  const colour = isFriend ? `hsl(${hue} 62% 36%)` : master ? 'hsl(2 68% 27%)' : `hsl(${hue} 14% 20%)`;
  return (
    <Token
      reach={reach}
      icon={icon}
      colour={colour}
      metal={isFriend ? 'gold' : master ? 'blood' : 'iron'}
      spiked={master}
    />
  );
}

function Monster({ content, entry, box }: { content: Content; entry: LegendEntry; box: Box }): ReactElement {
  const { x, y } = middleOf(box);
  const reach = { x: box.width / 2, y: box.height / 2 };
  const plate = entry.name ?? (entry.heroes && `${entry.heroes}+`);
  return (
    <g transform={`translate(${x} ${y})`} role="img" aria-label={monsterName(content, entry)}>
      {entry.name && <path d={rimOf(reach, 1)} fill="none" stroke={paintOf('gold')} strokeWidth="3" />}
      <MonsterFace content={content} entry={entry} reach={reach} />
      {entry.leader && (
        <Icon
          name="crown"
          size={30}
          x={-15}
          y={-reach.y - 14}
          fill={paintOf('gold')}
          stroke="#000"
          strokeWidth={36}
          paintOrder="stroke"
        />
      )}
      {plate && <Caption x={0} y={reach.y + 12} text={plate} />}
    </g>
  );
}

export function AreaLabel({ id }: { id: string }): ReactElement {
  return (
    <>
      <path d="M-21-23H21V8Q21 20 0 27Q-21 20-21 8Z" fill="#e9dcbc" stroke="#2b2013" strokeWidth="3" />
      <text y="11" textAnchor="middle" fill="#641510" fontSize={id.length > 2 ? 14 : 32} fontWeight="700">
        {id.slice(0, 6)}
      </text>
    </>
  );
}

/** A room's ways in and on, each with the side that it opens to. */
export function waysOf({
  dialect,
  chart,
}: Survey): { letter: string; spaces: { x: number; y: number }[]; facing: number }[] {
  const { left, top, bottom } = chart.box;
  return Array.from(dialect.kind === 'room' ? 'EX' : '').flatMap((letter) =>
    clustersOf(chart.drawnWith(letter)).map((spaces) => {
      const isLevel = spaces.every(({ y }) => y === spaces[0]?.y) && [top, bottom].includes(spaces[0]?.y ?? 0);
      return {
        letter,
        spaces,
        facing: isLevel ? (spaces[0]?.y === top ? NORTH : SOUTH) : spaces[0]?.x === left ? WEST : EAST,
      };
    }),
  );
}

export function Picture({ survey }: { survey: Survey }): ReactElement {
  const { dialect, chart, drawing, plan } = survey;
  const { content } = dialect;
  const frame = new Frame(chart.draft.shift);
  const moved = (cell: Cell): Cell => cell - CORNER + frame.cellOf({ x: 0, y: 0 });
  const board = new Board({ areas: plan.areas.map(({ laid }) => laid), doors: [], links: [] }, content.terrain);
  const ways = waysOf(survey);
  const doors = [
    ...plan.doors.map((door) => ({ ...door, cells: [moved(door.cells[0]), moved(door.cells[1])] as const })),
    ...ways.flatMap(({ letter, spaces: [a, b], facing }, index) =>
      a && b
        ? {
            id: `way${index}`,
            cells: [frame.cellOf(a), frame.cellOf(b)] as const,
            facing,
            open: letter === 'E',
            unexplored: true,
          }
        : [],
    ),
  ];
  const isOutdoors = chart.draft.data.deck === 'outdoors';
  const areas = plan.areas
    .map(({ laid }) => ({
      setting: isOutdoors ? openAir(laid.setting) : laid.setting,
      spaces: spacesOf(laid).map(({ cell }) => ({ cell: moved(cell), terrain: board.groundAt(cell)?.id })),
    }))
    .filter(({ spaces }) => spaces.length > 0);
  const features = plan.areas.flatMap((area) => area.features);
  const markers: Marker[] = [
    ...plan.areas.flatMap(markersOf),
    ...features.flatMap(({ cell, entry: { mark } }): Marker[] =>
      dialect.kind === 'level' && (mark === 'portal' || mark === 'exit') ? [{ kind: mark, cell }] : [],
    ),
  ];
  const borders = drawing.spots.filter(({ letter }) => drawing.meanings[letter]?.door === 'none');
  return (
    <>
      <Scenery
        plan={{ areas, doorways: doors.map(({ cells, facing, unexplored }) => ({ cells, facing, unexplored })) }}
      />
      <Layer>
        {unique(features.flatMap(({ entry }) => entry.mark ?? [])).map((mark) => (
          <Named
            key={mark}
            name={MARK_NAMES[mark]?.label ?? humanised(mark)}
            faint={dialect.kind === 'level' && ['clear', 'portal', 'exit'].includes(mark)}
            cells={features.filter(({ entry }) => entry.mark === mark).map(({ cell }) => moved(cell))}
          />
        ))}
        <Named name="Border" cells={borders.map(frame.cellOf)} />
        <Doors doors={doors} />
        {ways.map(({ letter, spaces }, index) => (
          <Caption key={index} {...middleOf(frame.boxOf(spaces))} text={letter === 'E' ? 'Way in' : 'Way on'} />
        ))}
        <Markers
          markers={markers.map((marker) => ({ ...marker, cell: moved(marker.cell) }))}
          nameOf={({ kind }) => humanised(kind)}
        />
        {plan.areas
          .flatMap(({ movers }) => movers)
          .map((mover, index) => (
            <MoverPiece
              key={index}
              name={humanised(mover.kind)}
              strideMs={0}
              mover={{ ...mover, id: '', cells: mover.cells.map(moved) }}
            />
          ))}
        {drawing.monsters.map(({ entry, base }, index) => (
          <Monster key={index} content={content} entry={entry} box={frame.boxOf(base)} />
        ))}
        {drawing.spots.map((spot, index) => {
          const id = drawing.meanings[spot.letter]?.area;
          const { x, y } = centreOf(frame.cellOf(spot));
          return (
            id !== undefined && (
              <g key={index} transform={`translate(${x} ${y})`} role="img" aria-label={`Area ${id}`}>
                <AreaLabel id={id} />
                <Caption x={0} y={50} text={plan.areas.find((area) => area.id === id)?.name ?? ''} />
              </g>
            )
          );
        })}
      </Layer>
    </>
  );
}
