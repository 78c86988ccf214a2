import type { ReactElement } from 'react';
import { lieutenantOf, placeOf } from '../../../../games/descent1/campaign/realm';
import { campaignOf } from '../../../../games/descent1/campaign/table';
import type { OverlandAction } from '../../../../games/descent1/model/actions';
import { unique } from '../../../../kernel/lists';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { Button } from '../../../ui/Button';
import { Buttons } from '../bar/Answers';
import { Bar } from '../bar/Bar';
import { ChoiceButton } from '../bar/ChoiceButton';
import { Portrait } from '../cards/Portrait';
import { usePlay } from '../play/context';
import { isBarred, isFree } from '../play/options';
import { awaitingOrders, type Deed, deedsAmong, purchasesAmong } from './deeds';

const DEED_ICONS: Readonly<Partial<Record<OverlandAction['does'], IconName>>> = {
  travel: 'boot-prints',
  train: 'target-dummy',
  enter: 'dungeon-gate',
  attack: 'crossed-swords',
  besiege: 'trebuchet',
  'pick-up': 'grab',
  'put-down': 'locked-chest',
  'site-rumor': 'beer-stein',
  'plot-card': 'pentacle',
};

const HINTS: Readonly<Partial<Record<string, string>>> = {
  'party-week': 'Pick a lit place to travel there.',
  onward: 'Pick a lit place to go on.',
  'site-rumor': 'Pick a lit dungeon.',
  temple: 'Pick a lit ruin.',
};

interface OverlandBarProps {
  lieutenant: string | undefined;
  onLieutenant: (id: string) => void;
  onArmoury: () => void;
}

function Orders({ lieutenant, onLieutenant, onArmoury }: OverlandBarProps): ReactElement {
  const { scene, options } = usePlay();
  const waiting = awaitingOrders(options);
  const affordable = purchasesAmong(options).filter((deed) => !isBarred(deed)).length;
  return (
    <>
      {Object.keys(campaignOf(scene.state).lieutenants).map((id) => (
        <Button
          key={id}
          aria-pressed={id === lieutenant}
          aria-label={lieutenantOf(scene, id).name}
          tip={`${lieutenantOf(scene, id).name} ${waiting.includes(id) ? 'awaits an order' : 'has had this week’s order'}.`}
          onClick={() => onLieutenant(id)}
        >
          <Portrait card={id} size={28} rank="master" />
          {id === lieutenant && lieutenantOf(scene, id).name}
          {!waiting.includes(id) && <Icon name="check-mark" />}
        </Button>
      ))}
      <Button icon="upgrade" onClick={onArmoury}>
        Upgrades {affordable > 0 && <small>{affordable} affordable</small>}
      </Button>
    </>
  );
}

function HeroButtons(): ReactElement {
  const { scene, decisions, show } = usePlay();
  return (
    <>
      {scene.state.heroes
        .filter(({ id }) => decisions.some(({ seat }) => seat === id))
        .map((hero) => (
          <Button key={hero.id} icon="knapsack" onClick={() => show({ type: 'sheet', figure: hero.id })}>
            {scene.nameOf(hero)}
          </Button>
        ))}
    </>
  );
}

/** The question on the overland map. Places are picked on the map, purchases in their screen and gear on a sheet. */
export function OverlandBar(orders: OverlandBarProps): ReactElement {
  const { scene, decision, options, layout, suggested } = usePlay();
  const { topic = '' } = decision ?? {};
  const purchases = purchasesAmong(options);
  const isListed = (deed: Deed): boolean => {
    const { does, place, lieutenant } = deed.action;
    if (purchases.includes(deed) || does === 'march') return false;
    if (topic === 'dark-week') return lieutenant === orders.lieutenant;
    const isOnMap = topic in HINTS && place !== undefined && place !== campaignOf(scene.state).party;
    return !isOnMap || deed.key === suggested;
  };
  const plain = isFree(topic)
    ? []
    : [...layout.buttons, ...layout.board].filter(({ action }) => action.type !== 'overland');
  const answers = (
    <>
      {topic === 'dark-week' && <Orders {...orders} />}
      {topic === 'recovery' && <HeroButtons />}
      {deedsAmong(options)
        .filter(isListed)
        .map((deed) => (
          <ChoiceButton key={deed.key} option={deed} icon={DEED_ICONS[deed.action.does]}>
            {deed.action.does === 'besiege' ? `Besiege ${placeOf(scene, deed.action.place ?? '').name}` : deed.label}
          </ChoiceButton>
        ))}
      <Buttons options={unique(plain)} />
    </>
  );
  const isMarching = topic === 'dark-week' && awaitingOrders(options).includes(orders.lieutenant ?? '');
  const isParty = isFree(topic) || topic === 'surface';
  return (
    <Bar
      who={isParty ? <Icon name="three-friends" label="The party" size={64} className="bar-torch" /> : undefined}
      hint={isMarching ? 'Pick a lieutenant, and then a lit place.' : HINTS[topic]}
      answers={answers}
    />
  );
}
