import { LONGEST_NAME, withRole } from '../../../../../games/frostgrave/campaign/band';
import { switchesFor } from '../../../../../games/frostgrave/campaign/faults';
import { writeWarband } from '../../../../../games/frostgrave/campaign/file';
import { bandSetting } from '../../../../../games/frostgrave/campaign/lending';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import type { Kept, NewGame } from '../../../../../match/protocol';
import { addKept } from '../../../../shell/api';
import { download } from '../../../../shell/library/files';
import { content } from '../../in-use';
import { SHELF } from './shelf';

const COPY = ' (copy)';

export const keepBand = (band: Warband): Promise<Kept> => addKept(SHELF, writeWarband(band));

export const keepCopy = (band: Warband): Promise<Kept> =>
  keepBand({ ...band, name: band.name.slice(0, LONGEST_NAME - COPY.length) + COPY });

export function exportBand(name: string, text: string): void {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'my';
  download(`${stem}.warband.json`, text);
}

/** A skirmish against a bot, under whichever rules the warband needs. */
export const skirmishWith = (id: string, band: Warband): NewGame => ({
  scenario: 'frostgrave/skirmish',
  config: switchesFor(content, band),
  holders: { blue: 'standard' },
  kept: { [bandSetting('red')]: id },
});

export const whyNotPlay = ({ lost }: Warband): string | undefined =>
  lost ? 'Its wizard is dead, so it plays no more.' : undefined;

export function whyNotCrypt(band: Warband): string | undefined {
  const captain = withRole(band, 'captain');
  if (!captain) return 'It has no captain.';
  return captain.absent ? 'Its captain is badly wounded.' : whyNotPlay(band);
}
