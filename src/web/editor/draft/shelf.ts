import { keptDrafts, LONGEST_DRAFT } from '../../../games/drafts';
import type { Kept } from '../../../match/protocol';
import { addKept, deleteKept, listKept, readKept, replaceKept } from '../../shell/api';
import { download, readPickedFile } from '../../shell/library/files';
import { goTo } from '../../shell/route';
import { fieldsOf } from '../text/data';
import { fileNameOf } from '../text/heading';
import { Autosave, type Backup, type Stores } from './autosave';
import { type History, historyOf } from './history';
import { asTyped } from './read';

const SHELF = keptDrafts.id;
const backupKey = (id: string): string => `torchfall-draft-${id}`;

const stores: Stores = {
  replace: (kept, text) => replaceKept(SHELF, kept, text),
  list: () => listKept(SHELF),
  backUp(id, backup) {
    try {
      if (backup) localStorage.setItem(backupKey(id), JSON.stringify(backup));
      else localStorage.removeItem(backupKey(id));
    } catch {
      // The browser's storage is full or switched off. The library still gets the draft.
    }
  },
};

function backupOf(id: string): Backup | undefined {
  try {
    const { text, revision } = fieldsOf(JSON.parse(localStorage.getItem(backupKey(id)) ?? '{}'));
    return typeof text === 'string' && typeof revision === 'number' ? { text, revision } : undefined;
  } catch {
    return undefined;
  }
}

/** A draft that is open. It outlives the editor's page, so that undo still works after a game. */
export interface Desk {
  id: string;
  history: History;
  autosave: Autosave;
}

const desks = new Map<string, Desk>();

/** On every page, since a draft can be left unsaved and another window may replace its backup. */
function warnIfUnsaved(event: Event): void {
  if ([...desks.values()].some(({ autosave }) => autosave.status.state !== 'saved')) event.preventDefault();
}

export async function listDrafts(): Promise<Kept[]> {
  await Promise.all([...desks.values()].map(({ autosave }) => autosave.flush()));
  return stores.list();
}

export async function openDraft(id: string): Promise<Desk> {
  const known = desks.get(id);
  await known?.autosave.flush();
  if (known && known.autosave.status.state !== 'saved') return known;
  const kept = await readKept(SHELF, id);
  const backup = backupOf(id);
  const text = backup?.text ?? kept.text;
  const history = known?.history.present.text === text ? known.history : historyOf(text);
  const desk = { id, history, autosave: new Autosave(kept, stores) };
  if (backup) desk.autosave.resume(backup);
  desks.set(id, desk);
  addEventListener('beforeunload', warnIfUnsaved);
  return desk;
}

export function keepHistory(desk: Desk, history: History): void {
  desk.history = history;
  desk.autosave.write(history.present.text);
}

export function forgetDraft(id: string): void {
  desks.delete(id);
  stores.backUp(id, undefined);
}

export async function deleteDraft(id: string): Promise<void> {
  await deleteKept(SHELF, id);
  forgetDraft(id);
}

export const addDraft = (text: string): Promise<Kept> => addKept(SHELF, asTyped(text));

/** Adds a draft to the library, and opens it. */
export async function startDraft(text: string): Promise<void> {
  goTo({ page: 'workshop', path: [(await addDraft(text)).id] });
}

export const importDraft = async (file: Blob): Promise<void> => startDraft(await readPickedFile(file, LONGEST_DRAFT));

export function exportDraft(text: string): void {
  download(fileNameOf(text), text, 'application/yaml');
}
