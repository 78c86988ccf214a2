import { flatMap, joined, removeOne } from '../../../kernel/lists';
import type { Familiar, Hero } from '../model/state';
import type { Dungeon } from './dungeon';
import type { Scene } from './scene';
import { uniformFamiliar } from './shapes';

function familiarsDueTo(scene: Scene, hero: Hero): string[] {
  return joined([
    scene.sheet(hero).familiars ?? [],
    flatMap(hero.skills, (id) => scene.content.skills[id]?.familiars ?? []),
    flatMap(hero.equipped, (id) => scene.item(id).familiars ?? []),
  ]);
}

/** Gives a hero exactly the familiars that its cards grant. A new one starts in its owner's space. */
export function syncFamiliars(game: Dungeon, hero: Hero): void {
  const due = familiarsDueTo(game, hero);
  const { familiars } = game.state;
  const gone = familiars.filter((familiar) => familiar.owner === hero.id && !removeOne(due, familiar.card));
  for (const familiar of gone) {
    const { carrying: item, at: cell } = familiar;
    if (item && cell !== null) game.state.markers.push({ kind: 'item', item, cell });
    removeOne(familiars, familiar);
  }
  for (const card of due) {
    const id = `${hero.id}-${card}`;
    const familiar: Familiar = {
      kind: 'familiar',
      id,
      card,
      owner: hero.id,
      at: hero.at,
      wounds: 0,
      tokens: {},
      boons: [],
      acted: false,
    };
    familiars.push(uniformFamiliar(familiar));
  }
  if (gone.length + due.length > 0) game.reindex();
}
