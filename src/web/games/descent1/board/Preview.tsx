import type { ReactElement } from 'react';
import type { Choice } from '../../../../games/descent1/model/actions';
import type { AttackPlan, Figure } from '../../../../games/descent1/model/state';
import { forecast } from '../../../../games/descent1/rules/forecast';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { newMonster } from '../../../../games/descent1/rules/spawn';
import type { Cell } from '../../../../grid/cell';
import { percent } from '../../../../kernel/words';
import { boxOfBase, boxOfCell, middleOf } from '../../../board/geometry';
import { Region, Reticle, SightLine, Tag, Trail } from '../../../board/highlights';
import { Phantom } from './FigureToken';
import { boxOfFigure } from './layout';
import { placesOf, priceOf } from './spots';

export function AttackLines({ plan, area }: { plan: AttackPlan; area: readonly Cell[] }): ReactElement {
  return (
    <>
      {(plan.area ?? area.length > 1) && <Region cells={area} tint="harm" />}
      {!plan.area && <SightLine from={boxOfCell(plan.from)} to={boxOfCell(plan.cell)} />}
    </>
  );
}

interface PreviewProps {
  scene: Scene;
  actor: Figure | undefined;
  choice: Choice;
}

function AttackPreview({ scene, actor, plan }: { scene: Scene; actor: Figure; plan: AttackPlan }): ReactElement {
  const { area, targets } = forecast(scene, actor, plan);
  return (
    <>
      <AttackLines plan={plan} area={area} />
      {targets.map(({ figure }) => {
        const box = boxOfFigure(scene, figure);
        return box && <Reticle key={figure.id} box={box} tint="harm" strong />;
      })}
    </>
  );
}

/** Where an attack would catch several figures, the chance of killing each enemy, and a warning on each friend. */
export function KillChances({ scene, actor, choice: { action } }: PreviewProps & { actor: Figure }): ReactElement {
  const targets = action.type === 'attack' ? forecast(scene, actor, action.plan).targets : [];
  return (
    <g pointerEvents="none">
      {targets.length > 1 &&
        targets.map(({ figure, kill }) => {
          const box = boxOfFigure(scene, figure);
          const isFoe = scene.areEnemies(actor, figure);
          return (
            box && (
              <Tag key={figure.id} x={middleOf(box).x} y={middleOf(box).y} tint={isFoe ? 'harm' : 'costly'}>
                {isFoe ? `${percent(kill)} kill` : 'Friend!'}
              </Tag>
            )
          );
        })}
    </g>
  );
}

/** What an option would do: its walk, its target, its area. */
export function Preview({ scene, actor, choice: { action } }: PreviewProps): ReactElement | null {
  if (action.type === 'attack') return actor ? <AttackPreview scene={scene} actor={actor} plan={action.plan} /> : null;
  if (action.type === 'spawn') {
    const { card, master, to: at } = action;
    const monster = { ...newMonster({ card, master }), at };
    return (
      <>
        <g opacity="0.8">
          <Phantom scene={scene} monster={monster} />
        </g>
        <Reticle box={boxOfBase(scene.sizeOf(monster), at)} tint="pick" strong />
      </>
    );
  }
  const price = priceOf(action);
  const size = actor ? scene.sizeOf(actor) : '1x1';
  const poses = price?.path ?? (action.type === 'move' ? [action.to] : []);
  const steps = poses.map((pose) => boxOfBase(size, pose));
  const [start, end] = [boxOfFigure(scene, actor), steps.at(-1)];
  const recipient =
    action.type === 'give' || action.type === 'order' ? boxOfFigure(scene, scene.figure(action.to)) : undefined;
  const target = action.type === 'move' ? undefined : (recipient ?? placesOf(scene, actor, action)[0]?.box);
  return (
    <>
      {end && (
        <Trail
          points={[...(start ? [start] : []), ...steps].map(middleOf)}
          end={end}
          tint={price?.fatigue ? 'costly' : 'free'}
        />
      )}
      {target && <Reticle box={target} tint="pick" strong />}
    </>
  );
}
