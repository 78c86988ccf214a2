import type { ReactElement, ReactNode } from 'react';
import { powers } from '../../../../games/descent1/coop/powers';
import { cardOf, powersInPlay } from '../../../../games/descent1/overlord/table';
import { overlordTopics } from '../../../../games/descent1/text/overlord-topics';
import { countOf, must, unique } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { Tip } from '../../../ui/Tip';
import { RUNE_LOOKS } from '../board/runes';
import { CardTip } from '../cards/CardTip';
import { overlordLookOf } from '../overlord/looks';
import { OverlordCardTip } from '../overlord/OverlordCardFace';
import { usePlay } from './context';

const isDarkPower = (law: string): boolean => powers.some(({ id }) => id === law);

function Power(props: { name: string; icon: IconName; copies: number; tip: ReactNode }): ReactElement {
  return (
    <Tip tip={props.tip} side="bottom" onTap>
      <li tabIndex={0}>
        <Icon name={props.icon} />
        {props.name}
        {props.copies > 1 && ` ×${props.copies}`}
      </li>
    </Tip>
  );
}

/** What lasts for the rest of the game: the dark's powers, and the party's runekeys. */
export function InPlay(): ReactElement | null {
  const { scene } = usePlay();
  const { laws, story } = scene.state;
  const risen = laws.filter(isDarkPower);
  const played = powersInPlay(scene.state);
  if (risen.length + played.length + story.keys.length === 0) return null;
  return (
    <ul className="dark-powers" aria-label="In play">
      {unique(risen).map((id) => {
        const law = must(scene.content.laws[id], `law ${id}`);
        return (
          <Power key={id} name={law.name} icon="pentacle" copies={countOf(risen, id)} tip={<CardTip card={law} />} />
        );
      })}
      {unique(played).map((id) => {
        const card = cardOf(scene, id);
        return (
          <Power
            key={id}
            name={card.name}
            icon={overlordLookOf(card).icon}
            copies={countOf(played, id)}
            tip={<OverlordCardTip card={card} />}
          />
        );
      })}
      {story.keys.map((rune) => (
        <Tip key={rune} tip={overlordTopics.runes.lines[0]} side="bottom" onTap>
          <li className="runekey" tabIndex={0} style={{ borderColor: RUNE_LOOKS[rune].colour }}>
            <Icon name={RUNE_LOOKS[rune].icon} color={RUNE_LOOKS[rune].colour} />
            {capitalised(rune)} runekey
          </li>
        </Tip>
      ))}
    </ul>
  );
}
