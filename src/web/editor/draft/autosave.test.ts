import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { keptDrafts, LONGEST_DRAFT } from '../../../games/drafts';
import { Autosave, RETRY_AFTER_MS, SAVE_AFTER_MS } from './autosave';

let server;
let autosave;

beforeEach(() => {
  vi.useFakeTimers();
  server = { kept: { id: 'd', text: 'one', revision: 1 }, up: true, answers: true, backup: undefined };
  const reached = () => (server.up ? Promise.resolve() : Promise.reject(new Error('Unreachable.')));
  autosave = new Autosave(server.kept, {
    async replace({ revision }, text) {
      await reached();
      if (revision !== server.kept?.revision) throw new Error('Changed.');
      server.kept = { id: 'd', text: await keptDrafts.tidy(text), revision: revision + 1 };
      server.up = server.answers;
      return reached().then(() => server.kept);
    },
    list: () => reached().then(() => (server.kept ? [server.kept] : [])),
    backUp: (_, backup) => (server.backup = backup),
  });
});

afterEach(() => vi.useRealTimers());

const write = (text) => {
  autosave.write(text);
  return vi.advanceTimersByTimeAsync(SAVE_AFTER_MS);
};

it('saves a faulty text as it is, once the typing stops', async () => {
  autosave.write('a: [');
  expect([autosave.status.state, server.backup]).toEqual(['unsaved', { text: 'a: [', revision: 1 }]);
  await write('a: [[ ');
  expect([autosave.status.state, server.backup, server.kept]).toEqual([
    'saved',
    undefined,
    { id: 'd', text: 'a: [[ ', revision: 2 },
  ]);
});

it('saves what is typed while a save is on its way', async () => {
  autosave.write('two');
  const saving = autosave.flush();
  await Promise.resolve();
  autosave.write('three');
  await saving;
  expect([autosave.status.state, server.backup]).toEqual(['unsaved', { text: 'three', revision: 2 }]);
  await vi.advanceTimersByTimeAsync(SAVE_AFTER_MS);
  expect([autosave.status.state, server.kept.text]).toEqual(['saved', 'three']);
});

it('keeps a copy while the server is away, and tries again', async () => {
  server.up = false;
  await write('two');
  expect([autosave.status, server.backup.text]).toEqual([{ state: 'failed', reason: 'Unreachable.' }, 'two']);
  server.up = true;
  await vi.advanceTimersByTimeAsync(RETRY_AFTER_MS);
  expect([autosave.status.state, server.kept.text]).toEqual(['saved', 'two']);
});

it('does not take its own unanswered save for a conflict', async () => {
  server.answers = false;
  await write('two');
  server.up = server.answers = true;
  await write('three');
  await vi.advanceTimersByTimeAsync(SAVE_AFTER_MS);
  expect([autosave.status.state, server.kept.text]).toEqual(['saved', 'three']);
});

it.each([
  ['x'.repeat(LONGEST_DRAFT + 1), `at most ${LONGEST_DRAFT} characters`],
  ['a\0b', 'NUL'],
])('says why the library refuses a text (%#)', async (text, reason) => {
  await write(text);
  expect([autosave.status.reason, server.kept.text]).toEqual([expect.stringContaining(reason), 'one']);
});

it('overwrites nothing that was changed elsewhere, until the user has chosen', async () => {
  const theirs = (server.kept = { id: 'd', text: 'theirs', revision: 2 });
  await write('mine');
  await write('mine too');
  expect([autosave.status, server.kept, server.backup.text]).toEqual([
    { state: 'conflict', theirs },
    theirs,
    'mine too',
  ]);
  autosave.accept(theirs);
  await write('theirs, and more');
  expect([autosave.status.state, server.kept.text]).toEqual(['saved', 'theirs, and more']);
});

it('notices that the draft has been deleted', async () => {
  server.kept = undefined;
  await write('mine');
  expect(autosave.status).toEqual({ state: 'conflict', theirs: undefined });
});

it.each([
  [1, 'saved', 'left over'],
  [0, 'conflict', 'one'],
])('resumes a copy made from revision %i', async (revision, state, text) => {
  autosave.resume({ text: 'left over', revision });
  await vi.advanceTimersByTimeAsync(SAVE_AFTER_MS);
  expect([autosave.status.state, server.kept.text]).toEqual([state, text]);
});
