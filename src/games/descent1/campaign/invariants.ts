import { OVERLORD } from '../model/overlord';
import type { State } from '../model/state';
import { overlordOf, plotOf } from '../overlord/table';
import { checkTable } from '../rules/invariants';
import type { Scene } from '../rules/scene';
import { realmOf } from './realm';
import { campaignOf, PARTY, xpOf } from './table';

/** Throws if the campaign is one that the rules could never leave between steps. */
export function checkCampaign(scene: Scene<State>): void {
  const { state } = scene;
  const { party, lieutenants, items, cities, fight } = campaignOf(state);
  const { places } = realmOf(scene);
  const { threat, handSize, deckSize } = overlordOf(state);
  const { hand, deck } = plotOf(state);
  checkTable(scene);
  if (state.outcome) return;
  if (threat < 0) throw new Error('The overlord owes threat');
  if (hand.length !== handSize || deck.flat().length !== deckSize)
    throw new Error("The overlord's cards are miscounted");
  for (const seat of [...state.heroes.map(({ id }) => id), OVERLORD])
    if (xpOf(state, seat) < 0) throw new Error(`The seat ${seat} owes XP`);
  for (const place of [party, ...Object.values(lieutenants)])
    if (!places[place]) throw new Error(`There is no place ${place}`);
  for (const [item, holder] of Object.entries(items))
    if (holder !== PARTY && !places[holder] && !lieutenants[holder])
      throw new Error(`The quest item ${item} is nowhere`);
  for (const [id, { razed, siege }] of Object.entries(cities))
    if (razed && siege > 0) throw new Error(`The ruins of ${id} are besieged`);
  if ((fight !== null) !== state.map.areas.length > 0)
    throw new Error('A map is on the table with no fight, or a fight has no map');
}
