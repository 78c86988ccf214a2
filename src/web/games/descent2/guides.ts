import type { GameModule } from '../../shell/game-module';
import type { Guide, Point } from '../../shell/guides/guide';
import { aiming, holding, journeying, swarming, walking } from '../../shell/guides/pictures';

const GOALS: Point = {
  title: 'It is a race',
  text: 'Each side has its own goal, and killing is seldom enough. The flag at the top has both, and the quest’s rules.',
  picture: walking('stone', 'swordwoman', 'flying-flag'),
};

const CAMPAIGN: Point = {
  title: 'In the campaign',
  text: 'Win or lose, the story goes on. Between quests both sides spend XP, and the winner picks the next on the city map.',
  picture: journeying('three-friends', 'friend', 'shop', 'castle'),
};

const heroes: Guide = {
  id: 'nerekhall-heroes',
  title: 'Nerekhall, as the heroes',
  points: [
    GOALS,
    {
      title: 'Two actions a hero',
      text: 'Pick who goes next. Then pick a lit space to move, a marked monster to attack, or a token to search it.',
      picture: aiming('stone', 'swordwoman', 'rat'),
    },
    {
      title: 'Fatigue and skills',
      text: 'Fatigue pays for skills and for steps on amber spaces, and resting clears it. A fallen hero can be revived.',
      picture: holding('sprint', 'drop', 'healing'),
    },
    CAMPAIGN,
  ],
};

const overlord: Guide = {
  id: 'nerekhall-overlord',
  title: 'Nerekhall, as the overlord',
  points: [
    GOALS,
    {
      title: 'Group by group',
      text: 'Pick a monster, then a lit space or a hero. It has two actions, and only one may be an attack.',
      picture: swarming('rat', 'swordwoman'),
    },
    {
      title: 'Cards are free',
      text: 'You draw one a turn, and one for each hero knocked out. You are asked when one is worth playing.',
      picture: holding('spiky-pit', 'overlord-helm', 'sprint'),
    },
    CAMPAIGN,
  ],
};

export const guide: GameModule['guide'] = ({ side }) => (side === 'overlord' ? overlord : heroes);
