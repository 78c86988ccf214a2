import { z } from 'zod';
import { describeFault, type Fault } from '../../script/fault';
import { prose, slug } from '../../script/fields';
import { type Path, readYaml } from '../../script/read';
import { BadRequest } from '../scenario';

export const origin = z.enum(['printed', 'inferred', 'house']);
export type Origin = z.infer<typeof origin>;

/** The fields that every pack starts with, but for its `game`. */
export const PACK_HEADING = {
  format: z.literal(1),
  kind: z.literal('pack'),
  id: slug,
  title: z.string().min(1).max(80),
  story: prose.optional(),
  origin: origin.optional(),
};

/** One pack, as it is being laid over the cards. */
export interface Laying {
  /** For each card that does not give its own. */
  origin: Origin;
  complain(path: Path, message: string): void;
}

/** What a rule set's packs may say, and what that does to its cards. */
export interface PackFormat<Cards, Pack extends { origin?: Origin | undefined }> {
  builtIn: Cards;
  /** `written` is the unchecked pack, whose new cards its other cards may name. */
  schema(cards: Cards, written: Readonly<Record<string, unknown>>): z.ZodType<Pack>;
  lay(cards: Cards, pack: Pack, laying: Laying): Cards;
}

export interface PackStack<Cards> {
  /** The cards under some packs. The same packs give the same object. Throws `BadRequest` if one is faulty. */
  under(packs: readonly string[]): Cards;
  faultsIn(text: string, earlier: readonly string[]): Fault[];
  schema(): z.ZodType;
}

const MOST_KEPT = 16;

export function packStack<Cards, Pack extends { origin?: Origin | undefined }>(
  format: PackFormat<Cards, Pack>,
): PackStack<Cards> {
  const kept = new Map<string, Cards>();

  function read(base: Cards, text: string): { cards?: Cards; faults: Fault[] } {
    const written = (readYaml(text, z.unknown(), 'pack').raw ?? {}) as Record<string, unknown>;
    const { value, faults, locator } = readYaml(text, format.schema(base, written), 'pack');
    if (!value) return { faults };
    const complain = (path: Path, message: string): void => void faults.push(locator.at(path, message));
    const cards = format.lay(base, value, { origin: value.origin ?? 'house', complain });
    return faults.length > 0 ? { faults: faults.sort((a, b) => a.line - b.line) } : { cards, faults };
  }

  function under(packs: readonly string[]): Cards {
    const last = packs.at(-1);
    if (last === undefined) return format.builtIn;
    const key = JSON.stringify(packs);
    const { cards, faults } = kept.has(key)
      ? { cards: kept.get(key), faults: [] }
      : read(under(packs.slice(0, -1)), last);
    if (!cards) throw new BadRequest(faults.map((fault) => describeFault(`pack ${packs.length}`, fault)).join('\n'));
    if (!kept.has(key) && kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, cards);
    return cards;
  }

  return {
    under,
    faultsIn: (text, earlier) => read(under(earlier), text).faults,
    schema: () => format.schema(format.builtIn, {}),
  };
}
