import type { ReactElement } from 'react';
import type { Point } from '../../../../games/frostgrave/geometry/point';
import type { Figure } from '../../../../games/frostgrave/model/state';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { Callout } from '../../../board/Callout';
import type { Camera } from '../../../board/camera';
import { boxAround } from '../../../board/geometry';
import { classes } from '../../../ui/classes';
import { StatLine } from '../cards';
import { exactPercent, type Forecast } from '../play/forecast';
import type { Plan } from '../play/plans';
import { explainPoint, statsOf, statusOf, subtitleOf } from './describe';
import { boxOf } from './scale';
import { thingAt } from './things';

function FigureSummary({ scene, figure }: { scene: Scene; figure: Figure }): ReactElement {
  const stats = statsOf(scene, figure);
  const traits = (scene.profileOf(figure).traits ?? []).map((id) => scene.effect(id).name);
  return (
    <section>
      <p>
        <strong>{figure.name}</strong> <span className="faint">{subtitleOf(scene, figure)}</span>
      </p>
      <StatLine stats={stats} />
      <p className="chips">
        {[`Health ${figure.health} of ${stats.health}`, ...statusOf(scene, figure), ...traits].map((word, index) => (
          <span key={index} className="chip">
            {word}
          </span>
        ))}
      </p>
    </section>
  );
}

export function Outlook({
  forecast: { chances = [], notes = [], warnings = [] },
}: {
  forecast: Partial<Forecast>;
}): ReactElement {
  return (
    <>
      {chances.length > 0 && (
        <ul className="battle-chances">
          {chances.map(({ name, chance, ill }) => (
            <li key={name} className={classes(ill && 'ill')}>
              <b>{exactPercent(chance)}</b> {name}
            </li>
          ))}
        </ul>
      )}
      {notes.map((note) => (
        <p key={note} className="faint">
          {note}
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning} className="battle-warning">
          {warning}
        </p>
      ))}
    </>
  );
}

interface HoverCardProps {
  scene: Scene;
  camera: Camera;
  point: Point;
  plan: Plan | undefined;
  forecast: Forecast | undefined;
  awaitsTap: boolean;
}

/** Says what a click would do, and what is under the pointer. */
export function HoverCard({ scene, camera, point, plan, forecast, awaitsTap }: HoverCardProps): ReactElement | null {
  const thing = thingAt(scene, point);
  const figure = scene.find(thing?.id);
  const explanations = figure ? [] : explainPoint(scene, point);
  const isTelling = plan && (plan.label !== figure?.name || awaitsTap);
  if (!isTelling && !figure && explanations.length === 0) return null;
  const subject = boxOf({ at: thing?.body.at ?? point, radius: 80 });
  const actor = scene.find(plan?.action.figure);
  const spare = boxAround([subject, ...(actor ? [boxOf(actor)] : [])]);
  return (
    <Callout camera={camera} subject={subject} spare={spare} bystanders={scene.figures.map(boxOf)}>
      <div className="battle-card">
        {isTelling && (
          <section>
            {plan.fault ? <p className="problem">{plan.fault}</p> : <h3>{plan.label}</h3>}
            {forecast && <Outlook forecast={forecast} />}
            {awaitsTap && !plan.fault && <p className="battle-again">Tap again to do it.</p>}
          </section>
        )}
        {figure && <FigureSummary scene={scene} figure={figure} />}
        {explanations.map(({ name, text }, index) => (
          <section key={index}>
            <p>
              <strong>{name}.</strong> {text}
            </p>
          </section>
        ))}
      </div>
    </Callout>
  );
}
