import { type ReactElement, useState } from 'react';
import { profileCard } from '../../../../../games/frostgrave/campaign/band';
import type { Member } from '../../../../../games/frostgrave/model/warband';
import { Button } from '../../../../ui/Button';
import { profileIcon, StatLine } from '../../cards';
import { content } from '../../in-use';
import { counted } from '../../text/cards';
import { Badge } from '../Badge';
import { splitStats } from '../stats';
import { effectsOf, kitOf, rankOf } from '../words';
import { keyed, useDesk } from './desk';
import { MemberDialog } from './MemberDialog';

function Row({ member, onOpen }: { member: Member; onOpen: () => void }): ReactElement {
  const desk = useDesk();
  const { band } = desk;
  const dismissal = keyed(desk, `dismiss:${member.id}`);
  const hue = member.role === 'wizard' ? band.school : profileCard(content, member.profile).kind;
  return (
    <li aria-label={member.name}>
      <button type="button" className="rank-name" onClick={onOpen}>
        <Badge icon={profileIcon(member.profile)} hue={hue} size={36} />
        <span>
          <strong>{member.name}</strong> <span className="faint">{rankOf(band, member)}</span>
          <small>{[...counted(kitOf(member)), ...effectsOf(member)].join(', ')}</small>
          {member.absent && <small className="problem">Misses the next game</small>}
        </span>
      </button>
      {dismissal && (
        <Button
          tone="quiet"
          icon="trash-can"
          aria-label={dismissal.label}
          barred={dismissal.barred}
          tip={dismissal.price < 0 ? `Dismiss, and get ${-dismissal.price}gc back.` : 'Dismiss. No gold comes back.'}
          onClick={() => desk.deal(dismissal)}
        />
      )}
      <StatLine {...splitStats(band, member)} />
    </li>
  );
}

/** Everyone in the warband. A click opens a member's own sheet. */
export function Ranks(): ReactElement {
  const { band } = useDesk();
  const [opened, setOpened] = useState<string>();
  const member = band.members.find(({ id }) => id === opened);
  // Otherwise undoing a dismissal would open the sheet again.
  if (opened && !member) setOpened(undefined);
  return (
    <section className="ranks" aria-label="Members">
      <p className="faint">Pick a member to change arms and items.</p>
      <ul>
        {band.members.map((one) => (
          <Row key={one.id} member={one} onOpen={() => setOpened(one.id)} />
        ))}
      </ul>
      {member && <MemberDialog member={member} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
