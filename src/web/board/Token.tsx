import { memo, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../art/Icon';
import type { IconName } from '../art/icon-names';
import { CELL } from './geometry';

const METALS = {
  gold: ['#fff4c2', '#d4a03a', '#5e3c0e'],
  iron: ['#e9e4d8', '#8b867e', '#2c2a29'],
  blood: ['#ffab94', '#c22f20', '#470b08'],
  spirit: ['#f0d9ff', '#9a5fe0', '#2d1355'],
  wood: ['#b57a3e', '#7d4a22', '#45250f'],
  ivory: ['#fffdf6', '#f1e4c6', '#c9b283'],
} as const;

export type Metal = keyof typeof METALS;

export const paintOf = (metal: Metal): string => `url(#board-${metal})`;

/** The gradients that tokens and markers share. A board holds one of these. */
export function Paints(): ReactElement {
  return (
    <svg className="board-layer" aria-hidden>
      {Object.entries(METALS).map(([name, stops]) => (
        <linearGradient key={name} id={`board-${name}`} x1="0.2" y1="0" x2="0.7" y2="1">
          {stops.map((colour, index) => (
            <stop key={colour} offset={index / 2} stopColor={colour} />
          ))}
        </linearGradient>
      ))}
      <radialGradient id="board-dome" cx="0.42" cy="0.3" r="0.75">
        <stop offset="0" stopColor="#fff" stopOpacity="0.22" />
        <stop offset="0.45" stopOpacity="0.08" />
        <stop offset="1" stopOpacity="0.8" />
      </radialGradient>
      {Object.entries({ warm: '#ffd76a', cold: '#4cc8ff' }).map(([name, colour]) => (
        <radialGradient key={name} id={`board-${name}-glow`}>
          <stop offset="0.3" stopColor={colour} stopOpacity="0.75" />
          <stop offset="0.65" stopColor={colour} stopOpacity="0.26" />
          <stop offset="1" stopColor={colour} stopOpacity="0" />
        </radialGradient>
      ))}
    </svg>
  );
}

/** Half the width and half the height of a base. Tokens are drawn round its middle. */
export interface Reach {
  x: number;
  y: number;
}

function cornerRadius({ x, y }: Reach, inset: number): number {
  const short = Math.min(x, y);
  return (x !== y && short > CELL / 2 ? short * 0.72 : short) - inset;
}

/** A base's outline, clockwise from the top: round for a square base, and a lozenge for an oblong one. */
export function rimOf(reach: Reach, inset: number): string {
  const radius = cornerRadius(reach, inset);
  const [x, y] = [reach.x - inset, reach.y - inset];
  const [flatX, flatY] = [x - radius, y - radius];
  const arc = `A${radius} ${radius} 0 0 1`;
  return `M0 ${-y}H${flatX}${arc} ${x} ${-flatY}V${flatY}${arc} ${flatX} ${y}H${-flatX}${arc} ${-x} ${flatY}V${-flatY}${arc} ${-flatX} ${-y}Z`;
}

/** Spikes that stand out all round a rim. */
export function spikesOf(reach: Reach, inset: number): string {
  const radius = cornerRadius(reach, inset);
  const [flatX, flatY] = [reach.x - inset - radius, reach.y - inset - radius];
  const spike = (x: number, y: number, angle: number): string => {
    const [outX, outY] = [Math.cos(angle), Math.sin(angle)];
    const at = (out: number, aside: number): string =>
      `${(x + outX * (radius + out) - outY * aside).toFixed(1)} ${(y + outY * (radius + out) + outX * aside).toFixed(1)}`;
    return `M${at(-2, -5.5)}L${at(7, 0)}L${at(-2, 5.5)}Z`;
  };
  const count = 4 * Math.round(radius / 9);
  const round = Array.from({ length: count }, (_, index) => ((index + 0.5) * 2 * Math.PI) / count).map((angle) =>
    spike(Math.sign(Math.cos(angle)) * flatX, Math.sign(Math.sin(angle)) * flatY, angle),
  );
  const along = (flat: number): number[] =>
    Array.from({ length: Math.round(flat / 8) }, (_, index) => flat * ((2 * index + 1) / Math.round(flat / 8) - 1));
  const straight = [-1, 1].flatMap((side) => [
    ...along(flatX).map((x) => spike(x, side * flatY, (side * Math.PI) / 2)),
    ...along(flatY).map((y) => spike(side * flatX, y, side > 0 ? 0 : Math.PI)),
  ]);
  return [...round, ...straight].join('');
}

interface TokenProps {
  reach: Reach;
  icon: IconName;
  /** The colour of its face. */
  colour: string;
  metal: Metal;
  spiked?: boolean;
  /** From 0 to 1, shown as an arc inside the rim. */
  health?: number | undefined;
  healthColour?: string;
}

function DrawnToken({ reach, icon, colour, metal, spiked, health, healthColour }: TokenProps): ReactElement {
  const short = Math.min(reach.x, reach.y);
  const long = Math.max(reach.x, reach.y);
  const edge = short > CELL / 2 ? 7 : spiked ? 4.5 : 3;
  const face = edge + 2.5 + short / 24;
  const size = (short - face) * (long > short ? 1.85 : 1.58);
  const rim = rimOf(reach, edge);
  return (
    <>
      <path
        d={rim}
        transform="translate(1.5 4)"
        fill="#000"
        stroke="#000"
        strokeWidth="6"
        strokeOpacity="0.35"
        opacity="0.6"
      />
      <path d={rim} transform="translate(0 2.5)" fill={METALS[metal][2]} stroke="#000" />
      {spiked && <path d={spikesOf(reach, edge)} fill={paintOf(metal)} stroke="#000" strokeWidth="0.8" />}
      <path d={rim} fill={paintOf(metal)} stroke="#000a" strokeWidth="0.8" />
      <path d={rimOf(reach, face)} fill={colour} stroke="#000" strokeWidth="1.4" />
      <path d={rimOf(reach, face)} fill="url(#board-dome)" />
      {long > short &&
        [0, 180].map((turn) => (
          <path
            key={turn}
            d={`M${long - face - 25} -11l8 11l-8 11M${long - face - 17} -8l6 8l-6 8`}
            transform={`rotate(${turn + (reach.y > reach.x ? 90 : 0)})`}
            fill="none"
            stroke={METALS[metal][1]}
            strokeWidth="2.5"
          />
        ))}
      <Icon name={icon} size={size} x={0.6 - size / 2} y={1.6 - size / 2} fill="#000a" />
      <Icon name={icon} size={size} x={-size / 2} y={-size / 2} fill={paintOf('ivory')} />
      {health !== undefined && health < 1 && (
        <g fill="none" strokeWidth="3.2">
          <path d={rimOf(reach, face + 1)} stroke="#000c" />
          <path d={rimOf(reach, face + 1)} stroke={healthColour} pathLength="1" strokeDasharray={`${health} 1`} />
        </g>
      )}
    </>
  );
}

/** One figure's step gives every figure new props, and few of them a new look. */
export const Token = memo(DrawnToken, (before, after) => JSON.stringify(before) === JSON.stringify(after));

interface Placed {
  x: number;
  y: number;
}

export function WoundBadge({ x, y, wounds }: Placed & { wounds: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path
        d="M0 12C-17 2-13-11-5.5-11C-2.5-11-1-9.5 0-8C1-9.5 2.5-11 5.5-11C13-11 17 2 0 12Z"
        fill="#8e1511"
        stroke="#f3d9a0"
        strokeWidth="1.3"
      />
      <text className="board-number" y="4" fontSize={wounds > 9 ? 13.5 : 15}>
        {wounds}
      </text>
    </g>
  );
}

interface BadgeProps extends Placed {
  icon: IconName;
  hue: number;
  count?: number;
  square?: boolean;
}

export function Badge({ x, y, icon, hue, count = 1, square }: BadgeProps): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        x="-9.5"
        y="-9.5"
        width="19"
        height="19"
        rx={square ? 4 : 10}
        fill={`hsl(${hue} 62% 24%)`}
        stroke={`hsl(${hue} 85% 74%)`}
        strokeWidth="1.3"
      />
      <Icon name={icon} size={14} x={-7} y={-7} fill="#fff" />
      {count > 1 && (
        <text className="board-number" x="-8" y="11" fontSize="12">
          {count}
        </text>
      )}
    </g>
  );
}

export function NamePlate({ y, children }: { y: number; children: ReactNode }): ReactElement {
  return (
    <text className="board-name" y={y}>
      {children}
    </text>
  );
}
