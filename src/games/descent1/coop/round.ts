import type { Flow } from '../../../kernel/flow';
import type { Door, Hero, Phase, Turn } from '../model/state';
import { choose } from '../rules/choose';
import { rollPowerDie } from '../rules/dice';
import { doorFault, workDoor } from '../rules/doors';
import type { Dungeon } from '../rules/dungeon';
import { budgetOf, costOf, payMovement } from '../rules/paying';
import { beginHeroTurn, beginRound, moveBystanders, nextHero } from '../rules/round';
import { fireTriggers } from '../script/triggers';
import { batter } from '../script/wind';
import { drawEvent } from './cards';
import { startMonstersTurn } from './monsters/turn';
import { coopOf } from './table';
import { changeThreat, threatEachRound } from './threat';

export interface Round extends Phase {
  type: 'round';
  stage: 'threat' | 'explore' | 'heroes';
}

function exitBeside(game: Dungeon, hero: Hero): Door | undefined {
  return game.state.map.doors.find(
    (door) => door.unexplored && game.board.beside(door).includes(hero.at ?? 0) && !doorFault(game, hero, door),
  );
}

function* rollForEvent(game: Dungeon): Flow {
  const quest = coopOf(game.state);
  if (!quest.eventDue) return;
  quest.eventDue = false;
  if ((yield* rollPowerDie(game, 'an event')) === 'surge') yield* drawEvent(game);
}

function* startRound(game: Dungeon): Flow {
  const { state } = game;
  const quest = coopOf(state);
  beginRound(game);
  if (quest.awake) {
    quest.eventDue = state.round > quest.calmUntil;
    yield* changeThreat(game, -threatEachRound(game));
  }
  yield* batter(game);
  yield* fireTriggers(game, { when: 'round-start' });
}

/** A hero who starts the round beside an exit may open it ahead of the event roll, which an ambush then cancels. */
function* offerEarlyDoor(game: Dungeon): Flow<boolean> {
  for (const hero of game.state.heroes.filter((each) => exitBeside(game, each))) {
    const asking = {
      topic: 'early-door',
      prompt: `Does ${game.nameOf(hero)} open the door before the event roll?`,
      routine: 'early-door',
    };
    const { key } = yield* choose(game, hero, asking, [
      { key: 'wait', label: 'Roll for the event first', action: { type: 'pass' } },
      { key: 'open', label: 'Declare an action and open it', action: { type: 'choice' } },
    ]);
    if (key === 'wait') continue;
    yield* beginHeroTurn(game, hero);
    return true;
  }
  return false;
}

/** For a hero who has just declared with the event roll still due: the door, and then the roll. */
export function* openEarlyDoor(game: Dungeon, hero: Hero, turn: Turn): Flow {
  if (!coopOf(game.state).eventDue) return;
  const door = exitBeside(game, hero);
  const cost = costOf(game, hero, 'door');
  if (door && budgetOf(game, hero, turn) >= cost) {
    payMovement(game, hero, turn, cost);
    yield* workDoor(game, hero, door);
  }
  yield* rollForEvent(game);
}

/** Threat, then the event, then each hero, then the monsters. Exploring happens whenever a door opens. */
export function* stepRound(game: Dungeon, round: Round): Flow {
  const quest = coopOf(game.state);
  const waiting = game.state.heroes.filter((hero) => !hero.acted);
  if (round.stage === 'threat') {
    round.stage = 'explore';
    yield* startRound(game);
  } else if (round.stage === 'explore') {
    round.stage = 'heroes';
    if (quest.eventDue && !(yield* offerEarlyDoor(game))) yield* rollForEvent(game);
  } else if (quest.eventDue) yield* rollForEvent(game);
  else if (waiting.length > 0) yield* nextHero(game, waiting);
  else if (!moveBystanders(game)) {
    round.stage = 'threat';
    yield* startMonstersTurn(game);
  }
}
