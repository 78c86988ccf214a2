import { type ReactElement, useMemo } from 'react';
import type { DoorPlan, Layout } from '../../../../games/descent2/map/layout';
import type { Scene } from '../../../../games/descent2/model/powers';
import type { Door, Side, Token } from '../../../../games/descent2/model/state';
import { encounterOf } from '../../../../games/descent2/quest/script';
import { SEARCH } from '../../../../games/descent2/rules/searching';
import { type Cell, EAST } from '../../../../grid/cell';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { boxOfCells, CELL, centreOf, degreesFrom, middleOf } from '../../../board/geometry';
import { outlineOf, patchesOf } from '../../../board/outline';
import type { FloorPlan } from '../../../board/scenery/plan';
import { Scenery } from '../../../board/scenery/Scenery';
import { Badge, NamePlate, paintOf } from '../../../board/Token';
import { titleOf } from '../cards/words';
import { boxOfDoor } from './spots';

export const PICTURES = { obstacle: 'rubble', water: 'water', pit: 'pit', hazard: 'lava' } as const;

export function planOf(layout: Layout, setting: string, burning: readonly Cell[]): FloorPlan {
  const pictureAt = (cell: Cell): string | undefined => {
    const terrain = burning.includes(cell) ? 'hazard' : layout.terrain.get(cell);
    return terrain ? PICTURES[terrain] : layout.stairs.includes(cell) ? 'stairs' : undefined;
  };
  return {
    areas: [{ setting, spaces: layout.cells.map((cell) => ({ cell, terrain: pictureAt(cell) })) }],
    doorways: layout.doors.flatMap(({ cells, facing }) =>
      cells.map((cell) => ({ cells: [cell, cell] as const, facing, unexplored: false })),
    ),
  };
}

export function Ground({ game }: { game: Scene }): ReactElement {
  const { layout } = game.board;
  const { setting } = encounterOf(game);
  const burning = JSON.stringify(game.field.burning);
  const plan = useMemo(() => planOf(layout, setting, JSON.parse(burning) as Cell[]), [layout, setting, burning]);
  return <Scenery plan={plan} />;
}

export function Heights({ layout }: { layout: Layout }): ReactElement {
  return (
    <>
      <path d={outlineOf(layout.high, 0, 0)} fill="#ffe9c0" fillOpacity="0.17" />
      {layout.ledges.map(([high, low]) => {
        const { x, y } = middleOf(boxOfCells([high, low]));
        return (
          <g
            key={`${high} ${low}`}
            transform={`translate(${x} ${y}) rotate(${degreesFrom(centreOf(high), centreOf(low))})`}
          >
            <path d="M0-32h13v64H0z" fill="#0006" />
            <path d="M-5-32h9v64h-9z" fill="#b9ab90" stroke="#1a140c" />
            <path d="M0-29v58" stroke="#b3281c" strokeWidth="3" strokeDasharray="9 7" />
          </g>
        );
      })}
    </>
  );
}

export function DoorLeaf({ plan, door }: { plan: DoorPlan; door: Door }): ReactElement {
  const { x, y } = middleOf(boxOfDoor(plan));
  const half = (plan.cells.length * CELL) / 2;
  return (
    <g transform={`translate(${x} ${y})`}>
      <g transform={`rotate(${plan.facing === EAST ? 90 : 0})`}>
        <rect x={-half} y="-5" width={2 * half} height="10" fill="#8d877c66" />
        {[1, -1].map((side) => (
          <g key={side} transform={`scale(${side} 1) translate(${-half} 0)`}>
            {plan.kind === 'door' ? (
              <g className="d2-leaf" style={{ transform: door.open ? 'rotate(-80deg) scale(0.9, 0.55)' : 'none' }}>
                <rect
                  y="-10"
                  width={half}
                  height="20"
                  rx="2"
                  fill={paintOf('wood')}
                  stroke="#160b04"
                  strokeWidth="1.5"
                />
                <path d={`M0-3H${half}M0 4H${half}`} stroke="#2b1507" />
                <path d={`M${half * 0.3}-10v20M${half * 0.75}-10v20`} stroke="#26262c" strokeWidth="5" />
              </g>
            ) : (
              <g className="d2-leaf" opacity={door.open ? 0.25 : 1}>
                <path d={`M0 0H${half}`} stroke="#000" strokeWidth="24" strokeDasharray="7 4" />
                <path d={`M1 0H${half}`} stroke="#c9c7c2" strokeWidth="21" strokeDasharray="5 6" />
                <path d={`M0-4H${half}M0 4H${half}`} stroke="#77757a" strokeWidth="3" />
              </g>
            )}
            <rect x="-9" y="-14" width="15" height="28" rx="3" fill={paintOf('iron')} stroke="#0c0b0d" />
          </g>
        ))}
      </g>
      {door.locked && !door.open && (
        <Icon
          name="padlock"
          size={28}
          x={-14}
          y={-14}
          fill="#ffd76a"
          stroke="#000"
          strokeWidth={70}
          paintOrder="stroke"
        />
      )}
    </g>
  );
}

export interface Landmark {
  name: string;
  cells: readonly Cell[];
  /** Whose objective it is. Reinforcements come from the others. */
  side?: Side;
  text: string;
}

/** The places that an objective, a trigger, a reinforcement or the rules' text names. */
export function landmarksOf(game: Scene): Landmark[] {
  const { objectives, triggers, groups, rules = '', influence } = encounterOf(game);
  const told = [rules, ...(influence?.effects ?? []).map(({ text }) => text)].join(' ').toLowerCase();
  return [...game.board.layout.places].flatMap(([place, cells]): Landmark[] => {
    const name = titleOf(place);
    const objective = objectives.find(
      (each) => ('to' in each && each.to === place) || ('place' in each && each.place === place),
    );
    if (objective) return [{ name, cells, side: objective.side, text: `An objective of the ${objective.side}.` }];
    if (groups.some(({ reinforce }) => reinforce?.at === place))
      return [{ name, cells, text: 'Reinforcements arrive here.' }];
    return triggers.some((each) => each.place === place) ||
      (cells.length > 1 && told.includes(`the ${name.toLowerCase()}`))
      ? [{ name, cells, text: 'The quest’s rules speak of this place.' }]
      : [];
  });
}

export function Place({ name, cells, side }: Landmark): ReactElement {
  const { x, y, width } = boxOfCells(cells);
  return (
    <g className="d2-place" data-side={side}>
      <path d={outlineOf(cells, 5, 10)} />
      <g transform={`translate(${x + width / 2} ${y})`}>
        <NamePlate y={2}>{side ? `⚑ ${name}` : name}</NamePlate>
      </g>
    </g>
  );
}

export function Marker({
  token,
  icon,
  isCovered,
}: {
  token: Pick<Token, 'tag' | 'name' | 'cell'>;
  icon: IconName;
  isCovered: boolean;
}): ReactElement {
  const { x, y } = centreOf(token.cell);
  const isSearch = token.tag === SEARCH;
  if (isCovered)
    return (
      <Badge
        x={x + CELL / 2 - 8}
        y={y - CELL / 2 + 8}
        icon={isSearch ? 'locked-chest' : icon}
        hue={isSearch ? 210 : 5}
        square
      />
    );
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="34" fill={`url(#board-${isSearch ? 'cold' : 'warm'}-glow)`} />
      <path
        d={isSearch ? 'M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0' : 'M0-25L25 0L0 25L-25 0Z'}
        fill={isSearch ? '#16324f' : '#5a1712'}
        stroke={paintOf('gold')}
        strokeWidth="3"
      />
      <Icon name={isSearch ? 'locked-chest' : icon} size={24} x={-12} y={-12} fill={paintOf('ivory')} />
      {!isSearch && <NamePlate y={33}>{token.name}</NamePlate>}
    </g>
  );
}

/** All that lies on the floor and is not baked into it. */
export function Fixtures({ game }: { game: Scene }): ReactElement {
  const { layout } = game.board;
  const { doors } = game.field;
  return (
    <g aria-hidden>
      <Heights layout={layout} />
      {landmarksOf(game).flatMap((landmark) =>
        patchesOf(landmark.cells).map((cells) => (
          <Place key={`${landmark.name} ${cells[0]}`} {...landmark} cells={cells} />
        )),
      )}
      {layout.doors.map((plan, index) => {
        const door = doors[index];
        return door && !door.gone && <DoorLeaf key={index} plan={plan} door={door} />;
      })}
    </g>
  );
}

/** The tokens on the floor. One that a figure stands on shrinks to the corner of its space, and is drawn after it. */
export function Markers({ game, covered }: { game: Scene; covered: boolean }): ReactElement {
  const objectives = encounterOf(game).tokens.map(({ tag }) => tag);
  return (
    <g aria-hidden>
      {game.field.tokens
        .filter(({ carrier, cell }) => carrier === null && (game.at(cell) !== undefined) === covered)
        .map((token) => (
          <Marker
            key={token.id}
            token={token}
            icon={objectives.includes(token.tag) ? 'flying-flag' : 'spectre'}
            isCovered={covered}
          />
        ))}
    </g>
  );
}
