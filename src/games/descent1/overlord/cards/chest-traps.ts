import type { Flow } from '../../../../kernel/flow';
import { maxBy } from '../../../../kernel/lists';
import { TIERS } from '../../model/keywords';
import { OVERLORD, type OverlordCard, type Plays } from '../../model/overlord';
import type { Figure } from '../../model/state';
import { placementsOf } from '../../rules/areas';
import { chooseCell } from '../../rules/choose';
import { afflict } from '../../rules/holdings';
import { gain } from '../../rules/inventory';
import { neverFits } from '../../rules/limits';
import { setDoor } from '../../rules/map';
import { endTurn, pushTurns, turnOf } from '../../rules/phases';
import { addMonster, announceMonsters, newMonster } from '../../rules/spawn';
import { CUT_SHORT } from '../../rules/turns';
import { openWindow } from '../../rules/windows';
import { gainFrom } from '../../rules/worth';
import { heroesInDungeon } from '../advice';
import { choosePose, posesBeside } from '../spawning';
import { purple } from './card';
import { type Blast, becomeMonkey, blast, blastWorth, saves, sprung, trap } from './springing';

const WHEN = 'When a hero opens a chest';
const RUNE: Blast = { wounds: 6, dice: 3, less: 2 };
const FIRE: Blast = { wounds: 4, dice: 2, less: 2, tokens: ['burn', 2] };
const RELIC_PRICE = 4;

const mimic = (card: string, worth: number): Plays => ({
  chestTrap(game, facts) {
    const { figure, cell, chest } = facts;
    const monster = newMonster({ card, master: false, ...(chest && { chest }) });
    const poses = posesBeside(game, monster, [cell]);
    if (!chest || poses.length === 0) return undefined;
    return sprung(game, [figure], worth, function* () {
      const pose = yield* choosePose(game, monster, { poses });
      if (pose === undefined) return;
      facts.held = true;
      announceMonsters(game, [addMonster(game, monster, pose)]);
      pushTurns(game.state, [monster]);
    });
  },
});

export const chestTraps: readonly OverlordCard[] = [
  trap(
    'Mimic',
    [8, 3],
    `${WHEN}: the chest moves to a space beside it, becomes a Beastman and is activated at once. Its contents wait for its death.`,
    {
      basic: 1,
      plays: mimic('beastman', 3.5),
    },
  ),
  trap(
    'Killer Chest',
    [12, 4],
    `${WHEN}: the chest moves to a space beside it, becomes an Ogre and is activated at once. Its contents wait for its death.`,
    {
      ...purple(2),
      promise: 5,
      plays: mimic('ogre', 7),
    },
  ),
  trap(
    'Curse of the Monkey God',
    [11, 4],
    `${WHEN}: the hero rolls a power die. Unless it is blank, their turn ends, and they are a monkey for their next 2.`,
    {
      basic: 1,
      ...purple(1),
      promise: 5,
      plays: {
        chestTrap: (game, { figure }) =>
          sprung(game, [figure], 5 + game.rank(figure, 'armor') * 0.7, function* () {
            if (!(yield* saves(game, figure, 'the curse'))) yield* becomeMonkey(game, figure);
          }),
      },
    },
  ),
  trap(
    'Explosive Rune',
    [12, 4],
    `${WHEN}: the hero and each hero beside the chest take 6 wounds that ignore armor, less 2 for each surge on 3 power dice.`,
    {
      basic: 1,
      promise: 5,
      plays: {
        chestTrap(game, { cell }) {
          const caught = heroesInDungeon(game).filter((hero) => game.reaches(hero, cell, 1));
          return sprung(game, caught, blastWorth(game, caught, RUNE), () => blast(game, caught, 'the rune', RUNE));
        },
      },
    },
  ),
  trap('Cursed Treasure', [7, 3], `${WHEN}: the hero rolls a power die, and takes a curse token unless it is blank.`, {
    ...purple(1, 2),
    promise: 3.5,
    plays: {
      chestTrap: (game, { figure }) =>
        sprung(game, [figure], 2.5 + figure.wounds * 0.15, function* () {
          if (!(yield* saves(game, figure, 'the curse'))) yield* afflict(game, figure, 'curse');
        }),
    },
  }),
  trap(
    'Fire Runes',
    [9, 4],
    `${WHEN}: a Breath comes from it. The hero and each figure under it take 2 burn tokens, and 4 wounds that ignore armor, less 2 for each surge on 2 power dice.`,
    {
      ...purple(1),
      promise: 6,
      plays: {
        chestTrap(game, { figure }) {
          const flames = new Map(
            placementsOf(game, figure, 'breath')
              .filter(({ area }) => area.length > 0)
              .map(({ cell, area }) => [cell, area]),
          );
          const caughtFrom = (start: number): Figure[] =>
            game
              .bodies()
              .filter(
                (other) => other === figure || game.cellsOf(other).some((cell) => flames.get(start)?.includes(cell)),
              );
          const worthFrom = (start: number): number => blastWorth(game, caughtFrom(start), FIRE);
          if (flames.size === 0) return undefined;
          return sprung(game, [figure], worthFrom(maxBy(flames.keys(), worthFrom) ?? 0), function* () {
            const asking = { prompt: 'Which way do the flames go?', routine: 'placing' };
            yield* blast(
              game,
              caughtFrom(yield* chooseCell(game, OVERLORD, asking, [...flames.keys()], worthFrom)),
              'the flames',
              FIRE,
            );
          });
        },
      },
    },
  ),
  trap(
    'Alarm',
    [13, 4],
    `${WHEN}: the hero rolls a power die. Unless it is blank, you open a door to a hidden area, but no rune door; the hero's turn ends, and yours begins.`,
    {
      ...purple(2, 2),
      promise: 6,
      plays: {
        chestTrap(game, { figure }) {
          const { heroes, map } = game.state;
          const doors = map.doors.filter((door) => door.unexplored && !door.rune && !door.key);
          const worth = doors.length * 2 + heroes.filter(({ acted }) => !acted).length * 2.5;
          return sprung(game, [figure], worth, function* (): Flow {
            if (yield* saves(game, figure, 'the alarm')) return;
            for (const hero of heroes) hero.acted = true;
            turnOf(game.state, figure)?.notes.push(CUT_SHORT);
            endTurn(game.state, figure);
            if (doors.length === 0) return;
            const way = game.board.wayTo(figure.at ?? 0);
            const cells = doors.map((door) => door.cells[0]);
            const cell = yield* chooseCell(
              game,
              OVERLORD,
              { prompt: 'Which door opens?' },
              cells,
              (each) => -way(each),
            );
            for (const door of doors.filter((each) => each.cells[0] === cell).slice(0, 1)) {
              setDoor(game, door.id, { open: true, unexplored: false });
              game.emit({ type: 'door', door: door.id, open: true, text: 'A door flies open.' });
              yield* openWindow(game, 'doorForced', { figure, door });
            }
          });
        },
      },
    },
  ),
  trap(
    'Dark Relic',
    ['4/8/12', 4],
    "When a hero is about to receive a treasure: the hero rolls a power die. Unless it is blank, they get a dark relic of your choice instead. It costs 4, 8 or 12 for copper, silver or gold, and the relic's own cost.",
    {
      ...purple(2, 2),
      promise: 6,
      plays: {
        treasureDue(game, facts) {
          const { figure, tier } = facts;
          const held = game.state.heroes.flatMap(({ equipped }) => equipped);
          const relics = Object.values(game.content.items).filter(
            ({ id, threat }) => threat && !held.includes(id) && !neverFits(game, figure, id),
          );
          const stage = TIERS.indexOf(tier) + 1;
          if (figure.at === null) return undefined;
          return relics.map(({ id, name, threat = 0 }) =>
            sprung(
              game,
              [figure],
              stage * 2.5 + threat - gainFrom(game, figure, id),
              function* () {
                facts.replaced = !(yield* saves(game, figure, 'the dark relic'));
                if (facts.replaced) yield* gain(game, figure, id);
              },
              { variant: id, label: name, cost: stage * RELIC_PRICE + threat },
            ),
          );
        },
      },
    },
  ),
];
