import { memo, type ReactElement } from 'react';
import { inches } from '../../../../games/frostgrave/geometry/point';
import type { Choice } from '../../../../games/frostgrave/model/actions';
import type { Figure } from '../../../../games/frostgrave/model/state';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { statOf } from '../../../../games/frostgrave/rules/stats';
import { Tag } from '../../../board/highlights';
import { Badge, type Metal, Token, WoundBadge } from '../../../board/Token';
import { classes } from '../../../ui/classes';
import { effectIcon, profileIcon } from '../cards';
import { effectsOn, healthColour, isMounted, lookOf } from './looks';
import { px, toMap } from './scale';

const MOST_BADGES = 3;
/** A token is drawn a little inside its reach, and bases in contact should be seen to touch. */
const OVERHANG = 3;

interface FigureTokenProps {
  scene: Scene;
  figure: Figure;
  acting: boolean;
  strideMs: number;
  /** The option that a click on it stands for. */
  choice: Choice | undefined;
}

const metalOf = ({ role }: Figure): Metal =>
  role === 'wizard' || role === 'apprentice' || role === 'captain' ? 'gold' : 'iron';

export const FigureToken = memo(function FigureToken(props: FigureTokenProps): ReactElement {
  const { scene, figure, acting, strideMs, choice } = props;
  const { id, name, side, at, health, activated } = figure;
  const { face, bright, sigil } = lookOf(side);
  const radius = px(figure.radius) + OVERHANG;
  const corner = radius * 0.68;
  const most = statOf(scene, figure, 'health');
  const badges = [
    ...(scene.treasureOf(figure) ? [{ icon: 'locked-chest', hue: 45, square: true } as const] : []),
    ...(isMounted(scene, figure) ? [{ icon: 'horse-head', hue: 28, square: true } as const] : []),
    ...effectsOn(scene, figure)
      .slice(0, MOST_BADGES)
      .map((effect) => ({ icon: effectIcon(effect.id), hue: effect.boon ? 165 : 285, square: false })),
  ];
  const { x, y } = toMap(at);
  const isDone = activated && !acting && !figure.activation && scene.field.stage !== 'over';
  return (
    <svg
      className={classes('board-layer battle-figure', isDone && 'done')}
      style={{ translate: `${x}px ${y}px`, transitionDuration: `${strideMs}ms` }}
    >
      {acting && <circle r={radius * 1.9} fill="url(#board-warm-glow)" />}
      {choice?.action.type === 'activate' && <circle r={radius + 10} className="battle-ready" />}
      {scene.treasureOf(figure) && <circle r={radius + 2} className="battle-laden" />}
      <g className="battle-face">
        <Token
          reach={{ x: radius, y: radius }}
          icon={profileIcon(figure.profile)}
          colour={face}
          metal={metalOf(figure)}
          spiked={side === null || figure.role === 'wizard'}
          health={health / most}
          healthColour={healthColour(figure, most)}
        />
      </g>
      {side !== null && (
        <path
          d={sigil}
          transform={`translate(${-corner} ${corner}) scale(1.15)`}
          fill={bright}
          stroke="#000"
          strokeWidth="1.5"
        />
      )}
      <g transform={`translate(${corner} ${corner}) scale(1.35)`}>
        <WoundBadge x={0} y={0} wounds={health} />
      </g>
      {badges.map((badge, index) => (
        <g
          key={index}
          transform={`translate(${Math.cos(-0.75 - index * 0.8) * radius} ${Math.sin(-0.75 - index * 0.8) * radius}) scale(1.3)`}
        >
          <Badge x={0} y={0} {...badge} />
        </g>
      ))}
      {at.z > 0 && <Tag x={0} y={radius + 11} tint="free">{`▲${inches(at.z)}`}</Tag>}
      <circle
        className="board-hit"
        r={radius - OVERHANG}
        role="button"
        aria-label={`${name}, ${side ?? 'uncontrolled'}, Health ${health} of ${most}`}
        aria-current={acting || undefined}
        data-figure={id}
        data-choice={choice?.key}
        data-piece
        data-target={choice && true}
      />
    </svg>
  );
});
