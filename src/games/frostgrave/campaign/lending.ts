import type { Scenario, Setting } from '../../scenario';
import type { State } from '../model/state';
import { writeWarband } from './file';
import { keptWarbands } from './kept';

export const bandSetting = (seat: string): string => `${seat}Band`;

/** A kept warband goes back to the library when the whole scenario is over. With no aftermath, it is as it was. */
export function borrowsFor(settings: readonly Setting[]): Scenario<State>['borrows'] {
  return {
    kind: keptWarbands.id,
    settings: settings.filter(({ kind }) => kind === 'text').map(({ key }) => key),
    returns: ({ outcome, options, bands }) =>
      outcome && options.aftermath
        ? Object.fromEntries(Object.entries(bands).map(([seat, band]) => [bandSetting(seat), writeWarband(band)]))
        : {},
  };
}
