import { sumBy, unique } from '../../../kernel/lists';
import { Memo, memoized } from '../../../kernel/memo';
import type { Content } from '../model/cards';
import type { Hero } from '../model/state';
import { endures, ownedBy } from '../rules/inventory';
import { isFixed } from '../rules/limits';
import type { Scene } from '../rules/scene';
import { saleValue } from '../rules/town';
import { bestLoadout, loadoutWorth } from '../rules/worth';

const potentials = memoized<Content, Memo<string, number>>(() => new Memo(2000));

/** What a hero could make of some items. */
function potential(scene: Scene, hero: Hero, items: readonly string[]): number {
  const gear = items.filter((id) => !scene.item(id).potion).sort();
  const key = `${hero.card} ${hero.skills.join()} ${JSON.stringify([hero.training, hero.growth])} ${gear.join()}`;
  return potentials(scene.content).get(key, () => loadoutWorth(scene, hero, bestLoadout(scene, hero, gear)));
}

function lossOf(scene: Scene, hero: Hero, item: string): number {
  const owned = ownedBy(hero);
  return potential(scene, hero, owned) - potential(scene, hero, owned.toSpliced(owned.indexOf(item), 1));
}

export interface Gift {
  item: string;
  taker: Hero;
  /** What the party as a whole gains by it. */
  gain: number;
}

const tradeable = (scene: Scene, hero: Hero): string[] =>
  unique(ownedBy(hero)).filter((id) => {
    const card = scene.item(id);
    return !card.potion && !isFixed(card) && !card.packOnly;
  });

/** Each item of a hero's that another would make better use of, the best first. */
export function giftsFrom(scene: Scene, hero: Hero): Gift[] {
  const gifts = tradeable(scene, hero).flatMap((item) => {
    const loss = lossOf(scene, hero, item);
    return scene.state.heroes.flatMap((taker) => {
      const owned = ownedBy(taker);
      const gain =
        taker === hero ? 0 : potential(scene, taker, [...owned, item]) - potential(scene, taker, owned) - loss;
      return gain > 0.4 ? { item, taker, gain } : [];
    });
  });
  return gifts.sort((a, b) => b.gain - a.gain);
}

/** The items that nobody has a use for. */
export function spareItems(scene: Scene, hero: Hero): string[] {
  const wanted = giftsFrom(scene, hero).flatMap(({ item, gain }) => (gain >= 1 ? item : []));
  return tradeable(scene, hero).filter(
    (id) =>
      hero.pack.includes(id) && !endures(scene.item(id)) && !wanted.includes(id) && lossOf(scene, hero, id) <= 0.05,
  );
}

/** Coins in hand, and all that the spare items would fetch. */
export function meansOf(scene: Scene, hero: Hero): number {
  return hero.coins + sumBy(spareItems(scene, hero), (id) => saleValue(scene.item(id)) ?? 0);
}
