import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import type { TerrainCard } from '../model/cards';
import type { Offer, WindowTable } from '../model/hooks';
import type { Effect } from '../model/keywords';
import type { Figure, Hero, Turn } from '../model/state';
import { UNKNOWN } from '../rules/board';
import { rollPowerDie } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { afflict, coinsOf, gainCoins } from '../rules/holdings';
import { setTerrain } from '../rules/map';
import { nearestRoom } from '../rules/movement';
import { costOf, payMovement, priceOf, shortOf } from '../rules/paying';
import { endTurn, pushTurns, turnOf } from '../rules/phases';
import { addMonster, announceMonsters, newMonster } from '../rules/spawn';
import { forbidden } from '../rules/stats';
import { openWindow } from '../rules/windows';
import { direct, heal, kill, wound } from '../rules/wounds';

const origin = 'printed';
const ALTAR_OFFERING = 250;
const ALTAR_COST = 2;

function* harm(game: Dungeon, figure: Figure, id: string, wounds: number, effect: Effect, tokens: number): Flow {
  const { killed } = yield* wound(
    game,
    figure,
    wounds,
    direct(id, `the ${game.content.terrain[id]?.name.toLowerCase() ?? id}`),
  );
  if (!killed) yield* afflict(game, figure, effect, tokens);
}

const trap = (id: string, wounds: number, effect: Effect) =>
  function* (game: Dungeon, figure: Figure): Flow {
    if ((yield* rollPowerDie(game, `the ${id}`, figure)) !== 'surge') yield* harm(game, figure, id, wounds, effect, 1);
  };

/** An offer to spend movement on the terrain underfoot. */
function deed(
  game: Dungeon,
  figure: Figure,
  turn: Turn,
  id: string,
  label: string,
  cost: number,
  run: () => Flow,
): Offer {
  return {
    key: `use:${id}`,
    label,
    action: { type: 'use', card: id, price: priceOf(game, turn, cost) },
    reason: shortOf(game, figure, turn, cost),
    *run() {
      payMovement(game, figure, turn, cost);
      removeOne(turn.notes, 'fresh');
      yield* run();
    },
  };
}

function* search(game: Dungeon, hero: Hero, cell: number, terrain: string, sleeper: string): Flow {
  setTerrain(game, [cell]);
  yield* openWindow(game, 'searching', { figure: hero, cell, terrain });
  if (hero.at === null) return;
  const result = yield* rollPowerDie(game, 'the search', hero);
  if (result === 'enhancement') game.note('There is nothing but dust.');
  if (result === 'surge') yield* openWindow(game, 'chestOpened', { figure: hero, cell });
  if (result !== 'blank') return;
  const monster = newMonster({ card: sleeper, master: true });
  const room = nearestRoom(game, monster, cell);
  if (room === undefined) return;
  announceMonsters(game, [addMonster(game, monster, room)]);
  pushTurns(game.state, [monster]);
}

const searchable =
  (id: string, label: string, sleeper: string, free: boolean) =>
  (game: Dungeon, { figure, turn }: WindowTable['turn']): Offer | undefined => {
    const cell = figure.at;
    if (figure.kind !== 'hero' || cell === null || forbidden(game, figure, 'search')) return undefined;
    return deed(game, figure, turn, id, label, free ? 0 : costOf(game, figure, 'search'), () =>
      search(game, figure, cell, id, sleeper),
    );
  };

const furniture = (id: string, name: string, letter: string): TerrainCard => ({
  id,
  name,
  origin,
  letter,
  text: 'Costs 2 movement to enter, and is high ground: attacks down from it gain 1 range and 1 damage, and attacks up at it lose as much.',
  cost: 2,
  elevated: true,
});

export function* testIce(game: Dungeon, figure: Figure, how: 'walk' | 'forced'): Flow {
  if (how !== 'walk' || !turnOf(game.state, figure)) return;
  if ((yield* rollPowerDie(game, 'the ice', figure)) !== 'surge') return;
  game.used(figure, 'ice', 'slips');
  endTurn(game.state, figure);
}

const wouldAnswer = (game: Dungeon, figure: Figure): boolean =>
  game.modify('altarAnswers', false, { figure }) && !forbidden(game, figure, 'search');

const cloaks = { shadowcloak: (rank: number): number => rank + 1 };

export const terrain: readonly TerrainCard[] = [
  {
    id: 'rubble',
    name: 'Rubble',
    origin,
    letter: 'r',
    text: 'Blocks movement and sight.',
    blocksMovement: true,
    blocksSight: true,
  },
  {
    id: 'cave-in',
    name: 'Cave-in',
    origin,
    letter: 'R',
    text: 'Rubble to the roof. Nothing sees, walks or flies through it.',
    blocksMovement: true,
    blocksSight: true,
    impassable: true,
  },
  {
    id: 'water',
    name: 'Water',
    origin,
    letter: '~',
    text: 'Blocks movement but not sight, and cannot be jumped.',
    blocksMovement: true,
  },
  {
    id: 'pit',
    name: 'Pit',
    origin,
    letter: 'o',
    text: 'Falling in deals 1 wound that ignores armor, and climbing out costs 2 movement. From inside, sight reaches only the rim. Jumping it costs 3 movement a space.',
    sunken: true,
    jumpable: true,
    hazard: 1,
    *enter(game, figure) {
      yield* wound(game, figure, 1, direct('pit', 'the fall'));
    },
  },
  {
    id: 'lava',
    name: 'Lava',
    origin,
    letter: 'l',
    text: 'Entering deals 2 wounds that ignore armor, and 2 burn tokens. Jumping it costs 3 movement a space.',
    jumpable: true,
    hazard: 5,
    enter: (game, figure) => harm(game, figure, 'lava', 2, 'burn', 2),
  },
  {
    id: 'mud',
    name: 'Mud',
    origin,
    letter: 'm',
    text: 'Each step into it costs 2 movement. Jumping it costs 3 a space.',
    cost: 2,
    jumpable: true,
  },
  {
    id: 'ice',
    name: 'Ice',
    origin,
    letter: 'i',
    text: 'Roll a power die for each step onto it: a surge ends your turn. Jumping it costs 3 movement a space.',
    jumpable: true,
    hazard: 0.25,
    enter: testIce,
  },
  {
    id: 'iced-sarcophagus',
    name: 'Iced sarcophagus',
    origin,
    letter: 'I',
    text: 'Its lid is ice. Roll a power die for each step onto it: a surge ends your turn. Jumping it costs 3 movement a space.',
    countsAs: 'ice',
    jumpable: true,
    hazard: 0.25,
    enter: testIce,
  },
  { id: 'snow', name: 'Snow', origin, letter: 's', text: 'Ordinary floor.' },
  {
    id: 'fog',
    name: 'Fog',
    origin,
    letter: 'f',
    text: 'Blocks sight. It is seen into only from beside it, and from inside only the neighbouring spaces are seen.',
    blocksSight: true,
    shrouds: true,
  },
  {
    id: 'tree',
    name: 'Tree',
    origin,
    letter: 't',
    text: 'Blocks sight past it and costs 2 movement to enter. A figure in it has Shadowcloak.',
    blocksSight: true,
    cost: 2,
    hooks: { modify: cloaks },
  },
  {
    id: 'mushrooms',
    name: 'Giant mushrooms',
    origin,
    letter: 'u',
    text: 'A figure among them has Shadowcloak, but attacks that wound it have Poison.',
    hooks: {
      modify: cloaks,
      on: {
        *struck(game, { figure, blow }) {
          if (!blow.ranks.poison) yield* afflict(game, figure, 'poison', blow.wounds);
        },
      },
    },
  },
  furniture('table', 'Table', 'T'),
  furniture('bed', 'Bed', 'B'),
  furniture('throne', 'Throne', 'H'),
  {
    id: 'fountain',
    name: 'Fountain',
    origin,
    letter: 'F',
    text: 'Costs 2 movement to enter. A figure that ends its move in it heals 2 wounds.',
    cost: 2,
    hooks: {
      on: {
        *stopped(game, { figure }) {
          heal(game, figure, 2);
        },
      },
    },
  },
  {
    id: 'altar',
    name: 'Altar',
    origin,
    letter: 'A',
    text: 'A hero on it may pay 2 movement and 250 coins to wake it. Its room says what that does.',
    hooks: {
      may: {
        turn(game, { figure, turn }) {
          const cell = figure.at;
          if (figure.kind !== 'hero' || cell === null || !wouldAnswer(game, figure)) return undefined;
          const offer = deed(
            game,
            figure,
            turn,
            'altar',
            `Offer ${ALTAR_OFFERING} coins at the altar`,
            ALTAR_COST,
            function* () {
              gainCoins(game, figure, -ALTAR_OFFERING);
              yield* openWindow(game, 'altarWoken', { figure, cell });
            },
          );
          const advised = figure.wounds * 2 >= game.rank(figure, 'maxWounds');
          return {
            ...offer,
            advised,
            reason: coinsOf(game.state, figure) < ALTAR_OFFERING ? `It takes ${ALTAR_OFFERING} coins.` : offer.reason,
          };
        },
      },
    },
  },
  {
    id: 'evil-altar',
    name: 'Evil altar',
    origin,
    letter: 'V',
    text: 'A monster on it may pay 2 movement and its life to wake it. Its room says what that does.',
    hooks: {
      may: {
        turn(game, { figure, turn }) {
          const cell = game.cellsOf(figure).find((under) => game.board.terrainAt(under)?.id === 'evil-altar');
          if (figure.kind !== 'monster' || figure.owner || figure.name || cell === undefined) return undefined;
          if (!wouldAnswer(game, figure)) return undefined;
          return deed(game, figure, turn, 'evil-altar', 'Die on the altar', ALTAR_COST, function* () {
            yield* kill(game, figure, direct('evil-altar', 'the altar'));
            yield* openWindow(game, 'altarWoken', { figure, cell });
          });
        },
      },
    },
  },
  {
    id: 'bone-heap',
    name: 'Bone heap',
    origin,
    letter: 'b',
    text: 'Costs 2 movement to enter. A hero there may search it once with a power die: a surge finds a chest, and a blank a master Skeleton that acts at once.',
    cost: 2,
    hooks: { may: { turn: searchable('bone-heap', 'Search the bones', 'skeleton', true) } },
  },
  {
    id: 'sarcophagus',
    name: 'Sarcophagus',
    origin,
    letter: 'S',
    text: 'Costs 2 movement to enter, and is high ground. For 2 more, a hero searches it once with a power die: a surge finds a chest, and a blank a master Sorcerer that acts at once.',
    cost: 2,
    elevated: true,
    hooks: { may: { turn: searchable('sarcophagus', 'Search the sarcophagus', 'sorcerer', false) } },
  },
  {
    id: 'frozen-sarcophagus',
    name: 'Frozen sarcophagus',
    origin,
    letter: 'Z',
    text: 'Blocks nothing. Its room says what it does.',
  },
  {
    id: 'summoning-circle',
    name: 'Summoning circle',
    origin,
    letter: 'O',
    text: 'Blocks nothing. Its room says what it does.',
  },
  {
    id: 'corrupted',
    name: 'Corrupted ground',
    origin,
    letter: 'c',
    text: 'An overlord gains 1 threat for each fatigue that a hero spends here, and 2 for each wound taken. In Descent Quest, each wound takes a token from the threat pool.',
    corrupt: true,
    hooks: {
      on: {
        *wounded(game, { figure, amount }) {
          if (figure.kind === 'hero') yield* openWindow(game, 'corrupted', { figure, wounds: amount });
        },
      },
    },
  },
  {
    id: 'darts',
    name: 'Dart field',
    origin,
    letter: 'd',
    text: 'Roll a power die for each step onto it. Unless it is a surge, take 1 wound that ignores armor, and a daze token. It cannot be jumped.',
    trap: true,
    hazard: 1.5,
    enter: trap('darts', 1, 'daze'),
  },
  {
    id: 'blades',
    name: 'Scything blades',
    origin,
    letter: 'x',
    text: 'Roll a power die for each step onto them. Unless it is a surge, take 2 wounds that ignore armor, and a bleed token. They cannot be jumped.',
    trap: true,
    hazard: 2.5,
    enter: trap('blades', 2, 'bleed'),
  },
  {
    id: 'stairs',
    name: 'Stairs',
    origin,
    letter: '>',
    text: 'One step from its other end, for heroes and small monsters. Sight and attacks pass between one end and the spaces at and beside the other.',
  },
  {
    id: 'unknown',
    name: 'Unexplored',
    origin,
    letter: UNKNOWN,
    text: 'What is here is laid out when a hero first sees into this area.',
    unlisted: true,
    blocksMovement: true,
    impassable: true,
  },
  { id: 'gateway', name: 'Gateway', origin, letter: 'G', text: 'One step from its other end, for movement only.' },
];
