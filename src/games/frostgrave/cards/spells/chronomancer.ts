import type { SpellCard } from '../../model/cards';
import { CRUMBLE } from './crumble';
import { shakeOff } from './marks';
import { strikesFromAfar } from './reckoning';
import { blessing, costing, hex, stunning } from './shapes';
import { spellsOf } from './spell';
import { FAST_ACT, TIME_STORE, TIME_WALK } from './time';
import { DECAY } from './weaponry';

const spell = spellsOf('chronomancer');

const FLEET_FEET = blessing(
  'fleet-feet',
  {
    worth: (scene, target) =>
      scene.inCombat(target)
        ? 0
        : scene.treasureOf(target)
          ? 3
          : strikesFromAfar(scene, target) || scene.looseTreasures.length === 0
            ? 0.6
            : 1.8,
  },
  { gives: { move: 2 } },
);

const SLOW = hex(
  'slow',
  { will: true, worth: costing(1.3) },
  { limit: ({ of }) => (of === 'actions' ? 1 : undefined), on: { activated: shakeOff } },
);

export const chronomancer: readonly SpellCard[] = [
  spell(
    'Crumble',
    10,
    'sight',
    'Opens a doorway up to 2" deep in built terrain, or drops the floor from under a figure, which falls to the ground unless it resists.',
    CRUMBLE,
  ),
  spell('Decay', 12, 'sight', 'One weapon of the target is useless for this game. A magic weapon is safe.', DECAY),
  spell(
    'Fast Act',
    8,
    'sight',
    'Next turn, a friend activates before the wizard phase. Of several, the latest cast goes first.',
    FAST_ACT,
  ),
  spell('Fleet Feet', 10, 'sight', '+2 Move for the rest of the game.', FLEET_FEET),
  spell(
    'Petrify',
    12,
    'sight',
    'Unless it resists, the target has no actions in its next activation.',
    stunning('petrify'),
  ),
  spell(
    'Slow',
    12,
    'sight',
    'Unless it resists, the target has one action in each activation. It rolls Will again after each.',
    SLOW,
  ),
  spell(
    'Time Store',
    14,
    'self',
    'Cast as the first of two actions. The second is put by, to be a third action in a later activation.',
    TIME_STORE,
  ),
  spell(
    'Time Walk',
    18,
    'self',
    "The caster activates again in this turn's soldier phase. A failure deals 2 more damage. Once a turn, and not with Time Store.",
    TIME_WALK,
  ),
];
