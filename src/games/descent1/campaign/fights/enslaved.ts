import { type Flow, NOTHING } from '../../../../kernel/flow';
import { maxBy, minBy } from '../../../../kernel/lists';
import type { Choice } from '../../model/actions';
import type { Offer, WindowTable } from '../../model/hooks';
import { OVERLORD } from '../../model/overlord';
import type { Hero, Turn } from '../../model/state';
import { attackWorth } from '../../overlord/advice';
import { victimsOf } from '../../rules/areas';
import { rollPowerDie } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { packRoom } from '../../rules/limits';
import { playOwnTurn } from '../../rules/own-turn';
import { plansFor } from '../../rules/targets';
import { attackRanks, weaponOf, weaponRanks } from '../../rules/weapons';
import { locationLaw } from '../cards/locations';
import { campaignOf } from '../table';

function* rollForChains(game: Dungeon, hero: Hero): Flow {
  if ((yield* rollPowerDie(game, 'the shackles', hero)) !== 'surge') return;
  hero.charmed = true;
  game.note(`The overlord plays ${game.nameOf(hero)}'s turn.`);
}

export function testChains(game: Dungeon, { figure }: WindowTable['waking']): Flow {
  const isChained = figure.kind === 'hero' && figure.at !== null && campaignOf(game.state).enslaved.includes(figure.id);
  return isChained ? rollForChains(game, figure) : NOTHING;
}

export function loosenChains(_: Dungeon, { figure }: WindowTable['turnEnd']): Flow {
  if (figure.kind === 'hero') figure.charmed = undefined;
  return NOTHING;
}

function refusal(game: Dungeon, hero: Hero, { key, action }: Offer): string | undefined {
  const dropsSomething = action.type === 'drop' || (action.type === 'equip' && packRoom(game, hero) <= 0);
  if (dropsSomething) return 'An enslaved hero cannot be made to drop anything.';
  const isPricedOrder = action.type === 'order' && game.state.laws.includes(locationLaw('corrupted-forest'));
  if (key === 'use:red-scorpion:rally' || isPricedOrder) return 'An enslaved hero cannot be made to spend wounds.';
  const mayCatchSelf =
    action.type === 'attack'
      ? victimsOf(game, hero, action.plan, attackRanks(game, hero, action.plan)).includes(hero)
      : action.type === 'attack-space' &&
        !!weaponRanks(game, hero, action.weapon, weaponOf(game, hero, action.weapon)).blast;
  return mayCatchSelf ? 'An enslaved hero cannot be made to attack an area that they stand in.' : undefined;
}

/** Strike the best target, or else walk up to the nearest friend. */
function suggest(game: Dungeon, hero: Hero, turn: Turn, options: readonly Choice[]): string | undefined {
  const offered = (key: string): string | undefined => options.find((option) => option.key === key)?.key;
  if (turn.stage === 'prepare')
    return (
      offered(plansFor(game, hero).length > 0 ? 'declare:battle' : 'declare:advance') ??
      offered('declare:attack') ??
      'end'
    );
  const attacks = options.flatMap(({ key, action }) =>
    action.type === 'attack' ? { key, worth: attackWorth(game, hero, action.plan) } : [],
  );
  const best = maxBy(attacks, ({ worth }) => worth);
  if (best && best.worth > 0) return best.key;
  const ways = game.enemiesOf(hero).map(({ at }) => game.board.wayTo(at ?? 0));
  const moves = options.flatMap(({ key, action }) =>
    action.type === 'move' ? { key, gap: Math.min(...ways.map((way) => way(action.to))) } : [],
  );
  return (turn.attacks > 0 && turn.trail.length === 1 && minBy(moves, ({ gap }) => gap)?.key) || 'end';
}

/** One step of a turn that the overlord has taken over. */
export function playEnslaved(game: Dungeon, hero: Hero, turn: Turn): Flow {
  return playOwnTurn(game, hero, turn, {
    seat: OVERLORD,
    bars: (offer) => refusal(game, hero, offer),
    suggest: (options) => suggest(game, hero, turn, options),
  });
}
