import type { SpellCard } from '../../model/cards';
import { spellsOf } from './spell';

const spell = spellsOf('sigilist');

export const sigilist: readonly SpellCard[] = [
  spell(
    'Absorb Knowledge',
    8,
    'out-of-game',
    'After a game that the wizard came through standing: 50 experience. Only the wizard can cast it.',
  ),
  spell(
    'Create Grimoire',
    12,
    'out-of-game',
    'After a game, cast this and then another known spell. If both work, gain a grimoire of that spell.',
  ),
  spell(
    'Draining Word',
    14,
    'area',
    'Everyone casts one named spell at -3 for the rest of the game. One for each caster.',
  ),
  spell(
    'Explosive Rune',
    10,
    'touch',
    'Leaves a rune. When a stranger comes within 1", it makes a +5 shot at everyone within 2". Up to three at a time.',
  ),
  spell(
    'Furious Quill',
    10,
    'sight',
    'The target has -1 Move, -2 Fight, -4 Shoot and -2 to cast, until it makes a Will roll on activating.',
  ),
  spell(
    'Power Word',
    14,
    'area',
    'Everyone casts one named spell at +3 for the rest of the game. One for each caster.',
  ),
  spell(
    'Push',
    8,
    'sight',
    'A +10 attack that deals no damage, but throws the target back an inch for each point that it would have dealt.',
  ),
  spell('Write Scroll', 12, 'out-of-game', 'After a game, gain a scroll of a known spell.'),
];
