import type { ReactElement } from 'react';
import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { IconName } from '../../../art/icon-names';
import { capitalised } from '../../../ui/words';
import { CardFrame } from './CardFrame';
import { Explained } from './Explained';

export type CardEvent = Extract<DungeonEvent, { type: 'card' }>;

const DECK_ICONS: Readonly<Record<string, IconName>> = {
  dungeon: 'compass',
  door: 'wooden-door',
  event: 'scroll-unfurled',
  loot: 'open-treasure-chest',
  monster: 'fangs',
  objective: 'crowned-skull',
};

export const deckIcon = (deck: string): IconName => DECK_ICONS[deck] ?? 'pentacle';

/** One of the dungeon's own cards, as its event tells it. */
export function DungeonCard({ drawn }: { drawn: CardEvent }): ReactElement {
  const { name, deck, story, rules, origin } = drawn;
  return (
    <CardFrame
      name={name}
      icon={deckIcon(deck)}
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
