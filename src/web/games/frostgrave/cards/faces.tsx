import type { ReactElement } from 'react';
import { gearCard, profileCard } from '../../../../games/frostgrave/campaign/band';
import type { Holding } from '../../../../games/frostgrave/campaign/bases';
import { itemName } from '../../../../games/frostgrave/campaign/items';
import { schoolName } from '../../../../games/frostgrave/campaign/schools';
import type { Item, Stats } from '../../../../games/frostgrave/model/warband';
import { must } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import { Tip } from '../../../ui/Tip';
import { content } from '../in-use';
import { effectText, gearText, itemText, profileText, spellReach, spellText } from '../text/cards';
import { type Dressing, Frame } from './Frame';
import { effectIcon, gearIcon, holdingIcon, profileIcon, spellIcon } from './icons';
import { StatLine } from './StatLine';

/** `number` is one caster's casting number, in place of the base number. */
export function SpellFace({ id, number, ...dressing }: Dressing & { id: string; number?: number }): ReactElement {
  const card = must(content.spells[id], `the spell ${id}`);
  const needed = number ?? card.number;
  const seal = (
    <Tip tip={`The casting roll must reach ${needed}. The spell’s base number is ${card.number}.`} onTap>
      <span className="frost-seal">{needed}</span>
    </Tip>
  );
  return (
    <Frame
      {...dressing}
      name={card.name}
      origin={card.origin}
      icon={spellIcon(id)}
      suit={card.school}
      kind={schoolName(card.school)}
      seal={seal}
      lines={spellText(card)}
    >
      <p className="frost-reach">{spellReach(card)}</p>
    </Frame>
  );
}

export function GearFace({ item, ...dressing }: Dressing & { item: Item }): ReactElement {
  const card = gearCard(content, item.id);
  return (
    <Frame
      {...dressing}
      name={itemName(content, item)}
      origin={card.origin}
      icon={gearIcon(card.id)}
      suit={card.enchanted ? 'item' : card.kind}
      kind={card.kind === 'item' ? 'Magic item' : capitalised(card.kind)}
      lines={[...gearText(card), ...itemText(item)]}
    />
  );
}

/** `name` and `stats` are one figure's, in place of the profile's. */
export function ProfileFace(props: Dressing & { id: string; name?: string; stats?: Stats }): ReactElement {
  const { id, name, stats, ...dressing } = props;
  const card = profileCard(content, id);
  return (
    <Frame
      {...dressing}
      name={name ?? card.name}
      origin={card.origin}
      icon={profileIcon(id)}
      suit={card.kind}
      kind={name ? card.name : capitalised(card.kind)}
      lines={profileText(card)}
    >
      <StatLine stats={stats ?? card.stats} />
    </Frame>
  );
}

export function EffectFace({ id, ...dressing }: Dressing & { id: string }): ReactElement {
  const card = must(content.effects[id], `the effect ${id}`);
  return (
    <Frame
      {...dressing}
      name={card.name}
      origin={card.origin}
      icon={effectIcon(id)}
      suit={content.spells[id]?.school ?? card.kind}
      kind={capitalised(card.kind)}
      lines={effectText(card)}
    />
  );
}

export function HoldingFace({ holding, ...dressing }: Dressing & { holding: Holding }): ReactElement {
  const { id, name, origin, price, text } = holding;
  return (
    <Frame
      {...dressing}
      name={name}
      origin={origin}
      icon={holdingIcon(id)}
      suit="holding"
      kind={price > 0 ? 'Resource' : 'Base'}
      lines={[text]}
    />
  );
}
