import { type PointerEvent, type ReactElement, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Camera } from '../../board/camera';
import { type Box, CELL, distanceBetween, grown, type Point } from '../../board/geometry';
import type { Pointing } from '../../board/gestures';
import { Reticle } from '../../board/highlights';
import { Paints } from '../../board/Token';
import type { Ground } from '../../board/use-cursor';
import { Layer, Viewport } from '../../board/Viewport';
import { Button } from '../../ui/Button';
import { ON_THE_MAP } from '../../ui/KeyList';
import { sentences } from '../../ui/speech';
import { useShortcuts } from '../../ui/use-key';
import { asName } from '../form/vocabulary';
import type { Outcome, Selection, Stroke, Surface, Tool } from '../format';
import type { PlacedFault } from '../text/faults';
import { SELECT, SIGHT } from './Palette';

const INSETS = { top: 48, right: 0, bottom: 0, left: 0 };
/** A press that has moved less than this, in map pixels, is a click. */
const LEAST_DRAG = 12;

/** Stands for a pointer's id, in a drag that is made with the keyboard. */
const KEYS = 'keys';

interface StageProps {
  camera: Camera;
  surface: Surface;
  /** With none, `toolId` is one of the two that every map has. */
  tool: Tool | undefined;
  toolId: string;
  selection: Selection | undefined;
  faults: readonly PlacedFault[];
  onSelect: (point: Point) => void;
  onEdit: (edit: () => Outcome) => void;
}

function FaultMark({ box, number }: { box: Box; number: number }): ReactElement {
  return (
    <g className="editor-fault-mark" role="img" aria-label={`Fault ${number}`}>
      <rect {...grown(box, -2)} rx="8" />
      <g style={{ translate: `${box.x + box.width}px ${box.y}px` }}>
        <circle r="11" />
        <text y="5">{number}</text>
      </g>
    </g>
  );
}

function GridLines({ around }: { around: Box }): ReactElement {
  return (
    <Layer>
      <pattern id="editor-grid" width={CELL} height={CELL} patternUnits="userSpaceOnUse">
        <path d={`M${CELL} 0H0V${CELL}`} fill="none" stroke="#a9b8e0" strokeOpacity="0.17" strokeWidth="3" />
      </pattern>
      <rect {...grown(around, 40 * CELL)} fill="url(#editor-grid)" />
    </Layer>
  );
}

/** The map, and what the pointer does on it. */
export function Stage({
  camera,
  surface,
  tool,
  toolId,
  selection,
  faults,
  onSelect,
  onEdit,
}: StageProps): ReactElement {
  const [hover, setHover] = useState<Point>();
  const [drag, setDrag] = useState<{ pointer: number | typeof KEYS; points: Stroke['points']; held?: Selection }>();
  const [eye, setEye] = useState<Point>();
  const [options, setOptions] = useState<{ mode?: string; names: Record<string, string> }>({ names: {} });
  const sight = useMemo(() => (eye && toolId === SIGHT.id ? surface.sight(eye) : undefined), [surface, eye, toolId]);

  const survey = useEffectEvent(() => {
    camera.keepClearOf(INSETS);
    camera.survey(surface.extent);
  });
  useEffect(() => survey(), []);

  const mode = tool?.modes?.find((each) => each === options.mode) ?? tool?.modes?.[0] ?? '';
  const typedName = options.names[toolId] ?? tool?.asksName ?? '';
  const strokeOf = (points: Stroke['points']): Stroke => ({ points, mode, name: typedName || (tool?.asksName ?? '') });
  const pointOf = (event: PointerEvent): Point => camera.toMap({ x: event.clientX, y: event.clientY });

  function press(event: PointerEvent<HTMLDivElement>): void {
    // A second finger moves the map, and what the first has drawn is dropped.
    if (!event.isPrimary) setDrag(undefined);
    if (event.button !== 0 || !event.isPrimary || !(event.target as Element).closest('.board-view')) return;
    const point = pointOf(event);
    const held = toolId === SELECT.id ? surface.pick(point) : undefined;
    if (!tool && !held?.move) return;
    // The viewport would take the press for the start of a pan.
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ pointer: event.pointerId, points: [point], held });
  }

  function move(event: PointerEvent): void {
    const point = pointOf(event);
    if (event.pointerId === drag?.pointer) setDrag((now) => now && { ...now, points: [...now.points, point] });
  }

  function drop(to: Point): void {
    if (!drag) return;
    const [from] = drag.points;
    const moveBy = drag.held?.move;
    setDrag(undefined);
    if (drag.pointer !== KEYS) setHover(undefined);
    if (tool) onEdit(() => tool.apply(strokeOf([...drag.points, to])));
    else if (!moveBy || distanceBetween(from, to) < LEAST_DRAG) onSelect(from);
    else onEdit(() => moveBy({ x: to.x - from.x, y: to.y - from.y }));
  }

  function pointAt(pointing: Pointing | undefined): void {
    setHover(pointing?.point);
    if (drag?.pointer === KEYS && pointing?.byKey) setDrag({ ...drag, points: [...drag.points, pointing.point] });
  }

  function tap({ point: at, byKey }: Pointing): void {
    if (drag?.pointer === KEYS) drop(at);
    else if (toolId === SIGHT.id) setEye(at);
    else if (!tool) onSelect(at);
    else if (byKey) onEdit(() => tool.apply(strokeOf([at, at])));
  }

  function dragByKey(): void {
    if (!hover) return;
    const held = toolId === SELECT.id ? surface.pick(hover) : undefined;
    if (drag) drop(hover);
    else if (tool ?? held?.move) setDrag({ pointer: KEYS, points: [hover], held });
  }

  const hasFocus = (): boolean => document.activeElement?.matches('.board-view') === true;
  useShortcuts([
    {
      keys: [' '],
      does: 'Start a drag at the cursor, or finish it',
      group: ON_THE_MAP,
      run: dragByKey,
      claims: hasFocus,
    },
    {
      keys: ['escape'],
      does: 'Give up a drag',
      group: ON_THE_MAP,
      run: () => setDrag(undefined),
      claims: () => drag !== undefined,
    },
  ]);
  const ground: Ground = {
    moves: surface.isFreeform ? 'freely' : 'spaces',
    isDrawing: true,
    describe: (at) => sentences([drag && 'Dragging', sight?.toward(at).text, surface.pick(at)?.title ?? 'Nothing']),
  };

  const shown = tool ?? (toolId === SIGHT.id ? SIGHT : SELECT);
  const verdict = sight?.toward(hover ?? eye ?? { x: 0, y: 0 });
  const points: Stroke['points'] | undefined = drag?.points ?? (hover && [hover]);
  const [from, to] = [drag?.points[0], drag?.points.at(-1)];
  const pointed = toolId === SELECT.id && hover ? surface.pick(hover) : undefined;
  return (
    <div
      className="board editor-stage"
      data-tool={tool ? 'draw' : pointed?.move ? 'move' : toolId}
      onPointerDownCapture={press}
      onPointerMove={move}
      onPointerUp={(event) => event.pointerId === drag?.pointer && drop(pointOf(event))}
      onPointerCancel={() => setDrag(undefined)}
    >
      <Viewport camera={camera} insets={INSETS} extent={surface.extent} ground={ground} onHover={pointAt} onTap={tap}>
        <Paints />
        {surface.picture}
        {tool && <GridLines around={surface.extent} />}
        <Layer>
          {sight?.picture}
          {verdict?.picture}
          {faults.map((fault, index) => {
            const box = surface.boxOfFault(fault);
            return box && <FaultMark key={index} box={box} number={index + 1} />;
          })}
          {selection && <Reticle box={selection.box} tint="costly" strong />}
          {pointed && !drag && <Reticle box={pointed.box} tint="barred" />}
          {points && tool?.preview(strokeOf(points))}
          {drag?.held && from && to && (
            <Reticle
              box={{ ...drag.held.box, x: drag.held.box.x + to.x - from.x, y: drag.held.box.y + to.y - from.y }}
              tint="pick"
              strong
            />
          )}
        </Layer>
      </Viewport>
      <div className="editor-hint panel">
        <p role="status" aria-label="Tool">
          <strong>{shown.label}.</strong> {verdict?.text ?? pointed?.title ?? shown.hint}
        </p>
        <div className="row">
          {tool?.modes?.map((each) => (
            <Button
              key={each}
              size="small"
              aria-pressed={each === mode}
              onClick={() => setOptions({ ...options, mode: each })}
            >
              {each}
            </Button>
          ))}
        </div>
        {tool?.asksName !== undefined && (
          <input
            aria-label="Its name"
            value={typedName}
            maxLength={60}
            onChange={({ target }) =>
              setOptions({ ...options, names: { ...options.names, [toolId]: asName(target.value) } })
            }
          />
        )}
      </div>
    </div>
  );
}
