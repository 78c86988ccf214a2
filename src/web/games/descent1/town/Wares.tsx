import type { ReactElement } from 'react';
import type { Action } from '../../../../games/descent1/model/actions';
import type { Content } from '../../../../games/descent1/model/cards';
import { ATTACK_TYPES, TIERS } from '../../../../games/descent1/model/keywords';
import type { Hero } from '../../../../games/descent1/model/state';
import { traitOf } from '../../../../games/descent1/rules/stats';
import { maxBy } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import { type Tab, Tabs } from '../../../ui/Tabs';
import { ChoiceButton } from '../bar/ChoiceButton';
import { CardFrame } from '../cards/CardFrame';
import { GameCard } from '../cards/GameCard';
import { ATTACK_ICONS, DISCIPLINE_ICONS, type Look } from '../cards/looks';
import { usePlay } from '../play/context';
import { isBarred, isWare, type Shown } from '../play/options';

const STALLS = ['Melee', 'Ranged', 'Magic', 'Armor', 'Potions', 'Other', 'Treasure', 'Training'] as const;

function stallOf(content: Content, action: Action): (typeof STALLS)[number] {
  if (action.type !== 'buy') return action.type === 'buy-treasure' ? 'Treasure' : 'Training';
  const item = content.items[action.item];
  if (TIERS.some((tier) => tier === item?.deck)) return 'Treasure';
  if (item?.weapon) return ({ melee: 'Melee', ranged: 'Ranged', magic: 'Magic' } as const)[item.weapon.type];
  if (item?.kind === 'armor' || item?.kind === 'shield') return 'Armor';
  return item?.kind === 'potion' ? 'Potions' : 'Other';
}

/** A card's face for what is bought unseen, or is no card at all. */
function serviceOf(action: Action): (Look & { name: string; text: string }) | undefined {
  switch (action.type) {
    case 'buy-treasure':
      return {
        name: `${capitalised(action.tier)} treasure`,
        text: `Draw a card from the ${action.tier} deck.`,
        icon: 'locked-chest',
        suit: action.tier,
        kind: 'Market',
      };
    case 'buy-skill':
      return {
        name: `${capitalised(action.discipline)} skill`,
        text: `Draw a card from the ${action.discipline} skills.`,
        icon: DISCIPLINE_ICONS[action.discipline],
        suit: action.discipline,
        kind: 'Training',
      };
    case 'train':
      return {
        name: `${capitalised(action.trait)} training`,
        text: `One more power die on ${action.trait} attacks.`,
        icon: ATTACK_ICONS[action.trait],
        suit: 'shop',
        kind: 'Training',
      };
    default:
      return undefined;
  }
}

function Ware({ option }: { option: Shown }): ReactElement | undefined {
  const { scene } = usePlay();
  const { action } = option;
  const actions = (
    <>
      <ChoiceButton option={option} icon="two-coins">
        Buy{'coins' in action && ` for ${action.coins}`}
      </ChoiceButton>
      {isBarred(option) && <small>{option.reason}</small>}
    </>
  );
  const dressing = { dimmed: isBarred(option), actions };
  if (action.type === 'buy') {
    const stock = scene.state.shop[action.item];
    return <GameCard id={action.item} stamp={stock ? `${stock} left` : undefined} {...dressing} />;
  }
  const service = serviceOf(action);
  return (
    service && (
      <CardFrame {...service} {...dressing}>
        <p>{service.text}</p>
      </CardFrame>
    )
  );
}

const coinsOf = ({ action }: Shown): number => ('coins' in action ? (action.coins ?? 0) : 0);

/** What the town sells, by stall. A ware keeps its place whether or not it can be bought. */
export function Wares({ hero, more = [] }: { hero: Hero; more?: readonly Tab[] }): ReactElement {
  const { scene, options } = usePlay();
  const wares = options.filter(isWare).sort((a, b) => coinsOf(a) - coinsOf(b) || a.key.localeCompare(b.key));
  const tabs = STALLS.flatMap((name) => {
    const onSale = wares.filter(({ action }) => stallOf(scene.content, action) === name);
    const content = (
      <div className="cards">
        {onSale.map((option) => (
          <Ware key={option.key} option={option} />
        ))}
      </div>
    );
    return onSale.length > 0 ? { name, content } : [];
  });
  const bestTrait = maxBy(ATTACK_TYPES, (type) => traitOf(scene, hero, type));
  const hasFinds = wares.some(({ action }) => action.type === 'buy' && stallOf(scene.content, action) === 'Treasure');
  const first = hasFinds ? 'Treasure' : capitalised(bestTrait ?? '');
  return <Tabs key={hero.id} label="Stalls" tabs={[...tabs, ...more]} first={first} />;
}
