import type { GameModule } from '../../shell/game-module';
import type { Guide, Point } from '../../shell/guides/guide';
import { aiming, holding, journeying, laidOut, swarming, walking } from '../../shell/guides/pictures';

const TURN: Point = {
  title: 'A turn',
  text: 'Pick any hero and declare an action. Then pick a lit space to move, or a marked monster to attack. Undo takes it back.',
  picture: aiming('stone', 'swordman', 'skeleton'),
};

const CONQUEST: Point = {
  title: 'Conquest is your life',
  text: 'A fallen hero wakes in town, at a cost in conquest, and at 0 you lose. Glyphs and chests earn more.',
  picture: laidOut('stone', 'magic-portal', 'crown', 'locked-chest'),
};

const MONSTERS: Point = {
  title: 'Monsters',
  text: 'Pick each one to activate it, then a lit space or a hero. The bot can move one for you, or all that are left.',
  picture: swarming('skeleton', 'swordman'),
};

const descentQuest: Guide = {
  id: 'descent-quest',
  title: 'Descent Quest',
  points: [
    {
      title: 'Find the heart of the dungeon',
      text: 'Each door opens on a new room. With no monster about, pick a far door and the whole party marches to it.',
      picture: walking('stone', 'swordman', 'wooden-door'),
    },
    TURN,
    CONQUEST,
    {
      title: 'Do not dawdle',
      text: 'The threat pool at the top drains every round. Each time that it empties, a dark power joins in for good.',
      picture: holding('evil-eyes', 'sands-of-time', 'daemon-skull'),
    },
  ],
};

const questAlone: Guide = {
  id: 'quest-alone',
  title: 'A quest with no overlord',
  points: [
    {
      title: 'Your goal',
      text: 'It stands by the flag at the top. Rooms are hidden until you see into them, and coloured doors need their runekey.',
      picture: walking('stone', 'swordman', 'key'),
    },
    ...descentQuest.points.slice(1),
  ],
};

const questHeroes: Guide = {
  id: 'quest-heroes',
  title: 'Heroes against the overlord',
  points: [
    ...questAlone.points.slice(0, -1),
    {
      title: 'Keep moving',
      text: 'The overlord gains threat and cards each round, and spawns monsters wherever no hero can see. Watch your backs.',
      picture: holding('spiky-pit', 'overlord-helm', 'skeleton'),
    },
  ],
};

const questOverlord: Guide = {
  id: 'quest-overlord',
  title: 'Playing the overlord',
  points: [
    {
      title: 'Bleed their conquest',
      text: 'Each hero you kill costs the party conquest, and at 0 you win. First build a deck, or take the suggested one.',
      picture: laidOut('stone', 'broken-skull', 'crown', 'overlord-helm'),
    },
    {
      title: 'Threat pays for cards',
      text: 'You gain some each turn, and more by discarding. Arm a trap, and it springs at its first chance.',
      picture: holding('spiky-pit', 'overlord-helm', 'card-burn'),
    },
    {
      title: 'Spawn out of sight',
      text: 'One spawn card a turn, before any monster acts. The spaces that no hero can see light up.',
      picture: {
        ground: 'stone',
        lit: [
          [3, 0],
          [3, 2],
        ],
        pieces: [
          [[0, 1], 'swordman', 'friend'],
          [[2, 1], 'stone-wall', 'thing'],
          [[3, 1], 'skeleton', 'foe'],
        ],
      },
    },
    MONSTERS,
  ],
};

const campaignHeroes: Guide = {
  id: 'campaign-heroes',
  title: 'The Road to Legend, as the heroes',
  points: [
    {
      title: 'One move a week',
      text: 'Pick a lit place to travel there. A trail’s shield shows the chance of being waylaid.',
      picture: journeying('three-friends', 'friend', 'shield', 'crypt-entrance'),
    },
    {
      title: 'Delve, and know when to flee',
      text: 'Dungeons pay coins and XP, but every death feeds the overlord. Leave by a lit glyph.',
      picture: aiming('stone', 'swordman', 'skeleton'),
    },
    {
      title: 'Grow in the cities',
      text: 'Shop, heal and train there. Lieutenants besiege cities, and if Tamalir is razed you lose.',
      picture: laidOut('map', 'two-coins', 'castle', 'anvil'),
    },
    {
      title: 'Kill the Avatar',
      text: 'The last battle comes when both sides’ conquest has mounted up. The campaign sheet, at the top, keeps count.',
      picture: journeying('three-friends', 'friend', 'crown', 'evil-tower'),
    },
  ],
};

const campaignOverlord: Guide = {
  id: 'campaign-overlord',
  title: 'The Road to Legend, as the overlord',
  points: [
    {
      title: 'Three ways to win',
      text: 'Finish your plot, raze Tamalir, or beat the heroes with your Avatar. First you choose the Avatar and the plot.',
      picture: laidOut('map', 'tied-scroll', 'evil-tower', 'castle-ruins'),
    },
    {
      title: 'Order your lieutenants',
      text: 'Each week pick one, and then a lit place. Picking the city that it stands in lays siege.',
      picture: journeying('black-knight-helm', 'foe', 'forest', 'castle'),
    },
    {
      title: 'Conquest buys upgrades',
      text: 'It comes each week and for every hero killed, and counts as XP. Spend that under Upgrades, in the bar.',
      picture: holding('upgrade', 'overlord-helm', 'fangs'),
    },
    {
      ...MONSTERS,
      title: 'In a fight',
      text: 'Threat pays for your cards. Pick each monster to move it, or have the bot do so.',
    },
  ],
};

export const guide: GameModule['guide'] = ({ scenario, side, hasOverlord }) => {
  if (scenario.teaches) return undefined;
  if (scenario.id === 'descent-quest') return descentQuest;
  if (scenario.id === 'road-to-legend') return side === 'overlord' ? campaignOverlord : campaignHeroes;
  if (!hasOverlord) return questAlone;
  return side === 'overlord' ? questOverlord : questHeroes;
};
