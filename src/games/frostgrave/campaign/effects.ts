import type { Flow } from '../../../kernel/flow';
import { named } from '../cards/card';
import type { EffectCard } from '../model/cards';
import type { Part } from '../model/hooks';
import type { Figure, Mark } from '../model/state';
import type { Battle } from '../rules/battle';
import { holdingNamed } from './bases';
import { Camp } from './camp';

/** By then the warbands are about to meet. */
const TELLING_TURN = 2;

function* loseFamiliar(battle: Battle, figure: Figure, mark: Mark): Flow {
  battle.say(`${figure.name}’s familiar is gone.`);
  yield* battle.unmark(figure, mark);
}

function* consultStars(battle: Battle, seat: string, mark: Mark, parts: Part[]): Flow {
  const prompt = 'Add the Celestial Telescope’s +2 to this turn’s initiative? It serves once a game.';
  if (
    !(yield* new Camp(battle, seat).agree(
      'telescope',
      prompt,
      ['Add 2', 'Save it'],
      battle.field.turn >= TELLING_TURN,
      'upkeep',
    ))
  )
    return;
  parts.push({ name: 'Celestial Telescope', amount: 2 });
  yield* battle.unmark(undefined, mark);
}

/** What a base or a resource adds to a spell that is cast on the table. */
function aid(id: string): EffectCard {
  const { name = id, text, casting = {} } = holdingNamed(id) ?? {};
  return { ...named(name), kind: 'trait', boon: true, text, add: { castingRoll: ({ spell }) => casting[spell] ?? 0 } };
}

export const TABLE_AIDS = ['crypt', 'arcane-candle'];

/** What preparing for a game leaves on the table. */
export const campaignEffects: readonly EffectCard[] = [
  {
    ...named('Familiar'),
    kind: 'trait',
    boon: true,
    text: 'It is lost if its master is brought down to 1 Health.',
    gives: { health: 2 },
    on: {
      harmed: ({ battle, figure, source }) => (figure.health <= 1 ? loseFamiliar(battle, figure, source) : undefined),
    },
  },
  {
    ...named('Illusion'),
    kind: 'trait',
    text: 'It deals no damage and lifts no treasure, and any damage dispels it.',
    tags: ['bystander'],
    bars: ({ figure, deed }) => (deed === 'lift' ? `${figure.name} is an illusion, and can lift nothing.` : undefined),
    // This lets the odds and the bots see that its blows do nothing.
    add: { multiplier: () => -1 },
    on: {
      striking: ({ event }) => void (event.damage = 0),
      harming: ({ figure, event: { harm } }) => void (harm.amount = Math.max(harm.amount, figure.health)),
    },
  },
  {
    ...named('Untreated injury'),
    kind: 'condition',
    text: 'A Niggling Injury that was not paid for lowers its Health in this game.',
    add: { stat: ({ stat, source }) => (stat === 'health' ? -(source.count ?? 0) : 0) },
  },
  {
    ...named('Celestial Telescope'),
    kind: 'law',
    boon: true,
    text: holdingNamed('celestial-telescope')?.text,
    at: {
      initiative: ({ battle, source, event: { seat, parts } }) =>
        source.ref === seat ? consultStars(battle, seat, source, parts) : undefined,
    },
  },
  ...TABLE_AIDS.map(aid),
];
