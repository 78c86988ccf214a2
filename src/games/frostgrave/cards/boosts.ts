// What a card that is good once a game needs: asking its holder, and using it up.
import type { Flow } from '../../../kernel/flow';
import type { Hooks, Roll, Told } from '../model/hooks';
import type { Gear, Mark } from '../model/state';
import { confirm } from '../rules/asking';
import { shortfallOf, totalOf } from '../rules/dice';
import { impactOf } from '../rules/odds';
import { type Scene, total } from '../rules/scene';

type Once = Gear | Mark;

const isGear = (source: Once): source is Gear => 'key' in source;

export const isSpent = (source: Once): boolean => isGear(source) && Boolean(source.used);

const nameOf = (scene: Scene, source: Once): string =>
  (isGear(source) ? scene.gearCard(source) : scene.effect(source.id)).name;

export function* spend({ battle, figure, source }: Omit<Told<Once>, 'holder'>): Flow {
  battle.say(`${figure.name} uses ${nameOf(battle, source)}.`);
  if (isGear(source)) source.used = 1;
  else yield* battle.unmark(figure, source);
}

/** Asks whether to use it now, and uses it up if so. */
export function* invoke(told: Told<Once>, situation: string, gain: string, advised: boolean): Flow<boolean> {
  const { battle, figure, source } = told;
  if (isSpent(source)) return false;
  const name = nameOf(battle, source);
  const prompt = `${situation} Use ${name} ${gain}? It serves once a game.`;
  const asking = { seat: figure.side, topic: 'boost', prompt, order: 'boost' } as const;
  if (!(yield* confirm(asking, `Use ${name}`, advised, { figure: figure.id, card: source.id }))) return false;
  yield* spend(told);
  return true;
}

export function situationOf(roll: Roll): string {
  const name = roll.figure?.name ?? '';
  if (roll.die === 0) return `${name} is about to roll for ${roll.label}.`;
  const short = shortfallOf(roll);
  return `${name} has rolled ${totalOf(roll)} for ${roll.label}${short > 0 ? `, which is ${short} short` : ''}.`;
}

/** The damage that the roller is about to take, once both dice of an attack are down. */
export function threatOf(scene: Scene, roll: Roll): number {
  if (!roll.against || shortfallOf(roll) === 0) return 0;
  const { damage, armour, times } = impactOf(scene, roll.against);
  // A fight must be won by a point, but a shot is dodged on a tie.
  const theirs = (roll.needs ?? 0) - (roll.purpose === 'fight' ? 1 : 0);
  return Math.max(0, theirs + total(damage) - total(armour)) * times;
}

/** Adds to one roll, before or after it. Afterwards it is advised when it turns a failure into a success. */
export function boost(
  when: 'rolling' | 'rolled',
  amount: number,
  applies: (roll: Roll) => boolean,
  advised: (roll: Roll) => boolean = (roll) => shortfallOf(roll) > 0 && shortfallOf(roll) <= amount,
): Hooks<Once> {
  function* offer(told: Told<Once>, roll: Roll): Flow {
    if (yield* invoke(told, situationOf(roll), `to add ${amount}`, advised(roll)))
      roll.parts.push({ name: nameOf(told.battle, told.source), amount });
  }
  const react = (told: Told<Once> & { event: { roll: Roll } }): Flow | undefined =>
    applies(told.event.roll) ? offer(told, told.event.roll) : undefined;
  return { on: { [when]: react } };
}

/** A roll that is neither nearly certain nor hopeless, so that a bonus tells most. */
export function isInDoubt({ needs = 0, parts }: Roll): boolean {
  const die = needs - total(parts);
  return die >= 8 && die <= 20;
}
