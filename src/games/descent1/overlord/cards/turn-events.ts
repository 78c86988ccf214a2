import { type Cell, spacesBetween } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { maxBy, sumBy } from '../../../../kernel/lists';
import type { Choice } from '../../model/actions';
import { EFFECTS, type Effect } from '../../model/keywords';
import { OVERLORD, type OverlordCard, type Plays } from '../../model/overlord';
import type { Figure, Monster } from '../../model/state';
import { choose, chooseCell } from '../../rules/choose';
import { rollPowerDie } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { addBoon, afflict, setTokens } from '../../rules/holdings';
import { setDoor, setTerrain } from '../../rules/map';
import { ringAround } from '../../rules/routes';
import { hostiles } from '../../rules/spawn';
import { blowWithin, heroesInDungeon, stepsToParty } from '../advice';
import { drawCards, keepHandLimit } from '../hand';
import { activateAtOnce, cardOfKind, chooseFigure, green, red } from './card';
import { haunt, spiteOfPoltergeist } from './poltergeist';

const event = cardOfKind('event');
const SPELL_RADIUS = 3;
const GUST_SIGHT = 5;

/** A card that is played on one of some monsters. */
function onAMonster(
  isFit: (game: Dungeon, monster: Monster) => boolean,
  worthOf: (game: Dungeon, monster: Monster) => number,
  act: (game: Dungeon, monster: Monster) => void,
): Plays {
  return {
    ownTurn(game) {
      const monsters = hostiles(game).filter((monster) => isFit(game, monster));
      return {
        worth: Math.max(0, ...monsters.map((monster) => worthOf(game, monster))),
        reason: monsters.length === 0 ? 'There is no monster to play it on.' : undefined,
        *run() {
          const monster = yield* chooseFigure(game, 'On which monster?', monsters, (each) => worthOf(game, each));
          if (monster) act(game, monster);
        },
      };
    },
  };
}

function spell(effect: Effect, worthEach: number, { heroesOnly = false, saved = false } = {}): Plays {
  const caughtAt = (game: Dungeon, centre: Cell): Figure[] => {
    const { board } = game;
    const sees = (cell: Cell): boolean =>
      spacesBetween(cell, centre) <= SPELL_RADIUS &&
      board.grid.lineIsClear(cell, centre, (between) => board.terrainAt(between)?.blocksSight ?? false);
    return game
      .bodies()
      .filter(
        (figure) => (!heroesOnly || figure.kind === 'hero') && !game.isInert(figure) && game.cellsOf(figure).some(sees),
      );
  };
  const worthAt = (game: Dungeon, centre: Cell): number =>
    sumBy(caughtAt(game, centre), (figure) =>
      game.isImmune(figure, effect) ? 0 : figure.kind === 'hero' ? worthEach : -worthEach / 2,
    );
  return {
    ownTurn: (game) => ({
      worth: Math.max(0, ...heroesInDungeon(game).map(({ at }) => worthAt(game, at ?? 0))),
      *run() {
        const cells = game.board.grid.cells.filter((cell) => game.board.isOpen(cell));
        const centre = yield* chooseCell(game, OVERLORD, { prompt: 'Where is the spell cast?' }, cells, (cell) =>
          worthAt(game, cell),
        );
        for (const figure of caughtAt(game, centre))
          if (!saved || (yield* rollPowerDie(game, 'the spell', figure)) !== 'blank')
            yield* afflict(game, figure, effect);
      },
    }),
  };
}

function smashings(game: Dungeon): (Choice & { run(): void })[] {
  const { board, state } = game;
  const monsters = hostiles(game);
  const under = monsters.flatMap((monster) => game.cellsOf(monster));
  const doors = state.map.doors.filter(
    (door) => !door.unexplored && board.beside(door).some((cell) => under.includes(cell)),
  );
  const rubble = [...new Set(monsters.flatMap((monster) => ringAround(game, monster)))].filter(
    (cell) => board.terrainAt(cell)?.id === 'rubble',
  );
  return [
    ...doors.map(({ id, cells }) => ({
      key: `door:${id}`,
      label: 'This door',
      action: { type: 'cell', cell: cells[0] } as const,
      run() {
        setDoor(game, id);
        game.emit({ type: 'door', door: id, open: true, text: 'A door is smashed to splinters.' });
      },
    })),
    ...rubble.map((cell) => ({
      key: `cell:${cell}`,
      label: 'This rubble',
      action: { type: 'cell', cell } as const,
      run: () => setTerrain(game, [cell]),
    })),
  ];
}

function* blowOutTorches(game: Dungeon): Flow {
  for (const hero of game.state.heroes)
    if (!game.has(hero, 'sightLimit'))
      addBoon(game, hero, { card: 'Gust of Wind', until: 'dark-turn', gives: { sightLimit: GUST_SIGHT } });
}

const tokensOn = (monster: Monster): number => sumBy(Object.values(monster.tokens), (count) => count);
const SPELL = 'As your turn starts: pick a space.';

export const turnEvents: readonly OverlordCard[] = [
  event('Danger', [null, 10], 'It cannot be played. Discard it for threat.', { expansion: 1, ...green(1, 2) }),
  event('Gust of Wind', [6, 2], 'As your turn starts: the heroes see only 5 spaces until your next turn starts.', {
    basic: 2,
    promise: 1,
    plays: {
      ownTurn: (game) => ({
        worth: 0.5 * hostiles(game).filter((monster) => Math.abs(stepsToParty(game, monster) - 7) <= 2).length,
        reason: game.state.heroes.every((hero) => game.has(hero, 'sightLimit'))
          ? 'The torches are out already.'
          : undefined,
        run: () => blowOutTorches(game),
      }),
    },
  }),
  event('Dark Balm', [5, 2], 'As your turn starts: one monster sheds all its effect tokens.', {
    expansion: 1,
    ...green(1),
    plays: onAMonster(
      (_, monster) => tokensOn(monster) > 0,
      (_, monster) => tokensOn(monster) * (monster.leader ? 2 : 0.6),
      (game, monster) => {
        for (const effect of EFFECTS) setTokens(game, monster, effect, 0);
      },
    ),
  }),
  event(
    'Dark Servant',
    [8, 3],
    'As your turn starts: a normal monster that is not named becomes a master, with no wounds.',
    {
      ...red(1, 2),
      plays: onAMonster(
        (_, monster) => !monster.master && !monster.name,
        (game, monster) => (stepsToParty(game, monster) < 8 ? 1.5 + monster.wounds * 0.5 : 0),
        (game, monster) => {
          const was = game.nameOf(monster);
          Object.assign(monster, { master: true, wounds: 0 });
          game.reindex(monster);
          game.note(`A ${was} becomes a master.`);
        },
      ),
    },
  ),
  event('Ambush', [5, 2], "Just before a hero's turn: activate up to 3 monsters.", {
    ...green(2, 2),
    promise: 6,
    plays: {
      heroDue(game) {
        const monsters = hostiles(game);
        const blows = monsters.map((monster) => blowWithin(game, monster)).sort((a, b) => b - a);
        if (monsters.length === 0) return undefined;
        return {
          worth: sumBy(blows.slice(0, 3), (worth) => worth) * 0.8,
          run: () => activateAtOnce(game, monsters, 3),
        };
      },
    },
  }),
  event(
    'Poltergeist',
    [7, 2],
    'As your turn starts: move any figures and markers up to 2 spaces each, then close any doors. Obstacles and glyphs stay.',
    {
      ...green(1),
      plays: {
        ownTurn: (game) => ({
          worth: sumBy(heroesInDungeon(game), (hero) => spiteOfPoltergeist(game, hero)),
          run: () => haunt(game),
        }),
      },
    },
  ),
  event(
    'Smash!',
    [3, 1],
    'As your turn starts: remove a door or rubble beside a monster, but no door to a hidden area.',
    {
      ...green(1, 2),
      promise: 0,
      plays: {
        ownTurn(game) {
          const choices = smashings(game);
          const isInTheWay = ({ key }: Choice): boolean =>
            game.state.map.doors.some(({ id, open }) => key === `door:${id}` && !open);
          const best = maxBy(choices, (choice) => Number(isInTheWay(choice)));
          return {
            worth: best && isInTheWay(best) ? 1.5 : 0,
            reason: best ? undefined : 'No monster is beside a door or rubble.',
            *run() {
              const marked = choices.map((choice) => ({ ...choice, advised: choice === best }));
              (yield* choose(game, OVERLORD, { topic: 'smash', prompt: 'What is smashed?' }, marked)).run();
            },
          };
        },
      },
    },
  ),
  event('Spell of Binding', [8, 2], `${SPELL} Each figure within 3 that can see it takes a web token.`, {
    ...green(2),
    promise: 5,
    plays: spell('web', 2.5),
  }),
  event('Spell of Burning', [7, 2], `${SPELL} Each figure within 3 that can see it takes a burn token.`, {
    ...green(1),
    promise: 5,
    plays: spell('burn', 2),
  }),
  event('Spell of Frost', [10, 3], `${SPELL} Each hero within 3 who can see it takes a frost token.`, {
    ...green(1),
    promise: 5,
    plays: spell('frost', 2.5, { heroesOnly: true }),
  }),
  event(
    'Spell of Thunder',
    [9, 3],
    `${SPELL} Each figure within 3 that can see it rolls a power die, and takes a stun token unless it is blank.`,
    { ...green(2), promise: 5, plays: spell('stun', 2, { saved: true }) },
  ),
  event('Time Slips Away', [7, 3], 'As your turn starts: draw 2 cards, then discard down to 8.', {
    ...green(1),
    plays: {
      ownTurn: (game) => ({
        worth: (game.state.overlord?.deckSize ?? 0) <= 2 && game.state.conquest <= 3 ? 40 : 2.5,
        *run() {
          yield* drawCards(game, 2);
          yield* keepHandLimit(game);
        },
      }),
    },
  }),
];
