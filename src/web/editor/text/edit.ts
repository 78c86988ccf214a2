import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { areEqual, type Fields, isFields, isList, type Key, type Path, valueAt, withValueAt } from './data';
import { blockText, inlineText, LINE_WIDTH } from './write';

type Collection = YAMLMap | YAMLSeq;

const splice = (text: string, from: number, to: number, put: string): string =>
  text.slice(0, from) + put + text.slice(to);
const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
const lineEnd = (text: string, at: number): number => at + text.slice(at).search(/\n|$/);
const columnOf = (text: string, at: number): number => at - lineStart(text, at);

function indexIn(parent: Collection, key: Key): number {
  if (isSeq(parent)) return Number(key) < parent.items.length ? Number(key) : -1;
  return parent.items.findIndex((pair) => isScalar(pair.key) && String(pair.key.value) === String(key));
}

export function nodeAt(document: Document, path: Path): Node | undefined {
  let node: unknown = document.contents;
  for (const key of path) {
    const item: unknown = isCollection(node) ? node.items[indexIn(node, key)] : undefined;
    node = isPair(item) ? item.value : item;
  }
  return isNode(node) ? node : undefined;
}

/** Where an item's own text ends, before any comment or blank line. */
function endOf(text: string, item: unknown): number {
  if (isPair(item)) return endOf(text, item.value ?? item.key);
  if (isCollection(item) && !item.flow) return endOf(text, item.items.at(-1));
  const [start, end] = (item as Node).range ?? [0, 0];
  return start + text.slice(start, end).replace(/(\n[ \n]*)$/, '').length;
}

/** Where an item starts: at its key or, in a list of lines, at its dash. */
function startOf(text: string, parent: Collection, index: number): number {
  const item = parent.items[index];
  const token = parent.srcToken?.type === 'block-seq' ? parent.srcToken.items[index] : undefined;
  const dash = token?.start.find(({ type }) => type === 'seq-item-ind');
  return dash?.offset ?? ((isPair(item) ? item.key : item) as Node).range?.[0] ?? text.length;
}

const alone = (parent: Collection, key: Key, value: unknown): object => (isSeq(parent) ? [value] : { [key]: value });

/** New rows for a `|` block, under its own header and at its own indentation. */
function withRows(text: string, node: Scalar, rows: string): string | undefined {
  const from = lineEnd(text, node.range?.[0] ?? 0) + 1;
  const indent = /^ +/.exec(text.slice(from))?.[0];
  if (!indent || !/^\S.*\n$/s.test(rows) || rows.endsWith('\n\n') || !/^\S.*[^\n]\n$/s.test(String(node.value)))
    return undefined;
  return splice(text, from, endOf(text, node), rows.slice(0, -1).replace(/^(?=.)/gm, indent));
}

function replaced(text: string, parent: Collection, index: number, key: Key, value: unknown): string {
  const item = parent.items[index];
  const [from, to] = [startOf(text, parent, index), endOf(text, item)];
  const old = isPair(item) ? item.value : item;
  if (isScalar(old) && old.type === Scalar.BLOCK_LITERAL && typeof value === 'string') {
    const redrawn = withRows(text, old, value);
    if (redrawn !== undefined) return redrawn;
  }
  if (parent.flow) return splice(text, from, to, inlineText(alone(parent, key, value)));
  const lines = blockText(alone(parent, key, value), columnOf(text, from));
  // A comment stays on the first line, where it cannot become part of a block of text.
  const onHeader = isScalar(old) && old.srcToken?.type === 'block-scalar' ? old.srcToken.props : [];
  const remark = onHeader.flatMap((token) => (token.type === 'comment' ? ` ${token.source}` : [])).join('');
  const after = text.slice(to, lineEnd(text, to));
  return splice(
    text,
    from,
    to + after.length,
    splice(lines, lineEnd(lines, 0), lineEnd(lines, 0), remark + after.trimEnd()),
  );
}

function inserted(text: string, parent: Collection, index: number, key: Key, value: unknown): string {
  const isFirst = index === 0;
  const at = isFirst ? startOf(text, parent, 0) : endOf(text, parent.items[index - 1]);
  if (parent.flow) {
    const put = inlineText(alone(parent, key, value));
    return splice(text, at, at, isFirst ? `${put}, ` : `, ${put}`);
  }
  const column = columnOf(text, startOf(text, parent, 0));
  const [lines, newLine] = [blockText(alone(parent, key, value), column), `\n${' '.repeat(column)}`];
  return isFirst
    ? splice(text, at, at, lines + newLine)
    : splice(text, lineEnd(text, at), lineEnd(text, at), newLine + lines);
}

/** The parent has another item. */
function removed(text: string, parent: Collection, index: number): string {
  const [from, to] = [startOf(text, parent, index), endOf(text, parent.items[index])];
  const sharesLine = text.slice(lineStart(text, from), from).trim() !== '';
  if (!parent.flow && !sharesLine) return splice(text, lineStart(text, from), lineEnd(text, to) + 1, '');
  if (index === parent.items.length - 1) return splice(text, endOf(text, parent.items[index - 1]), to, '');
  return splice(text, from, startOf(text, parent, index + 1), '');
}

/** The whole lines of an item of a list, with the comments that stand right above it. */
function linesOf(text: string, parent: YAMLSeq, index: number): [from: number, to: number] {
  const earliest = index > 0 ? lineEnd(text, endOf(text, parent.items[index - 1])) + 1 : 0;
  let from = lineStart(text, startOf(text, parent, index));
  while (from > earliest && /^ *#/.test(text.slice(lineStart(text, from - 1), from))) from = lineStart(text, from - 1);
  return [from, lineEnd(text, endOf(text, parent.items[index]))];
}

/** Exchanges an item's lines with those of the next. */
function swapped(text: string, parent: YAMLSeq, index: number): string {
  const [[from, to], [nextFrom, nextTo]] = [linesOf(text, parent, index), linesOf(text, parent, index + 1)];
  return splice(text, from, nextTo, text.slice(nextFrom, nextTo) + text.slice(to, nextFrom) + text.slice(from, to));
}

const parsed = (text: string): Document => parseDocument(text, { keepSourceTokens: true, logLevel: 'error' });

/** Edits one text again and again. Each change rewrites only the characters of the item that it concerns. */
class Rewriter {
  private document: Document;

  constructor(public text: string) {
    this.document = parsed(text);
  }

  private take(text: string): void {
    this.text = text;
    this.document = parsed(text);
  }

  get data(): unknown {
    return this.document.errors.length > 0 ? undefined : (this.document.toJS() as unknown);
  }

  change(path: Path, old: unknown, value: unknown): void {
    if (areEqual(old, value)) return;
    const node = nodeAt(this.document, path);
    const isFilled = isCollection(node) && node.items.length > 0;
    if (isFilled && isMap(node) && isFields(old) && isFields(value) && Object.keys(value).length > 0)
      this.changeFields(path, old, value);
    else if (isFilled && isSeq(node) && isList(old) && isList(value) && value.length > 0)
      this.changeItems(path, old, value);
    else this.put(path, value);
  }

  private changeFields(path: Path, old: Fields, value: Fields): void {
    // What is new comes first, so that the map is never empty on the way.
    let before: string | undefined;
    for (const key of new Set([...Object.keys(value), ...Object.keys(old)])) {
      const [was, is] = [valueAt(old, [key]), valueAt(value, [key])];
      if (was !== undefined || is === undefined) this.change([...path, key], was, is);
      else this.insert(path, before, key, is);
      if (is !== undefined) before = key;
    }
  }

  private changeItems(path: Path, old: readonly unknown[], value: readonly unknown[]): void {
    const node = nodeAt(this.document, path);
    const moved = old.findIndex((item, index) => !areEqual(item, value[index]));
    const isSwap = moved >= 0 && areEqual(old.toSpliced(moved, 2, old[moved + 1], old[moved]), value);
    if (isSwap && isSeq(node) && !node.flow) {
      this.take(swapped(this.text, node, moved));
      return;
    }
    const shared = Math.min(old.length, value.length);
    let tail = 0;
    while (tail < shared && areEqual(old.at(-1 - tail), value.at(-1 - tail))) tail++;
    for (let index = 0; index < shared - tail; index++) this.change([...path, index], old[index], value[index]);
    for (let index = old.length - tail - 1; index >= shared - tail; index--) this.put([...path, index], undefined);
    for (let index = shared - tail; index < value.length - tail; index++)
      this.insert(path, index > 0 ? index - 1 : undefined, index, value[index]);
  }

  /** After the item `before` or, with none, first. */
  private insert(path: Path, before: Key | undefined, key: Key, value: unknown): void {
    const parent = nodeAt(this.document, path);
    if (isCollection(parent))
      this.take(inserted(this.text, parent, before === undefined ? 0 : indexIn(parent, before) + 1, key, value));
  }

  private put(path: Path, value: unknown): void {
    const [above, key = ''] = [path.slice(0, -1), path.at(-1)];
    const parent = nodeAt(this.document, above);
    const index = isCollection(parent) ? indexIn(parent, key) : -1;
    if (!isCollection(parent) || parent.items.length === (value === undefined ? 1 : 0)) {
      // There is no item to write beside, so the parent is written whole.
      if (above.length === 0) throw new Error('The file has no fields. Type some in the YAML tab.');
      this.put(above, withValueAt(valueAt(this.data, above), [key], value));
    } else if (value === undefined) this.take(removed(this.text, parent, index));
    else if (index >= 0) this.take(replaced(this.text, parent, index, key, value));
    else this.take(inserted(this.text, parent, parent.items.length, key, value));
  }

  /** Brackets that have outgrown their line are written out as lines, if no comment would be lost. */
  unfoldLongLines(before: string): void {
    const known = new Set(before.split('\n'));
    const long: Path[] = [];
    visit(this.document, {
      Collection: (_, node, ancestors) => {
        if (!node.flow) return undefined;
        const [from, to] = node.range ?? [0, 0];
        const line = this.text.slice(lineStart(this.text, from), lineEnd(this.text, from));
        if (line.length > LINE_WIDTH && !known.has(line) && !this.text.slice(from, to).includes('\n'))
          long.push(pathOf([...ancestors, node]));
        return visit.SKIP;
      },
    });
    for (const path of long) if (path.length > 0) this.put(path, valueAt(this.data, path));
  }
}

/** The path to the last of a chain of nodes that `visit` has gone through. */
export function pathOf(chain: readonly unknown[]): Path {
  return chain.flatMap((link, depth): Key[] => {
    if (isPair(link)) return [String(isScalar(link.key) ? link.key.value : '')];
    return isSeq(link) && depth < chain.length - 1 ? [link.items.indexOf(chain[depth + 1])] : [];
  });
}

/** The text with another value at a path or, with no value, with none. All that stays the same keeps its every character. */
export function withValue(text: string, path: Path, value: unknown): string {
  const rewriter = new Rewriter(text);
  const before = rewriter.data;
  if (before === undefined) throw new Error('The YAML cannot be read. Mend it first.');
  try {
    rewriter.change(path, valueAt(before, path), value);
    rewriter.unfoldLongLines(text);
    // The whole file is compared, because an alias would carry the change elsewhere.
    if (areEqual(rewriter.data, withValueAt(before, path, value))) return rewriter.text;
  } catch (cause) {
    throw new Error(BEYOND_MENUS, { cause });
  }
  throw new Error(BEYOND_MENUS);
}

const BEYOND_MENUS = 'The menus cannot rewrite this part as it is written, so nothing has changed. Use the YAML tab.';
