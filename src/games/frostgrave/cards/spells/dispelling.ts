import { along, bearing, dot, gap, inches, type Spot } from '../../geometry/point';
import type { Casting } from '../../model/cards';
import type { Figure, Mark } from '../../model/state';
import { seesToCast } from '../../rules/aiming';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { type Borne, everyMark, lapse } from './marks';
import { hostility } from './reckoning';

/** A wall or a fog hides its own middle, so it is looked for all round its edge. */
function glimpsesOf(scene: Scene, { ref, outline }: Mark, at: Spot): Spot[] {
  const edge = outline ?? scene.field.terrain.pieces.find(({ id }) => id === ref)?.outline ?? [];
  return [at, ...edge.map((corner) => ({ ...along(corner, bearing(at, corner), 10), z: at.z }))];
}

function isInReach(scene: Scene, caster: Figure, { holder, mark }: Borne): boolean {
  if (holder) return holder === caster || (!scene.shield(holder, caster, 'spell') && seesToCast(scene, caster, holder));
  return !mark.at || glimpsesOf(scene, mark, mark.at).some((spot) => seesToCast(scene, caster, dot(spot)));
}

/** Every spell in play, each under a key such as `f3:curse` or `table:fog-2`. */
function spellsInPlay(scene: Scene): Map<string, Borne> {
  const found = new Map<string, Borne>();
  for (const borne of everyMark(scene).filter(({ mark }) => mark.roll !== undefined)) {
    const stem = `${borne.holder?.id ?? 'table'}:${borne.mark.id}`;
    let key = stem;
    for (let copy = 2; found.has(key); copy++) key = `${stem}-${copy}`;
    found.set(key, borne);
  }
  return found;
}

function labelOf(scene: Scene, caster: Figure, { holder, mark }: Borne): string {
  const { name } = scene.effect(mark.id);
  if (holder) return `${name} on ${holder.name}`;
  if (mark.at) return `the ${name} ${inches(gap(caster, dot(mark.at)))} away`;
  const named = scene.content.spells[mark.ref ?? ''];
  return named ? `${name} on ${named.name}` : name;
}

function harmDone(scene: Scene, caster: Figure, { holder, mark }: Borne): number {
  const { controls, boon } = scene.effect(mark.id);
  if (!holder) return scene.find(mark.by)?.side === caster.side ? 0 : 1.5;
  if (controls) return hostility(caster, holder) * (mark.ref === caster.side ? 9 : 5);
  return hostility(caster, holder) * (boon ? 2 : -2.5) * importanceOf(scene, holder);
}

/** Ends one spell that the caster can see, or that has no place. */
export const DISPELLING: Casting = {
  picks: 'nothing',
  choices: (scene, caster) =>
    [...spellsInPlay(scene)]
      .filter(([, borne]) => isInReach(scene, caster, borne))
      .map(([choice, borne]) => ({
        choice,
        label: labelOf(scene, caster, borne),
        target: borne.holder?.id,
        at: borne.mark.at,
      })),
  // The casting itself may have ended what was named, as it does the caster's own Invisibility.
  *effect(battle, { choice }) {
    const named = spellsInPlay(battle).get(choice);
    if (named) yield* lapse(battle, named.holder, named.mark);
  },
  worth(scene, { caster, choice }) {
    const named = spellsInPlay(scene).get(choice);
    return named ? harmDone(scene, caster, named) : 0;
  },
};
