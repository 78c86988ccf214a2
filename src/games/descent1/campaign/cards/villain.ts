import type { BaseSize } from '../../../../grid/base';
import { NOTHING } from '../../../../kernel/flow';
import { idOf } from '../../../../kernel/words';
import { pool } from '../../cards/dice';
import type { MonsterCard, MonsterRank, Origin } from '../../model/cards';
import type { Offer, WindowTable } from '../../model/hooks';
import type { AttackType, Ranks } from '../../model/keywords';
import type { Monster } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { speedOf } from '../../rules/stats';
import { plansFor } from '../../rules/targets';

export type Line = readonly [speed: number, wounds: number, armor: number, dice: string, gives: Ranks];

const DECLARED = 'declared';

/** Left alone it advances, as any monster does. */
function actionOffers(game: Dungeon, { turn }: WindowTable['turn'], me: Monster): Offer[] {
  if (turn.spent.movement + turn.spent.attacks > 0 || turn.trail.length > 1 || turn.notes.includes(DECLARED)) return [];
  const offer = (action: 'battle' | 'run', label: string, advised: boolean, grant: () => void): Offer => ({
    key: `declare:${action}`,
    label,
    action: { type: 'declare', action },
    advised,
    run() {
      turn.notes.push(DECLARED);
      turn.action = action;
      grant();
      game.note(`${game.nameOf(me)} declares: ${label}.`);
      return NOTHING;
    },
  });
  const speed = speedOf(game, me);
  const isFar = game.enemiesOf(me).every((enemy) => !game.within(me, enemy, speed + 5));
  const hasTarget = plansFor(game, me).some(({ distance }) => distance <= 6);
  return [
    offer('battle', 'Battle', hasTarget, () => {
      turn.movement = Math.max(0, turn.movement - speed);
      turn.attacks++;
    }),
    offer('run', 'Run', isFar && !hasTarget, () => {
      turn.movement += speed;
      turn.attacks = 0;
    }),
  ];
}

function rankOf([speed, wounds, armor, dice, gives]: Line): MonsterRank {
  return { speed, armor, wounds: [wounds, wounds, wounds, wounds], dice: pool(dice), gives };
}

/** The figure of a lieutenant, with a line for each campaign level, or of an Avatar, with one. */
export function villain(
  name: string,
  origin: Origin,
  size: BaseSize,
  type: AttackType,
  ...lines: [Line, ...Line[]]
): MonsterCard {
  const first = rankOf(lines[0]);
  return {
    id: idOf(name.replace(/^The /, '')),
    name,
    origin,
    text: 'It may Battle or Run, as a hero does.',
    size,
    type,
    figures: [0, 0],
    normal: first,
    master: first,
    category: 'unique',
    grades: lines.map(rankOf).map((rank) => ({ normal: rank, master: rank, origin })),
    hooks: { may: { turn: actionOffers } },
  };
}
