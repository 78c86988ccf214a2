import './deck-builder.css';
import type { ReactElement, ReactNode } from 'react';
import { isCampaign } from '../../../../games/descent1/campaign/table';
import type { Action } from '../../../../games/descent1/model/actions';
import {
  DARK_GLYPHS,
  type OverlordCard,
  type Plot,
  TREACHERY,
  type Treachery,
} from '../../../../games/descent1/model/overlord';
import { darkGlyphs, GLYPH_TREACHERY } from '../../../../games/descent1/overlord/glyphs';
import { cardOf, overlordOf } from '../../../../games/descent1/overlord/table';
import { basicDeck, openingHand, treacheryLeft } from '../../../../games/descent1/overlord/treachery';
import { countOf, unique } from '../../../../kernel/lists';
import { capitalised, plural } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Tabs } from '../../../ui/Tabs';
import { Tip } from '../../../ui/Tip';
import { ChoiceButton } from '../bar/ChoiceButton';
import { CardFrame } from '../cards/CardFrame';
import { usePlay } from '../play/context';
import { isBarred, type Shown } from '../play/options';
import { GLYPH_ICONS, overlordLookOf, TREACHERY_ICONS } from './looks';
import { OverlordCardFace, OverlordCardTip } from './OverlordCardFace';

type Change = Extract<Action, { type: 'build' }>['change'];

function useChange(): (change: Change, card: string) => Shown | undefined {
  const { options } = usePlay();
  return (change, card) =>
    options.find(({ action }) => action.type === 'build' && action.change === change && action.card === card);
}

function ChangeButton({
  change,
  card,
  children,
}: {
  change: Change;
  card: string;
  children: ReactNode;
}): ReactElement | null {
  const option = useChange()(change, card);
  if (!option) return null;
  return (
    <ChoiceButton option={option} size="small" aria-label={option.label}>
      {children}
    </ChoiceButton>
  );
}

function Price({
  change,
  card,
  cost,
  colour,
}: {
  change: Change;
  card: string;
  cost: number;
  colour: Treachery;
}): ReactElement {
  const option = useChange()(change, card);
  return (
    <>
      <ChangeButton change={change} card={card}>
        Buy for {cost} <Icon name={TREACHERY_ICONS[colour]} label={`${colour} treachery`} />
      </ChangeButton>
      {option && isBarred(option) && <small>{option.reason}</small>}
    </>
  );
}

function ForSale({ colour, plot }: { colour: Treachery; plot: Plot }): ReactElement {
  const { scene } = usePlay();
  const cards = Object.values(scene.content.overlordCards).flatMap((card) =>
    card.treachery?.colour === colour ? { card, ...card.treachery } : [],
  );
  return (
    <div className="cards">
      {cards
        .sort((a, b) => a.cost - b.cost)
        .map(({ card, cost, copies }) => (
          <OverlordCardFace
            key={card.id}
            card={card}
            stamp={plot.bought.includes(card.id) ? `Bought ${countOf(plot.bought, card.id)} of ${copies}` : undefined}
            actions={<Price change="buy" card={card.id} cost={cost} colour={colour} />}
          />
        ))}
    </div>
  );
}

function Glyphs({ plot }: { plot: Plot }): ReactElement {
  return (
    <div className="cards">
      {DARK_GLYPHS.map((dark) => {
        const { name, colour, text } = darkGlyphs[dark];
        const bought = countOf(plot.glyphPool, dark);
        return (
          <CardFrame
            key={dark}
            name={name}
            icon={GLYPH_ICONS[dark]}
            suit="dark"
            kind="Dark glyph"
            stamp={bought > 0 ? `Bought ${bought}` : undefined}
            actions={<Price change="buy-glyph" card={dark} cost={GLYPH_TREACHERY} colour={colour} />}
          >
            <p>{text}</p>
          </CardFrame>
        );
      })}
    </div>
  );
}

function Basics({ plot }: { plot: Plot }): ReactElement {
  const { scene } = usePlay();
  const deck = basicDeck(scene.content, overlordOf(scene.state));
  return (
    <div className="cards">
      {unique(deck).map((id) => {
        const kept = countOf(deck, id) - countOf(plot.removed, id);
        const actions = (
          <>
            <ChangeButton change="remove" card={id}>
              Take out
            </ChangeButton>
            <ChangeButton change="restore" card={id}>
              Put back
            </ChangeButton>
          </>
        );
        return (
          <OverlordCardFace
            key={id}
            card={cardOf(scene, id)}
            stamp={`${kept} of ${countOf(deck, id)}`}
            dimmed={kept === 0}
            actions={actions}
          />
        );
      })}
    </div>
  );
}

function Line({ card, copies, children }: { card: OverlordCard; copies: number; children: ReactNode }): ReactElement {
  return (
    <li>
      <Tip tip={<OverlordCardTip card={card} />} side="left" onTap>
        <span>
          <Icon name={overlordLookOf(card).icon} /> {card.name}
          {copies > 1 && ` ×${copies}`}
        </span>
      </Tip>
      {children}
    </li>
  );
}

function Changes({ plot: { bought, removed, glyphPool } }: { plot: Plot }): ReactElement {
  const { scene } = usePlay();
  return (
    <aside className="panel">
      <h3>Bought</h3>
      {bought.length + glyphPool.length === 0 && (
        <p className="faint">Nothing yet. Each card that you buy replaces one of the basic deck.</p>
      )}
      <ul aria-label="Bought">
        {unique(bought).map((id) => (
          <Line key={id} card={cardOf(scene, id)} copies={countOf(bought, id)}>
            <ChangeButton change="return" card={id}>
              Give back
            </ChangeButton>
          </Line>
        ))}
        {glyphPool.map((dark, index) => (
          <li key={index}>
            <span>
              <Icon name={GLYPH_ICONS[dark]} /> {darkGlyphs[dark].name}
            </span>
            <ChangeButton change="return-glyph" card={dark}>
              Give back
            </ChangeButton>
          </li>
        ))}
      </ul>
      {removed.length > 0 && <h3>Swapped out</h3>}
      <ul aria-label="Swapped out">
        {unique(removed).map((id) => (
          <Line key={id} card={cardOf(scene, id)} copies={countOf(removed, id)}>
            <ChangeButton change="restore" card={id}>
              Put back
            </ChangeButton>
          </Line>
        ))}
      </ul>
    </aside>
  );
}

/** Before play, the overlord spends treachery on the deck. */
export function DeckBuilder(): ReactElement | null {
  const { scene, options, busy } = usePlay();
  const { plot } = scene.state;
  if (!plot) return null;
  const left = treacheryLeft(scene, plot);
  const finishing = options.filter(({ action }) => action.type !== 'build');
  const hitch = finishing.find(isBarred)?.reason;
  const tabs = [
    ...TREACHERY.map((colour) => ({
      name: `${capitalised(colour)} cards`,
      content: <ForSale colour={colour} plot={plot} />,
    })),
    { name: 'Dark glyphs', content: <Glyphs plot={plot} /> },
    { name: 'Basic deck', content: <Basics plot={plot} /> },
  ];
  return (
    <section className="stall deck-builder" aria-label="Your deck" aria-busy={busy}>
      <header className="row">
        <Icon name="overlord-helm" size={34} />
        <h2>Build your deck</h2>
        <span className="spacer" />
        {TREACHERY.map((colour) => (
          <p
            key={colour}
            className="budget"
            data-suit={colour}
            role="group"
            aria-label={`${capitalised(colour)} treachery`}
          >
            <Icon name={TREACHERY_ICONS[colour]} size={26} />
            <span>
              <small>{capitalised(colour)} treachery</small>
              <b>{left[colour]}</b> of {overlordOf(scene.state).treachery[colour]} left
            </span>
          </p>
        ))}
      </header>
      <div className="panel">
        <Tabs label="Cards" tabs={tabs} />
      </div>
      <Changes plot={plot} />
      <footer className="row">
        <p className={hitch ? 'spacer problem' : 'spacer faint'}>
          {hitch ??
            `Your first hand is ${plural(openingHand(scene, plot), 'card')}.${isCampaign(scene.state) ? '' : ' Every 2 treachery left over is one more.'}`}
        </p>
        {finishing.map((option) => (
          <ChoiceButton key={option.key} option={option} />
        ))}
      </footer>
    </section>
  );
}
