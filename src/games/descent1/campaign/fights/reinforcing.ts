import { posesAt } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { countOf, maxBy, must, removeOne, unique } from '../../../../kernel/lists';
import type { Offer } from '../../model/hooks';
import { OVERLORD } from '../../model/overlord';
import { heroesInDungeon } from '../../overlord/advice';
import { fundsOf, payThreat } from '../../overlord/hand';
import { choosePose } from '../../overlord/spawning';
import { overlordOf } from '../../overlord/table';
import { chooseCell } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { addBoon } from '../../rules/holdings';
import type { Scene } from '../../rules/scene';
import { addMonster, announceMonsters, newMonster } from '../../rules/spawn';
import { cardName, oneOf } from '../../text/names';
import { figuresIn } from '../describe';
import { lieutenantOf, realmOf } from '../realm';
import { campaignOf, type Fight } from '../table';
import { marked } from './field';
import { strengthOf } from './minions';

export const fightOf = ({ state }: Scene): Fight => must(campaignOf(state).fight, 'a fight');

/** The kinds of monster that this encounter can bring in. */
export function reinforcingKinds(scene: Scene): readonly string[] {
  const { incident = '', lieutenant } = fightOf(scene);
  if (lieutenant) return unique(figuresIn(lieutenantOf(scene, lieutenant).minions).map(({ card }) => card));
  return realmOf(scene).incidents[incident]?.reinforce ?? [];
}

function* reinforce(game: Dungeon, card: string, cost: number): Flow {
  const ways = heroesInDungeon(game).map(({ at }) => game.board.wayTo(at ?? 0));
  const { waiting } = fightOf(game);
  const exits = waiting.map(({ exit }) => exit);
  const merit = (cell: Cell): number => -Math.min(99, ...ways.map((way) => way(cell))) - 2 * countOf(exits, cell);
  const name = cardName(game.content, card);
  yield* payThreat(game, cost);
  const exit = yield* chooseCell(
    game,
    OVERLORD,
    { prompt: `By which exit does the ${name} come?`, routine: 'placing' },
    marked(game, 'exit'),
    merit,
  );
  waiting.push({ card, exit });
  game.note(`The overlord pays ${cost} threat, and ${oneOf(name)} comes up to an exit.`);
}

export function reinforceOffers(game: Dungeon): Offer[] {
  const { leaderIsDead, waiting } = fightOf(game);
  const costOf = (card: string): number => realmOf(game).reinforcements[card] ?? 0;
  const isInBox = (card: string): boolean =>
    [...game.state.monsters.filter(({ master }) => !master), ...waiting].filter((other) => other.card === card).length <
    (game.content.monsters[card]?.figures[0] ?? 0);
  const kinds = reinforcingKinds(game);
  const best = maxBy(kinds.filter(isInBox), (card) => strengthOf(game, { [card]: 1 }) / costOf(card));
  // Threat is spent on attacks first, so monsters are called when all have acted.
  const isTime = game.state.monsters.every(({ acted, owner }) => acted || owner !== undefined);
  return kinds.map((card) => {
    const cost = costOf(card);
    const faults = [
      leaderIsDead && 'The leader is dead.',
      !isInBox(card) && 'No such figure is left in the box.',
      fundsOf(game) < cost && `It costs ${cost} threat.`,
    ];
    return {
      key: `reinforce:${card}`,
      label: `Reinforce: ${cardName(game.content, card)} (${cost} threat)`,
      action: { type: 'choice' },
      seat: OVERLORD,
      reason: faults.find((fault) => fault !== false),
      advised: isTime && card === best && overlordOf(game.state).threat >= cost,
      run: () => reinforce(game, card, cost),
    };
  });
}

/** Each reinforcement that fits steps onto its exit, for its first movement point. */
export function* bringOn(game: Dungeon): Flow {
  const { waiting } = fightOf(game);
  const { grid } = game.board;
  for (const reinforcement of [...waiting]) {
    const { card, exit } = reinforcement;
    const monster = newMonster({ card, master: false });
    const mouth = marked(game, 'exit').filter((cell) => cell === exit || grid.touches(cell, exit));
    const poses = grid.cells
      .flatMap((cell) => posesAt(game.sizeOf(monster), cell))
      .filter((pose) => game.cellsOf(monster, pose).some((cell) => mouth.includes(cell)))
      .filter(standingRoom(game, monster));
    const pose = yield* choosePose(game, monster, { poses });
    if (pose === undefined) continue;
    removeOne(waiting, reinforcement);
    announceMonsters(game, [addMonster(game, monster, pose)]);
    addBoon(game, monster, { card: 'Just arrived', until: 'turn-end', gives: { speed: -1 } });
  }
}
