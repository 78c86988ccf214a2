import { PIECE_KINDS, type PieceKind } from '../../../../games/frostgrave/geometry/piece';
import { INCH } from '../../../../games/frostgrave/geometry/point';
import { centreOf } from '../../../../games/frostgrave/geometry/shape';
import { outlineOf, type Written } from '../../../../games/frostgrave/tables/file';
import { CRYPT_PLACES } from '../../../../games/frostgrave/tables/playable';
import type { IconName } from '../../../art/icon-names';
import { CELL } from '../../../board/geometry';
import type { Draft, Stroke, Tool, ToolGroup } from '../../../editor/format';
import { Emblem } from '../../../editor/grid/brushes';
import { Caption } from '../../../editor/map/marks';
import { listOf, valueAt } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import { explainPiece } from '../board/describe';
import { lineThrough, toMap } from '../board/scale';
import { inInches, SHAPES, shapeOf } from './shapes';
import { PLACE_NAMES, type Survey } from './survey';

/** Each kind's picture, and its usual shape and height. */
const USUAL: Record<PieceKind, readonly [IconName, (typeof SHAPES)[number], number?]> = {
  wall: ['broken-wall', 'Line', 2],
  building: ['house', 'Box', 3],
  pillar: ['obelisk', 'Round', 4],
  tomb: ['sarcophagus', 'Box', 1],
  stairs: ['stairs', 'Box', 1],
  boulder: ['stone-sphere', 'Round', 1.5],
  masonry: ['stone-wall', 'Line'],
  bedrock: ['crystal-cluster', 'Box'],
  'conjured-wall': ['magic-gate', 'Line', 3],
  rubble: ['falling-rocks', 'Round'],
  snowdrift: ['snowflake-2', 'Round'],
  mud: ['swamp', 'Round'],
};

export const usualHeight = (kind: PieceKind): number | undefined => USUAL[kind][2];

export const PLACE_ICONS: Readonly<Record<string, IconName>> = {
  doors: 'wooden-door',
  treasures: 'locked-chest',
  guards: 'skeleton',
  entries: 'crypt-entrance',
};

const PLACE_HINTS: Record<(typeof CRYPT_PLACES)[number], string> = {
  doors: 'A table with doors is a crypt for one hero, and has exactly six.',
  treasures: 'Where a crypt’s treasure lies.',
  guards: 'Where a crypt’s guards start.',
  entries: 'Where more of a crypt’s dead come in.',
};

function pieceTool(draft: Draft, { terrain }: Survey, kind: PieceKind): Tool {
  const [icon, shape, height] = USUAL[kind];
  const pieceOf = (stroke: Stroke): Written => ({ kind, ...shapeOf(stroke), ...(height && { height }) });
  return {
    id: `piece/${kind}`,
    label: PIECE_KINDS[kind].name,
    hint: `Drag to draw it. ${explainPiece({ rules: PIECE_KINDS[kind], height: 0 }).text}`,
    picture: <Emblem icon={icon} colour="#c5d6e6" />,
    modes: [shape, ...SHAPES.filter((other) => other !== shape)],
    preview(stroke) {
      const { x, y } = stroke.points.at(-1) ?? stroke.points[0];
      const at = inInches({ x, y });
      return (
        <>
          <path className="editor-sketch" d={`${lineThrough(outlineOf(pieceOf(stroke)))}Z`} />
          <Caption x={x} y={y - 40} text={`${at.x}″, ${at.y}″`} />
        </>
      );
    },
    apply(stroke) {
      const piece = pieceOf(stroke);
      const outline = outlineOf(piece);
      if (outline.every(({ x }) => x >= terrain.width) || outline.every(({ y }) => y >= terrain.depth))
        throw new Error('That is off the table.');
      return {
        ...draft,
        text: withValue(draft.text, ['pieces'], [...listOf(draft.data.pieces), piece]),
        select: toMap(centreOf(outline)),
      };
    },
  };
}

function placeTool(draft: Draft, { terrain }: Survey, name: (typeof CRYPT_PLACES)[number]): Tool {
  const pointOf = ({ points }: Stroke): [number, number] => {
    const { x, y } = inInches(points.at(-1) ?? points[0]);
    return [Math.min(x, terrain.width / INCH), Math.min(y, terrain.depth / INCH)];
  };
  return {
    id: `place/${name}`,
    label: PLACE_NAMES[name] ?? name,
    hint: PLACE_HINTS[name],
    picture: <Emblem icon={PLACE_ICONS[name] ?? 'flying-flag'} />,
    preview: (stroke) => (
      <circle className="editor-sketch" cx={pointOf(stroke)[0] * CELL} cy={pointOf(stroke)[1] * CELL} r={CELL / 2} />
    ),
    apply: (stroke) => ({
      ...draft,
      text: withValue(
        draft.text,
        ['places', name],
        [...listOf(valueAt(draft.data, ['places', name])), pointOf(stroke)],
      ),
    }),
  };
}

export function toolsFor(draft: Draft, survey: Survey): ToolGroup[] {
  const kinds = Object.keys(PIECE_KINDS) as PieceKind[];
  const tools = (isRough: boolean): Tool[] =>
    kinds
      .filter((kind) => (PIECE_KINDS[kind].rough ?? false) === isRough)
      .map((kind) => pieceTool(draft, survey, kind));
  return [
    { name: 'Ruins', tools: tools(false) },
    { name: 'Rough ground', tools: tools(true) },
    { name: 'For a crypt', tools: CRYPT_PLACES.map((name) => placeTool(draft, survey, name)) },
  ];
}
