import { CST, type Document, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import type { Fault } from './fault';
import { parseLeniently, valueAt } from './mend';
import { didYouMean } from './spelling';

export type Path = readonly PropertyKey[];

/** Turns a place in the data into a fault at its place in the file. */
export interface Locator {
  at(path: Path, message: string): Fault;
  /** At a character of a block of text, such as a map. Row and column count from 0. */
  inBlock(path: Path, row: number, column: number, message: string): Fault;
}

export interface Reading<Value> {
  /** The data as it was written, if it could be parsed at all. Further checks can start from it. */
  raw?: unknown;
  /** Present if the schema holds. */
  value?: Value;
  faults: Fault[];
  locator: Locator;
}

const MOST_CHARACTERS = 500_000;
const MOST_ALIASES = 100;
const DEEPEST = 40;
const TOO_DEEP = `It is nested too deeply, or holds itself. Keep it within ${DEEPEST} levels.`;
/** Finding a fault's place and a likely fix takes time, and nobody reads more of them. */
const MOST_FAULTS = 200;

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isDeeperThan(part, levels - 1));
}

function nodeAt(document: Document, path: Path, wantsKey: boolean): Node | undefined {
  let node = document.contents ?? undefined;
  for (const [depth, part] of path.entries()) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part))
      : undefined;
    const onKey = wantsKey && depth === path.length - 1;
    const next = isSeq(node) ? node.items[Number(part)] : onKey ? pair?.key : (pair?.value ?? pair?.key);
    if (!next) break;
    node = next as Node;
  }
  return node;
}

/** The parser's own check compares every key with every other, which would take minutes in a long list. */
function repeatedKeys(document: Document): Node[] {
  const repeated: Node[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(String(key.value))) repeated.push(key);
        seen.add(String(key.value));
      }
    },
  });
  return repeated;
}

/** Where brackets or dashes first nest too deeply, which the parser would be slow to find. */
function tooDeepAt(source: string): number | undefined {
  let [offset, depth, dashes] = [0, 0, 0];
  for (const token of new Lexer().lex(source)) {
    const type = CST.tokenType(token);
    if (type === 'flow-map-start' || type === 'flow-seq-start') depth++;
    else if (type === 'flow-map-end' || type === 'flow-seq-end') depth = Math.max(0, depth - 1);
    else if (type === 'seq-item-ind' || type === 'explicit-key-ind' || type === 'map-value-ind')
      dashes += Number(depth === 0);
    else if (type === 'newline') dashes = 0;
    if (depth + dashes > DEEPEST) return offset;
    if (type !== 'doc-mode' && type !== 'scalar' && type !== 'flow-error-end') offset += token.length;
  }
  return undefined;
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, with "- " before each entry',
  object: 'a set of "name: value" fields',
  record: 'a set of "name: value" fields',
};

function explain(issue: z.core.$ZodIssue, found: unknown): string {
  const field = `"${issue.path.findLast((part) => typeof part === 'string') ?? 'the file'}"`;
  if (found === undefined && issue.code !== 'custom') return `${field} is missing. Add it.`;
  if (found === null && issue.code !== 'custom')
    return `${field} has no value. Write one after the colon, in quotes if it starts with "#".`;
  switch (issue.code) {
    case 'invalid_type':
      return `${field} must be ${KINDS[issue.expected] ?? issue.expected}.`;
    case 'invalid_value': {
      const typed = typeof found === 'string' ? found : JSON.stringify(found).slice(0, 40);
      return `${field} cannot be "${typed}". ${didYouMean(typed, issue.values.map(String))}`;
    }
    case 'too_small':
      return issue.origin === 'number'
        ? `${field} must be at least ${issue.minimum}.`
        : `${field} is empty. Fill it in, or remove it.`;
    case 'too_big':
      return `${field} must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}.`;
    default:
      return issue.message;
  }
}

/** Reads YAML against a schema, and gathers every fault with its line and column. `noun` is what the file holds. */
export function readYaml<Value>(text: string, schema: z.ZodType<Value>, noun = 'scenario'): Reading<Value> {
  const source = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');
  const tooLong = source.length > MOST_CHARACTERS;
  const tooDeep = tooLong ? undefined : tooDeepAt(source);
  const lineCounter = new LineCounter();
  const document = parseDocument(tooLong ? '' : source.slice(0, tooDeep), {
    lineCounter,
    logLevel: 'error',
    prettyErrors: false,
    uniqueKeys: false,
  });
  const faultAt = (offset: number, message: string): Fault => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(1, line), column: Math.max(1, col), message };
  };
  const locate = (path: Path, message: string, wantsKey = false): Fault =>
    faultAt(nodeAt(document, path, wantsKey)?.range?.[0] ?? 0, message);
  const locator: Locator = {
    at: locate,
    inBlock(path, row, column, message) {
      const header = locate(path, message);
      const lines = source.split('\n').slice(header.line);
      const indent = lines.find((line) => line.trim() !== '')?.search(/\S/) ?? 0;
      return { line: header.line + 1 + row, column: indent + column + 1, message };
    },
  };
  if (tooLong)
    return { faults: [faultAt(0, `The file is over ${MOST_CHARACTERS} characters. Split or shorten it.`)], locator };
  if (tooDeep !== undefined) return { faults: [faultAt(tooDeep, TOO_DEEP)], locator };
  const exhausted = document.errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION');
  if (exhausted) return { faults: [faultAt(exhausted.pos[0], TOO_DEEP)], locator };

  const syntax = [...document.errors, ...document.warnings]
    .slice(0, MOST_FAULTS)
    .map(({ pos, code, message }) =>
      faultAt(
        pos[0],
        `${code === 'MULTIPLE_DOCS' ? `A file holds one ${noun}` : message}. ${SYNTAX_FIXES[code] ?? 'Check the indentation and punctuation here.'}`,
      ),
    );
  if (syntax.length === 0)
    for (const key of repeatedKeys(document).slice(0, MOST_FAULTS))
      syntax.push(faultAt(key.range?.[0] ?? 0, 'Map keys must be unique. Remove or rename one of the two.'));
  // The parser's own words for these would not name the cause, and often point to another line.
  const pasted = PASTING_FAULTS.flatMap(([pattern, message]) =>
    [...source.matchAll(pattern)].map(({ index, 0: match }) => faultAt(index + match.length - 1, message)),
  );
  if (syntax.length > 0)
    return { faults: pasted.length > 0 ? pasted.sort((a, b) => a.line - b.line) : syntax, locator };

  let raw: unknown;
  try {
    raw = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (error) {
    return { faults: [faultAt(0, `${(error as Error).message}. Write the repeated parts out instead.`)], locator };
  }
  if (!isMap(document.contents))
    return {
      faults: [
        faultAt(
          0,
          `This is no ${noun}. Write the fields of a ${noun}, starting with "format${noun === 'scenario' ? ': 1' : ''}".`,
        ),
      ],
      locator,
    };
  if (isDeeperThan(raw, DEEPEST))
    return {
      faults: [faultAt(0, TOO_DEEP)],
      locator,
    };
  const result = parseLeniently(schema, raw);
  const faults = (result.error?.issues ?? [])
    .slice(0, MOST_FAULTS)
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys
            .slice(0, MOST_FAULTS)
            .map((key) =>
              locate(
                [...issue.path, key],
                `There is no field "${key}" here. ${didYouMean(key, issue.message.split(' '))}`,
                true,
              ),
            )
        : locate(issue.path, explain(issue, valueAt(raw, issue.path))),
    );
  return { raw, value: result.data, faults, locator };
}

const SYNTAX_FIXES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Put each in a file of its own.',
  BLOCK_AS_IMPLICIT_KEY: 'Put text that holds ": " in quotes.',
};

/** What copying from a web page leaves behind. Each pattern ends on the character at fault. */
const PASTING_FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^`(?=``)/gm, 'This line is a Markdown code fence. Remove it.'],
  [/^ *(?:- *)?(?:[\w-]+:)?\u00a0/gm, 'This is a no-break space. Type a plain space in its place, and for any others.'],
];
