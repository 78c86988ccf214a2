import { type ReactElement, useState } from 'react';
import type { OverlordCard } from '../../../../games/descent1/model/overlord';
import { cardOf as overlordCard } from '../../../../games/descent1/overlord/table';
import { countOf, unique } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Tip } from '../../../ui/Tip';
import { ChoiceButton } from '../bar/ChoiceButton';
import { usePlay } from '../play/context';
import { cardOf, isBarred, type Shown } from '../play/options';
import { overlordLookOf } from './looks';
import { type Means, meansFor } from './means';
import { OverlordCardFace, OverlordCardTip } from './OverlordCardFace';

const KINDS: readonly OverlordCard['kind'][] = ['spawn', 'power', 'event', 'trap'];

const isPlayable = (option: Shown): boolean => option.action.type === 'play' && !isBarred(option);

function meansInWords(means: Means | undefined): string {
  if (!means) return 'Only to discard';
  if (means.short === 0) return 'Affordable';
  return means.beyond ? `${means.short} threat short` : `${means.short} more by discards`;
}

function CardButton({ card, option, alone }: { card: OverlordCard; option: Shown; alone: boolean }): ReactElement {
  const { action, label } = option;
  if (action.type === 'discard')
    return (
      <ChoiceButton option={option} size="small" aria-label={label} tip={`${label}.`}>
        Discard
      </ChoiceButton>
    );
  if (action.type === 'arm')
    return (
      <ChoiceButton
        option={option}
        size="small"
        aria-label={label}
        tip="An armed trap is sprung at its first chance, without your being asked."
      >
        {action.armed ? 'Arm' : 'Disarm'}
      </ChoiceButton>
    );
  return (
    <ChoiceButton option={option} size="small" aria-label={`Play ${label}`}>
      {alone ? 'Play' : capitalised(label.replace(`${card.name}: `, ''))}
    </ChoiceButton>
  );
}

function HeldCard({
  card,
  options,
  spread,
}: {
  card: OverlordCard;
  options: readonly Shown[];
  spread: boolean;
}): ReactElement {
  const { scene } = usePlay();
  const { hand = [], armed = [] } = scene.state.plot ?? {};
  const means = meansFor(scene, card);
  const copies = countOf(hand, card.id);
  const isArmed = armed.includes(card.id);
  const stamp = [copies > 1 && `×${copies}`, isArmed && 'Armed'].filter(Boolean).join(' · ');
  const { icon, suit } = overlordLookOf(card);
  const alone = options.filter(({ action }) => action.type === 'play').length === 1;
  const ordered = options.toSorted((a, b) => Number(a.action.type === 'discard') - Number(b.action.type === 'discard'));
  const className = classes(
    options.some(isPlayable) && 'playable',
    means?.beyond ? 'beyond' : means?.short ? 'short' : undefined,
  );
  if (!spread)
    return (
      <Tip tip={<OverlordCardTip card={card} />} onTap>
        <li className={classes('tucked-card', className)} data-suit={suit} tabIndex={0}>
          <Icon name={icon} size={18} />
          <span>{card.name}</span>
          {stamp && <small>{stamp}</small>}
        </li>
      </Tip>
    );
  return (
    <li className={className}>
      <Tip tip={<OverlordCardTip card={card} />} onTap>
        <div>
          <OverlordCardFace
            card={card}
            price={typeof card.cost === 'number' ? means?.price : undefined}
            stamp={stamp}
            dimmed={means?.beyond}
          />
        </div>
      </Tip>
      <small className="means">{meansInWords(means)}</small>
      <div className="card-actions">
        {ordered.map((option) => (
          <CardButton key={option.key} card={card} option={option} alone={alone} />
        ))}
      </div>
    </li>
  );
}

/** The overlord's cards. They are spread out while the question is about them, and tucked away while it is about the board. */
export function OverlordHand(): ReactElement | null {
  const { scene, decision, layout } = usePlay();
  const topic = decision?.topic;
  const isAboutCards =
    topic === 'discard' || (topic === 'overlord' && layout.hand.some(({ action }) => action.type === 'play'));
  const [wish, setWish] = useState<{ topic: string | undefined; spread: boolean }>();
  if (wish && wish.topic !== topic) setWish(undefined);
  const spread = wish?.spread ?? isAboutCards;
  const cards = unique(scene.state.plot?.hand ?? [])
    .map((id) => overlordCard(scene, id))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  if (cards.length === 0) return null;
  return (
    <section className={classes('overlord-hand', spread && 'spread')} aria-label="Your hand">
      <ul>
        {cards.map((card) => (
          <HeldCard
            key={card.id}
            card={card}
            spread={spread}
            options={layout.hand.filter((option) => cardOf(option) === card.id)}
          />
        ))}
      </ul>
      <Button
        size="small"
        icon="poker-hand"
        aria-label={spread ? 'Tuck the hand away' : 'Spread the hand'}
        tip={spread ? 'Tuck the hand away' : 'Spread the hand'}
        aria-expanded={spread}
        onClick={() => setWish({ topic, spread: !spread })}
      />
    </section>
  );
}
