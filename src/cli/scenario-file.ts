import { documentsIn } from '../script/documents';
import type { Fault } from '../script/fault';
import type { Context } from './context';

type Read = Context['readScenarioFile'];
type Reading = Awaited<ReturnType<Read>>;

const MOST_DOCUMENTS = 500;

/** Reads a file of one document or, as `source` prints it, of many. They are played together. */
export async function readScenarioStream(stream: string, read: Read): Promise<Reading> {
  const documents = documentsIn(stream);
  const faults: Fault[] = [];
  const own = new Map<string, string>();
  let played: { id: string; builtIn: [string, string][] } | undefined;

  for (const [index, { text, linesBefore }] of documents.entries()) {
    const refuse = (message: string): void => void faults.push({ line: linesBefore + 1, column: 1, message });
    if (index === MOST_DOCUMENTS) {
      refuse(`A file may hold up to ${MOST_DOCUMENTS} documents. Remove those from here on.`);
      break;
    }
    const reading = await read(text);
    if ('faults' in reading) {
      for (const fault of reading.faults) faults.push({ ...fault, line: fault.line + linesBefore });
      continue;
    }
    const files = Object.entries(reading.files);
    for (const [name] of files.filter(([, content]) => content === text)) {
      if (own.has(name)) refuse(`An earlier document has the id "${name}" too. Rename or remove one of the two.`);
      own.set(name, text);
    }
    played ??= { id: reading.id, builtIn: files };
    if (reading.id !== played.id)
      refuse(`This document is for "${reading.id}", not "${played.id}". Put it in a file of its own.`);
    // A built-in file stays only if no document stands in for it.
    played.builtIn = played.builtIn.filter(([name]) => Object.hasOwn(reading.files, name));
  }

  if (faults.length > 0) return { faults };
  // With no document at all, the reader says what a scenario needs.
  if (!played) return read(stream);
  return { id: played.id, files: Object.fromEntries([...played.builtIn.filter(([name]) => !own.has(name)), ...own]) };
}
