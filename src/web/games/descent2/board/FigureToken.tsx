import type { ReactElement } from 'react';
import type { Scene } from '../../../../games/descent2/model/powers';
import type { Figure } from '../../../../games/descent2/model/state';
import { encounterOf } from '../../../../games/descent2/quest/script';
import { isMonster } from '../../../../games/descent2/rules/figures';
import { type Box, middleOf } from '../../../board/geometry';
import { Badge, type Metal, NamePlate, rimOf, Token, WoundBadge } from '../../../board/Token';
import { lookOf } from '../cards/looks';
import { statusesOf } from '../cards/Sheet';
import { titleOf } from '../cards/words';

const MOST_BADGES = 3;

function metalOf({ kind, master }: Figure): Metal {
  if (kind === 'hero') return 'gold';
  if (kind === 'monster') return master ? 'blood' : 'iron';
  return kind === 'lieutenant' ? 'spirit' : kind === 'object' ? 'wood' : 'ivory';
}

/** The quest's own name for a figure that it singles out. */
export function roleOf(game: Scene, { tag, master }: Figure): string | undefined {
  return master && encounterOf(game).groups.some(({ masterTag }) => masterTag === tag) ? titleOf(tag) : undefined;
}

interface FigureTokenProps {
  game: Scene;
  figure: Figure;
  box: Box;
  strideMs: number;
  isActing: boolean;
}

export function FigureToken({ game, figure, box, strideMs, isActing }: FigureTokenProps): ReactElement {
  const { x, y } = middleOf(box);
  const reach = { x: box.width / 2, y: box.height / 2 };
  const { icon, hue } = lookOf(figure);
  const { health } = game.stats(figure);
  const plate = figure.kind === 'object' || figure.kind === 'lieutenant' ? figure.name : roleOf(game, figure);
  return (
    <g className="d2-figure" style={{ transform: `translate(${x}px, ${y}px)`, transitionDuration: `${strideMs}ms` }}>
      {isActing && <path className="d2-acting" d={rimOf(reach, -2)} />}
      <g className={figure.down ? 'd2-down' : undefined}>
        <Token
          reach={reach}
          icon={icon}
          colour={`hsl(${hue} ${isMonster(figure) ? '32% 25%' : '58% 36%'})`}
          metal={metalOf(figure)}
          spiked={figure.master || figure.kind === 'lieutenant'}
          health={health > 0 ? 1 - figure.damage / health : undefined}
          healthColour={figure.side === 'heroes' ? '#8fe07d' : '#ff6a4d'}
        />
      </g>
      {figure.damage > 0 && !figure.down && (
        <WoundBadge x={reach.x - 11} y={reach.y - 12} wounds={health - figure.damage} />
      )}
      {statusesOf(game, figure)
        .slice(0, MOST_BADGES)
        .map((status, place) => (
          <Badge key={place} x={9 - reach.x} y={10 - reach.y + place * 20} icon={status.icon} hue={status.hue} />
        ))}
      {plate && <NamePlate y={6 - reach.y}>{plate}</NamePlate>}
    </g>
  );
}
