import { must, sumBy } from '../../../kernel/lists';
import { NameCache } from '../../../kernel/name-cache';
import type { Overlord, OverlordCard, Plot, Sway } from '../model/overlord';
import type { State, Table } from '../model/state';
import type { Scene } from '../rules/scene';

export const overlordOf = (table: Table): Overlord => must(table.overlord, 'an overlord');
export const plotOf = (state: State): Plot => must(state.plot, "the overlord's secrets");
export const cardOf = ({ cards }: Scene, id: string): OverlordCard => cards.overlordCards.get(id);

const POWER = 'power-';

/** The law that a power is, once in play. */
export const lawOf = (card: string): string => POWER + card;

const powerIn = new NameCache((law) => (law.startsWith(POWER) ? law.slice(POWER.length) : ''));

/** The ids of the power cards in play, once for each copy. */
export function powersInPlay({ laws }: Table): string[] {
  const powers: string[] = [];
  for (const law of laws) {
    const card = powerIn.get(law);
    if (card) powers.push(card);
  }
  return powers;
}

export function swayOf(scene: Scene, sway: Sway): number {
  return sumBy(powersInPlay(scene.state), (id) => cardOf(scene, id).sways?.[sway] ?? 0);
}
