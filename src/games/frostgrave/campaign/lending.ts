import type { Scenario, Setting } from '../../scenario';
import type { State } from '../model/state';
import type { Cards } from './band';
import { writeWarband } from './file';
import { withoutPackCards } from './homecoming';
import { keptWarbands } from './kept';

const SUFFIX = 'Band';

export const bandSetting = (seat: string): string => seat + SUFFIX;

/**
 * A kept warband goes back to the library when the whole scenario is over. With no aftermath, it is as it was. After a
 * resignation it keeps what earlier games brought, unless an aftermath was left half done.
 */
export function borrowsFor(cards: Cards, settings: readonly Setting[]): Scenario<State>['borrows'] {
  return {
    kind: keptWarbands.id,
    settings: Object.fromEntries(
      settings.flatMap(({ kind, key }) => (kind === 'text' ? [[key.slice(0, -SUFFIX.length), key]] : [])),
    ),
    returns: ({ outcome, options, bands, results, phases }, isResigned) =>
      (outcome ?? (isResigned && results.length > 0 && !phases.some(({ kind }) => kind === 'aftermath'))) &&
      options.aftermath
        ? Object.fromEntries(
            Object.entries(bands).map(([seat, band]) => [
              bandSetting(seat),
              writeWarband(withoutPackCards(cards, band)),
            ]),
          )
        : {},
  };
}
