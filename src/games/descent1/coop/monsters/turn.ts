import type { Seat } from '../../../../kernel/decision';
import type { Flow } from '../../../../kernel/flow';
import { minBy, removeOne } from '../../../../kernel/lists';
import type { Offer } from '../../model/hooks';
import type { Figure, Monster, Phase, Turn } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { moveMovers } from '../../rules/movers';
import { playOwnTurn } from '../../rules/own-turn';
import { newTurn, turnOf } from '../../rules/phases';
import type { Scene } from '../../rules/scene';
import { hostiles } from '../../rules/spawn';
import { clearNotes, startTurn } from '../../rules/turns';
import { openWindow } from '../../rules/windows';
import { fireTriggers } from '../../script/triggers';
import { coopOf } from '../table';
import { playScripted } from './behaviour';
import { nearestHero } from './targeting';

const LEFT_ALONE = 'left-alone';

export function forgetTargets(scene: Scene): void {
  Object.assign(coopOf(scene.state), { targeted: {}, swarmTarget: null });
}

export function* startMonstersTurn(game: Dungeon): Flow {
  game.state.story.darkTurns++;
  yield* moveMovers(game);
  yield* fireTriggers(game, { when: 'overlord-turn-start' });
  if (hostiles(game).length === 0) {
    yield* fireTriggers(game, { when: 'overlord-turn-end' });
    return;
  }
  for (const monster of hostiles(game)) monster.acted = false;
  forgetTargets(game);
  clearNotes(game);
  game.state.phases.push({ type: 'monsters' });
  game.emit({ type: 'monsters-turn', text: 'The monsters act.' });
  for (const figure of game.state.heroes) yield* openWindow(game, 'monstersTurn', { figure });
}

/** The nearest monster to the heroes goes next; among equals, the one placed first. */
export function* nextMonster(game: Dungeon, phase: Phase): Flow {
  const waiting = hostiles(game).filter((monster) => !monster.acted);
  const monster = waiting.length === 1 ? waiting[0] : minBy(waiting, (each) => nearestHero(game, each)?.steps ?? 0);
  if (!monster) {
    removeOne(game.state.phases, phase);
    yield* fireTriggers(game, { when: 'overlord-turn-end' });
    return;
  }
  const turn = newTurn(monster);
  monster.acted = true;
  game.state.phases.push(turn);
  yield* startTurn(game, monster, turn);
}

/** The seat that is steering a hostile monster by hand, if any. */
export function steererOf(scene: Scene, figure: Figure): Seat | undefined {
  if (!coopOf(scene.state).steering || scene.withHeroes(figure)) return undefined;
  return turnOf(scene.state, figure)?.notes.includes(LEFT_ALONE) ? undefined : scene.state.heroes[0]?.id;
}

export function playHostile(game: Dungeon, monster: Monster, turn: Turn): Flow {
  const seat = steererOf(game, monster);
  if (!seat) return playScripted(game, monster, turn);
  const leaveAlone: Offer = {
    key: 'script',
    label: 'Let it act by itself',
    action: { type: 'choice' },
    advised: true,
    *run() {
      turn.notes.push(LEFT_ALONE);
    },
  };
  return playOwnTurn(game, monster, turn, { seat, extra: [leaveAlone] });
}
