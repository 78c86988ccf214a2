import type { Flow } from '../../../kernel/flow';
import { countOf, removeOne, repeat, sumBy } from '../../../kernel/lists';
import type { Content } from '../model/cards';
import type { Hooks } from '../model/hooks';
import type { Effect } from '../model/keywords';
import type { Figure } from '../model/state';
import { rollDice, rollPowerDice } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { setTokens } from '../rules/holdings';
import { consume, endures } from '../rules/inventory';
import { direct, wound } from '../rules/wounds';
import { the } from '../text/names';

/** Rolls a power die for each token, and each surge sheds one. Returns how many are left. */
export function* rollToShed(game: Dungeon, figure: Figure, effect: Effect, moreDice = 0): Flow<number> {
  const tokens = figure.tokens[effect] ?? 0;
  const results = yield* rollPowerDice(game, tokens + moreDice, game.content.effects[effect].name, figure);
  const left = Math.max(0, tokens - countOf(results, 'surge'));
  setTokens(game, figure, effect, left);
  return left;
}

const sheds = (effect: Effect) =>
  function* (game: Dungeon, _: unknown, figure: Figure): Flow {
    yield* rollToShed(game, figure, effect);
  };

function* testShatter(game: Dungeon, figure: Figure, id: string | undefined, dice: number): Flow {
  if (figure.kind !== 'hero' || !id || !figure.equipped.includes(id) || endures(game.item(id))) return;
  if (!(yield* rollPowerDice(game, dice, 'Frost', figure)).includes('blank')) return;
  game.used(figure, 'frost', `sees ${the(game.item(id))} shatter`);
  // It is the shield just used that breaks, not its ready twin.
  removeOne(figure.exhausted, id);
  yield* consume(game, figure, id);
}

const SHATTERING_DAMAGE = 5;

/** `diceFor` says how many dice test an item. */
export function frostHooks(diceFor: (figure: Figure) => number): Hooks<Figure> {
  return {
    on: {
      turnStart: sheds('frost'),
      attacked: (game, { attack }, figure) => testShatter(game, figure, attack.weapon, diceFor(figure)),
      shielded: (game, { item }, figure) => testShatter(game, figure, item, diceFor(figure)),
      *damaged(game, { damage }, figure) {
        if (figure.kind !== 'hero' || damage < SHATTERING_DAMAGE) return;
        const armor = figure.equipped.find((id) => game.item(id).kind === 'armor');
        yield* testShatter(game, figure, armor, diceFor(figure));
      },
    },
  };
}

const MONKEY_SPEED = 5;
/** Low enough that no bonus lifts it above 0. */
const NO_ARMOR = -99;
const LEFT_TO_MONKEYS = ['move', 'fatigue', 'aim', 'dodge'];

export const effects: Content['effects'] = {
  bleed: {
    id: 'bleed',
    name: 'Bleed',
    origin: 'printed',
    text: 'When its turn starts, the figure rolls a white die for each token and takes the damage as wounds that ignore armor. The tokens then go.',
    hooks: {
      on: {
        *turnStart(game, _, figure) {
          const faces = yield* rollDice(game, repeat('white', figure.tokens.bleed ?? 0), 'Bleed', figure);
          setTokens(game, figure, 'bleed', 0);
          yield* wound(
            game,
            figure,
            sumBy(faces, (face) => face.damage ?? 0),
            direct('bleed', 'bleeding'),
          );
        },
      },
    },
  },
  burn: {
    id: 'burn',
    name: 'Burn',
    origin: 'printed',
    text: 'When its turn starts, the figure rolls a power die for each token and sheds one for each surge. Each token left deals a wound that ignores armor.',
    hooks: {
      on: {
        *turnStart(game, _, figure) {
          yield* wound(game, figure, yield* rollToShed(game, figure, 'burn'), direct('burn', 'the flames'));
        },
      },
    },
  },
  curse: {
    id: 'curse',
    name: 'Curse',
    origin: 'printed',
    text: "Each token makes the hero's death cost 1 more conquest. Death lifts it, and little else.",
    hooks: { modify: { conquestValue: (value, { figure }) => value + (figure.tokens.curse ?? 0) } },
  },
  daze: {
    id: 'daze',
    name: 'Daze',
    origin: 'printed',
    text: 'Each token takes a black, yellow or green die from every attack of the figure. When its turn starts, it rolls a power die for each token and sheds one for each surge.',
    hooks: { on: { turnStart: sheds('daze') } },
  },
  frost: {
    id: 'frost',
    name: 'Frost',
    origin: 'printed',
    text: 'Roll a power die on attacking with a weapon, on using a shield, and for your armor on taking 5 or more damage: on a blank, that item shatters. When your turn starts, roll a power die for each token and shed one for each surge.',
    hooks: frostHooks(() => 1),
  },
  monkey: {
    id: 'monkey',
    name: 'Monkey',
    origin: 'printed',
    text: 'The hero is a monkey for as many turns as there are tokens. A monkey has no armor, uses no items, never attacks, declares no action and takes no movement actions. It moves 5 spaces, and more for fatigue.',
    strips: true,
    hooks: {
      modify: {
        armor: () => NO_ARMOR,
        speed: () => MONKEY_SPEED,
        speedCap: () => Number.POSITIVE_INFINITY,
        forbidden: (reason, { deed }) => (LEFT_TO_MONKEYS.includes(deed) ? reason : 'A monkey cannot do that.'),
      },
      on: {
        *waking(_, { turn }) {
          turn.notes.push('monkey');
        },
        *turnEnd(game, { turn }, figure) {
          if (turn.notes.includes('monkey')) setTokens(game, figure, 'monkey', (figure.tokens.monkey ?? 1) - 1);
        },
      },
    },
  },
  poison: {
    id: 'poison',
    name: 'Poison',
    origin: 'printed',
    text: 'Healing removes these tokens, one for one, before it restores any wound.',
  },
  sleep: {
    id: 'sleep',
    name: 'Sleep',
    origin: 'printed',
    text: 'The figure spends no movement, makes no attack and has no armor against attacks. Any wound wakes it. When its turn starts, it rolls a power die for each token and sheds one for each surge.',
    hooks: {
      modify: {
        armor: () => NO_ARMOR,
        forbidden: (reason, { deed }) => (deed === 'move' || deed === 'attack' ? 'Fast asleep.' : reason),
      },
      on: {
        turnStart: sheds('sleep'),
        *wounded(game, { figure }) {
          setTokens(game, figure, 'sleep', 0);
        },
      },
    },
  },
  stun: {
    id: 'stun',
    name: 'Stun',
    origin: 'printed',
    text: 'The figure sheds one token as its turn starts. That turn a normal monster does nothing, a master moves or attacks, and a hero moves, attacks or places an order. Named monsters cannot be stunned.',
    hooks: {
      on: {
        *turnStart(game, { turn }, figure) {
          if (!figure.tokens.stun) return;
          turn.stunned = true;
          setTokens(game, figure, 'stun', figure.tokens.stun - 1);
        },
      },
    },
  },
  web: {
    id: 'web',
    name: 'Web',
    origin: 'printed',
    text: 'The figure spends no movement while it has a token. When its turn starts, it rolls a power die for each token and sheds one for each surge.',
    hooks: {
      modify: { forbidden: (reason, { deed }) => (deed === 'move' ? 'Caught in a web.' : reason) },
      on: { turnStart: sheds('web') },
    },
  },
};
