import './sheet.css';
import type { ReactElement } from 'react';
import { isCampaign, xpOf } from '../../../../games/descent1/campaign/table';
import type { Hero } from '../../../../games/descent1/model/state';
import { armorOf, conquestValue, speedOf, traitOf, woundsLeft } from '../../../../games/descent1/rules/stats';
import { rulesText } from '../../../../games/descent1/text/cards';
import { countOf, unique } from '../../../../kernel/lists';
import { plural } from '../../../../kernel/words';
import { Origin } from '../../../ui/Origin';
import { Explained } from '../cards/Explained';
import { GameCard } from '../cards/GameCard';
import { Portrait } from '../cards/Portrait';
import { Stat, Traits } from '../cards/Stat';
import { TraitDice } from '../cards/TraitDice';
import { Conditions } from '../play/Conditions';
import { usePlay } from '../play/context';
import { HeldCard, type Holding } from './HeldCard';

const BOTTOMLESS = 20;

interface ShelfProps {
  title: string;
  note?: string;
  hero: Hero;
  cards: readonly string[];
  holding: Holding;
}

function Shelf({ title, note, hero, cards, holding }: ShelfProps): ReactElement {
  return (
    <section className="shelf" aria-label={title}>
      <h3>
        {title} <span className="faint">{note}</span>
      </h3>
      <div className="cards">
        {unique(cards).map((id) => (
          <HeldCard key={id} hero={hero} id={id} holding={holding} copies={countOf(cards, id)} />
        ))}
      </div>
    </section>
  );
}

export function HeroSheet({ hero }: { hero: Hero }): ReactElement {
  const { scene } = usePlay();
  const sheet = scene.sheet(hero);
  const maxWounds = scene.rank(hero, 'maxWounds');
  const feats = scene.state.hands[hero.id];
  const familiars = scene.state.familiars.filter(({ owner }) => owner === hero.id);
  const slots = scene.rank(hero, 'packSlots');
  const packed = hero.pack.filter((id) => scene.item(id).kind !== 'carried').length;
  return (
    <div className="stack">
      <header className="sheet-head">
        <Portrait card={hero.card} size={76} />
        <div>
          <div className="sheet-stats">
            <Stat of="wounds" value={`${Math.max(0, woundsLeft(scene, hero))}/${maxWounds}`} />
            <Stat of="fatigue" value={`${hero.fatigue}/${scene.rank(hero, 'maxFatigue')}`} />
            <Stat of="armor" value={armorOf(scene, hero)} />
            <Stat of="speed" value={speedOf(scene, hero)} />
            <Traits dice={(type) => traitOf(scene, hero, type)} />
            <Stat of="conquest" value={conquestValue(scene, hero)} />
            {isCampaign(scene.state) ? (
              <Stat of="xp" value={xpOf(scene.state, hero.id)} />
            ) : (
              <Stat of="coins" value={hero.coins} />
            )}
          </div>
          {isCampaign(scene.state) && <TraitDice scene={scene} hero={hero} />}
          <p>
            <Explained text={rulesText(scene.content, sheet).join(' ')} /> <Origin origin={sheet.origin} />
          </p>
          <div className="chips">
            <Conditions figure={hero} />
          </div>
        </div>
      </header>
      <div className="shelves">
        <Shelf
          title="Equipped"
          note={hero.equipped.length === 0 ? 'nothing' : ''}
          hero={hero}
          cards={hero.equipped}
          holding="equipped"
        />
        <Shelf
          title="Pack"
          note={slots > BOTTOMLESS ? `${packed}, no limit` : `${packed} of ${slots}`}
          hero={hero}
          cards={hero.pack}
          holding="pack"
        />
        <Shelf title="Skills" hero={hero} cards={hero.skills} holding="known" />
        {hero.feats > 0 && (
          <Shelf
            title="Feats"
            note={feats ? '' : `${plural(hero.feats, 'card')}, face down`}
            hero={hero}
            cards={feats ?? []}
            holding="known"
          />
        )}
        {familiars.length > 0 && (
          <section className="shelf" aria-label="Familiars">
            <h3>Familiars</h3>
            <div className="cards">
              {familiars.map(({ id, card }) => (
                <GameCard key={id} id={card} />
              ))}
            </div>
          </section>
        )}
      </div>
    </div>
  );
}
