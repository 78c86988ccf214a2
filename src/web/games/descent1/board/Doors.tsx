import type { ReactElement } from 'react';
import type { Door } from '../../../../games/descent1/model/state';
import { SIDES } from '../../../../grid/cell';
import { Icon } from '../../../art/Icon';
import { middleOfDoorway } from '../../../board/geometry';
import { paintOf } from '../../../board/Token';
import { RUNE_LOOKS, RuneSeal } from './runes';

/** One leaf, hinged at the origin. */
function Leaf({ open, rune }: Pick<Door, 'open' | 'rune'>): ReactElement {
  return (
    <g
      className="dungeon-leaf"
      style={{ transform: open ? 'rotate(-82deg) scale(0.95, 0.62)' : 'rotate(0) scale(1, 1.25)' }}
    >
      <rect x="0" y="-13" width="58" height="29" fill="#0007" />
      <rect x="0" y="-11" width="57.5" height="22" rx="2" fill={paintOf('wood')} stroke="#160b04" strokeWidth="1.5" />
      {rune && (
        <rect
          x="1"
          y="-10"
          width="55.5"
          height="20"
          rx="2"
          fill={RUNE_LOOKS[rune].deep}
          stroke={RUNE_LOOKS[rune].colour}
          strokeWidth="2"
        />
      )}
      <path d="M1-4H57M1 3.5H57" stroke="#2b1507" strokeOpacity="0.7" />
      <path d="M13-11V11M37-11V11" stroke="#26262c" strokeWidth="6" />
      <path d="M13-7V8M37-7V8" stroke="#c9c7c2" strokeWidth="2.4" strokeLinecap="round" strokeDasharray="0 7" />
      <circle cx="49" r="4" fill="none" stroke="#ecc76a" strokeWidth="1.8" />
    </g>
  );
}

/** Drawn facing north, and turned. Doors are not baked, so that they swing, and stay bright far from any torch. */
function DoorLeaves({ door }: { door: Door }): ReactElement {
  const { x, y } = middleOfDoorway(door);
  const sealed = door.unexplored && !door.open;
  return (
    <g transform={`translate(${x} ${y})`}>
      <g transform={`rotate(${SIDES.indexOf(door.facing) * 90})`}>
        {sealed && <ellipse cy="-8" rx="78" ry="44" fill="url(#board-warm-glow)" opacity="0.5" />}
        <path d="M-58-6H58V6H-58Z" fill="#8d877c" fillOpacity="0.5" stroke="#0007" />
        {[1, -1].map((side) => (
          <g key={side} transform={`scale(${side} 1) translate(-58 0)`}>
            <Leaf open={door.open} rune={door.rune} />
            <rect x="-19" y="-16" width="22" height="32" rx="3" fill="#6f6c6c" stroke="#0c0b0d" strokeWidth="1.5" />
            <rect x="-15" y="-12" width="14" height="24" rx="2" fill={paintOf('iron')} opacity="0.7" />
          </g>
        ))}
      </g>
      {door.rune && !door.open && <RuneSeal rune={door.rune} radius={18} />}
      {(door.locked ?? door.key) && !door.open && (
        <Icon name="padlock" size={25} x={5} y={0} fill="#f3ead2" stroke="#000" strokeWidth={70} paintOrder="stroke" />
      )}
      {sealed && !door.rune && (
        <>
          <path
            d="M0-19L19 0L0 19L-19 0Z"
            fill="#1c1230"
            stroke={paintOf('gold')}
            strokeWidth="3"
            strokeLinejoin="round"
          />
          <text className="board-name" y="6.5" style={{ fontSize: 19 }}>
            ?
          </text>
        </>
      )}
    </g>
  );
}

export function Doors({ doors }: { doors: readonly Door[] }): ReactElement {
  return (
    <g aria-hidden>
      {doors.map((door) => (
        <DoorLeaves key={door.id} door={door} />
      ))}
    </g>
  );
}
