import { Engine } from '../kernel/engine';
import { diceIn, type Position } from '../kernel/position';
import type { RuleSet } from '../kernel/rule-set';
import type { Snapshot } from './history';
import { diff } from './patch';

/** Loads a stored position. If the present rules throw on it, goes back answer by answer, keeping the dice. */
export function reopen(rules: RuleSet, position: Position): Engine {
  for (let kept = position.answers.length; ; kept--) {
    const seenDice = [...position.seenDice, ...diceIn(position.answers.slice(kept))];
    try {
      return new Engine(rules, { ...position, answers: position.answers.slice(0, kept), seenDice });
    } catch (error) {
      if (kept === 0) throw error;
    }
  }
}

/** Whether the present rules stopped where the snapshot did, with the same questions. */
export function stillFits(engine: Engine, { position, table }: Snapshot): boolean {
  return (
    diff(position, engine.position()) === undefined &&
    engine.open.every(({ seat, topic }) => table.asked[seat]?.topic === topic)
  );
}
