import type { ReactElement } from 'react';
import type { Action } from '../../../../games/descent1/model/actions';
import type { Card } from '../../../../games/descent1/model/cards';
import { cardById } from '../../../../games/descent1/text/cards';
import type { IconName } from '../../../art/icon-names';
import { emblemOf } from '../board/emblems';
import { CardTip } from '../cards/CardTip';
import { lookOf } from '../cards/looks';
import { usePlay } from '../play/context';
import { cardOf, type Shown } from '../play/options';
import { ChoiceButton } from './ChoiceButton';

const ICONS: Readonly<Record<string, IconName>> = {
  run: 'run',
  battle: 'crossed-swords',
  advance: 'swordman',
  'ready-move': 'footprint',
  'ready-attack': 'crosshair',
  begin: 'knapsack',
  'to-town': 'village',
  shop: 'two-coins',
  'add-die': 'rolling-dices',
  attack: 'crossed-swords',
};

/** The damage of one way to spend a roll and, if several figures are caught, what each one takes. */
function SpendResult({ spend }: { spend: Extract<Action, { type: 'spend' }> }): ReactElement {
  const { scene } = usePlay();
  const shares = scene.figures
    .filter(({ id }) => id in spend.wounds)
    .map((figure) => `${scene.nameOf(figure)} ${spend.wounds[figure.id] ?? 0}`);
  return <small>{[`${spend.damage} damage`, ...(shares.length > 1 ? [shares.join(', ')] : [])].join(': ')}</small>;
}

/** An option in the bar, with an icon, and the rules of the card behind it on hover. */
export function BarButton({ option }: { option: Shown }): ReactElement {
  const { content } = usePlay().scene;
  const { action, label } = option;
  if (action.type === 'spend' && action.hit)
    return (
      <ChoiceButton option={option}>
        <span className="two-lines">
          {label}
          <SpendResult spend={action} />
        </span>
      </ChoiceButton>
    );

  const id = cardOf(option);
  let card: Card | undefined = id === undefined ? undefined : cardById(content, id);
  let icon = card ? lookOf(card.id).icon : ICONS[action.type === 'declare' ? action.action : action.type];
  if (action.type === 'order') {
    card = content.orders[action.order];
    icon = emblemOf(action.order).icon;
  }
  return <ChoiceButton option={option} icon={icon} tip={card && <CardTip card={card} />} />;
}
