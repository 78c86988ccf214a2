import type { SpellCard } from '../../model/cards';
import { control } from './control';
import { LEAP } from './motion';
import { spellsOf } from './spell';
import { IMP, SUMMON_DEMON } from './summoning';

const spell = spellsOf('summoner');

export const summoner: readonly SpellCard[] = [
  spell(
    'Bind Demon',
    10,
    'sight',
    'Unless it resists, a demon serves the caster for this game. One at a time.',
    control('bind-demon', (scene, target) => scene.is(target, 'demon')),
  ),
  spell(
    'Imp',
    10,
    'sight',
    'A wild imp appears, at least 3" from any figure. Casting this again dismisses the last.',
    IMP,
  ),
  spell(
    'Leap',
    8,
    'sight',
    'A friend moves up to 10", over terrain up to 10" high but not into combat, and does nothing more this turn.',
    LEAP,
  ),
  spell(
    'Plague of Insects',
    12,
    'sight',
    'The target, and anyone within 1" of it, has -4 Fight and -4 Shoot until it makes a Will roll on activating.',
  ),
  spell(
    'Planar Tear',
    12,
    'sight',
    'Everyone within 2" of a point resists or takes 2 damage. A demon takes the casting roll instead.',
  ),
  spell(
    'Plane Walk',
    14,
    'self',
    'Until the next activation the caster passes through terrain, and can neither touch nor be touched. It is 5 harder for each turn running.',
  ),
  spell(
    'Possess',
    12,
    'sight',
    "One of the caster's warband has +2 Fight, +2 Armour and -2 Will, and counts as a demon, for this game. One at a time.",
  ),
  spell(
    'Summon Demon',
    12,
    'touch',
    'A bound demon appears within 1": an imp, a minor demon if the roll passes by 6, or a major one by 13. A natural 1 fails, and sets a wild one on the caster. Not while he has a bound demon.',
    SUMMON_DEMON,
  ),
];
