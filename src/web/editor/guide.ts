import type { Guide } from '../shell/guides/guide';
import { aiming, holding, laidOut, walking } from '../shell/guides/pictures';

export const workshopGuide: Guide = {
  id: 'workshop',
  title: 'The Workshop',
  foundAgain: 'Quick guide, on the workshop’s first page, brings this back.',
  points: [
    {
      title: 'Start from a copy',
      text: 'Changing a built-in quest is the quickest way in. Every draft is saved as you work.',
      picture: holding('papers', 'scroll-quill', 'pencil'),
    },
    {
      title: 'Draw, then fill',
      text: 'Take a tool and drag out rooms: the walls follow. Then place doors, monsters and chests.',
      picture: walking('stone', 'pencil', 'locked-chest'),
    },
    {
      title: 'Say how it is won',
      text: 'A trigger is a when and a do, such as a win when the leader dies. Faults are listed under the map.',
      picture: aiming('stone', 'swordman', 'ogre'),
    },
    {
      title: 'Try it',
      text: 'Balance has bots play it many times, and shows who wins and where heroes fall. Then play it, or print it.',
      picture: laidOut('table', 'rolling-dices', 'robot-golem', 'podium-winner'),
    },
  ],
};
