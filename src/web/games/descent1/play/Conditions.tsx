import type { CSSProperties, ReactElement } from 'react';
import type { Card } from '../../../../games/descent1/model/cards';
import { EFFECTS } from '../../../../games/descent1/model/keywords';
import type { Figure } from '../../../../games/descent1/model/state';
import { cardById } from '../../../../games/descent1/text/cards';
import { Icon } from '../../../art/Icon';
import { Tip } from '../../../ui/Tip';
import { type Emblem, emblemOf } from '../board/emblems';
import { loadsOf } from '../board/layout';
import { statesOf } from '../board/states';
import { CardTip } from '../cards/CardTip';
import { lookOf } from '../cards/looks';
import { usePlay } from './context';

const BOON_HUE = 45;
const DARK_HUE = 272;

function Chip({ card, emblem, count = 1 }: { card: Card; emblem: Emblem; count?: number }): ReactElement {
  return (
    <Tip tip={<CardTip card={card} />} side="right" onTap>
      <span className="chip" style={{ '--hue': emblem.hue } as CSSProperties}>
        <Icon name={emblem.icon} />
        {card.name}
        {count > 1 && ` ${count}`}
      </span>
    </Tip>
  );
}

/** A figure's order, lingering effects, loads, dark relics, potion and boons. */
export function Conditions({ figure }: { figure: Figure }): ReactElement {
  const { scene } = usePlay();
  const { content } = scene;
  const hero = figure.kind === 'hero' ? figure : undefined;
  const boons = [
    ...(hero ? loadsOf(scene, hero) : []),
    ...(hero?.equipped.filter((id) => scene.item(id).deck === 'dark-relic') ?? []),
    ...(hero?.potion ? [hero.potion] : []),
    ...figure.boons.map((boon) => boon.card),
  ];
  return (
    <>
      {statesOf(scene, figure).map(({ name, text, icon, hue }) => (
        <Tip key={name} tip={text} side="right" onTap>
          <span className="chip" style={{ '--hue': hue } as CSSProperties}>
            <Icon name={icon} />
            {name}
          </span>
        </Tip>
      ))}
      {hero?.order && <Chip card={content.orders[hero.order]} emblem={emblemOf(hero.order)} />}
      {EFFECTS.filter((effect) => figure.tokens[effect]).map((effect) => (
        <Chip key={effect} card={content.effects[effect]} emblem={emblemOf(effect)} count={figure.tokens[effect]} />
      ))}
      {boons.map((id, index) => {
        const card = cardById(content, id);
        return (
          card && (
            <Chip
              key={index}
              card={card}
              emblem={{ icon: lookOf(id).icon, hue: content.items[id]?.deck === 'dark-relic' ? DARK_HUE : BOON_HUE }}
            />
          )
        );
      })}
    </>
  );
}
