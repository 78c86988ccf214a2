import type { ReactElement } from 'react';
import { PIECE_KINDS } from '../../../../games/frostgrave/geometry/piece';
import { between, INCH, inches, type Point } from '../../../../games/frostgrave/geometry/point';
import { centreOf } from '../../../../games/frostgrave/geometry/shape';
import type { Choice } from '../../../../games/frostgrave/model/actions';
import type { Mark } from '../../../../games/frostgrave/model/state';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { zoneOf } from '../../../../games/frostgrave/rules/set-up';
import { Icon } from '../../../art/Icon';
import { chanceAt } from '../../../board/scenery/chance';
import { Badge, paintOf } from '../../../board/Token';
import { effectIcon } from '../cards';
import { lookOf } from './looks';
import { lineThrough, px, toMap, translation } from './scale';
import { DOOR_REACH, reachOf, thingsOn } from './things';

export function Chest(): ReactElement {
  return (
    <g stroke="#1d0f04" strokeWidth="1.5">
      <circle r="62" fill="url(#board-warm-glow)" stroke="none" />
      <rect x="-21" y="-11" width="46" height="34" rx="5" fill="#0008" stroke="none" />
      <path d="M-23 17V-8q0-10 10-10h26q10 0 10 10V17z" fill={paintOf('wood')} />
      <path d="M-23-9h46M-23 8h46" strokeOpacity="0.4" />
      <path d="M-17-18h6v35h-6zM11-18h6v35h-6zM-23-3h46v4h-46z" fill={paintOf('gold')} strokeWidth="1" />
      <path d="M-5-5h10v9l-5 4l-5-4z" fill={paintOf('gold')} />
    </g>
  );
}

function Door({ scene, at, shut }: { scene: Scene; at: Point; shut: boolean }): ReactElement {
  const { width, depth } = scene.field.terrain;
  const upright = Math.min(at.x, width - at.x) <= Math.min(at.y, depth - at.y);
  const half = px(DOOR_REACH);
  return (
    <g transform={`rotate(${upright ? 90 : 0})`} stroke="#120a04" strokeWidth="2">
      {shut && <ellipse rx={half * 1.9} ry={half * 1.5} fill="url(#board-warm-glow)" stroke="none" opacity="0.6" />}
      <rect x={-half} y="-20" width={2 * half} height="40" fill={shut ? paintOf('wood') : '#17171d'} />
      {shut ? (
        <>
          <path d={[-2, -1, 0, 1, 2].map((plank) => `M${(plank * half) / 3} -20v40`).join('')} />
          <path
            d={`M${-half} -13H${half}v5H${-half}zM${-half} 8H${half}v5H${-half}z`}
            fill={paintOf('iron')}
            strokeWidth="1"
          />
          <circle r="7" fill="none" stroke="#f3d27a" strokeWidth="3" />
        </>
      ) : (
        <path d="M-13-13L13 13M13-13L-13 13" stroke="#b9afa0" strokeWidth="5" />
      )}
      <path d={`M${-half} -25h-20v50h20zM${half} -25h20v50h-20z`} fill={paintOf('iron')} />
    </g>
  );
}

function Hatch(): ReactElement {
  return (
    <g stroke="#0c0906" strokeWidth="1.5">
      <circle r="60" fill="url(#board-cold-glow)" stroke="none" opacity="0.7" />
      <circle r="28" fill={paintOf('iron')} />
      <circle r="22" fill="#1a0705" />
      <path d="M-13-18v36M0-22v44M13-18v36M-21-7h42M-21 7h42" stroke="#a79f92" strokeWidth="3.5" />
    </g>
  );
}

function Emblem({ scene, mark, at }: { scene: Scene; mark: Mark; at: Point }): ReactElement {
  const radius = px(mark.radius ?? 0);
  if (mark.id === 'crypt-door' || mark.id === 'dead-end')
    return <Door scene={scene} at={at} shut={mark.id === 'crypt-door'} />;
  if (mark.id === 'hatch') return <Hatch />;
  if (mark.id === 'phantasmic-sphere')
    return <circle r={radius} fill="url(#battle-sphere)" className="battle-sphere" />;
  if (scene.effect(mark.id).hides) return <circle r={radius} className="battle-veil" />;
  const { bright } = lookOf(scene.find(mark.by)?.side ?? null);
  return (
    <g color={bright}>
      {radius > px(INCH / 2) && <circle r={radius} className="battle-aura" />}
      <circle r="44" fill="url(#board-cold-glow)" />
      <circle r="23" fill="#1b1030d0" stroke="currentColor" strokeWidth="2.5" />
      <Icon name={effectIcon(mark.id)} size={34} x={-17} y={-17} />
    </g>
  );
}

const PUFFS_A_SIDE = 7;

function Billows({ outline }: { outline: readonly Point[] }): ReactElement {
  const puffs = outline.flatMap((to, side) =>
    Array.from({ length: PUFFS_A_SIDE }, (_, puff) => between(outline.at(side - 1) ?? to, to, puff / PUFFS_A_SIDE)),
  );
  return (
    <g className="battle-veil">
      <path d={`${lineThrough(outline)}Z`} />
      {puffs.map((at, index) => (
        <circle key={index} transform={translation(at)} r={10 + 20 * chanceAt(at.x, at.y, 'fog')()} />
      ))}
    </g>
  );
}

/** The half of a circle that each conjured eye looks out on. */
function Gazes({ scene }: { scene: Scene }): ReactElement {
  const eyes = scene.figures.flatMap((figure) =>
    scene.isCaster(figure) ? scene.gathered('eyes', figure).map((eye) => ({ ...eye, side: figure.side })) : [],
  );
  return (
    <g>
      {eyes.map(({ at, facing, side }, index) => (
        <path
          key={index}
          className="battle-aura"
          color={lookOf(side).bright}
          d="M0-70A70 70 0 0 1 0 70Z"
          transform={`${translation(at)} rotate(${(facing * 180) / Math.PI})`}
        />
      ))}
    </g>
  );
}

function TableMark({ scene, mark }: { scene: Scene; mark: Mark }): ReactElement | null {
  const { at, outline, id } = mark;
  if (outline)
    return (
      <>
        {scene.effect(id).hides ? (
          <Billows outline={outline} />
        ) : (
          <path d={`${lineThrough(outline)}Z`} className="battle-sealed" />
        )}
        <g transform={`${translation(centreOf(outline))} scale(1.4)`}>
          <Badge x={0} y={0} icon={effectIcon(id)} hue={220} />
        </g>
      </>
    );
  if (!at) return null;
  const { x, y } = toMap(at);
  return (
    <g className="battle-marker" style={{ translate: `${x}px ${y}px` }}>
      <Emblem scene={scene} mark={mark} at={at} />
    </g>
  );
}

/** The height of each piece that can be stood on. */
function Heights({ scene }: { scene: Scene }): ReactElement {
  const climbable = scene.field.terrain.pieces.filter(({ kind, height }) => height > 0 && !PIECE_KINDS[kind].climb);
  return (
    <g className="battle-heights" aria-hidden>
      {climbable.map(({ id, outline, height }) => (
        <text key={id} transform={translation(centreOf(outline))} y="7">
          {inches(height)}
        </text>
      ))}
    </g>
  );
}

/** Each warband's edge in its colour, and before the first turn the ground that it deploys on. */
function Edges({ scene }: { scene: Scene }): ReactElement {
  const { edges, stage, terrain, order } = scene.field;
  const [width, depth] = [px(terrain.width), px(terrain.depth)];
  const lines = {
    north: `M0-4H${width}`,
    south: `M0 ${depth + 4}H${width}`,
    west: `M-4 0V${depth}`,
    east: `M${width + 4} 0V${depth}`,
  };
  return (
    <g>
      {Object.entries(order.length > 1 ? edges : {}).map(([seat, edge]) => {
        const { left, top, right, bottom } = zoneOf(scene, seat, 0);
        return (
          <g key={seat} color={lookOf(seat).bright}>
            <path d={lines[edge]} stroke="currentColor" strokeWidth="8" opacity="0.75" />
            {stage === 'setup' && (
              <rect
                className="battle-zone"
                x={px(left)}
                y={px(top)}
                width={px(right - left)}
                height={px(bottom - top)}
              />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** All that lies on the table under the figures. `choices` has the option that a click on a thing stands for. */
export function Markers({ scene, choices }: { scene: Scene; choices: ReadonlyMap<string, Choice> }): ReactElement {
  const { marks, fakes, terrain } = scene.field;
  // A wall or mud that a spell has made is painted with the terrain.
  const placed = marks.filter(
    ({ at, outline, ref }) => (at ?? outline) && !terrain.pieces.some(({ id }) => id === ref),
  );
  return (
    <>
      <radialGradient id="battle-sphere" fx="0.38" fy="0.3">
        <stop stopColor="#fff" stopOpacity="0.55" />
        <stop offset="0.3" stopColor="#b8f3ff" stopOpacity="0.16" />
        <stop offset="0.8" stopColor="#8f7bff" stopOpacity="0.4" />
        <stop offset="1" stopColor="#e6f9ff" stopOpacity="0.9" />
      </radialGradient>
      <Edges scene={scene} />
      <Heights scene={scene} />
      <Gazes scene={scene} />
      {scene.looseTreasures.map(({ id, at }) => (
        <g key={id} transform={translation(at)}>
          <Chest />
          {Object.values(fakes).includes(id) && <Badge x={22} y={-18} icon={effectIcon('fools-gold')} hue={285} />}
        </g>
      ))}
      {placed.map((mark, index) => (
        <TableMark key={`${mark.id} ${mark.ref ?? index}`} scene={scene} mark={mark} />
      ))}
      {thingsOn(scene)
        .filter(({ id }) => !scene.find(id))
        .map(({ id, name, body }) => (
          <circle
            key={id}
            className="board-hit"
            transform={translation(body.at)}
            r={px(reachOf(body)) - 2}
            role="button"
            data-target={choices.has(id) || undefined}
            aria-label={name}
            data-thing={id}
            data-token
            data-choice={choices.get(id)?.key}
          />
        ))}
    </>
  );
}
