import type { ReactElement } from 'react';
import { PIECE_KINDS } from '../../../../games/frostgrave/geometry/piece';
import { INCH, inches } from '../../../../games/frostgrave/geometry/point';
import { centreOf } from '../../../../games/frostgrave/geometry/shape';
import type { Written } from '../../../../games/frostgrave/tables/file';
import { unique } from '../../../../kernel/lists';
import { Facts, Masthead, Story, Table } from '../../../editor/sheet/parts';
import { type Fields, textOf } from '../../../editor/text/data';
import { explainPiece } from '../board/describe';
import { px, toMap } from '../board/scale';
import { PLACE_NAMES, surveyOf } from './survey';

const GRID = 6 * INCH;

function whereabouts({ box, line, round, outline = [], width }: Written): string {
  if (box) return `${box[2]}″ by ${box[3]}″, its top left corner at (${box[0]}, ${box[1]})`;
  if (line) return `From (${line[0]}, ${line[1]}) to (${line[2]}, ${line[3]})${width ? `, ${width}″ thick` : ''}`;
  return round
    ? `${2 * round[2]}″ across, centred on (${round[0]}, ${round[1]})`
    : `Corners at ${outline.map((corner) => `(${corner.join(', ')})`).join(' ')}`;
}

export function Sheet({ data }: { data: Fields }): ReactElement {
  const { terrain, pieces, places } = surveyOf(data);
  const { width, depth } = terrain;
  const steps = (length: number): number[] =>
    Array.from({ length: Math.floor(length / GRID) + 1 }, (_, step) => step * GRID);
  const kinds = unique(pieces.map(({ piece }) => piece.kind));
  const initial = (name: string): string => (PLACE_NAMES[name] ?? name).charAt(0).toUpperCase();
  return (
    <>
      <Masthead title={textOf(data.name)} kind={`A table for Frostgrave · ${inches(width)} by ${inches(depth)}`} />
      <Story text={textOf(data.text)} />
      <svg
        className="print-map"
        role="img"
        aria-label="The map"
        viewBox={`-110 -90 ${px(width) + 170} ${px(depth) + 140}`}
      >
        <path
          className="print-squares"
          d={`M0 0H${px(width)}V${px(depth)}H0z${steps(width)
            .map((x) => `M${px(x)} 0V${px(depth)}`)
            .join('')}${steps(depth)
            .map((y) => `M0 ${px(y)}H${px(width)}`)
            .join('')}`}
        />
        {pieces
          .toSorted((a, b) => a.piece.height - b.piece.height)
          .map(({ piece: { id, kind, outline } }) => (
            <g key={id} className={PIECE_KINDS[kind].rough ? 'print-ground' : 'print-solid'}>
              <polygon
                points={outline
                  .map(toMap)
                  .map(({ x, y }) => `${x},${y}`)
                  .join(' ')}
              />
            </g>
          ))}
        <rect className="print-walls" width={px(width)} height={px(depth)} />
        <g className="print-large">
          {steps(width).map((x) => (
            <text key={x} x={px(x)} y="-36">
              {inches(x)}
            </text>
          ))}
          {steps(depth).map((y) => (
            <text key={y} x="-64" y={px(y) + 14}>
              {inches(y)}
            </text>
          ))}
          {pieces.map(({ index, piece }) => (
            <text key={index} className="print-corner" {...toMap(centreOf(piece.outline))} dy="16">
              {index + 1}
            </text>
          ))}
          {places.map(({ name, index, at }) => (
            <text key={`${name} ${index}`} className="print-corner" {...toMap(at)} dy={name === 'entries' ? 58 : 16}>
              {initial(name)}
            </text>
          ))}
        </g>
      </svg>
      <Table
        title="Key"
        columns={['', 'Piece', 'Height', 'In inches across and down from the top left corner']}
        rows={[
          ...pieces.map(({ index, written }) => [
            index + 1,
            PIECE_KINDS[written.kind].name,
            written.height ? `${written.height}″` : PIECE_KINDS[written.kind].rough ? 'Flat' : 'Ceiling',
            whereabouts(written),
          ]),
          ...unique(places.map(({ name }) => name)).map((name) => [
            initial(name),
            PLACE_NAMES[name] ?? name,
            '',
            places
              .flatMap((place) => (place.name === name ? `(${place.at.x / INCH}, ${place.at.y / INCH})` : []))
              .join(' '),
          ]),
        ]}
      />
      {kinds.length > 0 && <h2>Rules</h2>}
      <Facts
        facts={kinds.map((kind) => [
          PIECE_KINDS[kind].name,
          explainPiece({ rules: PIECE_KINDS[kind], height: 0 }).text,
        ])}
      />
    </>
  );
}
