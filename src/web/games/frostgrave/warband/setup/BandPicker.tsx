import './setup.css';
import type { ReactElement } from 'react';
import { bandSetting } from '../../../../../games/frostgrave/campaign/lending';
import { SEATS } from '../../../../../games/frostgrave/info';
import { HERO_SEAT } from '../../../../../games/frostgrave/scenarios/crypt';
import type { PartyPickerProps } from '../../../../shell/game-module';
import { linkTo } from '../../../../shell/route';
import { useLoaded } from '../../../../shell/use-loaded';
import { Button } from '../../../../ui/Button';
import { listBands, shelfRoute } from '../library/shelf';
import { CryptHero } from './CryptHero';
import { SeatCard } from './SeatCard';
import { seatsOf, withSeatCount } from './seats';

export const PICKER_SETTINGS = [
  'warbands',
  'hero',
  'gift',
  'tricks',
  ...SEATS,
  ...[...SEATS, HERO_SEAT].map(bandSetting),
];

export function BandPicker({ scenario: { settings }, draft, onChange }: PartyPickerProps): ReactElement {
  const { value: shelf = [], error } = useLoaded(listBands);
  const isCrypt = settings.some(({ key }) => key === bandSetting(HERO_SEAT));
  const counts = settings.flatMap((setting) =>
    setting.key === 'warbands' && setting.kind === 'number'
      ? SEATS.map((_, index) => index + 1).slice(setting.min - 1, setting.max)
      : [],
  );
  const seats = seatsOf(draft);
  return (
    <div className="band-sections band-picker">
      <header className="row">
        <h2>{isCrypt ? 'Who goes in' : 'The warbands'}</h2>
        {counts.map((count) => (
          <Button
            key={count}
            aria-label={`${count} warbands`}
            aria-pressed={count === seats.length}
            onClick={() => onChange(withSeatCount(draft, count))}
          >
            {count}
          </Button>
        ))}
        <span className="spacer" />
        <a className="button" href={linkTo(shelfRoute())}>
          Build your own
        </a>
      </header>
      {error && <p className="problem">Your warbands cannot be listed. {error}</p>}
      {isCrypt ? (
        <CryptHero shelf={shelf} draft={draft} onChange={onChange} />
      ) : (
        <div className="band-tiles">
          {seats.map((seat) => (
            <SeatCard key={seat} seat={seat} shelf={shelf} draft={draft} onChange={onChange} />
          ))}
        </div>
      )}
    </div>
  );
}
