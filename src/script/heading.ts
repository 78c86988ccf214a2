import { z } from 'zod';
import { readYaml } from './read';
import { looseName } from './spelling';

/** The fields of a file that tell which reader it is for, with its `game` and `kind` as loose names. */
export function headingIn(text: string): { game?: string; kind?: string; areas?: unknown } {
  const { game, kind, areas } = (readYaml(text, z.unknown()).raw ?? {}) as Record<string, unknown>;
  const word = (value: unknown): string | undefined => (typeof value === 'string' ? looseName(value) : undefined);
  return { game: word(game), kind: word(kind), areas };
}
