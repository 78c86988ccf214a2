import { type Flow, type RollCall, roll } from '../../../kernel/flow';
import { must, repeat } from '../../../kernel/lists';
import type { Content, DieCard, Face } from '../model/cards';
import type { Ranks } from '../model/keywords';
import type { Figure, RolledDie } from '../model/state';
import { controllerOf } from './choose';
import type { Dungeon } from './dungeon';

export const POWER_DIE = 'black';
/** From the lowest. */
export const POWER_DICE = [POWER_DIE, 'silver', 'gold'] as const;
export const STEALTH_DIE = 'stealth';
export const MOST_POWER_DICE = 5;

export type PowerResult = 'blank' | 'surge' | 'enhancement';

export const dieOf = (content: Content, id: string): DieCard =>
  content.dice[id] ?? must<DieCard>(undefined, `die ${id}`);
export const faceOf = (content: Content, { die, face }: RolledDie): Face => dieOf(content, die).faces[face] ?? {};

export const mostPowerDice = ({ fewerDice = 0 }: Ranks): number => MOST_POWER_DICE - fewerDice;

export const isPowerDie = (die: string): boolean => die === POWER_DIE || die === 'silver' || die === 'gold';

/** So many black, silver and gold dice, the best first. */
export function powerPool(black: number, silver: number, gold: number): string[] {
  const blacks = repeat(POWER_DIE, black);
  return silver + gold === 0 ? blacks : [...repeat('gold', gold), ...repeat('silver', silver), ...blacks];
}

export function resultOf(face: Face): PowerResult {
  if (face.surges) return 'surge';
  return face.enhancement ? 'enhancement' : 'blank';
}

export function describeFace(face: Face): string {
  if (face.miss) return 'miss';
  const parts = (['range', 'damage', 'surges', 'enhancement'] as const)
    .filter((part) => face[part])
    .map((part) => `${face[part] ?? 0} ${part === 'surges' && face.surges === 1 ? 'surge' : part}`);
  return parts.join(', ') || 'blank';
}

export function describeRoll(content: Content, dice: readonly RolledDie[]): string {
  return dice
    .map((rolled) => `${dieOf(content, rolled.die).name}: ${describeFace(faceOf(content, rolled))}`)
    .join('; ');
}

function callFor(game: Dungeon, purpose: string, figure: Figure | undefined): RollCall {
  if (!figure) return { prompt: `Roll for ${purpose}.` };
  return { seat: controllerOf(game, figure) ?? null, prompt: `${game.nameOf(figure)} rolls for ${purpose}.` };
}

/** Rolls without showing the result. */
export function* throwDice(
  game: Dungeon,
  dice: readonly string[],
  purpose: string,
  figure?: Figure,
): Flow<RolledDie[]> {
  const call = game.quiet ? undefined : callFor(game, purpose, figure);
  const faces = yield* roll(
    dice.map((id) => dieOf(game.content, id)),
    call,
  );
  return dice.map((die, index) => ({ die, face: faces[index] ?? 0 }));
}

/** Rolls for all to see. `purpose` completes "… rolls for". */
export function* rollDice(game: Dungeon, dice: readonly string[], purpose: string, figure?: Figure): Flow<Face[]> {
  const rolled = yield* throwDice(game, dice, purpose, figure);
  const faces = rolled.map((die) => faceOf(game.content, die));
  if (game.quiet || dice.length === 0) return faces;
  const who = figure ? `${game.nameOf(figure)} rolls` : 'Roll';
  const shown = dice[0] === POWER_DIE ? faces.map(resultOf) : faces.length === 1 ? faces.map(describeFace) : undefined;
  const text = `${who} for ${purpose}${shown ? `: ${shown.join(', ')}` : ''}.`;
  const detail = shown ? undefined : describeRoll(game.content, rolled);
  game.emit({ type: 'dice', figure: figure?.id, purpose, dice: rolled, text, detail });
  return faces;
}

export function* rollPowerDice(game: Dungeon, count: number, purpose: string, figure?: Figure): Flow<PowerResult[]> {
  return (yield* rollDice(game, repeat(POWER_DIE, count), purpose, figure)).map(resultOf);
}

export function* rollPowerDie(game: Dungeon, purpose: string, figure?: Figure): Flow<PowerResult> {
  return (yield* rollPowerDice(game, 1, purpose, figure))[0] ?? 'blank';
}
