import type { ReactElement } from 'react';
import { spellName } from '../../../../../games/frostgrave/campaign/band';
import { faultsIn } from '../../../../../games/frostgrave/campaign/faults';
import { bandSetting } from '../../../../../games/frostgrave/campaign/lending';
import { readyBand, readyName } from '../../../../../games/frostgrave/campaign/ready';
import { castingNumber, schoolName } from '../../../../../games/frostgrave/campaign/schools';
import { SCHOOLS, type School } from '../../../../../games/frostgrave/model/warband';
import { optionsFrom } from '../../../../../games/frostgrave/settings';
import { capitalised } from '../../../../../kernel/words';
import type { Draft } from '../../../../shell/game-module';
import { Tip } from '../../../../ui/Tip';
import { SCHOOL_ICONS, SpellFace } from '../../cards';
import { content } from '../../in-use';
import { Badge } from '../Badge';
import { Faults } from '../Faults';
import type { Shelved } from '../library/shelf';
import { MemberBadges } from '../MemberBadges';
import { summaryOf } from '../words';
import { BOT, withHolder, withKept, withReady } from './seats';

interface SeatCardProps {
  seat: string;
  shelf: readonly Shelved[];
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** Who plays one seat, and with which warband. */
export function SeatCard({ seat, shelf, draft, onChange }: SeatCardProps): ReactElement {
  const options = optionsFrom(draft.config);
  const lent = draft.kept?.[bandSetting(seat)];
  const school = draft.config[seat] as School;
  const band = shelf.find(({ kept }) => kept.id === lent)?.band ?? readyBand(content, school, options);
  const faults = faultsIn(content, band, options);
  const pick = (value: string): void => {
    const own = shelf.find(({ kept }) => kept.id === value)?.band;
    onChange(own ? withKept(draft, seat, value, own) : withReady(draft, seat, value));
  };
  const isTaken = (id: string): boolean => id !== lent && Object.values(draft.kept ?? {}).includes(id);
  return (
    <section className="panel band-tile seat-card" data-hue={band.school} aria-label={capitalised(seat)}>
      <div className="row">
        <h3 className="spacer">{capitalised(seat)}</h3>
        <select
          aria-label={`Who plays ${seat}`}
          value={draft.holders[seat] ?? 'person'}
          onChange={({ target }) => onChange(withHolder(draft, seat, target.value))}
        >
          <option value="person">Played here</option>
          <option value={BOT}>A bot</option>
        </select>
      </div>
      <select aria-label={`The ${seat} warband`} value={lent ?? school} onChange={({ target }) => pick(target.value)}>
        {shelf.length > 0 && (
          <optgroup label="Your warbands">
            {shelf.map(
              ({ kept: { id }, band: own }) =>
                own && (
                  <option key={id} value={id} disabled={own.lost === true || isTaken(id)}>
                    {own.name} ({summaryOf(own)})
                  </option>
                ),
            )}
          </optgroup>
        )}
        <optgroup label="Ready bands">
          {SCHOOLS.map((one) => (
            <option key={one} value={one}>
              {schoolName(one)}: {readyName(one)}
            </option>
          ))}
        </optgroup>
      </select>
      <header>
        <Badge icon={SCHOOL_ICONS[band.school]} hue={band.school} size={52} />
        <div>
          <h2>{band.name}</h2>
          <p className="faint">{summaryOf(band)}</p>
        </div>
      </header>
      <MemberBadges band={band} />
      <ul className="row known-spells" aria-label="Spells">
        {Object.keys(band.spells).map((id) => (
          <li key={id} data-hue={content.spells[id]?.school}>
            <Tip tip={<SpellFace id={id} number={castingNumber(content, band, id)} />} onTap>
              <button type="button">{spellName(content, id)}</button>
            </Tip>
          </li>
        ))}
      </ul>
      {faults.length > 0 && <Faults lead="It cannot play under these rules." faults={faults} />}
      <footer className="faint">
        {lent && draft.config.aftermath !== false
          ? 'It goes back to your library, changed, when play is over.'
          : 'What befalls it is not kept.'}
      </footer>
    </section>
  );
}
