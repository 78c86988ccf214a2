import type { Flow } from '../../../kernel/flow';
import { minBy, removeOne } from '../../../kernel/lists';
import { gap } from '../geometry/point';
import type { Figure, Gear } from '../model/state';
import type { Battle } from '../rules/battle';
import { rollOnTable, rowFor } from '../rules/dice';
import { strike } from '../rules/shots';
import { mishapParts } from './effect';

const MISFIRES: readonly { upTo: number; news: string; fouls?: true; wild?: true; wrecks?: true; blast?: number }[] = [
  { upTo: 5, news: 'only clicks, and must be reloaded' },
  { upTo: 10, news: 'fizzles, and must be cleaned and reloaded', fouls: true },
  { upTo: 14, news: 'goes off wild', wild: true },
  { upTo: 16, news: 'bursts, and is destroyed', wrecks: true },
  { upTo: 18, news: 'blows up', wrecks: true, blast: 1 },
  { upTo: 20, news: 'blows up with a roar', wrecks: true, blast: 5 },
];

export function* misfire(battle: Battle, figure: Figure, gun: Gear): Flow {
  const parts = mishapParts(battle, gun);
  const result = yield* rollOnTable(battle, 'Misfire', { figure, parts, bad: (roll) => roll > 14 });
  const { news, fouls, wild, wrecks, blast } = rowFor(MISFIRES, result);
  battle.say(
    `A misfire: ${figure.name}’s ${battle.gearCard(gun).name.toLowerCase()} ${news}.`,
    `${result} on the misfire table`,
  );
  if (fouls) gun.fouled = true;
  if (wrecks) removeOne(figure.gear, gun);
  if (blast) yield* strike(battle, { kind: 'blast', target: figure, bonus: blast });
  const target = wild && minBy(battle.others(figure), (other) => gap(figure, other));
  if (target) yield* strike(battle, { kind: 'shot', by: figure, target, weapon: gun, bonus: 0, extra: true });
}
