import type { PickSome } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { sumBy } from '../../../kernel/lists';
import type { Action } from '../model/actions';
import type { Face } from '../model/cards';
import type { Attack, Figure } from '../model/state';
import { controllerOf, questionFor } from './choose';
import { describeFace, describeRoll, dieOf, faceOf, throwDice } from './dice';
import type { Dungeon } from './dungeon';

const MISS_WORTH = -12;

function worthOf(face: Face, attack: Attack): number {
  if (face.miss) return MISS_WORTH;
  const range = attack.distance > 0 ? (face.range ?? 0) * 0.7 : 0;
  return (face.damage ?? 0) + (face.enhancement ?? 0) + (face.surges ?? 0) * 0.6 + range;
}

/** What the attacker can expect to gain by rolling one die again. */
export function rerollGain(game: Dungeon, attack: Attack, index: number): number {
  const die = attack.rolled[index];
  if (!die) return 0;
  const { faces } = dieOf(game.content, die.die);
  return sumBy(faces, (face) => worthOf(face, attack)) / faces.length - worthOf(faceOf(game.content, die), attack);
}

export function showDice(game: Dungeon, attack: Attack, attacker: Figure, fresh: number[], verb: string): void {
  if (game.quiet) return;
  game.emit({
    type: 'dice',
    figure: attacker.id,
    purpose: 'the attack',
    dice: attack.rolled.map((die) => ({ ...die })),
    fresh,
    text: `${game.nameOf(attacker)} ${verb}.`,
    detail: describeRoll(game.content, attack.rolled),
  });
}

export interface Reroll {
  /** The card or order that allows it, for the prompt. */
  name: string;
  /** At most this many dice. */
  most?: number;
  /** Only these colours. */
  colours?: readonly string[];
}

/** Lets the attacker or a defender have some dice rolled again. An attack is re-rolled at most once. */
export function* reroll(game: Dungeon, attack: Attack, chooser: Figure, { name, most, colours }: Reroll): Flow {
  const attacker = game.figure(attack.attacker);
  if (attack.rerolled || !attacker) return;
  const sign = chooser === attacker ? 1 : -1;
  const places = [...attack.rolled.keys()].filter(
    (index) => colours?.includes(attack.rolled[index]?.die ?? '') ?? true,
  );
  const gain = (index: number): number => sign * rerollGain(game, attack, index);
  const alreadyMissed = sign < 0 && attack.rolled.some((die) => faceOf(game.content, die).miss);
  const max = Math.min(most ?? places.length, places.length);
  const wanted = places.filter((index) => gain(index) > 0 && !alreadyMissed).sort((a, b) => gain(b) - gain(a));
  const suggested = wanted.slice(0, max).map((index) => `die:${index}`);
  const seat = controllerOf(game, chooser);
  const asking = { topic: 'reroll', prompt: `${name}: which dice are rolled again?`, routine: 'reroll' };
  const keys = seat
    ? yield* ask<PickSome<Action>>({
        kind: 'some',
        ...questionFor(seat, asking, suggested),
        options: attack.rolled.flatMap((die, index) =>
          places.includes(index)
            ? {
                key: `die:${index}`,
                label: `${dieOf(game.content, die.die).name}: ${describeFace(faceOf(game.content, die))}`,
                action: { type: 'die', index },
              }
            : [],
        ),
        min: 0,
        max,
        suggested,
      })
    : suggested;

  const chosen = places.filter((index) => keys.includes(`die:${index}`));
  if (chosen.length === 0) return;
  attack.rerolled = true;
  const again = yield* throwDice(
    game,
    chosen.map((index) => attack.rolled[index]?.die ?? ''),
    'the attack again',
    attacker,
  );
  again.forEach((die, order) => (attack.rolled[chosen[order] ?? 0] = die));
  showDice(game, attack, attacker, chosen, `rolls again (${name})`);
}
