import './roster.css';
import type { ReactElement } from 'react';
import { gearCard, profileCard } from '../../../../../games/frostgrave/campaign/band';
import { holdingsOf } from '../../../../../games/frostgrave/campaign/bases';
import { standardGear } from '../../../../../games/frostgrave/campaign/carrying';
import { isPlain, itemName } from '../../../../../games/frostgrave/campaign/items';
import { statName } from '../../../../../games/frostgrave/campaign/profile';
import { castingNumber, schoolName } from '../../../../../games/frostgrave/campaign/schools';
import { type Member, STATS, type Warband } from '../../../../../games/frostgrave/model/warband';
import { unique } from '../../../../../kernel/lists';
import { Icon } from '../../../../art/Icon';
import { linkTo } from '../../../../shell/route';
import { Button } from '../../../../ui/Button';
import { profileIcon, SCHOOL_ICONS } from '../../cards';
import { content } from '../../in-use';
import { counted, gearText, itemText, namedEffects, spellReach, spellText, statValue } from '../../text/cards';
import { splitStats } from '../stats';
import { effectsOf, kitOf, rankOf } from '../words';
import { shelfRoute } from './shelf';

function MemberRow({ band, member }: { band: Warband; member: Member }): ReactElement {
  const { stats, effective } = splitStats(band, member);
  const notes = [...effectsOf(member), ...(member.absent ? ['Misses the next game'] : [])];
  return (
    <tr>
      <th scope="row">
        <Icon name={profileIcon(member.profile)} size={24} />
        {member.name}
        <small>{rankOf(band, member)}</small>
      </th>
      {STATS.map((stat) => (
        <td key={stat} className="number">
          {unique([stats[stat], effective[stat]])
            .map((value) => statValue(stat, value))
            .join('/')}
        </td>
      ))}
      <td>
        {counted(kitOf(member)).join(', ')}
        <small>
          <em>{notes.join(', ')}</em>
        </small>
      </td>
      <td className="wound-boxes" aria-label={`${effective.health} boxes`}>
        {Array.from({ length: effective.health }, (_, box) => (
          <i key={box} />
        ))}
      </td>
    </tr>
  );
}

/** The rules of whatever is carried or suffered, so that the sheet is enough at the table. */
function remindersFor({ members }: Warband): string[] {
  return unique(
    members.flatMap((member) => [
      ...[...standardGear(content, member), ...member.items].flatMap((item) => {
        const card = gearCard(content, item.id);
        return isPlain(card) ? [] : `${itemName(content, item)}: ${[...gearText(card), ...itemText(item)].join(' ')}`;
      }),
      ...namedEffects([...(profileCard(content, member.profile).traits ?? []), ...member.effects]),
    ]),
  );
}

function Notes({ title, lines }: { title: string; lines: readonly string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section className="roster-notes">
      <h2>{title}</h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** A warband as a sheet of paper. */
export function Roster({ band }: { band: Warband }): ReactElement {
  const facts = { Level: band.level, Experience: band.experience, Gold: `${band.gold}gc`, Games: band.games };
  return (
    <div className="roster-page">
      <nav className="row">
        <a className="button quiet" href={linkTo(shelfRoute())}>
          ‹ Warbands
        </a>
        <span className="spacer" />
        <Button tone="primary" icon="papers" onClick={() => print()}>
          Print
        </Button>
      </nav>
      <main className="roster">
        <header>
          <Icon name={SCHOOL_ICONS[band.school]} size={54} />
          <div>
            <h1>{band.name}</h1>
            <p>
              The warband of {/^[aeiou]/.test(band.school) ? 'an' : 'a'} {schoolName(band.school)}
            </p>
          </div>
          <dl>
            {Object.entries(facts).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </header>
        <table aria-label="Members">
          <thead>
            <tr>
              <th scope="col">Member</th>
              {STATS.map((stat) => (
                <th key={stat} scope="col" className="number" aria-label={statName(stat)}>
                  {statName(stat).charAt(0)}
                </th>
              ))}
              <th scope="col">Carries</th>
              <th scope="col">Damage</th>
            </tr>
          </thead>
          <tbody>
            {band.members.map((member) => (
              <MemberRow key={member.id} band={band} member={member} />
            ))}
          </tbody>
        </table>
        <table aria-label="Spells">
          <thead>
            <tr>
              <th scope="col">Spell</th>
              <th scope="col" className="number">
                Cast
              </th>
              <th scope="col">Effect</th>
            </tr>
          </thead>
          <tbody>
            {Object.values(content.spells)
              .filter(({ id }) => id in band.spells)
              .map((spell) => (
                <tr key={spell.id}>
                  <th scope="row">{spell.name}</th>
                  <td className="number">{castingNumber(content, band, spell.id)}</td>
                  <td>
                    <em>{spellReach(spell)}.</em> {spellText(spell).join(' ')}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
        <Notes title="Rules to remember" lines={remindersFor(band)} />
        <Notes title="Base" lines={holdingsOf(band).map(({ name, text }) => `${name}: ${text}`)} />
        <Notes title="Vault" lines={counted(band.vault.map((item) => itemName(content, item)))} />
      </main>
    </div>
  );
}
