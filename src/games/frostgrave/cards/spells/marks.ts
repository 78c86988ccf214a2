import type { Flow } from '../../../../kernel/flow';
import { INCH, inches, type Point, type Spot } from '../../geometry/point';
import type { Cast } from '../../model/cards';
import type { Figure, Mark } from '../../model/state';
import { pickPoint, rangeFrom } from '../../rules/aiming';
import type { Battle } from '../../rules/battle';
import { resists } from '../../rules/casting';
import type { Scene } from '../../rules/scene';

/** A mark with the figure that bears it, or with none if it is on the table. */
export interface Borne {
  holder: Figure | undefined;
  mark: Mark;
}

export function everyMark(scene: Scene): Borne[] {
  return [
    ...scene.field.marks.map((mark) => ({ holder: undefined, mark })),
    ...scene.figures.flatMap((holder) => holder.marks.map((mark) => ({ holder, mark }))),
  ];
}

/** What one caster's castings of one spell have left in play. */
export function castBy(scene: Scene, caster: Figure, spell: string): Borne[] {
  return everyMark(scene).filter(({ mark }) => mark.id === spell && mark.by === caster.id);
}

export const markOf = ({ spell, caster, roll }: Cast, more?: Partial<Mark>): Mark => ({
  id: spell,
  by: caster.id,
  roll,
  ...more,
});

export const markTarget = (cast: Cast, more?: Partial<Mark>): undefined =>
  void cast.target.marks.push(markOf(cast, more));

export const markTable = (battle: Battle, cast: Cast, more?: Partial<Mark>): undefined =>
  void battle.field.marks.push(markOf(cast, more));

/** Asks where the middle of a marker goes. Its rim, `radius` out, must reach the caster's base. */
export function* placeInTouch(battle: Battle, { caster, spell }: Cast, radius: number, wished: Point): Flow<Spot> {
  const { name } = battle.spell(spell);
  const at = yield* pickPoint(battle, {
    seat: caster.side,
    topic: 'place-marker',
    prompt: `Where does the ${name} go? Its middle must be within ${inches(radius)} of ${caster.name}.`,
    label: 'Place it',
    aim: { ranges: [rangeFrom(caster, caster.name, { most: radius / INCH })], blast: radius },
    wished: [wished, caster.at],
    about: { figure: caster.id, spell },
  });
  return at ?? caster.at;
}

/** Takes a mark away, and says so. */
export function* lapse(battle: Battle, holder: Figure | undefined, mark: Mark): Flow {
  if (!(holder ?? battle.field).marks.includes(mark)) return;
  battle.say(`${battle.effect(mark.id).name} ${holder ? `on ${holder.name} ` : ''}ends.`);
  yield* battle.unmark(holder, mark);
}

/** For a spell of which a caster can keep up one at a time. */
export function* endEarlier(battle: Battle, { caster, spell }: Cast): Flow {
  for (const { holder, mark } of castBy(battle, caster, spell)) yield* lapse(battle, holder, mark);
}

export const rollOf = (scene: Scene, { id, roll }: Mark): number => roll ?? scene.spell(id).number;

/** A Will roll against the casting roll, which ends the spell. */
export function* shakeOff({ battle, holder, source }: { battle: Battle; holder?: Figure; source: Mark }): Flow {
  if (holder && (yield* resists(battle, holder, { spell: source.id, roll: rollOf(battle, source) })))
    yield* lapse(battle, holder, source);
}
