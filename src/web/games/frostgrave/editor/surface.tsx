import type { ReactElement } from 'react';
import { Board } from '../../../../games/frostgrave/geometry/board';
import { PIECE_KINDS } from '../../../../games/frostgrave/geometry/piece';
import { type Body, distance, gap, INCH, inches } from '../../../../games/frostgrave/geometry/point';
import { centreOf, isConvex, Shape } from '../../../../games/frostgrave/geometry/shape';
import { sees, shelterOf } from '../../../../games/frostgrave/geometry/sight';
import { outlineOf, pieceSchema } from '../../../../games/frostgrave/tables/file';
import { maxBy } from '../../../../kernel/lists';
import { plural } from '../../../../kernel/words';
import { type Box, boxAround, CELL, grown, type Point } from '../../../board/geometry';
import { SightLine } from '../../../board/highlights';
import { Token } from '../../../board/Token';
import { Layer } from '../../../board/Viewport';
import type { Draft, Outcome, Selection, Surface } from '../../../editor/format';
import { Eye } from '../../../editor/map/marks';
import { useSteady } from '../../../editor/map/use-steady';
import { fieldsOf, listOf, type Path, valueAt, withField } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import { explainPiece } from '../board/describe';
import { boxOf, boxOfTable, lineThrough, px, toMap, toTable, translation } from '../board/scale';
import { Backdrop } from '../board/scenery/Backdrop';
import { inInches, movedBy, snapped } from './shapes';
import { PLACE_NAMES, type Survey, surveyOf } from './survey';
import { PLACE_ICONS, toolsFor, usualHeight } from './tools';

const BASE = INCH / 2;
/** A thin wall is easier to click with this much to spare. */
const SLACK = INCH / 4;

const boxOfOutline = (outline: readonly Point[]): Box =>
  boxAround(outline.map((corner) => ({ ...toMap(corner), width: 0, height: 0 })));

function Picture({ survey, scenery }: { survey: Survey; scenery: unknown }): ReactElement {
  return (
    <>
      <Backdrop terrain={useSteady(survey.terrain)} scenery={scenery === 'catacomb' ? scenery : 'ruin'} />
      <Layer>
        {survey.pieces.map(({ piece: { id, kind, outline } }) => (
          <path
            key={id}
            d={`${lineThrough(outline)}Z`}
            role="img"
            aria-label={PIECE_KINDS[kind].name}
            fill="none"
            className={isConvex(outline) ? undefined : 'editor-sketch'}
          />
        ))}
        {survey.places.map(({ name, index, at }) => (
          <g
            key={`${name} ${index}`}
            transform={`${translation(at)} scale(${name === 'entries' ? 0.8 : 1.3})`}
            role="img"
            aria-label={PLACE_NAMES[name] ?? name}
          >
            <Token
              reach={{ x: CELL / 2, y: CELL / 2 }}
              icon={PLACE_ICONS[name] ?? 'flying-flag'}
              colour="#2a2440"
              metal="gold"
            />
          </g>
        ))}
      </Layer>
    </>
  );
}

function pick(draft: Draft, survey: Survey, point: Point): Selection | undefined {
  const at = toTable(point);
  const set = (path: Path, value: unknown): Outcome => ({ ...draft, text: withValue(draft.text, path, value) });
  const following = (by: Point): Point => ({ x: point.x + snapped(by.x) * CELL, y: point.y + snapped(by.y) * CELL });
  const place = survey.places.findLast((each) => distance(each.at, at) <= 1.3 * BASE);
  if (place) {
    const { name, index } = place;
    const isLast = listOf(valueAt(draft.data, ['places', name])).length === 1;
    return {
      title: `${PLACE_NAMES[name] ?? name} ${index + 1}`,
      lines: [`${inches(place.at.x)} across and ${inches(place.at.y)} down.`],
      box: boxOf({ at: place.at, radius: 1.3 * BASE }),
      move(by) {
        const { x, y } = inInches({ x: px(place.at.x) + by.x, y: px(place.at.y) + by.y });
        return { ...set(['places', name, index], [x, y]), select: following(by) };
      },
      remove: () => set(isLast ? ['places', name] : ['places', name, index], undefined),
    };
  }
  const under = survey.pieces.filter(({ piece }) => new Shape(piece.outline).holds(at, SLACK));
  const top = maxBy(under.toReversed(), ({ piece }) => piece.height);
  if (!top) return undefined;
  const { index, written, piece } = top;
  const path = ['pieces', index];
  const { name, text } = explainPiece({ rules: PIECE_KINDS[piece.kind], height: piece.height });
  function change(value: unknown): Outcome {
    const kind = pieceSchema.shape.kind.safeParse(fieldsOf(value).kind).data;
    // Some kinds must have a height, and the others must not.
    const height = kind && usualHeight(kind) && (written.height ?? usualHeight(kind));
    const outcome = set(path, kind === written.kind ? value : withField(fieldsOf(value), 'height', height));
    // New numbers may take it from under the point that selected it.
    const outline = outlineOf(pieceSchema.safeParse(value).data ?? written);
    return { ...outcome, select: new Shape(outline).holds(at, SLACK) ? point : toMap(centreOf(outline)) };
  }
  return {
    title: name,
    lines: [text],
    box: boxOfOutline(piece.outline),
    form: {
      path,
      value: valueAt(draft.data, path),
      fields: ['kind', 'height', ...['box', 'line', 'round', 'outline'].filter((shape) => shape in written), 'width'],
      change,
    },
    move: (by) => ({ ...set(path, movedBy(written, { x: snapped(by.x), y: snapped(by.y) })), select: following(by) }),
    remove: () => set(path, undefined),
  };
}

/** The rules' own sight between two figures on one-inch bases, each standing on whatever is under it. */
function sightFrom({ terrain }: Survey, point: Point): ReturnType<Surface['sight']> {
  const board = new Board(terrain);
  const bodyAt = (at: Point): Body | undefined =>
    board.isOnTable(at, 0) && board.topAt(at)?.rules.climb !== 'never'
      ? { at: board.spotAt(at), radius: BASE }
      : undefined;
  const eye = bodyAt(toTable(point));
  if (!eye) return undefined;
  let unseen = '';
  for (let x = 0; x < terrain.width; x += BASE)
    for (let y = 0; y < terrain.depth; y += BASE) {
      const body = bodyAt({ x: x + BASE / 2, y: y + BASE / 2 });
      if (!body || !sees(board, [], eye, body)) unseen += `M${px(x)} ${px(y)}h${px(BASE)}v${px(BASE)}h${-px(BASE)}z`;
    }
  return {
    picture: (
      <>
        <path d={unseen} fill="#04030c" fillOpacity="0.72" />
        <g transform={`${translation(eye.at)} scale(1.8)`}>
          <Eye />
        </g>
      </>
    ),
    toward(other) {
      const target = bodyAt(toTable(other));
      if (!target || gap(eye, target) <= 0)
        return { text: 'A figure here cannot see into the dark ground.', picture: null };
      if (!sees(board, [], eye, target)) return { text: 'No line of sight.', picture: null };
      const { cover, intervening } = shelterOf(board, [], eye, target);
      const between = intervening > 0 ? ` and ${plural(intervening, 'piece')} between` : '';
      const text = `In sight, ${inches(gap(eye, target))} away, with ${cover === 'none' ? 'no' : cover} cover${between}.`;
      return { text, picture: <SightLine from={boxOf(eye)} to={boxOf(target)} /> };
    },
  };
}

export function tableSurface(draft: Draft): Surface {
  const survey = surveyOf(draft.data);
  return {
    extent: grown(boxOfTable(survey.terrain), CELL),
    isFreeform: true,
    picture: <Picture survey={survey} scenery={draft.data.scenery} />,
    tools: toolsFor(draft, survey),
    pick: (point) => pick(draft, survey, point),
    sight: (point) => sightFrom(survey, point),
    boxOfFault({ path: [list, key, index] }) {
      const piece = list === 'pieces' ? survey.pieces.find((each) => each.index === key)?.piece : undefined;
      const place =
        list === 'places' ? survey.places.find((each) => each.name === key && each.index === index) : undefined;
      return piece ? grown(boxOfOutline(piece.outline), 12) : place && boxOf({ at: place.at, radius: 1.5 * BASE });
    },
  };
}
