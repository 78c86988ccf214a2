import type { Modifiers, Scene, Snare } from '../model/powers';
import type { Figure } from '../model/state';
import { isArmed, timesOf } from './arming';
import type { Encounter, Trigger } from './schema';
import { cellsAt, isCalled } from './script';

function snareOf(game: Scene, figure: Figure, trigger: Trigger, place: string): Snare {
  const snare = { cells: cellsAt(game, place), damage: 0, ends: false, once: trigger.once === true };
  for (const effect of trigger.do) {
    const { affect } = effect;
    const times = affect && (affect.who === 'self' || isCalled(figure, affect.who)) ? timesOf(game, effect) : 0;
    if (!affect || times === 0) continue;
    snare.damage += times * (affect.damage ?? 0);
    if (!affect.test && (affect.send !== undefined || affect.remove)) snare.ends = true;
  }
  return snare;
}

/** A quest's rules are open to all, so a walk goes round the places that they make harmful, or warns of them. */
export function snaresOf({ triggers }: Encounter): Modifiers {
  const laid = triggers.flatMap((trigger, index) =>
    trigger.when === 'enters' && trigger.place !== undefined ? [{ trigger, index, place: trigger.place }] : [],
  );
  if (laid.length === 0) return {};
  return {
    snares({ figure, snares }, _, game) {
      for (const { trigger, index, place } of laid) {
        const snare = isArmed(game, trigger, index, figure) && snareOf(game, figure, trigger, place);
        if (snare && (snare.damage > 0 || snare.ends)) snares.push(snare);
      }
    },
  };
}
