import type { Flow } from '../../../../kernel/flow';
import type { Offer } from '../../model/hooks';
import type { Hero, Phase, Turn } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { drinkOffers, dropOffers, equipOffers, giveOffers } from '../../rules/gear-offers';
import { ownedBy } from '../../rules/inventory';
import { newTurn } from '../../rules/phases';
import { offersIn } from '../../rules/windows';
import { askParty, closePhase, ending, isOpen } from '../decide';

const HEALING_ITEMS = ['healing-potion', 'crystal-of-tival', 'amulet-of-healing', 'jinns-lamp'];
const ALL_THE_TIME = 99;

/** Off the map nothing takes any time, so each deed is offered a fresh turn of its own. */
const leisure = (hero: Hero, stage: Turn['stage']): Turn => ({ ...newTurn(hero), stage, movement: ALL_THE_TIME });

function free({ action, ...offer }: Offer): Offer {
  const price = { movement: 0, fatigue: 0, risk: 0 };
  return { ...offer, advised: false, action: 'price' in action ? { ...action, price } : action };
}

/** What a hero may do freely on the overland map: equip, trade, drink and heal. */
export function campOffers(game: Dungeon, hero: Hero): Offer[] {
  const healing = offersIn(game, 'turn', { figure: hero, turn: leisure(hero, 'prepare') }).filter(
    ({ action, seat }) => action.type === 'use' && seat === hero.id && HEALING_ITEMS.includes(action.card),
  );
  return [
    ...equipOffers(game, hero),
    ...giveOffers(game, hero, leisure(hero, 'act')),
    ...drinkOffers(game, hero, leisure(hero, 'act')),
    ...healing,
    ...dropOffers(game, hero),
  ].map(free);
}

/** After a fight. It is asked only if there is something to heal, and something to heal it with. */
export function* recover(game: Dungeon, phase: Phase): Flow {
  const { heroes } = game.state;
  const canHeal = heroes.some((hero) => ownedBy(hero).some((id) => HEALING_ITEMS.includes(id)));
  if (!canHeal || heroes.every(({ wounds, tokens }) => wounds === 0 && !tokens.poison)) {
    closePhase(game, phase);
    return;
  }
  const prompt = 'The fight is over. Anyone may drink potions and use healing items.';
  yield* askParty(game, 'recovery', prompt, [ending('Go on', () => closePhase(game, phase))], (hero) =>
    campOffers(game, hero).filter(isOpen),
  );
}
