import { type ReactElement, useState } from 'react';
import type { Hero } from '../../../../games/descent1/model/state';
import { Button } from '../../../ui/Button';
import { ChoiceButton } from '../bar/ChoiceButton';
import { GameCard } from '../cards/GameCard';
import { type Play, usePlay } from '../play/context';
import { cardOf, isFree, isWare, type Shown } from '../play/options';

export type Holding = 'equipped' | 'pack' | 'known';

/** What cannot be meant for a card that is held this way, though it names another copy. */
const OUT_OF_PLACE: Record<Holding, readonly string[]> = {
  equipped: ['equip', 'take'],
  pack: ['stow', 'drink', 'use', 'attack', 'take'],
  known: [],
};

/** The card is in view, so its buttons need not name it. */
function shortLabel({ action, label }: Shown, { scene }: Play): string {
  switch (action.type) {
    case 'equip':
      return 'Equip';
    case 'stow':
      return 'Pack';
    case 'drop':
      return 'Drop';
    case 'drink':
      return 'Drink';
    case 'card':
      return 'Swap for a new draw';
    case 'sell':
      return `Sell for ${action.coins}`;
    case 'give':
      return `To ${scene.nameOf(scene.hero(action.to))}`;
    default:
      return label;
  }
}

/** A card that a hero holds, over what can be done with it now. */
export function HeldCard(props: { hero: Hero; id: string; holding: Holding; copies: number }): ReactElement {
  const { hero, id, holding, copies } = props;
  const play = usePlay();
  const { decision, layout, choose, openGroup, show, setTrading } = play;
  const hasBoard = play.scene.state.map.areas.length > 0 && decision?.topic !== 'town';
  const [giving, setGiving] = useState(false);
  const isAsked = decision !== undefined && play.actor?.id === hero.id && isFree(decision.topic);
  const group = isAsked && hasBoard && holding !== 'pack' ? layout.groups.find((cards) => cards.id === id) : undefined;
  const options = (isAsked ? play.options : []).filter(
    (option) =>
      cardOf(option) === id &&
      !isWare(option) &&
      option.action.type !== 'overland' &&
      !OUT_OF_PLACE[holding].includes(option.action.type) &&
      !group?.options.includes(option),
  );
  const exhausted = holding !== 'pack' && hero.exhausted.includes(id);
  // Using a card acts on the board, so the sheet gets out of the way.
  const act = ({ key, action }: Shown): void => {
    if (hasBoard && (action.type === 'use' || action.type === 'attack')) show(undefined);
    choose(key);
  };
  const aim = (): void => {
    show(undefined);
    setTrading(false);
    openGroup(id);
  };
  const gifts = options.filter(({ action }) => action.type === 'give');
  const giftsFolded = gifts.length > 1 && !giving;
  const buttons = options
    .filter((option) => !giftsFolded || !gifts.includes(option))
    .map((option) => (
      <ChoiceButton key={option.key} option={option} size="small" aria-label={option.label} onClick={() => act(option)}>
        {shortLabel(option, play)}
      </ChoiceButton>
    ));
  if (giftsFolded)
    buttons.push(
      <Button key="give" size="small" onClick={() => setGiving(true)}>
        Give…
      </Button>,
    );
  if (group)
    buttons.unshift(
      <Button key="aim" size="small" onClick={aim}>
        Use…
      </Button>,
    );
  const stamp = [copies > 1 && `×${copies}`, exhausted && 'Exhausted'].filter(Boolean).join(' ');
  return <GameCard id={id} stamp={stamp} dimmed={exhausted} actions={buttons.length > 0 && buttons} />;
}
