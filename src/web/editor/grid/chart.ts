import { boxAround, type Spot, spotsOf } from '../../../grid/notation';
import type { Point } from '../../board/geometry';
import type { Draft, Version } from '../format';
import { areEqual, type Fields, fieldsOf, type Path, valueAt, withFieldInOrder } from '../text/data';
import { withValue } from '../text/edit';

export const WALL = '#';
export const FLOOR = '.';

/** How one kind of file draws its maps. */
export interface Notation {
  /** Where its `map` and `legend` are. */
  path: Path;
  standard: Readonly<Record<string, Fields>>;
  /** Characters that mean more than their entry says, so that no other space may be drawn with them. */
  special: string;
}

/** What a space is to become: a character as it is, or whatever character has this meaning. */
export type Ink = string | Fields;

const SPARE = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ?!%&^<;/()àáâäèéêëìíîïòóôöùúûüαβγδεζηθλμξπσφψω';

/** A drawn map and its legend, with the edits that keep the two in step. */
export class Chart {
  readonly drawing: string;
  readonly rows: readonly (readonly string[])[];
  readonly legend: Fields;
  readonly spots: readonly Spot[];

  constructor(
    readonly draft: Draft,
    readonly notation: Notation,
  ) {
    const { map, legend } = fieldsOf(valueAt(draft.data, notation.path));
    this.drawing = typeof map === 'string' ? map : '';
    this.rows =
      this.drawing === ''
        ? []
        : this.drawing
            .replace(/\n$/, '')
            .split('\n')
            .map((row) => Array.from(row));
    this.legend = fieldsOf(legend);
    this.spots = spotsOf(this.drawing);
  }

  letterAt({ x, y }: Point): string {
    const letter = this.rows[y]?.[x] ?? WALL;
    return letter === ' ' ? WALL : letter;
  }

  isFloor(space: Point): boolean {
    return this.letterAt(space) !== WALL;
  }

  meaningOf(letter: string): Fields {
    return fieldsOf(valueAt(this.legend, [letter]) ?? valueAt(this.notation.standard, [letter]));
  }

  meaningAt(space: Point): Fields {
    return this.meaningOf(this.letterAt(space));
  }

  drawnWith(letter: string): Spot[] {
    return this.spots.filter((spot) => spot.letter === letter);
  }

  get box(): ReturnType<typeof boxAround> {
    return boxAround(this.spots.length > 0 ? this.spots : [{ x: 0, y: 0 }]);
  }

  /** A character that nothing uses: if it can be, the first letter of what it is for. */
  private spareLetter(meaning: Fields, legend: Fields): string {
    const hint = [meaning.name, ...Object.values(meaning)].find((value) => typeof value === 'string') ?? '';
    const initials = /^[a-z]/i.test(hint) ? [hint.charAt(0).toLowerCase(), hint.charAt(0).toUpperCase()] : [];
    const letter = [...initials, ...Array.from(SPARE)].find(
      (each) => !(each in legend) && !(each in this.notation.standard) && !this.drawing.includes(each),
    );
    if (!letter) throw new Error('The legend has no characters left. Reuse something that is on the map already.');
    return letter;
  }

  /** Redraws some spaces. The legend gains what is new and loses what was drawn over. `avoid` are characters not to share. */
  paint(dabs: readonly (readonly [Point, Ink])[], avoid: readonly string[] = []): Version {
    const { path, standard, special } = this.notation;
    const legend: Record<string, unknown> = { ...this.legend };
    const letterFor = (ink: Ink): string => {
      if (typeof ink === 'string') return ink;
      const meanings: Fields = { ...standard, ...legend };
      const known = Object.keys(meanings).find(
        (letter) => !special.includes(letter) && !avoid.includes(letter) && areEqual(meanings[letter], ink),
      );
      const letter = known ?? this.spareLetter(ink, legend);
      if (!known) legend[letter] = ink;
      return letter;
    };
    const changes = dabs
      .map(([{ x, y }, ink]): Spot => ({ x, y, letter: letterFor(ink) }))
      .filter((spot) => spot.letter !== this.letterAt(spot));
    if (changes.length === 0) return this.draft;

    const left = Math.max(0, ...changes.map(({ x }) => -x));
    const top = Math.max(0, ...changes.map(({ y }) => -y));
    const walls = (count: number): string[] => Array.from({ length: Math.max(0, count) }, () => WALL);
    const widthOf = (all: readonly (readonly string[])[]): number => Math.max(0, ...all.map((row) => row.length));
    const width = Math.max(widthOf(this.rows), ...changes.map(({ x }) => x + 1));
    const height = Math.max(this.rows.length, ...changes.map(({ y }) => y + 1));
    // Rows are kept level only if they were.
    const isLevel = this.rows.every((row) => row.length === this.rows[0]?.length);
    const rows = Array.from({ length: top + height }, (_, y) => {
      const row = this.rows[y - top];
      return [...walls(left), ...(row ?? []), ...walls(isLevel || !row ? width - (row?.length ?? 0) : 0)];
    });
    for (const { x, y, letter } of changes) {
      const row = rows[y + top] ?? [];
      row.push(...walls(x + left - row.length));
      row[x + left] = letter;
    }
    const drawing = rows.map((row) => row.join('')).join('\n') + (/[^\n]$/.test(this.drawing) ? '' : '\n');
    const isKept = (letter: string): boolean =>
      drawing.includes(letter) || (letter in this.legend && !this.drawing.includes(letter));
    const kept = Object.fromEntries(Object.entries(legend).filter(([letter]) => isKept(letter)));

    const part = { ...fieldsOf(valueAt(this.draft.data, path)), map: drawing };
    const entries = Object.keys(kept).length > 0 ? kept : undefined;
    const text = withValue(
      this.draft.text,
      path,
      areEqual(kept, this.legend) ? part : withFieldInOrder(part, 'legend', entries, ['map', 'legend']),
    );
    return { text, shift: { x: this.draft.shift.x + left, y: this.draft.shift.y + top } };
  }

  /** Gives some spaces of one character another meaning. If they are all that it has, its own entry is edited. */
  redefine(spaces: readonly Spot[], meaning: Fields): Version {
    const letter = spaces[0]?.letter ?? '';
    const isWhole = letter in this.legend && this.drawnWith(letter).length === spaces.length;
    if (!isWhole || Object.keys(meaning).length === 0) return this.paint(spaces.map((space) => [space, meaning]));
    return { ...this.draft, text: withValue(this.draft.text, [...this.notation.path, 'legend', letter], meaning) };
  }
}
