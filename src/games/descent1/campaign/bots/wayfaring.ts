import { maxBy } from '../../../../kernel/lists';
import type { Scene } from '../../rules/scene';
import { itemsWith } from '../overland/quest-items';
import { isStanding, lieutenantsAt } from '../overland/trails';
import { campaignOf, PARTY, scoreOf, TAMALIR, tallyOf } from '../table';
import { bestGoal } from './itinerary';
import { type Asked, deedsIn, offered } from './options';
import { nextRearrangement } from './shopping';

/** A quest item is safest in the vault of a city that is hard to raze. */
function handleItems(scene: Scene, asked: Asked): string | undefined {
  const { party } = campaignOf(scene.state);
  if (itemsWith(scene, PARTY).length === 0)
    return isStanding(scene, party) ? undefined : deedsIn(asked, 'pick-up')[0]?.key;
  return lieutenantsAt(scene, party).length === 0 ? deedsIn(asked, 'put-down')[0]?.key : undefined;
}

/** XP is scarce, so an upgrade that takes some is bought only once it is needed. */
function upgrade(scene: Scene, asked: Asked): string | undefined {
  const { treasury } = tallyOf(scene.state);
  const { explored, level, lieutenants } = campaignOf(scene.state);
  const { heroes, overlord } = scoreOf(scene.state);
  const wanted = [
    overlord - heroes >= 10 && 'divine-favor',
    Object.keys(lieutenants).length >= 3 && 'high-walls',
    treasury > 2500 && 'staff-of-the-wild',
    treasury > 1500 && level !== 'copper' && 'bazaar',
    level === 'gold' && 'cathedral',
    explored.length >= 12 && 'keraks-map',
    explored.length >= 15 && 'magic-boat',
  ];
  return wanted.map((card) => card && offered(asked, `party-upgrade:${card}`)).find(Boolean) || undefined;
}

const asAdvised = (_: Scene, { suggested }: Asked): string => suggested;

const CHOICES: Readonly<Record<string, (scene: Scene, asked: Asked) => string | undefined>> = {
  'party-week': asAdvised,
  onward: asAdvised,
  halt: asAdvised,
  surface: (scene, asked) =>
    maxBy(
      deedsIn(asked, 'travel'),
      ({ place = '' }) =>
        (bestGoal(scene, place)?.worth ?? 0) + 9 * itemsWith(scene, place).length * Number(place !== TAMALIR),
    )?.key,
  'party-upgrade': upgrade,
};

/** The party's answer on the overland map, if the question is one of those. */
export function wayfare(scene: Scene, asked: Asked): string | undefined {
  const choice = CHOICES[asked.topic];
  return (
    choice &&
    (handleItems(scene, asked) ?? nextRearrangement(scene, scene.hero(asked.seat), asked) ?? choice(scene, asked))
  );
}
