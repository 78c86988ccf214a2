import { maxBy, minBy } from '../../../../kernel/lists';
import { CATEGORIES } from '../../model/keywords';
import type { Scene } from '../../rules/scene';
import { OBELISK, RUBY_GATE, SUN_STONE } from '../cards/plots';
import { gradeFault } from '../overland/purchases';
import { itemsWith } from '../overland/quest-items';
import { breakingPoint } from '../overland/sieges';
import { isStanding, lieutenantFault, trailsFrom } from '../overland/trails';
import { avatarOf, realmOf } from '../realm';
import { campaignOf, levelIndex, TAMALIR } from '../table';
import { type Asked, deedsIn, type OverlandOption } from './options';

// How the overlord spends his weeks and his XP.

/** Kinds that come often, by spawn cards and as minions. */
const COMMON = ['beastman', 'skeleton', 'bane-spider', 'sorcerer', 'razorwing', 'hell-hound'];

/** In about the XP that it would be fair to pay. */
function worthOf(scene: Scene, { does, card = '' }: OverlandOption): number {
  const { upgrades, plotCards } = realmOf(scene);
  const { final } = campaignOf(scene.state);
  const late = final ? 3 : levelIndex(scene.state);
  if (does === 'monsters') return { humanoid: 60, eldritch: 62, beast: 50 }[card] ?? 0;
  if (does === 'treachery') return card === 'monster' ? 18 : 14;
  if (does === 'plot-card') return final && !plotCards[card]?.gifts?.avatar ? 1 : 45;
  const { lieutenant, gifts = {}, xp = 0, hooks, sways = {} } = upgrades[card] ?? {};
  if (gifts.avatar ?? hooks) return xp * (0.3 + 0.6 * late);
  if (final) return 0;
  if (lieutenant) return 34;
  if (COMMON.some((kind) => kind in gifts)) return 28;
  return (sways.dungeonThreat ?? sways.openingCards ?? sways.markerPrice) ? xp * 1.6 : xp * 0.9;
}

/** Better monsters come before all else, so XP is saved while a grade is to be had. */
export function nextPurchase(scene: Scene, asked: Asked): string | undefined {
  const offers = deedsIn(asked, 'upgrade', 'plot-card', 'monsters', 'treachery');
  const isSaving = asked.topic === 'dark-week' && CATEGORIES.some((category) => !gradeFault(scene, category));
  const isDecisive = ({ card = '', xp }: OverlandOption): boolean =>
    xp === 0 || (!!realmOf(scene).plotCards[card]?.waitsFor && !!realmOf(scene).plotCards[card]?.bought);
  const wanted = offers.filter((offer) => !isSaving || offer.does === 'monsters' || isDecisive(offer));
  const best = maxBy(wanted, (offer) => worthOf(scene, offer) - (offer.xp ?? 0) * 0.8);
  return best && worthOf(scene, best) > (best.xp ?? 0) * 0.8 ? best.key : undefined;
}

/** Where a quest item has to be brought. */
const homeOf = (scene: Scene, item: string): string => (item === SUN_STONE ? RUBY_GATE : avatarOf(scene).keep);

function goalOf(scene: Scene, id: string): string {
  const { lieutenants, items, cities, party } = campaignOf(scene.state);
  const at = lieutenants[id] ?? '';
  const [carried] = itemsWith(scene, id);
  if (carried) return homeOf(scene, carried);
  const steps = trailsFrom(scene, at, lieutenantFault);
  const fromParty = trailsFrom(scene, party);
  const isNearest = (place: string): boolean => {
    const trails = trailsFrom(scene, place, lieutenantFault);
    return (
      minBy(
        Object.keys(lieutenants).filter((other) => itemsWith(scene, other).length === 0),
        (other) => trails.get(lieutenants[other] ?? '') ?? 99,
      ) === id
    );
  };
  const loose = Object.entries(items).filter(
    ([item, place]) => item !== OBELISK && steps.has(place) && place !== homeOf(scene, item),
  );
  const fetch = loose.find(([, place]) => !isStanding(scene, place) && isNearest(place));
  if (fetch) return fetch[1];
  const force = Object.keys(lieutenants).length;
  // The party is never long away from Tamalir, so it takes a host to raze it.
  const prize = (city: string): number =>
    city === TAMALIR
      ? force >= 3
        ? 1.6
        : 0.4
      : 1 + 2 * Number(loose.some(([, place]) => place === city)) + 0.05 * (fromParty.get(city) ?? 0);
  const weeks = (city: string): number =>
    (steps.get(city) ?? 99) + Math.max(0, breakingPoint(scene, city) - (cities[city]?.siege ?? 0)) + 2;
  return (
    maxBy(
      Object.keys(cities).filter((city) => isStanding(scene, city)),
      (city) => prize(city) / weeks(city),
    ) ?? at
  );
}

function orderFor(scene: Scene, asked: Asked, id: string): string | undefined {
  const at = campaignOf(scene.state).lieutenants[id];
  const own = deedsIn(asked, 'march', 'besiege', 'pick-up', 'put-down').filter(({ lieutenant }) => lieutenant === id);
  const handling = own.find(
    ({ does, card = '' }) =>
      (does === 'pick-up' || does === 'put-down') && (does === 'put-down') === (homeOf(scene, card) === at),
  );
  if (handling) return handling.key;
  const goal = goalOf(scene, id);
  if (goal === at) return own.find(({ does }) => does === 'besiege')?.key;
  const steps = trailsFrom(scene, goal, lieutenantFault);
  return minBy(
    own.filter(({ does }) => does === 'march'),
    ({ place = '' }) => steps.get(place) ?? 99,
  )?.key;
}

export function scheme(scene: Scene, asked: Asked): string {
  const orders = Object.keys(campaignOf(scene.state).lieutenants).map((id) => orderFor(scene, asked, id));
  return orders.find(Boolean) ?? nextPurchase(scene, asked) ?? 'end';
}
