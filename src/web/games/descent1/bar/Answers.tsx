import { type ReactElement, useState } from 'react';
import { cardById } from '../../../../games/descent1/text/cards';
import { Button } from '../../../ui/Button';
import { isOutdoors } from '../board/states';
import { CardTip } from '../cards/CardTip';
import { lookOf } from '../cards/looks';
import { BotButtons } from '../overlord/BotButtons';
import { usePlay } from '../play/context';
import { ALLY_ORDERS, type Group, isBarred, isFree, isWare, type Shown } from '../play/options';
import { BarButton } from './BarButton';
import { Weapons } from './Weapons';

const MOST_BUTTONS = 9;
const MOST_SPENDS = 5;

/** The first few buttons, the suggested one always among them, and the rest on request. */
export function Buttons({ options }: { options: readonly Shown[] }): ReactElement {
  const { suggested } = usePlay();
  const [all, setAll] = useState(false);
  const most = options.some(({ action }) => action.type === 'spend') ? MOST_SPENDS : MOST_BUTTONS;
  const isFirst = (option: Shown, index: number): boolean =>
    index < most || option.key === suggested || option.action.type === 'add-die';
  const shown = all || options.length <= most + 1 ? options : options.filter(isFirst);
  return (
    <>
      {shown.map((option) => (
        <BarButton key={option.key} option={option} />
      ))}
      {shown.length < options.length && (
        <Button tone="quiet" onClick={() => setAll(true)}>
          {options.length - shown.length} more…
        </Button>
      )}
    </>
  );
}

function GroupButton({ group }: { group: Group }): ReactElement {
  const { scene, openGroup } = usePlay();
  const card = cardById(scene.content, group.id);
  const [first] = group.options;
  return (
    <Button
      icon={card ? lookOf(card.id).icon : 'flying-flag'}
      tip={card && <CardTip card={card} />}
      barred={first && isBarred(first) ? first.reason : undefined}
      onClick={() => openGroup(group.id)}
    >
      {group.id === ALLY_ORDERS ? 'Order an ally' : (card?.name ?? first?.label)}…
    </Button>
  );
}

/** The few buttons that answer the open decision, beside what the board, the cards and the dice offer. */
export function Answers(): ReactElement {
  const { scene, decision, options, layout, suggested, actor, show, setTrading } = usePlay();
  const free = decision !== undefined && isFree(decision.topic);
  // There is no glyph in the open, so a dimmed way to town would only be clutter.
  const unlisted = ['attack-space', ...(isOutdoors(scene.state) ? ['to-town'] : [])];
  const buttons = layout.buttons.filter(({ action }) => !unlisted.includes(action.type));
  const isListed = (option: Shown): boolean =>
    [buttons, layout.closing, ...layout.cards.map((cards) => cards.options)].some((list) => list.includes(option));
  // A question about the board still gets its suggested answer as a button.
  const advice = free ? [] : options.filter((option) => option.key === suggested && !isListed(option));
  const isOffBoard = (group: Group): boolean => group.options.some((option) => !layout.board.includes(option));
  const isOutfit = decision?.topic === 'outfit';
  return (
    <>
      <Buttons options={[...advice, ...buttons]} />
      {layout.groups.filter(isOffBoard).map((group) => (
        <GroupButton key={group.id} group={group} />
      ))}
      <Weapons />
      <BotButtons />
      {(isOutfit || options.some(isWare)) && (
        <Button icon="two-coins" onClick={() => setTrading(true)}>
          Back to the shop
        </Button>
      )}
      {decision?.topic === 'turn' && actor && (
        <Button icon="knapsack" onClick={() => show({ type: 'sheet', figure: actor.id })}>
          Gear
        </Button>
      )}
    </>
  );
}
