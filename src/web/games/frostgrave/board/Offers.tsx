import { memo, type ReactElement } from 'react';
import { INCH } from '../../../../games/frostgrave/geometry/point';
import type { Action } from '../../../../games/frostgrave/model/actions';
import { sampleOf } from '../../../../games/frostgrave/rules/aiming';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { pointIn } from '../../../../kernel/decision';
import { percent } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Reticle, Tag } from '../../../board/highlights';
import { Badge } from '../../../board/Token';
import { deedForecast } from '../play/forecast';
import { type Asked, PIN_REACH } from '../play/plans';
import { offeredPlaces, type Target } from '../play/targets';
import { shownOptions } from '../play/tools';
import { boxOf, px, translation } from './scale';
import { reachOf, thingNamed } from './things';

function OfferedTarget({ scene, target, ticked }: { scene: Scene; target: Target; ticked: boolean }): ReactElement {
  const { body, id } = target.thing;
  const { action } = target.choice;
  const radius = reachOf(body) + 12;
  // A figure that may be activated is ringed by its own token.
  if (action.type === 'activate')
    return (
      <g transform={translation(body.at)}>
        {ticked && (
          <g transform={`translate(${-px(radius) * 0.6} ${-px(radius) * 0.6}) scale(1.7)`}>
            <Badge x={0} y={0} icon="check-mark" hue={115} />
          </g>
        )}
      </g>
    );
  const other = scene.find(id);
  const isHostile = other !== undefined && other.side !== scene.find(action.figure)?.side;
  const chances = action.type === 'move' ? [] : (deedForecast(scene, action).chances ?? []);
  const chance = chances.find(({ name }) => name === 'to hit');
  return (
    <>
      <Reticle
        box={boxOf({ at: body.at, radius })}
        tint={isHostile ? (action.type === 'move' ? 'costly' : 'harm') : 'pick'}
        strong
      />
      {chance && (
        <g transform={translation({ x: body.at.x, y: body.at.y - radius })}>
          <g className="battle-label">
            <Tag x={0} y={-12} tint="harm">
              {percent(chance.chance)}
            </Tag>
          </g>
        </g>
      )}
    </>
  );
}

/** The reach of a weapon or a spell that is in hand. */
function Range({
  scene,
  action: { figure, gear, spell, type },
}: {
  scene: Scene;
  action: Action;
}): ReactElement | null {
  const actor = scene.find(figure);
  const weapon = type === 'shoot' ? actor?.gear.find(({ key }) => key === gear) : undefined;
  const range = spell ? scene.spell(spell).casting?.range : weapon && scene.gearCard(weapon).missile?.range;
  if (!actor || range === undefined) return null;
  return <circle className="battle-range" transform={translation(actor.at)} r={px(range * INCH + actor.radius)} />;
}

/** Marks the figures that a question is about, where a click on them answers nothing. */
function Subjects({ asked: { scene, decision } }: { asked: Asked }): ReactElement {
  const { figure, target } = shownOptions(decision)[0]?.action ?? {};
  const things = decision.topic === 'act' ? [] : [figure, target].flatMap((id) => thingNamed(scene, id) ?? []);
  return (
    <g>
      {things.map(({ id, body }) => (
        <Reticle key={id} box={boxOf({ at: body.at, radius: reachOf(body) + 12 })} tint="costly" strong />
      ))}
    </g>
  );
}

/** The suggested spot, and unseen points that the rules have sampled, for a keyboard to step through. */
function Stops({ asked: { scene, decision, tools, tool } }: { asked: Asked }): ReactElement | null {
  const aimed = (tool ?? tools.find(({ id }) => id === 'move'))?.aimed;
  if (decision.kind !== 'one' || !aimed) return null;
  const samples = aimed.action.aim?.travel
    ? []
    : decision.options.filter(({ action }) => action.sampleOf === aimed.key);
  const suggested = pointIn(decision, decision.suggested)?.point;
  return (
    <g>
      {suggested && <circle transform={translation(suggested)} r="34" className="battle-suggested" />}
      {[...(suggested ? [suggested] : []), ...samples.flatMap(({ action }) => action.at ?? [])].map((at, index) => (
        <circle
          key={index}
          transform={translation(at)}
          r="20"
          className="board-hit board-stop"
          role="button"
          aria-label={sampleOf(scene, aimed, at).label}
          data-target
        />
      ))}
    </g>
  );
}

interface OffersProps {
  asked: Asked;
  targets: readonly Target[];
  marked: string;
}

/** Shows what can be clicked. `marked` has the keys that are ticked, with spaces between. */
export const Offers = memo(function Offers({ asked, targets, marked }: OffersProps): ReactElement {
  const { scene, tool } = asked;
  return (
    <g>
      {tool && !tool.aimed && <Range scene={scene} action={tool.action} />}
      {targets.length === 0 && <Subjects asked={asked} />}
      {targets.map((target) => (
        <OfferedTarget
          key={target.thing.id}
          scene={scene}
          target={target}
          ticked={marked.split(' ').includes(target.choice.key)}
        />
      ))}
      {offeredPlaces(asked).map(
        ({ key, label, action: { at } }) =>
          at && (
            <g key={key} transform={translation(at)} className="battle-pin">
              <circle r={px(PIN_REACH) - 8} />
              <Icon name="flying-flag" size={76} x={-38} y={-38} />
              <circle
                r={px(PIN_REACH) - 8}
                className="board-hit"
                role="button"
                data-target
                aria-label={label}
                data-choice={key}
              />
            </g>
          ),
      )}
      <Stops asked={asked} />
    </g>
  );
});
