import type { ReactElement } from 'react';
import { isNew, STARTING_GOLD } from '../../../../../games/frostgrave/campaign/band';
import { placesTaken, soldierLimit } from '../../../../../games/frostgrave/campaign/bases';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import { plural } from '../../../../../kernel/words';
import { Icon } from '../../../../art/Icon';
import { unspentLevels } from '../words';

/** What a warband has left to spend and to fill. */
export function Purse({ band }: { band: Warband }): ReactElement {
  const levels = unspentLevels(band);
  return (
    <ul className="purse" aria-label="Left to spend">
      <li>
        <Icon name="two-coins" />
        <strong>{band.gold}gc</strong> {isNew(band) && `left of ${STARTING_GOLD}`}
      </li>
      <li>
        <Icon name="three-friends" />
        <strong>{placesTaken(band)}</strong> of {soldierLimit(band)} soldiers
      </li>
      {levels > 0 && (
        <li className="due">
          <Icon name="upgrade" />
          <strong>{plural(levels, 'level')}</strong> to spend
        </li>
      )}
    </ul>
  );
}
