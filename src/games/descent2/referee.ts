import { z } from 'zod';
import { posesAt } from '../../grid/base';
import { removeOne } from '../../kernel/lists';
import { capitalised } from '../../kernel/words';
import { whole } from '../../script/fields';
import { BadRequest } from '../scenario';
import type { Scene } from './model/powers';
import { CONDITIONS, SIDES } from './model/state';
import { isStanding } from './rules/figures';
import { fits } from './rules/spaces';

const figure = z.string().max(40);

const correctionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('damage'), figure, value: whole(0, 200) }),
  z.strictObject({ type: z.literal('fatigue'), figure, value: whole(0, 20) }),
  z.strictObject({ type: z.literal('xp'), figure, value: whole(0, 50) }),
  z.strictObject({ type: z.literal('condition'), figure, condition: z.enum(CONDITIONS), on: z.boolean() }),
  z.strictObject({ type: z.literal('place'), figure, pose: whole(0, 1 << 17) }),
  z.strictObject({ type: z.literal('gold'), value: whole(0, 10_000) }),
  z.strictObject({ type: z.literal('score'), side: z.enum(SIDES), value: whole(0, 30) }),
]);

function refuseIf(isWrong: boolean, reason: string): void {
  if (isWrong) throw new BadRequest(reason);
}

/** Changes a position between steps, and returns the line for the log. */
export function correct(game: Scene, request: unknown): string {
  const { data: change } = correctionSchema.safeParse(request);
  if (!change)
    throw new BadRequest('The referee can set damage, fatigue, XP, a condition, a place, the gold or a score.');
  const { state } = game;
  if (change.type === 'gold') return `The heroes now have ${(state.gold = change.value)} gold.`;
  if (change.type === 'score') {
    refuseIf(!state.field, 'No encounter is under way.');
    return `The score of the ${change.side} is now ${(game.field.score[change.side] = change.value)}.`;
  }
  const target =
    change.type === 'xp' && change.figure === state.overlord.self.id ? state.overlord.self : game.find(change.figure);
  if (!target) throw new BadRequest('There is no such figure.');
  const { name } = target;
  if (change.type === 'xp') return `${name} now has ${(target.xp = change.value)} XP.`;
  refuseIf(!isStanding(target), `${name} is not standing on the map.`);
  if (change.type === 'condition') {
    removeOne(target.conditions, change.condition);
    if (change.on) target.conditions.push(change.condition);
    return `${name} is ${change.on ? 'now' : 'no longer'} ${capitalised(change.condition)}.`;
  }
  if (change.type === 'place') {
    const isPose = game.board.layout.cells.some((cell) => posesAt(target.size, cell).includes(change.pose));
    refuseIf(!isPose || !fits(game, target, change.pose), `${name} does not fit there.`);
    target.pose = change.pose;
    for (const phase of state.phases) if (phase.kind === 'turn' && phase.figure === target.id) phase.stoppedAt = null;
    return `${name} is moved.`;
  }
  const most = change.type === 'damage' ? game.stats(target).health - 1 : game.stats(target).stamina;
  refuseIf(change.value > most, `${name} can have at most ${most} ${change.type}.`);
  return `${name} now has ${(target[change.type] = change.value)} ${change.type}.`;
}
