/** One document of a YAML stream. */
export interface StreamPart {
  text: string;
  linesBefore: number;
}

/** YAML allows these dashes at the start of a line nowhere but before a document. */
const BEFORE_MARKER = /^(?=---(?:\s|$))/m;
const EMPTY_LINE = /^(?:%.*|(?:---|\.\.\.)?\s*(?:#.*)?)$/;

/** Splits by the text alone, so that a syntax fault in one document hides nothing in the next. Empty ones are left out. */
export function documentsIn(stream: string): StreamPart[] {
  let linesBefore = 0;
  return stream.split(BEFORE_MARKER).flatMap((text) => {
    const lines = text.split('\n');
    const part = { text, linesBefore };
    linesBefore += lines.length - 1;
    return lines.every((line) => EMPTY_LINE.test(line)) ? [] : part;
  });
}
