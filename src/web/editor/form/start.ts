import { must } from '../../../kernel/lists';
import { clamp } from '../../board/geometry';
import type { Fields, Path } from '../text/data';
import type { Shape } from './shape';
import { type Vocabulary, wordFor } from './vocabulary';

/** What every control of a form can ask. */
export interface Wording {
  vocabulary: Vocabulary;
  /** The whole file. */
  data: Fields;
}

/** The value that a field has when it is added: the least that its schema takes, with names that the file has. */
export function startOf(wording: Wording, shape: Shape, path: Path): unknown {
  const { vocabulary, data } = wording;
  const word = wordFor(vocabulary, path);
  if (word.start && shape.kind !== 'list') return word.start(data, path);
  switch (shape.kind) {
    case 'text':
      return word.options?.(data, path)[0]?.value ?? '';
    case 'switch':
      return !word.onByDefault;
    case 'choice':
      return shape.values[0];
    case 'number':
      return clamp(1, shape.least, shape.most);
    case 'scaled':
      return startOf(wording, shape.number, path);
    case 'row':
      return shape.numbers.map(({ least }) => least);
    case 'list':
      return Array.from({ length: shape.least }, (_, index) => startOf(wording, shape.item(), [...path, index]));
    case 'record':
      return {};
    case 'variants':
      return startOf(wording, must(Object.values(shape.variants)[0], 'a variant'), path);
    case 'fields':
      return Object.fromEntries(
        shape.required.map((name) => [name, startOf(wording, must(shape.fields[name], name)(), [...path, name])]),
      );
  }
}
