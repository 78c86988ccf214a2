import { draw } from '../../../kernel/deck';
import { drawAmong, type Flow } from '../../../kernel/flow';
import { maxBy, must } from '../../../kernel/lists';
import type { WindowTable } from '../model/hooks';
import type { Door, Hero } from '../model/state';
import { rollPowerDice, rollPowerDie } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { setOrder } from '../rules/holdings';
import { layGlyph } from '../rules/markers';
import { endTurn, turnOf } from '../rules/phases';
import { CUT_SHORT } from '../rules/turns';
import { emptyFloor, markedCells } from '../script/context';
import { addResidents } from '../script/residents';
import { fireTriggers } from '../script/triggers';
import { drawDoorCard, drawMonsterCard } from './cards';
import { addRoom } from './furnish';
import { layBeyond } from './layout';
import { libraryOf, roomsOfKind } from './library';
import { swayOf } from './powers';
import { GLYPH_MARK, type Room } from './rooms/room';
import { regrade } from './stronger-monsters';
import { coopOf } from './table';

/** The stack is four dungeon cards on top of five that hide the objective. */
export const STACK = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const FIRST_HIDING_PLACE = 4;

/** The first time that a hero tries an unexplored door, its card is resolved. It may keep the door shut. */
export function* tryDoor(game: Dungeon, facts: WindowTable['openingDoor']): Flow {
  const { figure: hero, door } = facts;
  const exit = coopOf(game.state).exits[door.id];
  if (!exit || exit.tried) return;
  exit.tried = true;
  yield* drawDoorCard(game, hero, door.id);
  facts.opens = game.state.map.doors.some(({ id, shutUntil = 0 }) => id === door.id && shutUntil <= game.state.round);
}

/** The card in a slot is drawn only now. Each unturned slot of the lower five is as likely to hold the objective. */
function* turnCard(game: Dungeon, slot: number, unturned: readonly number[]): Flow<Room> {
  const quest = coopOf(game.state);
  const library = libraryOf(game);
  const hiding =
    quest.objective || slot < FIRST_HIDING_PLACE ? [] : unturned.filter((each) => each >= FIRST_HIDING_PLACE);
  const faces = hiding.map((each) => (each === slot ? 'objective' : 'dungeon'));
  if (faces.length === 0 || (yield* drawAmong('stack', faces)) === 'dungeon')
    return must(library.rooms[(yield* draw(quest.decks.dungeon, 'dungeon')) ?? ''], 'a dungeon card');
  const chosen = library.rooms[quest.options.objective];
  return (
    chosen ??
    must(
      library.rooms[
        yield* drawAmong(
          'objective',
          roomsOfKind(library, 'objective').map(({ id }) => id),
        )
      ],
      'an objective',
    )
  );
}

function* rollForGlyph(game: Dungeon, area: number, door: Door): Flow {
  const { options } = coopOf(game.state);
  for (let rolls = options.soloGlyph && game.state.heroes.length === 1 ? 2 : 1; rolls > 0; rolls--) {
    const [first, second] = yield* rollPowerDice(game, 2, 'a glyph');
    if (first !== second) continue;
    const steps = game.board.wayTo(door.cells[0]);
    const cell = markedCells(game, area, GLYPH_MARK)[0] ?? maxBy(emptyFloor(game, area), steps);
    if (cell === undefined) return;
    yield* layGlyph(game, cell);
    game.note('There is a glyph here.');
    return;
  }
}

/** An ambush ends the heroes' turn, strips their Guard orders, and takes the place of this round's event. */
export function* rollForAmbush(game: Dungeon, opener: Hero): Flow {
  if ((yield* rollPowerDie(game, 'an ambush')) !== (swayOf(game, 'wary') > 0 ? 'surge' : 'blank')) return;
  game.emit({ type: 'ambush', text: 'Ambush! The monsters act first.' });
  for (const hero of game.state.heroes) {
    hero.acted = true;
    if (hero.order === 'guard') setOrder(game, hero, null);
  }
  turnOf(game.state, opener)?.notes.push(CUT_SHORT);
  endTurn(game.state, opener);
  coopOf(game.state).eventDue = false;
}

/** Lays what is beyond a door: the area, its glyph, its own instructions, its monsters, and any ambush. */
export function* explore(game: Dungeon, hero: Hero, door: Door): Flow {
  const { state } = game;
  const quest = coopOf(state);
  const [slot = 0, ...rest] = must(quest.exits[door.id], 'an exit').slots;
  const room = yield* turnCard(
    game,
    slot,
    Object.values(quest.exits).flatMap((exit) => exit.slots),
  );
  quest.exits = Object.fromEntries(Object.entries(quest.exits).filter(([id]) => id !== door.id));
  quest.awake = true;
  quest.turned++;
  regrade(game);

  const layout = layBeyond(game.content, state.map, door, room);
  const area = addRoom(state, room, layout, rest, door.facing);
  const { id: card, title: name, story, rules = '', origin = 'house', goal = '' } = room;
  const isObjective = room.kind === 'objective';
  if (isObjective) {
    quest.objective = { room: room.id, area };
    state.story.goal = goal;
    if (rules) state.story.rules = rules;
  }
  if (!game.quiet)
    game.emit({ type: 'revealed', area, reveals: true, spaces: room.spots.map((spot) => layout.cellOf(spot)) });
  game.emit({
    type: 'card',
    deck: isObjective ? 'objective' : 'dungeon',
    card,
    name,
    story,
    rules,
    origin,
    text: `The party finds: ${name}.`,
    detail: rules || story,
  });
  if (!isObjective && rest.length < room.exits.length)
    game.note(rest.length === 0 ? 'It is a dead end.' : 'One of its ways is a dead end.');

  if (!isObjective && room.glyphRoll !== false) yield* rollForGlyph(game, area, door);
  addResidents(
    game,
    room.monsters.map(({ entry, base }) => ({ entry, cells: base.map((spot) => layout.cellOf(spot)) })),
    area,
  );
  yield* fireTriggers(game, { when: 'revealed', area, hero });
  if (isObjective || room.monsterCard === false || state.outcome) return;
  const band = yield* drawMonsterCard(game, area);
  if (band.length > 0) yield* rollForAmbush(game, hero);
}
