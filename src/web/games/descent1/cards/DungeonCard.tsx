import type { ReactElement } from 'react';
import type { DungeonEvent } from '../../../../games/descent1/model/events';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import { capitalised } from '../../../../kernel/words';
import type { IconName } from '../../../art/icon-names';
import { emblemOf } from '../board/emblems';
import { content } from '../in-use';
import { OverlordCardFace } from '../overlord/OverlordCardFace';
import { CardFrame } from './CardFrame';
import { Explained } from './Explained';

export type CardEvent = Extract<DungeonEvent, { type: 'card' }>;

const DECK_ICONS: Readonly<Record<string, IconName>> = {
  area: 'compass',
  dungeon: 'compass',
  door: 'wooden-door',
  event: 'scroll-unfurled',
  loot: 'open-treasure-chest',
  monster: 'fangs',
  objective: 'crowned-skull',
  story: 'open-book',
  incident: 'crossed-swords',
  location: 'forest',
  level: 'stairs',
  rumor: 'beer-stein',
};

export const deckIcon = (deck: string): IconName => DECK_ICONS[deck] ?? 'pentacle';

/** One of the dungeon's own cards, as its event tells it. */
export function DungeonCard({ drawn }: { drawn: CardEvent }): ReactElement {
  const { name, deck, story, rules, origin } = drawn;
  const played = deck === OVERLORD ? content.overlordCards[drawn.card] : undefined;
  if (played) return <OverlordCardFace card={played} />;
  return (
    <CardFrame
      name={name}
      icon={deck === 'avatar' || deck === 'lieutenant' ? emblemOf(drawn.card).icon : deckIcon(deck)}
      suit={DECK_ICONS[deck] ? deck : 'dark'}
      kind={`${capitalised(deck.replaceAll('-', ' '))} card`}
      origin={origin}
    >
      {story && <p className="story">{story}</p>}
      {rules
        .split('\n')
        .filter(Boolean)
        .map((line, index) => (
          <p key={index}>
            <Explained text={line} />
          </p>
        ))}
    </CardFrame>
  );
}
