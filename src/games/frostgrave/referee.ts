import { z } from 'zod';
import { must, removeOne } from '../../kernel/lists';
import { fields, whole } from '../../script/fields';
import { BadRequest } from '../scenario';
import type { Figure } from './model/state';
import { aimFault } from './rules/aiming';
import type { Scene } from './rules/scene';
import { equip } from './rules/spawn';
import { statOf } from './rules/stats';

const id = z.string().max(80);
const place = { x: whole(0, 9600), y: whole(0, 9600) };

const correctionSchema = z.discriminatedUnion('type', [
  fields({ type: z.literal('health'), figure: id, value: whole(1, 99) }),
  fields({ type: z.literal('place'), figure: id, ...place }),
  fields({ type: z.literal('place-treasure'), treasure: id, ...place }),
  fields({ type: z.literal('activated'), figure: id, value: z.boolean() }),
  fields({ type: z.literal('unmark'), figure: id, effect: id }),
  fields({ type: z.literal('give'), figure: id, item: id }),
  fields({ type: z.literal('take'), figure: id, gear: id }),
  fields({ type: z.literal('gold'), seat: id, value: whole(0, 1_000_000) }),
]);

export type Correction = z.infer<typeof correctionSchema>;

function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw new BadRequest(`There is no ${what}.`);
  return thing;
}

function refuse(fault: string | undefined): void {
  if (fault) throw new BadRequest(fault);
}

function amend(scene: Scene, figure: Figure, correction: Extract<Correction, { figure: string }>): string {
  switch (correction.type) {
    case 'health': {
      const most = statOf(scene, figure, 'health');
      refuse(correction.value > most ? `${figure.name} can have at most ${most} Health.` : undefined);
      figure.health = correction.value;
      return `sets ${figure.name}’s Health to ${figure.health}`;
    }
    case 'place':
      refuse(aimFault(scene, { radius: figure.radius, placing: figure.id }, correction));
      figure.at = scene.board.spotAt(correction);
      return `moves ${figure.name}`;
    case 'activated':
      refuse(figure.activation && `${figure.name} is in the middle of an activation.`);
      figure.activated = correction.value;
      return `rules that ${figure.name} has ${figure.activated ? '' : 'not yet '}activated`;
    case 'unmark': {
      const mark = found(scene.markOn(figure, correction.effect), `such effect on ${figure.name}`);
      // Ending a spell of control gives the figure back.
      if (scene.effect(mark.id).controls) figure.side = mark.ref ?? null;
      removeOne(figure.marks, mark);
      return `ends ${scene.effect(mark.id).name} on ${figure.name}`;
    }
    case 'give': {
      const card = found(
        Object.values(scene.content.gear).find((gear) => gear.id === correction.item),
        `item "${correction.item}"`,
      );
      refuse(
        ['scroll', 'grimoire', 'horse'].includes(card.kind)
          ? `A ${card.kind} cannot be handed out during a game.`
          : undefined,
      );
      equip(scene, figure, { id: card.id });
      return `gives ${figure.name}: ${card.name}`;
    }
    case 'take': {
      const gear = found(
        figure.gear.find(({ key }) => key === correction.gear),
        `such item on ${figure.name}`,
      );
      refuse(scene.gearCard(gear).kind === 'horse' ? 'A horse cannot be taken away during a game.' : undefined);
      removeOne(figure.gear, gear);
      return `takes from ${figure.name}: ${scene.gearCard(gear).name}`;
    }
  }
}

function apply(scene: Scene, correction: Correction): string {
  if ('figure' in correction)
    return amend(scene, found(scene.find(correction.figure), 'such figure on the table'), correction);
  if (correction.type === 'gold') {
    const [, band] = found(
      Object.entries(scene.state.bands).find(([seat]) => seat === correction.seat),
      'such warband',
    );
    band.gold = correction.value;
    return `sets the gold of ${band.name} to ${band.gold}`;
  }
  const treasure = found(
    scene.field.treasures.find((token) => token.id === correction.treasure),
    'such treasure',
  );
  refuse(aimFault(scene, {}, correction));
  treasure.at = scene.board.spotAt(correction);
  treasure.carrier = null;
  return 'moves a treasure';
}

/** Changes a state between steps, and returns the line for the log. */
export function correct(scene: Scene, given: unknown): string {
  const { data, error } = correctionSchema.safeParse(given);
  if (data) return `The referee ${apply(scene, data)}.`;
  const issue = must(error.issues[0], 'a fault');
  throw new BadRequest(`That correction cannot be read: "${issue.path.join('.')}" is missing or out of range.`);
}
