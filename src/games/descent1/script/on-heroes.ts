import type { Flow } from '../../../kernel/flow';
import { countOf } from '../../../kernel/lists';
import { rollToShed } from '../cards/effects';
import { EFFECTS, type Effect as Lingering } from '../model/keywords';
import type { Figure, Hero } from '../model/state';
import { choose, chooseCard } from '../rules/choose';
import { MOST_POWER_DICE, rollPowerDice } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { drawFeat } from '../rules/feats';
import { addBoon, afflict, coinsOf, gainCoins, setOrder, setTokens } from '../rules/holdings';
import { potionsOf } from '../rules/in-game';
import { gain, takeAway } from '../rules/inventory';
import { enter, nearestRoom } from '../rules/movement';
import { regainFatigue } from '../rules/paying';
import { traitOf } from '../rules/stats';
import { isDisarmed } from '../rules/traps';
import { bestTier, drawTreasure } from '../rules/treasure';
import { direct, heal, wound } from '../rules/wounds';

import { type Context, cellsOfPlace, type Doers, heroesOf, heroOf } from './context';
import { drag } from './dragging';
import type { Harm, Who } from './effect';
import { groundCells } from './situation';

/** The effects that a power die can shed. */
const SHEDDABLE: readonly Lingering[] = ['burn', 'daze', 'frost', 'web'];

export function* layTokens(game: Dungeon, figure: Figure, tokens: Harm['tokens']): Flow {
  for (const effect of EFFECTS) if (tokens?.[effect]) yield* afflict(game, figure, effect, tokens[effect]);
}

function* harmOne(game: Dungeon, hero: Hero, harm: Harm, { name, source }: Context): Flow {
  const diceFor = (count: number): number => (harm.trap ? game.modify('trapDice', count, { figure: hero }) : count);
  if (harm.save && (yield* rollPowerDice(game, diceFor(1), name, hero)).includes(harm.save)) return;
  const dodged = harm.dodgeDice ? countOf(yield* rollPowerDice(game, diceFor(harm.dodgeDice), name, hero), 'surge') : 0;
  const lost = Math.min(hero.fatigue, harm.fatigue ?? 0);
  hero.fatigue -= lost;
  if (lost > 0) game.note(`${game.nameOf(hero)} loses ${lost} fatigue.`);
  if (
    (yield* wound(game, hero, (harm.wounds ?? 0) - dodged, {
      ...direct(harm.trap ? 'trap' : 'dungeon', name),
      deck: source.deck,
    })).killed
  )
    return;
  yield* layTokens(game, hero, harm.tokens);
  // An event comes just before the heroes' turn, so they may roll to shed its tokens at once.
  if (source.deck === 'event')
    for (const effect of SHEDDABLE) if (harm.tokens?.[effect]) yield* rollToShed(game, hero, effect);
}

const forEach = <Argument extends Who | { who: Who }>(
  act: (game: Dungeon, hero: Hero, argument: Argument, context: Context) => Flow,
) =>
  function* (game: Dungeon, argument: Argument, context: Context): Flow {
    for (const hero of yield* heroesOf(game, typeof argument === 'string' ? argument : argument.who, context))
      if (!game.state.outcome) yield* act(game, hero, argument, context);
  };

type OnHeroes =
  | 'harm'
  | 'trap'
  | 'strain'
  | 'take'
  | 'heal'
  | 'coins'
  | 'item'
  | 'potion'
  | 'treasure'
  | 'feat'
  | 'boon'
  | 'loseOrders'
  | 'teleport'
  | 'drag'
  | 'test'
  | 'choose';

export const onHeroes: Doers<OnHeroes> = {
  *harm(game, harm, context) {
    const heroes = yield* heroesOf(game, harm.who, context);
    if (harm.trap && !context.sprung && (yield* isDisarmed(game, heroes))) return;
    for (const hero of heroes) yield* harmOne(game, hero, harm, context);
  },
  *trap(game, effects, context) {
    if (yield* isDisarmed(game, yield* heroesOf(game, 'hero', context))) return;
    context.sprung = true;
    yield* context.run(effects);
  },
  strain: forEach(function* (game, hero, _, { name }) {
    const choices = [
      { key: 'fatigue', label: 'Lose 1 fatigue', action: { type: 'choice' } as const },
      { key: 'wound', label: 'Take 1 wound', action: { type: 'choice' } as const },
    ].slice(hero.fatigue > 0 ? 0 : 1);
    const asking = { topic: 'strain', prompt: `${name}: what does ${game.nameOf(hero)} lose?`, routine: 'strain' };
    if ((yield* choose(game, hero, asking, choices)).key === 'wound')
      yield* wound(game, hero, 1, direct('dungeon', name));
    else {
      hero.fatigue--;
      game.note(`${game.nameOf(hero)} loses 1 fatigue (${name}).`);
    }
  }),
  take: forEach((game, hero, { item }) => takeAway(game, hero, item)),
  heal: forEach(function* (game, hero, { wounds = 0, fatigue = 0, cleanse }) {
    if (cleanse) for (const effect of EFFECTS) setTokens(game, hero, effect, 0);
    heal(game, hero, wounds);
    const regained = regainFatigue(game, hero, fatigue);
    if (regained > 0) game.note(`${game.nameOf(hero)} regains ${regained} fatigue.`);
  }),
  coins: forEach(function* (game, hero, { amount }) {
    gainCoins(game, hero, Math.max(amount, -coinsOf(game.state, hero)));
  }),
  item: forEach((game, hero, { item }) => gain(game, hero, item)),
  potion: forEach(function* (game, hero) {
    const potions = potionsOf(game);
    yield* gain(
      game,
      hero,
      yield* chooseCard(game, hero, { prompt: `Which potion does ${game.nameOf(hero)} take?` }, potions),
    );
  }),
  treasure: forEach(function* (game, hero, { count = 1, tier }) {
    for (let drawn = 0; drawn < count; drawn++) yield* drawTreasure(game, hero, tier ?? bestTier(game, hero));
  }),
  feat: forEach(drawFeat),
  boon: forEach(function* (game, hero, { gives }, { name }) {
    addBoon(game, hero, { card: name, until: 'turn-end', gives: { ...gives } });
  }),
  loseOrders: forEach(function* (game, hero) {
    if (hero.order) game.note(`${game.nameOf(hero)} loses the order ${game.content.orders[hero.order].name}.`);
    setOrder(game, hero, null);
  }),
  teleport: forEach(function* (game, hero, { to }, context) {
    const [cell] = yield* cellsOfPlace(game, to, context);
    const room = cell === undefined || hero.at === null ? undefined : nearestRoom(game, hero, cell);
    if (room !== undefined) yield* enter(game, hero, room, 'forced');
  }),
  drag: forEach((game, hero, { toward, spaces }, { name, source }) =>
    drag(game, hero, groundCells(game, source.area, toward), name, spaces),
  ),
  *test(game, { trait, needs, pass, fail }, context) {
    const hero = yield* heroOf(game, context);
    if (!hero) return;
    const dice = Math.min(MOST_POWER_DICE, traitOf(game, hero, trait) + 1);
    yield* context.run(
      countOf(yield* rollPowerDice(game, dice, context.name, hero), 'enhancement') >= needs ? pass : fail,
    );
  },
  *choose(game, options, context) {
    const hero = yield* heroOf(game, context);
    if (!hero) return;
    const choices = options
      .filter(({ cost = 0 }) => cost <= coinsOf(game.state, hero))
      .map((option) => ({
        key: `option:${option.label}`,
        label: option.cost ? `${option.label} (${option.cost} coins)` : option.label,
        action: { type: 'choice' } as const,
        option,
      }));
    const { option } = yield* choose(
      game,
      hero,
      { topic: 'card-choice', prompt: `${context.name}: what does ${game.nameOf(hero)} do?` },
      choices,
    );
    gainCoins(game, hero, -(option.cost ?? 0));
    yield* context.run(option.do);
  },
};
