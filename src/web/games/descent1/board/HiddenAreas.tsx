import type { ReactElement } from 'react';
import type { View } from '../../../../games/descent1/model/state';
import { spacesOf } from '../../../../games/descent1/rules/board';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { boxOfCell, CELL } from '../../../board/geometry';
import { outlineOf } from '../../../board/outline';
import { describeMarker } from './describe';
import { Phantom } from './FigureToken';
import { foreseenIn } from './foresight';
import { Markers } from './Markers';

const TERRAIN_SIGNS: Readonly<Record<string, IconName>> = {
  rubble: 'falling-rocks',
  'cave-in': 'falling-rocks',
  water: 'wave-crest',
  pit: 'spiky-pit',
  lava: 'flame',
  ice: 'snowflake-2',
  tree: 'pine-tree',
  'bone-heap': 'broken-bone',
  sarcophagus: 'coffin',
  'frozen-sarcophagus': 'coffin',
  'iced-sarcophagus': 'coffin',
  'summoning-circle': 'pentacle',
  darts: 'dart',
  blades: 'circular-sawblade',
  gateway: 'magic-portal',
  stairs: 'stairs',
};

/** The outlines of the areas that no hero has seen and, for the overlord, the ghosts of what is in them. */
export function HiddenAreas({ scene }: { scene: Scene<View> }): ReactElement {
  const { terrain, monsters, markers } = foreseenIn(scene);
  return (
    <>
      {scene.state.map.areas.map((area, index) => {
        if (!area.hidden) return null;
        const cells = spacesOf(area).map(({ cell }) => cell);
        const squares = cells
          .map(boxOfCell)
          .map(({ x, y }) => `M${x + 2} ${y + 2}h${CELL - 4}v${CELL - 4}h${4 - CELL}z`);
        return (
          <g key={index} className="dungeon-hidden" role="img" aria-label="An unexplored area">
            <path className="border" d={outlineOf(cells, 3, 10)} />
            <path className="tiles" d={squares.join('')} />
          </g>
        );
      })}
      <g className="dungeon-foreseen" pointerEvents="none">
        {[...terrain].map(([cell, { id, blocksMovement, hazard }]) => {
          const { x, y } = boxOfCell(cell);
          const sign = TERRAIN_SIGNS[id];
          return (
            <g key={cell} transform={`translate(${x} ${y})`}>
              <rect
                x="4"
                y="4"
                width={CELL - 8}
                height={CELL - 8}
                rx="8"
                fill="#8f9fca"
                opacity={blocksMovement || hazard ? 0.4 : 0.16}
              />
              {sign && <Icon name={sign} size={36} x={14} y={14} fill="#c5d0ee" />}
            </g>
          );
        })}
        <Markers markers={markers} nameOf={(marker) => `To come: ${describeMarker(scene, marker).name}`} />
        {monsters.map((monster) => (
          <g key={monster.at} role="img" aria-label={`To come: ${scene.nameOf(monster)}`}>
            <Phantom scene={scene} monster={monster} />
          </g>
        ))}
      </g>
    </>
  );
}
