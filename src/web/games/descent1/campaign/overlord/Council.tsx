import type { ReactElement } from 'react';
import { treacheryAfter } from '../../../../../games/descent1/campaign/fights/council';
import { type OverlordCard, TREACHERY } from '../../../../../games/descent1/model/overlord';
import { overlordOf } from '../../../../../games/descent1/overlord/table';
import { basicDeck } from '../../../../../games/descent1/overlord/treachery';
import { countOf } from '../../../../../kernel/lists';
import { capitalised } from '../../../../../kernel/words';
import { Icon } from '../../../../art/Icon';
import { Gauge } from '../../../../shell/table/Gauge';
import { Tabs } from '../../../../ui/Tabs';
import { ChoiceButton } from '../../bar/ChoiceButton';
import { TREACHERY_ICONS } from '../../overlord/looks';
import { OverlordCardFace } from '../../overlord/OverlordCardFace';
import { usePlay } from '../../play/context';
import { cardOf, isBarred, type Shown } from '../../play/options';
import { Offer } from '../cards';
import { ChoiceButtons, Hall } from '../Hall';

const KINDS = { event: 'Events', trap: 'Traps', spawn: 'Spawns', power: 'Powers' } as const;

/** Treachery buys the hand for a lieutenant's encounter. */
export function Council(): ReactElement {
  const { scene, decision, options, layout } = usePlay();
  const hand = scene.state.plot?.bought ?? [];
  const left = treacheryAfter(scene, hand);
  const basic = basicDeck(scene.content, overlordOf(scene.state));
  const pointsFor = ({ id, kind, treachery }: OverlordCard): number =>
    basic.includes(id) && kind !== 'power' ? 0 : (treachery?.cost ?? 0);
  const changes = (change: string): { option: Shown; card: OverlordCard }[] =>
    options.flatMap((option) => {
      const card = scene.content.overlordCards[cardOf(option) ?? ''];
      return card && option.action.type === 'build' && option.action.change === change ? { option, card } : [];
    });
  const tabs = Object.entries(KINDS).flatMap(([kind, name]) => {
    const offered = changes('buy')
      .filter(({ card }) => card.kind === kind)
      .sort((a, b) => pointsFor(a.card) - pointsFor(b.card) || a.card.name.localeCompare(b.card.name));
    const content = (
      <div className="cards">
        {offered.map(({ option, card }) => (
          <OverlordCardFace
            key={card.id}
            card={card}
            dimmed={isBarred(option)}
            stamp={pointsFor(card) > 0 ? `${pointsFor(card)} ${card.treachery?.colour ?? ''}` : 'Two a point'}
            actions={<Offer option={option}>Take</Offer>}
          />
        ))}
      </div>
    );
    return offered.length > 0 ? { name, content } : [];
  });
  return (
    <Hall
      dark
      className="council"
      title="The lieutenant’s hand"
      icon="poker-hand"
      header={TREACHERY.map((colour) => (
        <Gauge
          key={colour}
          name={`${capitalised(colour)} treachery`}
          tip="What is left to spend on this hand."
          picture={<Icon name={TREACHERY_ICONS[colour]} size={26} />}
        >
          {left[colour]}
        </Gauge>
      ))}
      note={decision?.prompt}
      buttons={<ChoiceButtons options={layout.closing} />}
    >
      <div className="panel">
        <Tabs label="Cards" tabs={tabs} />
      </div>
      <aside className="panel stack" aria-label="Your hand">
        <h3>Your hand</h3>
        {hand.length === 0 && <p className="faint">Nothing yet.</p>}
        {changes('return').map(({ option, card }) => (
          <OverlordCardFace
            key={card.id}
            card={card}
            stamp={`×${countOf(hand, card.id)}`}
            actions={<ChoiceButton option={option}>Give back</ChoiceButton>}
          />
        ))}
      </aside>
    </Hall>
  );
}
