import { parseWarband } from '../../../../../games/frostgrave/campaign/file';
import { keptWarbands } from '../../../../../games/frostgrave/campaign/kept';
import { unknownsIn } from '../../../../../games/frostgrave/campaign/unknowns';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import type { Kept } from '../../../../../match/protocol';
import { listKept, readKept, replaceKept } from '../../../../shell/api';
import type { Route } from '../../../../shell/route';
import { messageOf } from '../../../../shell/toasts';
import { content } from '../../in-use';

export const SHELF = keptWarbands.id;

export const shelfRoute = (...path: string[]): Route => ({ page: 'library', shelf: SHELF, path });

/** A kept warband, or why this release cannot show it. */
export interface Shelved {
  kept: Kept;
  band?: Warband;
  problem?: string;
}

export function bandIn(text: string): Warband {
  const band = parseWarband(text);
  const unknowns = unknownsIn(content, band);
  if (unknowns.length > 0) throw new Error(unknowns.join(' '));
  return band;
}

function shelved(kept: Kept): Shelved {
  try {
    return { kept, band: bandIn(kept.text) };
  } catch (error) {
    return { kept, problem: messageOf(error) };
  }
}

/** A page that opens as the builder closes must see the builder's last change. */
let writing: Promise<unknown> = Promise.resolve();

export function writeBand(kept: Kept, text: string): Promise<Kept> {
  const written = replaceKept(SHELF, kept, text);
  writing = written.catch(() => undefined);
  return written;
}

async function whenWritten(): Promise<void> {
  for (let awaited: unknown; awaited !== writing; ) await (awaited = writing);
}

export const listBands = async (): Promise<Shelved[]> => (await whenWritten().then(() => listKept(SHELF))).map(shelved);

export const openBand = async (id: string): Promise<Shelved> =>
  shelved(await whenWritten().then(() => readKept(SHELF, id)));
