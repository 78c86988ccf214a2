import { must } from '../kernel/lists';
import { messageOf } from '../match/errors';
import { Ledger } from '../match/ledger';
import { type Summary, summaryOf } from '../match/outlook';
import { reopen } from '../match/reopen';
import { type PackedSave, saveOf } from '../match/save';
import type { Scenarios } from '../match/scenarios';
import { refound } from '../match/seating';
import { packSave, readSaveText } from './save-file';

/** A fault comes back as data, because an error loses its class between threads. */
export type Imported = { save: PackedSave; summary: Summary } | { fault: string };

/** A save file, made ready to be stored as a new game whose host holds all the people's seats. */
export async function importSave(scenarios: Scenarios, text: string): Promise<Imported> {
  try {
    const { save, scenario } = await readSaveText(scenarios, text);
    const ledger = new Ledger(scenario, must(save.history.at(-1), 'a history'), reopen(scenario.rules, save.position));
    const draft = ledger.draft(refound(ledger));
    ledger.keep(draft);
    const earlier = [...save.history.slice(0, -1), ...(draft.rollover ? [draft.rollover.full] : [])];
    return { save: packSave(saveOf(save.setup, ledger, earlier)), summary: summaryOf(scenario, ledger) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
