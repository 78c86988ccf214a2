import type { ReactElement } from 'react';
import type { Mover, View } from '../../../../games/descent1/model/state';
import { wayName } from '../../../../games/descent1/rules/movers';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { SIDES } from '../../../../grid/cell';
import { Icon } from '../../../art/Icon';
import { boxOfCells, CELL, middleOf } from '../../../board/geometry';
import { paintOf } from '../../../board/Token';

function Boulder({ radius }: { radius: number }): ReactElement {
  return (
    <>
      <circle cx="3" cy="6" r={radius} fill="#000a" />
      <circle r={radius} fill="#2b2825" />
      <Icon name="stone-sphere" size={radius * 2.2} x={radius * -1.1} y={radius * -1.1} fill="#9a9186" />
      <circle r={radius} fill="url(#board-dome)" stroke="#0c0b0d" strokeWidth="2" />
    </>
  );
}

/** Drawn heading north. */
function CrushingWall({ width, depth }: { width: number; depth: number }): ReactElement {
  const spikes = Array.from(
    { length: width / 16 },
    (_, spike) => `M${spike * 16 - width / 2 + 2} ${14 - depth / 2}l6-15l6 15z`,
  );
  const slab = { x: 1 - width / 2, y: 12 - depth / 2, width: width - 2, height: depth - 15, rx: 3 };
  return (
    <g stroke="#0c0b0d" strokeWidth="1.5">
      <path d={spikes.join('')} fill="#d5d9e0" />
      <rect {...slab} fill="#57545a" />
      <rect {...slab} fill={paintOf('iron')} opacity="0.55" />
      <path d={`M${slab.x} 6h${slab.width}`} strokeOpacity="0.5" />
    </g>
  );
}

export function MoverPiece({ name, mover, strideMs }: { name: string; mover: Mover; strideMs: number }): ReactElement {
  const box = boxOfCells(mover.cells);
  const { x, y } = middleOf(box);
  const turns = SIDES.indexOf(mover.heading);
  const [width, depth] = turns % 2 === 0 ? [box.width, box.height] : [box.height, box.width];
  return (
    <g
      role="img"
      aria-label={`${name}, heading ${wayName(mover.heading)}`}
      style={{ transform: `translate(${x}px, ${y}px)`, transition: `transform ${strideMs}ms linear` }}
    >
      {mover.kind === 'boulder' && <Boulder radius={Math.min(width, depth) / 2 - 4} />}
      <g transform={`rotate(${turns * 90})`}>
        {mover.kind === 'crushing-wall' && <CrushingWall width={width} depth={depth} />}
        <path
          transform={`translate(0 ${-depth / 2 - CELL / 4})`}
          d="M0-11L15 8L0 3L-15 8Z"
          fill="#ffcf3f"
          stroke="#2a1200"
          strokeWidth="2"
          strokeLinejoin="round"
        />
      </g>
    </g>
  );
}

/** Boulders and crushing walls, each with an arrow the way that it is going. */
export function Movers({ scene, strideMs }: { scene: Scene<View>; strideMs: number }): ReactElement {
  return (
    <>
      {scene.state.map.movers?.map((mover) => (
        <MoverPiece
          key={mover.id}
          name={scene.content.terrain[mover.kind]?.name ?? ''}
          mover={mover}
          strideMs={strideMs}
        />
      ))}
    </>
  );
}
