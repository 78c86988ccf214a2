import { CST, Document, isScalar, Lexer, Scalar, visit } from 'yaml';
import { isFields, isList } from './data';

export const LINE_WIDTH = 120;
const LONGEST_INLINE = 80;

const isPlain = (value: unknown): boolean => !isFields(value) && (!isList(value) || value.every(isPlain));

/** Short things go on one line, as the built-in files have them. An effect keeps a line to itself, with no braces. */
function fitsOnALine(value: unknown, isItem: boolean): boolean {
  if (JSON.stringify(value).length > LONGEST_INLINE) return false;
  if (!isFields(value)) return isPlain(value);
  const parts = Object.values(value);
  const isCatalogue = parts.length > 0 && parts.every((part) => typeof part === 'object');
  return (
    !isCatalogue &&
    !(isItem && parts.length === 1) &&
    !('do' in value) &&
    parts.every((part) => fitsOnALine(part, false))
  );
}

function styled(value: unknown, inline: boolean): Document {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(key, node) {
      node.flow = inline || (key !== null && fitsOnALine(node.toJSON(), typeof key === 'number'));
    },
    Pair(_, { key, value: part }) {
      if (!isScalar(key)) return;
      if (key.value === 'map' && isScalar(part) && !inline) part.type = Scalar.BLOCK_LITERAL;
      if (/^(0|[1-9]\d?)$/.test(String(key.value))) key.value = Number(key.value);
    },
    Scalar(_, node) {
      if (typeof node.value !== 'string' || node.type) return;
      if (node.value.includes('\n')) node.type = inline ? Scalar.QUOTE_DOUBLE : Scalar.BLOCK_LITERAL;
      else if (!inline && node.value.length > LONGEST_INLINE) node.type = Scalar.BLOCK_FOLDED;
    },
  });
  return document;
}

/** A list's items or a map's fields as they are written between brackets, without the brackets. */
export function inlineText(collection: object): string {
  const options = { lineWidth: 0, flowCollectionPadding: true, doubleQuotedMinMultiLineLength: Infinity };
  return unpadded(styled(collection, true).toString(options)).trim().slice(1, -1).trim();
}

/** A list's items or a map's fields as lines. All but the first are indented. */
export function blockText(collection: object, indent: number): string {
  const lines = unpadded(styled(collection, false).toString({ lineWidth: Math.max(60, LINE_WIDTH - indent) }));
  return lines.replace(/\n$/, '').replace(/\n(?=.)/g, `\n${' '.repeat(indent)}`);
}

/** The library pads braces and square brackets alike, and the files pad only braces. */
function unpadded(yaml: string): string {
  let tidy = '';
  for (const token of new Lexer().lex(yaml)) {
    // The lexer puts a control character before each document and scalar.
    if (token === CST.DOCUMENT || token === CST.SCALAR) continue;
    if (token === ']' && /\S $/.test(tidy.slice(-2))) tidy = tidy.slice(0, -1);
    if (token !== ' ' || !tidy.endsWith('[')) tidy += token;
  }
  return tidy;
}
