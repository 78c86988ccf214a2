import type { Intent, SpellCard } from '../../model/cards';
import type { Attack } from '../../model/hooks';
import { atLeast } from '../../rules/chances';
import { shotOdds } from '../../rules/odds';
import { shootAt } from '../../rules/shots';
import { poison } from '../effect';
import { AT_AN_ENEMY } from './attacks';
import { FOG, MUD } from './barriers';
import { control } from './control';
import { menace } from './reckoning';
import { costing, hex } from './shapes';
import { spellsOf, type Workings } from './spell';

const spell = spellsOf('witch');

const CURSE = hex(
  'curse',
  { will: true, stacks: 5, worth: costing(0.8) },
  { gives: { fight: -1, shoot: -1, will: -1 } },
);

const dartOf = ({ caster, target }: Intent): Attack => ({
  kind: 'shot',
  by: caster,
  target,
  spell: 'poison-dart',
  bonus: 5,
  harmless: true,
});

const POISON_DART: Workings = {
  casting: {
    ...AT_AN_ENEMY,
    shot: 5,
    *effect(battle, cast) {
      const { target, damage } = yield* shootAt(battle, dartOf(cast));
      if (damage > 0) poison(battle, target, cast.roll);
    },
    worth(scene, intent) {
      const { caster, target } = intent;
      if (scene.is(target, 'poison-proof') || scene.markOn(target, 'poisoned') || scene.inCombat(target)) return 0;
      return 2 * menace(scene, caster, target) * atLeast(shotOdds(scene, dartOf(intent)), 1);
    },
  },
};

export const witch: readonly SpellCard[] = [
  spell(
    'Animal Companion',
    8,
    'out-of-game',
    "A bear, wolf, snow leopard or ice toad takes a soldier's place in the warband, with +2 Will. One for each caster.",
  ),
  spell('Brew Potion', 12, 'out-of-game', 'Before a game, gain any one potion but the Elixir of Life.'),
  spell(
    'Control Animal',
    12,
    'sight',
    'Unless it resists, an animal serves the caster for this game. One at a time.',
    control('control-animal', (scene, target) => scene.is(target, 'animal')),
  ),
  spell(
    'Curse',
    10,
    'sight',
    'Unless it resists, the target has -1 Fight, Shoot and Will for this game. It stacks, as far as -5.',
    CURSE,
  ),
  spell(
    'Familiar',
    8,
    'out-of-game',
    'Before a game, gain a familiar: +2 Health from game to game, until its master is brought down to 1 Health.',
  ),
  spell('Fog', 8, 'sight', 'A bank of fog 6" long and 3" high blocks sight. It lifts on 19+ as each turn begins.', FOG),
  spell('Mud', 10, 'sight', 'The ground within 3" of a point is rough for the rest of the game.', MUD),
  spell('Poison Dart', 10, 'sight', 'A +5 shot that poisons its target in place of dealing damage.', POISON_DART),
];
