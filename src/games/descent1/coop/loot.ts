import type { Flow } from '../../../kernel/flow';
import { countOf } from '../../../kernel/lists';
import { TIERS, type Tier } from '../model/keywords';
import type { FigureId, Phase } from '../model/state';
import type { BandSource } from '../model/story';
import { rollPowerDice } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { describeEffects } from '../script/describe';
import type { Effect, Harm } from '../script/effect';
import { runEffects } from '../script/run';
import { libraryOf } from './library';
import { coopOf, treasureStage } from './table';

/** A band is dead, and what it carried is still to be taken. */
export interface Spoils extends Phase {
  type: 'spoils';
  source: BandSource;
  killer?: FigureId;
}

const who = 'party';
const coins = (amount: number): Effect => ({ coins: { who, amount } });
const potion = (kind: string): Effect => ({ item: { who, item: `${kind}-potion` } });
const treasure = (count: number): Effect => ({ treasure: { who, count } });
const harm = (what: Omit<Harm, 'who'>): Effect => ({ harm: { who, ...what } });

/**
 * The twenty rewards in their printed order, each under its count of enhancements and of surges on five power dice.
 * Which roll gives which is a house choice: the likelier rolls pay the plainer rewards. Five blanks find nothing.
 */
export function lootTable(tier: Tier): Readonly<Record<string, Effect[]>> {
  const stage = TIERS.indexOf(tier);
  const purse = (copper: number): Effect => coins(copper + 50 * stage);
  const worse = tier === 'gold' ? 2 : 1;
  return {
    '3-2': [purse(50)],
    '2-2': [purse(100)],
    '4-1': [coins(50), potion('healing')],
    '2-1': [coins(50), potion('vitality')],
    '4-0': [coins(50), potion('power')],
    '3-0': [coins(50), potion('invisibility')],
    '5-0': [harm({ wounds: 2, save: 'blank' })],
    '2-0': [purse(150), harm({ tokens: { poison: worse } })],
    '0-4': [potion('invulnerability')],
    '3-1': [treasure(1)],
    '2-3': [treasure(1), purse(50)],
    '1-3': [treasure(1), purse(100)],
    '1-4': [treasure(1), harm({ tokens: { curse: 1 } })],
    '1-2': [treasure(1), { potion: who }],
    '1-1': [treasure(2)],
    '0-2': [treasure(2), harm({ tokens: { curse: 1 } })],
    '0-3': [harm({ tokens: { stun: 1 }, save: 'blank' })],
    '0-5': [treasure(2), potion(['power', 'invisibility', 'invulnerability'][stage] ?? 'power'), { feat: who }],
    '1-0': [treasure(2), harm({ tokens: { curse: worse } }), { feat: who }],
    '0-1': [treasure(2), purse(100), { potion: who }],
  };
}

const LOOT_DICE = 5;

/** A monster card's band earns a roll on the table. Any other pays only what its own card says. */
export function* takeSpoils(game: Dungeon, { source, killer }: Spoils): Flow {
  if (source.deck === 'event' || source.deck === 'door') {
    const card = libraryOf(game)[source.deck === 'event' ? 'events' : 'doors'][source.card ?? ''];
    if (card?.reward)
      yield* runEffects(game, card.reward, { name: card.name, source, hero: killer ? game.hero(killer) : undefined });
    return;
  }
  const tier = treasureStage(coopOf(game.state));
  const results = yield* rollPowerDice(game, LOOT_DICE, 'loot');
  const row = `${countOf(results, 'enhancement')}-${countOf(results, 'surge')}`;
  const effects = lootTable(tier)[row] ?? [];
  const rules = effects.length > 0 ? describeEffects(game.content, effects, '') : 'You find nothing.';
  game.emit({
    type: 'card',
    deck: 'loot',
    card: `loot-${row}`,
    name: `Loot (${tier})`,
    rules,
    origin: 'inferred',
    text: `Loot: ${rules}`,
  });
  yield* runEffects(game, effects, { name: 'the loot', source });
}
