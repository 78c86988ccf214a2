import type { ReactElement } from 'react';
import { type Rune, TIERS, type Tier } from '../../../../games/descent1/model/keywords';
import type { DarkGlyph } from '../../../../games/descent1/model/overlord';
import type { Marker } from '../../../../games/descent1/model/state';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { centreOf } from '../../../board/geometry';
import { paintOf } from '../../../board/Token';
import { lookOf } from '../cards/looks';
import { GLYPH_ICONS } from '../overlord/looks';
import { RUNE_LOOKS, RuneSeal } from './runes';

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

/** A quest's chest is bound in its metal, and has a stud for each step of its worth. */
const TIER_METALS: Record<Tier, string> = { copper: '#e0834a', silver: '#dbe4f0', gold: '#ffd54a' };

const INKED = { stroke: '#000', strokeWidth: 34, paintOrder: 'stroke' };

function Chest({ tier }: { tier: Tier | undefined }): ReactElement {
  const studs = tier ? TIERS.indexOf(tier) + 1 : 0;
  return (
    <g stroke="#1a0d04" strokeWidth="1.4" strokeLinejoin="round">
      <circle r="40" fill="url(#board-warm-glow)" stroke="none" opacity="0.35" />
      <ellipse cy="19" rx="27" ry="7" fill="#0008" stroke="none" />
      <path d="M-22 20V-2H22V20Z" fill="#64391a" />
      <path d="M-23 0V-8Q-23-19-12-19H12Q23-19 23-8V0Z" fill={paintOf('wood')} />
      <path d="M-22-7H22M-20-13H20M-22 10H22" strokeOpacity="0.5" strokeWidth="1" />
      <path
        d="M-17 20V-18h6V20ZM11 20V-18h6V20ZM-23-2H23v4H-23Z"
        fill={tier ? TIER_METALS[tier] : paintOf('gold')}
        strokeWidth="0.9"
      />
      <path d="M-5-4H5V6L0 10L-5 6Z" fill="#ffe696" />
      <path d="M0 0v4.5" strokeWidth="2.4" strokeLinecap="round" />
      {Array.from({ length: studs }, (_, stud) => (
        <circle key={stud} cx={(stud - (studs - 1) / 2) * 11} cy="20" r="4.8" fill={tier && TIER_METALS[tier]} />
      ))}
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
        <Icon name={lookOf(item).icon} size={42} x={-21} y={-21} fill={paintOf('gold')} {...INKED} />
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

function DarkGlyphSign({ dark, active }: { dark: DarkGlyph; active: boolean }): ReactElement {
  return (
    <>
      <circle
        r="27"
        fill="#25103fdd"
        stroke={active ? '#d5f6ff' : '#c08bff'}
        strokeWidth="3"
        strokeDasharray={active ? undefined : '7 4.7'}
      />
      <Icon name={GLYPH_ICONS[dark]} size={34} x={-17} y={-17} fill="#e6d1ff" />
    </>
  );
}

function Runekey({ rune }: { rune: Rune }): ReactElement {
  return (
    <>
      <circle r="38" fill="url(#board-warm-glow)" opacity="0.6" />
      <Icon name="key" size={46} x={-25} y={-25} fill={RUNE_LOOKS[rune].colour} {...INKED} />
      <g transform="translate(15 15)">
        <RuneSeal rune={rune} radius={11} />
      </g>
    </>
  );
}

function Plaque({ icon, colour }: { icon: IconName; colour: string }): ReactElement {
  return (
    <>
      <path d="M0-28L28 0L0 28L-28 0Z" fill="#171226" stroke={colour} strokeWidth="2.5" strokeLinejoin="round" />
      <Icon name={icon} size={28} x={-14} y={-14} fill={colour} />
    </>
  );
}

function Portal(): ReactElement {
  return (
    <>
      <circle r="52" fill="url(#board-cold-glow)" opacity="0.7" />
      <circle r="28" fill="#1a0838" stroke="#8b867e" strokeWidth="6" strokeDasharray="11 2.5" />
      {[0, 72, 144, 216, 288].map((turn) => (
        <path
          key={turn}
          d="M0 0C10-3 15-14 5-23C20-17 19 3 0 0Z"
          transform={`rotate(${turn})`}
          fill="#a56bff"
          stroke="#e6d1ff"
          strokeWidth="0.8"
        />
      ))}
      <circle r="5" fill="#fff" />
    </>
  );
}

function Exit(): ReactElement {
  return (
    <>
      <rect
        x="-28"
        y="-28"
        width="56"
        height="56"
        rx="12"
        fill="#c9a66a66"
        stroke="#fff0c0"
        strokeWidth="2"
        strokeDasharray="6 6"
      />
      <Icon name="direction-signs" size={42} x={-21} y={-21} fill="#f3dca4" {...INKED} />
    </>
  );
}

export function Picture({ marker }: { marker: Marker }): ReactElement {
  switch (marker.kind) {
    case 'glyph':
      return (
        <>
          <Glyph active={marker.active} dead={marker.dead ?? false} />
          {marker.dark && <DarkGlyphSign dark={marker.dark} active={marker.active} />}
        </>
      );
    case 'item':
      return <Item item={marker.item} />;
    case 'chest':
      return <Chest tier={marker.chest?.tier} />;
    case 'coins':
      return <Coins />;
    case 'runekey':
      return <Runekey rune={marker.rune} />;
    case 'encounter':
      return <Plaque icon="scroll-unfurled" colour="#ffd76a" />;
    case 'portal':
      return <Portal />;
    case 'exit':
      return <Exit />;
    case 'watcher':
      return <Plaque icon="all-seeing-eye" colour="#9fe3ff" />;
  }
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
