import type { EffectCard } from '../model/cards';
import { named } from './card';

function trick(name: string, text: string): EffectCard {
  return { ...named(name), kind: 'trick', needs: 'captains', boon: true, text: `Once a game, ${text}` };
}

export const tricks: readonly EffectCard[] = [
  trick('Furious Attack', 'before a fight is rolled: +3 Fight.'),
  trick('Riposte', 'after a fight is rolled: +1 Fight.'),
  trick('Coup de Grâce', 'when a blow in a fight deals damage: 2 more.'),
  trick('Steady Hand', 'before a shot is rolled: +3 Shoot.'),
  trick('Dead Eye', 'after a shot is rolled: +1 Shoot.'),
  trick('Brace', 'before an attack is rolled: +3 Armour against it.'),
  trick('Dodge', 'after an attack is rolled: +1 Armour against it.'),
  trick('Nerves of Steel', 'before a Will roll: add 4.'),
  trick('Iron Heart', 'after a Will roll: add 2.'),
  trick('Sprint', 'on activating: +2 Move for this turn.'),
  trick('Leadership', 'on activating: take up to three soldiers within 3" along as a group.'),
];
