import type { ReactElement, ReactNode } from 'react';
import { locationLaw } from '../../../../games/descent1/campaign/cards/locations';
import { incidentText } from '../../../../games/descent1/campaign/describe';
import type { Draft } from '../../../../games/descent1/campaign/setup/draft';
import type { IconName } from '../../../art/icon-names';
import { ChoiceButton } from '../bar/ChoiceButton';
import { type CardDressing, CardFrame } from '../cards/CardFrame';
import { deckIcon } from '../cards/DungeonCard';
import { Explained } from '../cards/Explained';
import { GameCard } from '../cards/GameCard';
import { Portrait } from '../cards/Portrait';
import { usePlay } from '../play/context';
import { cardOf, type Shown } from '../play/options';
import { AvatarCard, forSale, HeroFace, PartyUpgradeCard, PlotFace } from './cards';
import { deedsAmong } from './deeds';
import { ChoiceButtons, Hall } from './Hall';
import { realmContent } from './in-use';

interface Picking {
  title: string;
  icon: IconName;
  dark?: boolean;
  /** The card that an option is, if it is one. */
  face: (option: Shown, dressing: CardDressing) => ReactNode;
}

const { avatars, plots, incidents } = realmContent.realm;

const groundText = (file: string): string =>
  realmContent.laws[locationLaw(file.replace('locations/', ''))]?.text ?? 'This ground has no rule of its own.';

/** The questions that are answered by taking one of some cards, by topic. */
const PICKS: Readonly<Partial<Record<string, Picking>>> = {
  draft: {
    title: 'Draft the party',
    icon: 'three-friends',
    face(option, dressing) {
      const hero = realmContent.heroes[cardOf(option) ?? ''];
      return hero && <HeroFace key={option.key} hero={hero} {...dressing} />;
    },
  },
  'first-skill': {
    title: 'A first skill',
    icon: 'spell-book',
    face: (option, dressing) => <GameCard key={option.key} id={cardOf(option) ?? ''} {...dressing} />,
  },
  avatar: {
    title: 'Choose your Avatar',
    icon: 'overlord-helm',
    dark: true,
    face: ({ key }, dressing) => avatars[key] && <AvatarCard key={key} avatar={avatars[key]} {...dressing} />,
  },
  plot: {
    title: 'Choose your plot',
    icon: 'evil-book',
    dark: true,
    face: ({ key }, dressing) => plots[key] && <PlotFace key={key} plot={plots[key]} {...dressing} />,
  },
  'big-trouble': {
    title: 'Big Trouble',
    icon: 'hazard-sign',
    dark: true,
    face({ key, label }, dressing) {
      const incident = incidents[key];
      return (
        <CardFrame
          key={key}
          name={label}
          icon={deckIcon(incident ? 'incident' : 'location')}
          suit="monster"
          kind={incident ? 'Incident' : 'Location'}
          {...dressing}
        >
          <p>
            <Explained text={incident ? incidentText(realmContent, incident) : groundText(key)} />
          </p>
        </CardFrame>
      );
    },
  },
  'party-upgrade': {
    title: 'Tamalir’s upgrades',
    icon: 'castle',
    face: (option) =>
      deedsAmong([option]).map((deed) => (
        <PartyUpgradeCard key={deed.key} id={deed.action.card ?? ''} {...forSale(deed)} />
      ))[0],
  },
};

export const isPick = (topic: string): boolean => PICKS[topic] !== undefined;

export function Picks(): ReactElement | null {
  const { scene, decision, options, actor } = usePlay();
  const pick = PICKS[decision?.topic ?? ''];
  if (!decision || !pick) return null;
  const { face, ...hall } = pick;
  const faces = options.map((option) =>
    face(option, {
      actions: (
        <ChoiceButton option={option} aria-label={`Choose ${option.label}`}>
          Choose
        </ChoiceButton>
      ),
    }),
  );
  const drafted = scene.state.phases.flatMap((phase) => (phase.type === 'draft' ? (phase as Draft).party : []));
  const sheet = decision.topic === 'first-skill' ? realmContent.heroes[actor?.card ?? ''] : undefined;
  return (
    <Hall
      {...hall}
      className={`picks ${decision.topic}`}
      header={drafted.map((card) => card && <Portrait key={card} card={card} size={44} />)}
      note={decision.topic === 'party-upgrade' ? `${decision.prompt} Each hero pays the XP.` : decision.prompt}
      buttons={<ChoiceButtons options={options.filter((_, index) => !faces[index])} />}
    >
      <div className="cards">
        {sheet && <HeroFace hero={sheet} />}
        {faces}
      </div>
    </Hall>
  );
}
