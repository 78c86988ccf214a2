import type { Flow } from '../../../kernel/flow';
import { countOf, sumBy } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import { rollDice } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import { CHART_DICE, chartedPower, type Power, swayOf } from './powers';
import { coopOf } from './table';

export function threatEachRound(scene: Scene): number {
  return sumBy(scene.state.heroes, (figure) => scene.modify('threat', 1, { figure })) + swayOf(scene, 'extraThreat');
}

export function* rollDarkPower(game: Dungeon): Flow {
  const faces = yield* rollDice(game, CHART_DICE, 'a dark power');
  const range = sumBy(faces, (face) => face.range ?? 0);
  const damage = sumBy(faces, (face) => face.damage ?? 0);
  const power: Power | undefined = game.content.laws[chartedPower(range, damage) ?? ''];
  const detail = `Range ${range} and damage ${damage} on the chart.`;
  if (!power || countOf(game.state.laws, power.id) === power.most) {
    game.note('The dark stirs, but no new power rises.', detail);
    return;
  }
  game.state.laws.push(power.id);
  game.reindex();
  const { id: card, name, origin, text: rules = '' } = power;
  game.emit({
    type: 'card',
    deck: 'power',
    card,
    name,
    origin,
    rules,
    text: `A dark power rises: ${name}.`,
    detail: `${rules} ${detail}`,
  });
}

/** Puts tokens back into the pool or, below 0, takes them out. An empty pool brings a power, and is filled again. */
export function* changeThreat(game: Dungeon, change: number): Flow {
  const quest = coopOf(game.state);
  const real = Math.min(change, quest.options.threatPool - quest.threat);
  if (real === 0) return;
  game.emit({
    type: 'threat',
    change: real,
    text: `The threat pool ${real < 0 ? 'loses' : 'regains'} ${plural(Math.abs(real), 'token')}.`,
  });
  for (quest.threat += real; quest.threat <= 0; ) {
    quest.threat += quest.options.threatPool;
    yield* rollDarkPower(game);
  }
}
