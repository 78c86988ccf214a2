import { describe, expect, it, vi } from 'vitest';
import { parseWarband, writeWarband } from '../../../../../games/frostgrave/campaign/file';
import { fresh } from '../../../../../games/frostgrave/campaign/testing/bands';
import { BandDraft } from './draft';

/** A library of one warband, which refuses a stale revision as the server does. */
function shelf() {
  const items = new Map();
  const stash = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const library = {
    kept: { id: 'one', revision: 1, text: writeWarband(fresh()) },
    down: false,
    items,
    open: () => new BandDraft(library.kept, write, stash),
    name: () => parseWarband(library.kept.text).name,
  };
  async function write({ revision }, text) {
    await Promise.resolve();
    if (library.down) throw new Error('The server is away.');
    if (revision !== library.kept.revision) throw new Error('It has changed.');
    library.kept = { id: 'one', revision: revision + 1, text };
    return library.kept;
  }
  return library;
}

const named = (name) => ({ ...fresh(), name });
const settles = (draft, state) =>
  vi.waitFor(() => expect(draft.store.getState()).toMatchObject(state), { interval: 1 });

describe('a warband in the builder', () => {
  it('saves quick changes in order, and an undo too', async () => {
    const library = shelf();
    const draft = library.open();
    for (const name of ['One', 'Two', 'Three']) draft.change(named(name));
    await settles(draft, { saved: true });
    expect(library.name()).toBe('Three');
    draft.undo();
    await settles(draft, { saved: true });
    expect(library.name()).toBe('Two');
    expect(library.items.size).toBe(0);
  });

  it('saves an undo that comes while the change is on its way', async () => {
    const library = shelf();
    const draft = library.open();
    draft.change(named('Rash'));
    draft.undo();
    await vi.waitFor(() => expect(library.kept.revision).toBe(3), { interval: 1 });
    expect(library.name()).toBe('The Testers');
  });

  it('holds back what breaks a rule, and has it again when it is reopened', () => {
    const library = shelf();
    library.open().change(named(''));
    expect(library.kept.revision).toBe(1);
    const reopened = library.open();
    expect(reopened.store.getState()).toMatchObject({ band: { name: '' }, faults: ['A name cannot be empty.'] });
    reopened.undo();
    expect(reopened.store.getState()).toMatchObject({ band: { name: 'The Testers' }, saved: true });
  });

  it('keeps a change that the server missed, and saves it on a second try', async () => {
    const library = shelf();
    library.down = true;
    const draft = library.open();
    draft.change(named('Patient'));
    await settles(draft, { refusal: 'The server is away.', saved: false });
    library.down = false;
    await library.open().save();
    expect(library.name()).toBe('Patient');
  });

  it('never overwrites what a game has brought back', async () => {
    const library = shelf();
    const draft = library.open();
    library.kept = { id: 'one', revision: 2, text: writeWarband(named('Victors')) };
    draft.change(named('Stale'));
    await settles(draft, { refusal: 'It has changed.', band: { name: 'Stale' } });
    expect(library.open().store.getState()).toMatchObject({ band: { name: 'Victors' }, saved: true });
  });
});
