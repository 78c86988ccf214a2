import type { ReactElement, ReactNode } from 'react';
import { darkCardText } from '../../../../games/descent1/campaign/describe';
import type { Avatar, DarkCard, Plot } from '../../../../games/descent1/campaign/realm';
import { campaignOf, levelIndex } from '../../../../games/descent1/campaign/table';
import type { HeroCard } from '../../../../games/descent1/model/cards';
import { CATEGORIES, DISCIPLINES } from '../../../../games/descent1/model/keywords';
import { TREACHERY } from '../../../../games/descent1/model/overlord';
import { rankOf } from '../../../../games/descent1/rules/profile';
import { rulesText } from '../../../../games/descent1/text/cards';
import { describeRanks } from '../../../../games/descent1/text/ranks';
import { must } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import { Tip } from '../../../ui/Tip';
import { ChoiceButton } from '../bar/ChoiceButton';
import { emblemOf } from '../board/emblems';
import { type CardDressing, CardFrame } from '../cards/CardFrame';
import { Explained } from '../cards/Explained';
import { Stat, Traits } from '../cards/Stat';
import { DicePool } from '../dice/Die';
import { usePlay } from '../play/context';
import { isBarred, type Shown } from '../play/options';
import type { Deed } from './deeds';
import { realmContent } from './in-use';
import { darkPictureOf, pictureOf } from './looks';
import { priceInWords } from './words';

/** A lieutenant's figure at this campaign level, or an Avatar's, before any upgrade. */
export function VillainStats({ id }: { id: string }): ReactElement {
  const { content, state } = usePlay().scene;
  const { wounds, armor, speed, dice, gives } = rankOf(content, { card: id, master: true, grade: levelIndex(state) });
  return (
    <>
      <p className="card-stats">
        <Stat of="wounds" value={wounds[3]} />
        <Stat of="armor" value={armor} />
        <Stat of="speed" value={speed} />
        <DicePool dice={dice} />
      </p>
      <p>
        {capitalised(content.monsters[id]?.type ?? '')}. <Explained text={describeRanks(content, gives)} />.
      </p>
    </>
  );
}

/** The button under a card, with the reason spelled out if it is barred. */
export function Offer({ option, children }: { option: Shown; children: ReactNode }): ReactElement {
  return (
    <>
      <ChoiceButton option={option}>{children}</ChoiceButton>
      {isBarred(option) && <small>{option.reason}</small>}
    </>
  );
}

/** Dresses a card as something to buy. */
export function forSale(deed: Deed, verb = 'Buy'): CardDressing {
  return { dimmed: isBarred(deed), actions: <Offer option={deed}>{`${verb} for ${priceInWords(deed.action)}`}</Offer> };
}

/** An Avatar upgrade or a plot card. */
export function DarkCardFace({ id, ...dressing }: CardDressing & { id: string }): ReactElement {
  const { avatar, plot } = campaignOf(usePlay().scene.state);
  const { upgrades, plotCards } = realmContent.realm;
  const [upgrade, step] = [upgrades[id], plotCards[id]];
  const card = must<DarkCard>(upgrade ?? step, `the card ${id}`);
  return (
    <CardFrame
      name={card.name}
      origin={card.origin}
      icon={darkPictureOf(card, avatar ?? '', step ? (plot ?? '') : '')}
      suit={upgrade?.lieutenant ? 'monster' : 'dark'}
      kind={step ? 'Plot card' : upgrade?.lieutenant ? 'Lieutenant' : 'Avatar upgrade'}
      {...dressing}
    >
      {step && <p className="story">{step.story}</p>}
      {upgrade?.lieutenant && <VillainStats id={upgrade.lieutenant} />}
      <p>
        <Explained text={darkCardText(realmContent, card)} />
      </p>
    </CardFrame>
  );
}

export function AvatarCard({ avatar, ...dressing }: CardDressing & { avatar: Avatar }): ReactElement {
  const { id, name, origin, story, text, keep, monsterXp, treacheryXp, mostTreachery } = avatar;
  const { upgrades, places } = realmContent.realm;
  const own = Object.values(upgrades).filter((upgrade) => upgrade.avatar === id);
  return (
    <CardFrame
      name={name}
      origin={origin}
      icon={emblemOf(id).icon}
      suit="dark"
      kind={`Avatar of ${places[keep]?.name ?? ''}`}
      {...dressing}
    >
      <p className="story">{story}</p>
      <VillainStats id={id} />
      <p>
        <b>{text}</b>
      </p>
      <p>
        <b>XP for a grade:</b> {CATEGORIES.map((category) => `${category} ${monsterXp[category]}`).join(', ')}.{' '}
        <b>For treachery:</b>{' '}
        {TREACHERY.map((colour) => `${colour} ${treacheryXp[colour]} (up to ${mostTreachery[colour]})`).join(', ')}.
      </p>
      <p>
        <b>Own upgrades:</b> <DarkCardNames cards={own} />
      </p>
    </CardFrame>
  );
}

/** Each name gives its card's rules on hover. */
export function DarkCardNames({ cards }: { cards: readonly DarkCard[] }): ReactElement {
  return (
    <>
      {cards.map((card, index) => (
        <span key={card.id}>
          {index > 0 && ', '}
          <Tip tip={darkCardText(realmContent, card)} onTap>
            <span className="term" tabIndex={0}>
              {card.name}
            </span>
          </Tip>
        </span>
      ))}
    </>
  );
}

export function PlotFace({ plot, ...dressing }: CardDressing & { plot: Plot }): ReactElement {
  const { id, name, origin, text, opener, steps } = plot;
  return (
    <CardFrame name={name} origin={origin} icon={pictureOf(id, 'pentacle')} suit="dark" kind="Plot" {...dressing}>
      <p className="story">{opener.story}</p>
      {text && <p>{text}</p>}
      {[opener, ...steps].map((card) => (
        <p key={card.id}>
          <b>
            {card.name} ({card === opener ? 'at the start' : `${card.xp} XP`}).
          </b>{' '}
          <Explained text={darkCardText(realmContent, card)} />
        </p>
      ))}
    </CardFrame>
  );
}

export function PartyUpgradeCard({ id, ...dressing }: CardDressing & { id: string }): ReactElement {
  const { name, origin, text, tamalir } = must(realmContent.realm.partyUpgrades[id], `the upgrade ${id}`);
  return (
    <CardFrame
      name={name}
      origin={origin}
      icon={pictureOf(id, 'upgrade')}
      suit="story"
      kind={tamalir ? 'Tamalir upgrade' : 'Party upgrade'}
      {...dressing}
    >
      <p>{text}</p>
    </CardFrame>
  );
}

export function HeroFace({ hero, ...dressing }: CardDressing & { hero: HeroCard }): ReactElement {
  const skills = DISCIPLINES.filter((name) => hero.skills[name] > 0).map((name) => `${hero.skills[name]} ${name}`);
  return (
    <CardFrame
      name={hero.name}
      origin={hero.origin}
      icon={emblemOf(hero.id).icon}
      suit="wizardry"
      kind={skills.join(', ')}
      {...dressing}
    >
      <p className="card-stats hero">
        <Stat of="wounds" value={hero.wounds} />
        <Stat of="fatigue" value={hero.fatigue} />
        <Stat of="armor" value={hero.armor} />
        <Stat of="speed" value={hero.speed} />
        <Traits dice={(type) => hero.traits[type]} />
        <Stat of="conquest" value={hero.conquest} />
      </p>
      <p>
        <Explained text={rulesText(realmContent, hero).join(' ')} />
      </p>
    </CardFrame>
  );
}
