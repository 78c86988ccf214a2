import type { ReactElement } from 'react';
import {
  type Account,
  type Aftermath,
  CHAPTERS,
  type Chapter,
} from '../../../../../games/frostgrave/campaign/aftermath/account';
import { Icon } from '../../../../art/Icon';
import type { IconName } from '../../../../art/icon-names';
import { Tidings } from './Tidings';

const HEADINGS: Readonly<Record<Chapter, { title: string; icon: IconName; quiet?: string }>> = {
  survival: { title: 'The fallen', icon: 'tombstone', quiet: 'Everyone walked home.' },
  spells: { title: 'Magic by the fire', icon: 'campfire' },
  experience: { title: 'Experience', icon: 'upgrade' },
  treasure: { title: 'Treasure', icon: 'open-treasure-chest', quiet: 'No treasure to roll for.' },
};

interface ReportProps {
  seat: string;
  account: Account;
  left: Aftermath['left'];
}

/** How one warband came out of the game, as far as that is settled. */
export function Report({ seat, account, left = [] }: ReportProps): ReactElement {
  // The chapter under way has left the list, but may yet have news.
  const reached = CHAPTERS.filter((chapter) => !left.some((next) => next.seat === seat && next.chapter === chapter));
  return (
    <div className="report">
      {reached.map((chapter) => {
        const { title, icon, quiet } = HEADINGS[chapter];
        const tidings = account.tidings[chapter];
        const isSettled = left.length === 0 || chapter !== reached.at(-1);
        if (tidings.length === 0 && !(quiet && isSettled)) return null;
        return (
          <section key={chapter} className="panel" aria-label={title} data-chapter={chapter}>
            <h3>
              <Icon name={icon} size={20} /> {title}
            </h3>
            {tidings.length > 0 ? <Tidings tidings={tidings} /> : <p className="faint">{quiet}</p>}
          </section>
        );
      })}
    </div>
  );
}
