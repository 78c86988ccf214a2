import type { ReactElement } from 'react';
import type { Action } from '../../../../games/descent1/model/actions';
import { DARK_GLYPHS } from '../../../../games/descent1/model/overlord';
import type { ActionName, HalfAction } from '../../../../games/descent1/model/state';
import { darkGlyphs } from '../../../../games/descent1/overlord/glyphs';
import { cardOf as overlordCard } from '../../../../games/descent1/overlord/table';
import { ACTIONS } from '../../../../games/descent1/rules/declaring';
import { speedOf } from '../../../../games/descent1/rules/stats';
import { cardById } from '../../../../games/descent1/text/cards';
import { capitalised, plural } from '../../../../kernel/words';
import type { IconName } from '../../../art/icon-names';
import { CardTip } from '../cards/CardTip';
import { lookOf } from '../cards/looks';
import { GLYPH_ICONS, overlordLookOf } from '../overlord/looks';
import { OverlordCardTip } from '../overlord/OverlordCardFace';
import { usePlay } from '../play/context';
import { cardOf, isFree, type Shown } from '../play/options';
import { ChoiceButton } from './ChoiceButton';

const ICONS: Readonly<Record<string, IconName>> = {
  run: 'run',
  battle: 'crossed-swords',
  advance: 'swordman',
  'ready-move': 'footprint',
  'ready-attack': 'crosshair',

  'to-town': 'village',
  shop: 'two-coins',
  take: 'grab',
  'add-die': 'rolling-dices',
  attack: 'crossed-swords',
  activate: 'fangs',
};

/** The damage of one way to spend a roll and, if several figures are caught, what each one takes. */
function SpendResult({ spend }: { spend: Extract<Action, { type: 'spend' }> }): ReactElement {
  const { scene } = usePlay();
  const shares = scene.figures
    .filter(({ id }) => id in spend.wounds)
    .map((figure) => `${scene.nameOf(figure)} ${spend.wounds[figure.id] ?? 0}`);
  return <small>{[`${spend.damage} damage`, ...(shares.length > 1 ? [shares.join(', ')] : [])].join(': ')}</small>;
}

function DeclareButton({ option, action }: { option: Shown; action: ActionName | HalfAction }): ReactElement {
  const { scene, actor } = usePlay();
  const { moves, attacks, orders } = ACTIONS[action];
  const movement = actor ? moves * speedOf(scene, actor) + scene.rank(actor, 'movement') : 0;
  const gives = [movement > 0 && `${movement} move`, attacks > 0 && plural(attacks, 'attack'), orders > 0 && 'order'];
  return (
    <ChoiceButton option={option} icon={ICONS[action]}>
      <span className="two-lines">
        {option.label}
        <small>{gives.filter(Boolean).join(', ')}</small>
      </span>
    </ChoiceButton>
  );
}

function OverlordCardButton({ option, card: id }: { option: Shown; card: string }): ReactElement {
  const { scene, decision } = usePlay();
  const card = overlordCard(scene, id);
  const words = option.action.type === 'play' ? `Play ${option.label}` : option.label;
  return (
    <ChoiceButton option={option} icon={overlordLookOf(card).icon} tip={<OverlordCardTip card={card} />}>
      {decision?.topic === 'overlord-react' ? (
        <span className="two-lines gist">
          {words}
          <small>{card.text}</small>
        </span>
      ) : (
        words
      )}
    </ChoiceButton>
  );
}

/** An option in the bar, with an icon, and the rules of the card behind it on hover. */
export function BarButton({ option }: { option: Shown }): ReactElement {
  const { scene, actor, options, decision, suggested } = usePlay();
  const { action, label } = option;
  if (action.type === 'declare') return <DeclareButton option={option} action={action.action} />;
  if (action.type === 'begin' && options.some((other) => other.action.type === 'declare'))
    return (
      <ChoiceButton option={option} icon="knapsack" tone="plain" tip="Start the turn without declaring yet.">
        <span className="two-lines">
          Prepare<small>gear, cards</small>
        </span>
      </ChoiceButton>
    );
  if (action.type === 'spend' && action.hit)
    return (
      <ChoiceButton option={option}>
        <span className="two-lines">
          {label}
          <SpendResult spend={action} />
        </span>
      </ChoiceButton>
    );

  if (action.type === 'play' || action.type === 'discard')
    return <OverlordCardButton option={option} card={action.card} />;
  const glyph = decision?.topic === 'dark-glyph' ? DARK_GLYPHS.find((dark) => dark === option.key) : undefined;
  if (glyph) return <ChoiceButton option={option} icon={GLYPH_ICONS[glyph]} tip={darkGlyphs[glyph].text} />;
  if ((action.type === 'cell' || action.type === 'spawn') && option.key === suggested)
    return <ChoiceButton option={option}>The marked space</ChoiceButton>;

  const card =
    action.type === 'order' ? scene.content.orders[action.order] : cardById(scene.content, cardOf(option) ?? '');
  const target = 'figure' in action ? scene.figure(action.figure) : undefined;
  const targetName = target && scene.nameOf(target);
  // A hero's own ability is labelled with the hero's name, which the bar already shows.
  const deed = card && card.id === actor?.card ? capitalised(label.replace(`${card.name}: `, '')) : label;
  const words = `${deed}${targetName && !label.includes(targetName) ? ` → ${targetName}` : ''}`;
  // A reaction is asked out of the blue, so its button says what the card does.
  const gist = action.type === 'use' && decision && !isFree(decision.topic) ? card?.text : undefined;
  if (action.type === 'drink' && card)
    return (
      <ChoiceButton option={option} icon={lookOf(card.id).icon} tip={<CardTip card={card} />} aria-label={label}>
        {card.name.replace(/ Potion$/, '')}
      </ChoiceButton>
    );
  return (
    <ChoiceButton
      option={option}
      icon={card ? lookOf(card.id).icon : ICONS[action.type]}
      tip={card && <CardTip card={card} />}
    >
      {gist ? (
        <span className="two-lines gist">
          {words}
          <small>{gist}</small>
        </span>
      ) : (
        words
      )}
    </ChoiceButton>
  );
}
