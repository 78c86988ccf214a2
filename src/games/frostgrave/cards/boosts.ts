// What a card that is good once a game needs: asking its holder, and using it up.
import type { Flow } from '../../../kernel/flow';
import type { Attack, Hooks, Roll, Told } from '../model/hooks';
import type { Figure, Gear, Mark } from '../model/state';
import { confirm } from '../rules/asking';
import { mostEmpowering, passed, shortfallOf, totalOf } from '../rules/dice';
import { impactOf } from '../rules/odds';
import { type Scene, total } from '../rules/scene';
import { beats } from '../rules/striking';

export const SIDES = 20;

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

/** What a blow that lands would deal, if the attacker's die and bonuses come to `rolled`. */
export function damageAt(scene: Scene, attack: Attack, rolled: number): number {
  if (!attack.harmless && scene.is(attack.target, 'invulnerable')) return 0;
  const { damage, armour, times } = impactOf(scene, attack);
  return Math.max(0, rolled + total(damage) - total(armour)) * times;
}

/** The damage that the roller is about to take, once both dice of an attack are down. */
export function threatOf(scene: Scene, roll: Roll): number {
  const { against, opposed } = roll;
  const rules = { ties: roll.purpose === 'fight', criticals: scene.options.criticals };
  if (!against || !opposed || !beats(opposed, roll, rules)) return 0;
  return damageAt(scene, against, totalOf(opposed)) * (rules.criticals && opposed.die === SIDES ? 2 : 1);
}

/** A roll that has done all that it can: only a blow or a spell gains by more than it needs. */
export const isSettled = (roll: Roll): boolean => !roll.attack && roll.purpose !== 'cast' && passed(roll);

/** Whether adding to a roll could change what comes of it, with all else that its roller could still add. */
function couldTell(scene: Scene, figure: Figure, roll: Roll, amount: number): boolean {
  if (roll.purpose === 'cast' || (roll.attack && roll.die === 0)) return true;
  if (isSettled({ ...roll, die: Math.max(1, roll.die) })) return false;
  const inHand = total(scene.parts('inHand', figure, { roll })) + mostEmpowering(scene, roll);
  if (roll.die === 0) return roll.graded === true || shortfallOf({ ...roll, die: SIDES }) <= amount + inHand;
  const { attack, opposed } = roll;
  if (!attack || !opposed) return roll.graded === true || shortfallOf(roll) <= inHand;
  const raised = { ...roll, parts: [...roll.parts, { name: '', amount: inHand }] };
  return beats(raised, opposed, { ties: roll.purpose === 'fight', criticals: scene.options.criticals });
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
    applies(told.event.roll) && couldTell(told.battle, told.figure, told.event.roll, amount)
      ? offer(told, told.event.roll)
      : undefined;
  if (when === 'rolling') return { on: { rolling: react } };
  return {
    on: { rolled: react },
    add: { inHand: ({ source, roll }) => (applies(roll) && !isSpent(source) ? amount : 0) },
  };
}

/** A roll that is neither nearly certain nor hopeless, so that a bonus tells most. */
export function isInDoubt({ needs = 0, parts }: Roll): boolean {
  const die = needs - total(parts);
  return die >= 8 && die <= 20;
}
