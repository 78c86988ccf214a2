import { isScalar, parseDocument, Scalar, visit } from 'yaml';
import type { Fault } from '../../../script/fault';
import type { Path } from './data';
import { pathOf } from './edit';

export interface PlacedFault extends Fault {
  /** The field that it is in. */
  path: Path;
  /** The character of a drawn map that it points at. */
  spot?: { x: number; y: number };
}

export const advised = (message: string, advice: readonly (readonly [RegExp, string])[] = []): string =>
  advice.reduce((now, [pattern, words]) => now.replace(pattern, words), message);

export function offsetOf(text: string, { line, column }: Pick<Fault, 'line' | 'column'>): number {
  const before = text.split('\n').slice(0, line - 1);
  return before.join('').length + before.length + column - 1;
}

/** Finds the field, and the space of a map, at each fault's line and column. */
export function placeFaults(text: string, faults: readonly Fault[]): PlacedFault[] {
  const document = parseDocument(text, { logLevel: 'error' });
  return faults.map((fault) => {
    const offset = offsetOf(text, fault);
    let placed: PlacedFault = { ...fault, path: [] };
    visit(document, {
      Node(key, node, ancestors) {
        const [from, to] = node.range ?? [0, 0];
        if (offset < from || offset >= Math.max(to, from + 1)) return visit.SKIP;
        // A fault of a whole map of fields points at its first key.
        if (key === 'key' && placed.path.length > 0 && (ancestors.at(-2) as Scalar).range?.[0] === from)
          return undefined;
        placed = { ...fault, path: pathOf([...ancestors, node]) };
        const row = fault.line - text.slice(0, from).split('\n').length - 1;
        if (isScalar(node) && node.type === Scalar.BLOCK_LITERAL && row >= 0) {
          const indent = /\n( *)\S/.exec(text.slice(from))?.[1]?.length ?? 0;
          placed.spot = { x: fault.column - 1 - indent, y: row };
        }
        return undefined;
      },
    });
    return placed;
  });
}
