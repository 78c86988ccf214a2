import type { SpellCard } from '../../model/cards';
import { importanceOf } from '../../rules/odds';
import { BEAUTY, INVISIBILITY, MONSTROUS_FORM } from './glamours';
import { TELEPORT } from './motion';
import { snipersOf } from './reckoning';
import { hex } from './shapes';
import { spellsOf } from './spell';
import { TRANSPOSE } from './transpose';

const spell = spellsOf('illusionist');

const GLOW = hex(
  'glow',
  {
    worth: (scene, target, { caster }) =>
      importanceOf(scene, target) * 0.6 * snipersOf(scene, target).filter(({ side }) => side === caster.side).length,
  },
  {
    watch: {
      add: { attackRoll: ({ holder, attack }) => (attack.kind === 'shot' && attack.target.id === holder?.id ? 3 : 0) },
    },
  },
);

export const illusionist: readonly SpellCard[] = [
  spell(
    'Beauty',
    10,
    'self',
    'Anyone but a creature must make a Will roll to attack the caster. Failing costs it no action. Not with Monstrous Form.',
    BEAUTY,
  ),
  spell(
    "Fool's Gold",
    8,
    'out-of-game',
    'Before a game, place one more treasure. One of yours is secretly false, and vanishes when touched.',
  ),
  spell('Glow', 10, 'sight', 'Shots at the target have +3 for the rest of the game.', GLOW),
  spell(
    'Illusionary Soldier',
    12,
    'out-of-game',
    'A phantom soldier of any kind joins for one game. It deals no damage, lifts no treasure, and is gone if it is hurt.',
  ),
  spell(
    'Invisibility',
    12,
    'touch',
    'The target cannot be attacked or picked by a spell until it attacks, casts or lifts a treasure. Blasts still reach it.',
    INVISIBILITY,
  ),
  spell(
    'Monstrous Form',
    8,
    'self',
    'A figure must make a Will roll to move into contact with the caster, or else come no nearer. Undead, constructs and demons need not. Not with Beauty.',
    MONSTROUS_FORM,
  ),
  spell(
    'Teleport',
    10,
    'self',
    'The caster goes to any point in sight that is out of combat, and does nothing more this turn.',
    TELEPORT,
  ),
  spell(
    'Transpose',
    12,
    'sight',
    'Two figures in sight, within 10" of each other, change places. An enemy may resist.',
    TRANSPOSE,
  ),
];
