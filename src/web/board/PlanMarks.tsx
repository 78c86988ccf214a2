import { createContext, type ReactElement, useEffect } from 'react';
import type { PlanStep } from '../../games/planning';
import type { Camera } from './camera';
import { boxAround, CELL, grown, type Point, spaceAround } from './geometry';
import { Reticle, Tag, Trail } from './highlights';

/** The steps of a hint, with their points in map pixels. */
export const PlanContext = createContext<readonly PlanStep[] | undefined>(undefined);

const ROOM_AROUND = 2 * CELL;

const placeOf = ({ walk, target }: PlanStep): Point | undefined => target ?? walk?.at(-1);

function StepMarks({ step: { walk = [], target } }: { step: PlanStep }): ReactElement {
  const end = walk.at(-1);
  return (
    <>
      {end && <Trail points={walk} end={spaceAround(end)} tint="pick" />}
      {target && <Reticle box={grown(spaceAround(target), 4)} tint="pick" strong />}
    </>
  );
}

/** Each step is numbered as in the hint's list. Steps in one place share a label. */
export function PlanMarks({ steps, camera }: { steps: readonly PlanStep[]; camera: Camera }): ReactElement {
  useEffect(() => {
    const points = steps.flatMap(({ walk = [], target }) => (target ? [...walk, target] : walk));
    if (points.length > 0) camera.survey(grown(boxAround(points.map(spaceAround)), ROOM_AROUND));
  }, [steps, camera]);
  const labels = new Map<string, { at: Point; numbers: number[] }>();
  steps.forEach((step, index) => {
    const at = placeOf(step);
    if (at)
      labels.set(`${at.x} ${at.y}`, { at, numbers: [...(labels.get(`${at.x} ${at.y}`)?.numbers ?? []), index + 1] });
  });
  return (
    <svg className="board-layer board-plan" aria-hidden>
      {steps.map((step, index) => (
        <StepMarks key={index} step={step} />
      ))}
      {[...labels].map(([key, { at, numbers }]) => (
        <Tag key={key} x={at.x} y={at.y - CELL / 2} tint="pick">
          {numbers.join(', ')}
        </Tag>
      ))}
    </svg>
  );
}
