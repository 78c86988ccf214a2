import type { ReactElement } from 'react';
import type { Marker } from '../../../../games/descent1/model/state';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { centreOf } from '../../../board/geometry';
import { paintOf } from '../../../board/Token';

const POTIONS: Partial<Record<string, { colour: string; sign: IconName }>> = {
  'healing-potion': { colour: '#e0332c', sign: 'hearts' },
  'vitality-potion': { colour: '#f09a1c', sign: 'sprint' },
  'power-potion': { colour: '#8a48e0', sign: 'crossed-swords' },
  'invisibility-potion': { colour: '#38b8c4', sign: 'floating-ghost' },
  'invulnerability-potion': { colour: '#3d6fe0', sign: 'shield' },
};

const COINS = [
  [-13, 10, 2],
  [13, 9, 3],
  [-3, 3, 6],
  [3, 16, 1],
] as const;

function Glyph({ active, dead }: { active: boolean; dead: boolean }): ReactElement {
  const colour = dead ? '#55525a' : active ? '#d5f6ff' : '#e2604a';
  return (
    <>
      {active && !dead && <circle r="54" fill="url(#board-cold-glow)" />}
      <circle r="27" fill={active && !dead ? '#0b4a78' : '#1b171c'} stroke="#000a" strokeWidth="4" />
      <circle r="26" fill="none" stroke={colour} strokeWidth="2" strokeDasharray={active ? undefined : '7 4.7'} />
      <circle r="21" fill="none" stroke={colour} strokeWidth="3.5" strokeDasharray="1.5 3 4 2.5" opacity="0.6" />
      <path
        d="M0-17L15 9H-15ZM0 17V-8M-7 3L0-8L7 3"
        fill="none"
        stroke={colour}
        strokeWidth="2"
        strokeLinejoin="round"
      />
      {dead && <path d="M-20-19l12 11l-3 7l13 3l2 9l15 9" fill="none" stroke="#000" strokeWidth="4" />}
    </>
  );
}

function Chest(): ReactElement {
  return (
    <g stroke="#1a0d04" strokeWidth="1.4" strokeLinejoin="round">
      <circle r="40" fill="url(#board-warm-glow)" stroke="none" opacity="0.35" />
      <ellipse cy="19" rx="27" ry="7" fill="#0008" stroke="none" />
      <path d="M-22 20V-2H22V20Z" fill="#64391a" />
      <path d="M-23 0V-8Q-23-19-12-19H12Q23-19 23-8V0Z" fill={paintOf('wood')} />
      <path d="M-22-7H22M-20-13H20M-22 10H22" strokeOpacity="0.5" strokeWidth="1" />
      <path d="M-17 20V-18h6V20ZM11 20V-18h6V20ZM-23-2H23v4H-23Z" fill={paintOf('gold')} strokeWidth="0.9" />
      <path d="M-5-4H5V6L0 10L-5 6Z" fill="#ffe696" />
      <path d="M0 0v4.5" strokeWidth="2.4" strokeLinecap="round" />
    </g>
  );
}

function Coins(): ReactElement {
  return (
    <g stroke="#5a3a0c" strokeWidth="0.9">
      <ellipse cy="13" rx="25" ry="11" fill="#0007" stroke="none" />
      {COINS.map(([x, y, count]) => (
        <g key={x}>
          {Array.from({ length: count + 1 }, (_, level) => (
            <ellipse
              key={level}
              cx={x}
              cy={y - level * 3.2}
              rx="9.5"
              ry="5.2"
              fill={level === count ? '#ffe07a' : '#d9a030'}
            />
          ))}
          <ellipse cx={x} cy={y - count * 3.2} rx="5.5" ry="2.8" fill="none" strokeOpacity="0.6" />
        </g>
      ))}
    </g>
  );
}

function Item({ item }: { item: string }): ReactElement {
  const potion = POTIONS[item];
  const inked = { stroke: '#000', strokeWidth: 34, paintOrder: 'stroke' };
  if (item === 'fallen-comrade')
    return (
      <g transform="rotate(-32)" stroke="#1a140e" strokeWidth="1.4">
        <ellipse cy="5" rx="28" ry="15" fill="#4d0c0acc" stroke="none" />
        <path d="M-15-10Q0-13 24-5Q29 0 24 5Q0 13-15 10Z" fill="#cfc4aa" />
        <path d="M-7-11L-3 11M5-10L9 9M16-7L18 7" stroke="#6a4a28" strokeWidth="2" />
        <circle cx="-20" r="8" fill={paintOf('iron')} />
        <path d="M-21-5V5M-21 0h7" strokeWidth="2" />
      </g>
    );
  if (!potion)
    return (
      <>
        <circle r="38" fill="url(#board-warm-glow)" />
        <Icon name="gem-pendant" size={42} x={-21} y={-21} fill={paintOf('gold')} {...inked} />
      </>
    );
  return (
    <>
      <ellipse cy="21" rx="15" ry="5" fill="#0008" />
      <path d="M-5-19V-8.5A15.5 15.5 0 1 0 5-8.5V-19Z" fill="#cfe4ee88" stroke="#0d1216" strokeWidth="1.6" />
      <path d="M-12.2 0A13.6 13.6 0 1 0 12.2 0Z" fill={potion.colour} />
      <path d="M-4.5-25h9v7h-9z" fill="#b0783c" stroke="#2a1608" />
      <path d="M-7-18H7M-11 2Q-10-3-6-5" fill="none" stroke="#f2fbff" strokeWidth="2" strokeLinecap="round" />
      <Icon name={potion.sign} size={15} x={-7.5} y={2} fill="#fff" />
    </>
  );
}

function Picture({ marker }: { marker: Marker }): ReactElement {
  if (marker.kind === 'glyph') return <Glyph active={marker.active} dead={marker.dead ?? false} />;
  if (marker.kind === 'item') return <Item item={marker.item} />;
  return marker.kind === 'chest' ? <Chest /> : <Coins />;
}

export function Markers({
  markers,
  nameOf,
}: {
  markers: readonly Marker[];
  nameOf: (marker: Marker) => string;
}): ReactElement {
  return (
    <>
      {markers.map((marker, index) => {
        const { x, y } = centreOf(marker.cell);
        // Things that share a space fan out.
        const under = markers.slice(0, index).filter(({ cell }) => cell === marker.cell).length;
        return (
          <g
            key={`${marker.cell} ${under}`}
            transform={`translate(${x + under * 9} ${y + under * 4})`}
            role="img"
            aria-label={nameOf(marker)}
          >
            <Picture marker={marker} />
          </g>
        );
      })}
    </>
  );
}
