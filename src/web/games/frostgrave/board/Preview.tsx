import type { ReactElement } from 'react';
import { inches } from '../../../../games/frostgrave/geometry/point';
import { endOf } from '../../../../games/frostgrave/geometry/route';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { sumBy } from '../../../../kernel/lists';
import { SightLine, Tag, Warning } from '../../../board/highlights';
import { classes } from '../../../ui/classes';
import type { Forecast } from '../play/forecast';
import type { Plan } from '../play/plans';
import { subjectOf } from '../play/tools';
import { boxOf, lineThrough, px, translation } from './scale';
import { reachOf, thingNamed } from './things';

const BARE_POINT = 22;

/** The part of a plan that lies under the figures: its path, and lines to the enemies who could shoot at its end. */
export function Paths({ plan: { routes = [] }, forecast }: { plan: Plan; forecast: Forecast }): ReactElement {
  const last = routes.at(-1);
  const end = last && endOf(last);
  return (
    <g>
      {end &&
        forecast.seen.map(({ at }) => (
          <path key={`${at.x} ${at.y}`} className="battle-glance" d={lineThrough([end, at])} />
        ))}
      {routes.map((route, index) => (
        <g key={index} className={classes('battle-path', index > 0 && 'second')}>
          <path d={lineThrough(route.path)} />
          <path d={lineThrough(route.path)} />
          {route !== last && <circle transform={translation(endOf(route))} r="9" />}
        </g>
      ))}
    </g>
  );
}

/** Where a plan ends, and what it is aimed at. */
export function Preview({ scene, plan, forecast }: { scene: Scene; plan: Plan; forecast: Forecast }): ReactElement {
  const { action, routes = [], fault, label } = plan;
  const actor = scene.find(action.aim?.travel?.figure ?? action.figure);
  const subject = thingNamed(scene, subjectOf({ key: '', label, action }))?.body;
  const last = routes.at(-1);
  const end = last ? endOf(last) : subject ? undefined : action.at;
  const walks = last !== undefined || action.type === 'move';
  const radius = (walks ? actor?.radius : action.aim?.radius) ?? BARE_POINT;
  const aimedAt = subject ?? (end && { at: end, radius });
  if (action.outline) return <path className="battle-outline" d={`${lineThrough(action.outline)}Z`} />;
  const isCast = action.type === 'shoot' || action.type === 'cast';
  return (
    <g className={classes('battle-preview', fault && 'refused')}>
      {actor && aimedAt && isCast && !fault && <SightLine from={boxOf(actor)} to={boxOf(aimedAt)} />}
      {subject && (
        <circle className="battle-subject" transform={translation(subject.at)} r={px(reachOf(subject)) + 17} />
      )}
      {end && (
        <g transform={translation(end)}>
          {action.aim?.blast !== undefined && <circle className="battle-blast" r={px(action.aim.blast)} />}
          <circle className="battle-ghost" r={px(radius)} />
          {fault && <path className="battle-cross" d="M-11-11L11 11M11-11L-11 11" />}
          {last && (
            <g className="battle-label">
              <Tag x={0} y={0} tint={routes.length > 1 ? 'costly' : 'free'}>
                {inches(sumBy(routes, ({ cost }) => cost))}
              </Tag>
            </g>
          )}
        </g>
      )}
      {forecast.snags.map((at, index) => (
        <g key={index} transform={translation(at)}>
          <g className="battle-label">
            <Warning x={0} y={0} />
          </g>
        </g>
      ))}
    </g>
  );
}
