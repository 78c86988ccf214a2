import type { ReactElement } from 'react';
import { profileCard } from '../../../../games/frostgrave/campaign/band';
import { statsOf } from '../../../../games/frostgrave/campaign/profile';
import type { Warband } from '../../../../games/frostgrave/model/warband';
import { Tip } from '../../../ui/Tip';
import { ProfileFace, profileIcon } from '../cards';
import { content } from '../in-use';
import { Badge } from './Badge';

export function MemberBadges({ band }: { band: Warband }): ReactElement {
  return (
    <ul className="row band-faces" aria-label="Members">
      {band.members.map((member) => (
        <Tip
          key={member.id}
          tip={<ProfileFace id={member.profile} name={member.name} stats={statsOf(content, band, member)} />}
          onTap
        >
          <li aria-label={member.name}>
            <Badge icon={profileIcon(member.profile)} hue={profileCard(content, member.profile).kind} size={30} />
          </li>
        </Tip>
      ))}
    </ul>
  );
}
