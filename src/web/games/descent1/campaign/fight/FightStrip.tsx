import type { ReactElement, ReactNode } from 'react';
import { incidentText, lieutenantText } from '../../../../../games/descent1/campaign/describe';
import { markerPrice } from '../../../../../games/descent1/campaign/fights/indoors';
import { powerLimit } from '../../../../../games/descent1/campaign/laws';
import { realmOf } from '../../../../../games/descent1/campaign/realm';
import { campaignOf, type Delve } from '../../../../../games/descent1/campaign/table';
import { powersInPlay } from '../../../../../games/descent1/overlord/table';
import { cardName } from '../../../../../games/descent1/text/names';
import { listed, plural } from '../../../../../kernel/words';
import { Icon } from '../../../../art/Icon';
import type { IconName } from '../../../../art/icon-names';
import { Tip } from '../../../../ui/Tip';
import { emblemOf } from '../../board/emblems';
import { deckIcon } from '../../cards/DungeonCard';
import { usePlay } from '../../play/context';
import { realmContent } from '../in-use';

function Note({ icon, tip, children }: { icon: IconName; tip: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Tip tip={tip} side="bottom" onTap>
      <li className="runekey" tabIndex={0}>
        <Icon name={icon} />
        {children}
      </li>
    </Tip>
  );
}

function DelveNotes({ delve }: { delve: Delve }): ReactElement {
  const { scene } = usePlay();
  const { canSpawn, decksLeft, freePowers } = delve;
  return (
    <>
      <Note
        icon={canSpawn ? 'fangs' : 'padlock'}
        tip={`The reinforcement marker. A spawn card turns it down, and ${markerPrice(scene)} threat turns it up again.`}
      >
        Marker {canSpawn ? 'up' : 'down'}
      </Note>
      <Note
        icon="sands-of-time"
        tip="When the overlord’s deck has run out this many more times, the party can stay no longer."
      >
        {plural(decksLeft, 'deck')} left
      </Note>
      <Note
        icon="pentacle"
        tip="The powers that the overlord has played, and the most that this campaign level allows. A lieutenant’s do not count."
      >
        Powers {Math.max(0, powersInPlay(scene.state).length - freePowers)}/{powerLimit(scene)}
      </Note>
    </>
  );
}

/** The rules and the clocks of the fight in hand, above the board. */
export function FightStrip(): ReactElement | null {
  const { scene } = usePlay();
  const { fight, delve } = campaignOf(scene.state);
  if (!fight) return null;
  const { round, story } = scene.state;
  const { incidents, lieutenants } = realmOf(scene);
  const [incident, lieutenant] = [incidents[fight.incident ?? ''], lieutenants[fight.lieutenant ?? '']];
  return (
    <ul className="dark-powers fight-strip" aria-label="This fight">
      <Note icon={deckIcon(delve ? 'level' : 'location')} tip={story.rules ?? 'It has no rule of its own.'}>
        {delve && `Level ${delve.depth} of ${delve.levels}: `}
        {fight.title}
        {round > 0 && <span className="faint">round {round}</span>}
      </Note>
      {delve && <DelveNotes delve={delve} />}
      {incident && (
        <Note icon={deckIcon('incident')} tip={incidentText(realmContent, incident)}>
          {incident.name}
        </Note>
      )}
      {lieutenant && (
        <Note icon={emblemOf(lieutenant.id).icon} tip={lieutenantText(realmContent, lieutenant)}>
          {lieutenant.name}
        </Note>
      )}
      {fight.waiting.length > 0 && (
        <Note
          icon="exit-door"
          tip={`At the exits, to come on in the overlord’s next turn: ${listed(fight.waiting.map(({ card }) => cardName(scene.content, card)))}.`}
        >
          {plural(fight.waiting.length, 'reinforcement')}
        </Note>
      )}
    </ul>
  );
}
