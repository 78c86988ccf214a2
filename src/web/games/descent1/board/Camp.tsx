import type { ReactElement } from 'react';
import { campaignOf } from '../../../../games/descent1/campaign/table';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { cardName } from '../../../../games/descent1/text/names';
import { SIDES } from '../../../../grid/cell';
import { Icon } from '../../../art/Icon';
import { CELL, centreOf } from '../../../board/geometry';
import { toward } from '../../../board/outline';
import { Badge, Token } from '../../../board/Token';
import { emblemOf } from './emblems';

function Bedroll(): ReactElement {
  return (
    <g stroke="#1e140a" strokeWidth="1.4" transform="rotate(-18)">
      <rect x="-24" y="-11" width="52" height="28" rx="6" fill="#0005" stroke="none" />
      <rect x="-26" y="-14" width="52" height="28" rx="6" fill="#7a3b2a" />
      <path d="M2-14v28M9-14v28M16-14v28" stroke="#d9b077" strokeOpacity="0.6" />
      <rect x="-26" y="-14" width="16" height="28" rx="6" fill="#d8c9a4" />
    </g>
  );
}

function Campfire(): ReactElement {
  return (
    <>
      <circle r="46" fill="url(#board-warm-glow)" opacity="0.7" />
      <circle r="21" fill="#20150e" stroke="#8b867e" strokeWidth="7" strokeDasharray="7 4" strokeLinecap="round" />
      <Icon name="campfire" size={38} x={-19} y={-23} fill="#ffab3c" />
    </>
  );
}

/** Where the party sleeps and keeps watch, if it is ambushed. */
export function Camp({ scene }: { scene: Scene }): ReactElement {
  const { bedroll = [], watch = [] } = scene.state.story.marks[0] ?? {};
  return (
    <>
      {[...bedroll, ...watch].map((cell) => (
        <g
          key={cell}
          transform={`translate(${centreOf(cell).x} ${centreOf(cell).y})`}
          role="img"
          aria-label={watch.includes(cell) ? 'The watch' : 'Bedroll'}
        >
          {watch.includes(cell) ? <Campfire /> : <Bedroll />}
        </g>
      ))}
    </>
  );
}

const WAITING_SCALE = 0.7;

/** Monsters that wait just off the map, each beyond its exit. */
export function Reinforcements({ scene }: { scene: Scene }): ReactElement {
  const waiting = campaignOf(scene.state).fight?.waiting ?? [];
  const [{ grid }, exits] = [scene.board, scene.state.story.marks[0]?.exit ?? []];
  return (
    <>
      {waiting.map(({ card, exit }, index) => {
        const outward =
          SIDES.find((side) => !grid.has(exit + side) && grid.has(exit - side) && !exits.includes(exit - side)) ?? 0;
        const queued = waiting.slice(0, index).filter((other) => other.exit === exit).length;
        const { x, y } = toward(centreOf(exit), centreOf(exit - outward), -0.9 - 0.4 * queued);
        return (
          <g
            key={index}
            transform={`translate(${x} ${y}) scale(${WAITING_SCALE})`}
            role="img"
            aria-label={`${cardName(scene.content, card)}, waiting to come on`}
          >
            <Token reach={{ x: CELL / 2, y: CELL / 2 }} icon={emblemOf(card).icon} colour="#33302c" metal="iron" />
            <Badge x={24} y={-22} icon="sands-of-time" hue={4} />
          </g>
        );
      })}
    </>
  );
}
