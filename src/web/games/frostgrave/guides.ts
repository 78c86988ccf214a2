import type { GameModule } from '../../shell/game-module';
import type { Guide, Point } from '../../shell/guides/guide';
import { aiming, holding, laidOut, walking } from '../../shell/guides/pictures';

const FIGHTING: Point = {
  title: 'Pick an enemy to attack',
  text: 'Your figure shoots, or charges and fights. Both sides roll a d20, and you see the exact odds first.',
  picture: aiming('snow', 'archer', 'skeleton'),
};

const warbands: Guide = {
  id: 'frostgrave',
  title: 'Frostgrave',
  points: [
    {
      title: 'Carry off the treasure',
      text: 'Pick a treasure to walk over and lift it, then take it off the table’s edge. “Set up for me” skips ahead.',
      picture: walking('snow', 'hooded-figure', 'chest'),
    },
    {
      title: 'Wizards act first',
      text: 'Pick a ringed figure, and use its two actions. The solid line is one move, and the dashed line two.',
      picture: laidOut('snow', 'wizard-face', 'cowled', 'pikeman'),
    },
    FIGHTING,
    {
      title: 'Spells can fail',
      text: 'Pick one in the bar, and then its target. A bad roll hurts the caster, who may pay Health to mend a near miss.',
      picture: holding('fireball', 'spell-book', 'teleport'),
    },
  ],
};

const crypt: Guide = {
  id: 'frostgrave-crypt',
  title: 'Alone in the Crypt',
  points: [
    {
      title: 'Find the way out',
      text: 'One of the six doors leads out. Pick a door to walk over and try it. The dead keep coming, so do not linger.',
      picture: walking('snow', 'archer', 'wooden-door'),
    },
    {
      title: 'Two actions a turn',
      text: 'Pick a spot inside the solid line to move once, or inside the dashed line to move twice.',
      picture: walking('snow', 'archer', 'footprint'),
    },
    FIGHTING,
    {
      title: 'Ten magic arrows',
      text: 'Each works once. Pick one in the bar, and then its target.',
      picture: holding('broadhead-arrow', 'quiver', 'striking-arrows'),
    },
  ],
};

export const guide: GameModule['guide'] = ({ scenario }) => (scenario.sides.includes('dungeon') ? crypt : warbands);
