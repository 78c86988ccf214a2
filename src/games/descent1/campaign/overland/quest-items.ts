import type { Flow } from '../../../../kernel/flow';
import type { Offer } from '../../model/hooks';
import { OVERLORD } from '../../model/overlord';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { OBELISK } from '../cards/plots';
import { deed } from '../decide';
import { chronicle } from '../news';
import { lieutenantOf, placeOf, realmOf } from '../realm';
import { firstHero } from '../rewards';
import { campaignOf, PARTY } from '../table';
import { isStanding, isUnexplored } from './trails';

/** The quest items at a place, or with the party or a lieutenant. */
export function itemsWith({ state }: Scene, holder: string): string[] {
  return Object.entries(campaignOf(state).items).flatMap(([id, at]) => (at === holder ? id : []));
}

const itemName = (scene: Scene, id: string): string => `the ${realmOf(scene).questItems[id]?.name ?? id}`;

const holderName = (scene: Scene, holder: string): string =>
  holder === PARTY ? 'The party' : lieutenantOf(scene, holder).name;

function whereIs({ state }: Scene, holder: string): string {
  const { party, lieutenants } = campaignOf(state);
  return lieutenants[holder] ?? party;
}

function pickUpFault(scene: Scene, holder: string, place: string): string | undefined {
  if (itemsWith(scene, holder).length > 0) return 'Only one quest item can be carried.';
  if (holder === PARTY) return isUnexplored(scene, place) ? 'The dungeon must be explored first.' : undefined;
  const isVaulted = isStanding(scene, place) && itemsWith(scene, place).length === 1;
  return isVaulted ? "It is safe in the city's vault." : undefined;
}

function putDownFault(scene: Scene, holder: string, place: string): string | undefined {
  if (!isStanding(scene, place)) return holder === PARTY ? "It can be left only in a city's vault." : undefined;
  if (holder !== PARTY) return "It would end up in the city's vault.";
  return itemsWith(scene, place).length > 0 ? 'The vault is full.' : undefined;
}

/** What the party or a lieutenant can do with quest items where it stands. It takes no action. */
export function itemOffers(game: Dungeon, holder: string): Offer[] {
  const place = whereIs(game, holder);
  const by = holder === PARTY ? {} : { lieutenant: holder };
  const move = (card: string, to: string, verb: string) => (): undefined => {
    campaignOf(game.state).items[card] = to;
    chronicle(game, `${holderName(game, holder)} ${verb} ${itemName(game, card)} at ${placeOf(game, place).name}.`);
  };
  return [
    ...itemsWith(game, place)
      .filter((card) => card !== OBELISK)
      .map((card) =>
        deed(
          { does: 'pick-up', card, ...by },
          `Take ${itemName(game, card)}`,
          move(card, holder, 'takes'),
          pickUpFault(game, holder, place),
        ),
      ),
    ...itemsWith(game, holder).map((card) =>
      deed(
        { does: 'put-down', card, ...by },
        `Leave ${itemName(game, card)}`,
        move(card, place, 'leaves'),
        putDownFault(game, holder, place),
      ),
    ),
  ];
}

/** The winner of a lieutenant's encounter takes what the loser carried, and drops one if that makes two. */
export function* takeSpoils(game: Dungeon, winner: string, loser: string): Flow {
  const { items, party } = campaignOf(game.state);
  for (const id of itemsWith(game, loser)) {
    items[id] = winner;
    chronicle(game, `${holderName(game, winner)} seizes ${itemName(game, id)}.`);
  }
  const choices = itemsWith(game, winner).map((card) =>
    deed({ does: 'put-down', card }, `Leave ${itemName(game, card)}`, () => undefined),
  );
  if (choices.length < 2) return;
  const prompt = `${holderName(game, winner)} can carry only one quest item. Which is left at ${placeOf(game, party).name}?`;
  const asking = { topic: 'drop-quest-item', prompt };
  const { action } = yield* choose(game, winner === PARTY ? firstHero(game) : OVERLORD, asking, choices);
  if (action.type === 'overland' && action.card) items[action.card] = party;
}
