// How a horse and its rider are parted against his will, and what the horse does then.
import type { Flow } from '../../../kernel/flow';
import { minBy } from '../../../kernel/lists';
import { distance, distanceToSegment, INCH, type Point } from '../geometry/point';
import { endOf, type Route, stretchesOf } from '../geometry/route';
import type { Asked, Offer, Part, Windows } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import { beginActivation, endActivation, pay } from '../rules/activation';
import type { Battle } from '../rules/battle';
import { castOffers } from '../rules/casting';
import { rollOnTable, rowFor } from '../rules/dice';
import { depart, harm } from '../rules/harm';
import { move } from '../rules/moving';
import { allowanceOf, Planner } from '../rules/routes';
import { Scene, total } from '../rules/scene';
import { mishapParts } from './effect';
import { HORSE, horseGearOf, horseUnder, unseat } from './riding';

const JUMP_RISK = 4;
const KEEPS_ITS_FEET = 14;
const DEPLOYMENT_DEPTH = 6 * INCH;

const STUMBLES: readonly { upTo: number; news: string; damage: number; lames?: true }[] = [
  { upTo: KEEPS_ITS_FEET, news: 'keeps its feet', damage: 0 },
  { upTo: 18, news: 'stumbles, and throws its rider', damage: 1 },
  { upTo: 19, news: 'falls heavily', damage: 3, lames: true },
  { upTo: 20, news: 'comes down on top of its rider', damage: Number.POSITIVE_INFINITY, lames: true },
];

/** Whether rough ground lay on the part of a route that was ridden: a move can be stopped early. */
function metRough(scene: Scene, rider: Figure, { path, rough }: Route): boolean {
  if (!rough) return false;
  const { gait } = new Planner(scene, rider);
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index] ?? to;
    const isLast = distanceToSegment(rider.at, from, to) <= 2;
    if (stretchesOf(scene.board, gait, from, isLast ? rider.at : to)?.some((stretch) => stretch.rough)) return true;
    if (isLast) break;
  }
  return false;
}

function stumbleParts(scene: Scene, gear: Gear, jumped: boolean): Part[] {
  return [...(jumped ? [{ name: 'jump', amount: JUMP_RISK }] : []), ...mishapParts(scene, gear)];
}

/** The chance that a figure is thrown at the end of a move. One on foot has none. */
export function stumbleChance(scene: Scene, rider: Figure, { rough }: Route, jumped: boolean): number {
  const gear = horseGearOf(rider);
  if (!gear || gear.idle || !(rough || jumped)) return 0;
  return (20 - KEEPS_ITS_FEET + total(stumbleParts(scene, gear, jumped))) / 20;
}

export function* stumble(battle: Battle, rider: Figure, gear: Gear, ride: Windows['moved']): Flow {
  const jumped = ride.how === 'jump';
  if (!ride.route || (!jumped && !metRough(battle, rider, ride.route))) return;
  const parts = stumbleParts(battle, gear, jumped);
  const result = yield* rollOnTable(battle, 'Stumble', { figure: rider, parts, bad: (roll) => roll > KEEPS_ITS_FEET });
  const { news, damage, lames } = rowFor(STUMBLES, result);
  battle.say(`${rider.name}’s horse ${news}.`, `${result} on the stumble table`);
  if (damage === 0) return;
  ride.halted = true;
  const horse = unseat(battle, rider, horseUnder(battle, rider, gear));
  if (lames) yield* depart(battle, horse, 'fell');
  if (Number.isFinite(damage)) yield* harm(battle, rider, { amount: damage, cause: 'hazard' });
  else yield* depart(battle, rider, 'fell');
}

/** A horse that is taken by a spell while it is ridden throws its rider. */
export function* throwRider(battle: Battle, horse: Figure): Flow {
  const rider = battle.find(horse.id);
  if (!rider || rider === horse) return;
  battle.say(`${rider.name} is thrown.`);
  unseat(battle, rider, horse);
  yield* harm(battle, rider, { amount: 1, cause: 'hazard' });
}

/** A spellcaster's control spells, cast on the horse under an enemy. */
export function seizeOffers({ scene, figure: caster, holder: rider, source }: Asked<Gear>): Offer[] {
  if (!rider || source.idle || rider.side === caster.side || !scene.isCaster(caster)) return [];
  const controls = (spell: string | undefined): boolean => Boolean(spell && scene.spell(spell).lasting?.controls);
  const known = [...Object.keys(caster.spells ?? {}), ...caster.gear.map(({ spell }) => spell)];
  if (!known.some(controls) || scene.shield(rider, caster, 'spell')) return [];
  const horse = horseUnder(scene, rider, source);
  const figures = scene.figures.map((figure) => (figure === rider ? horse : figure));
  const apart = new Scene(scene.content, { ...scene.state, field: { ...scene.field, figures } });
  return (scene.inCombat(caster) ? [] : castOffers(apart, caster))
    .filter(({ action }) => action.target === rider.id && controls(action.spell))
    .map((offer) => ({ ...offer, key: `${offer.key}:horse`, action: { ...offer.action, card: HORSE } }));
}

/** The next move of a horse that is running home, which keeps off rough ground. Nothing, once it is there. */
function wayHome(scene: Scene, horse: Figure): Route | undefined {
  const edge = scene.field.edges[horseGearOf(horse)?.owner ?? ''];
  const planner = new Planner(scene, horse);
  const homes = edge ? planner.placesOn(edge) : [];
  const away = (point: Point): number => Math.min(...homes.map((home) => distance(point, home)));
  if (homes.length === 0 || away(horse.at) + 2 * horse.radius <= DEPLOYMENT_DEPTH) return undefined;
  const allowance = allowanceOf(scene, horse);
  const shy = new Planner(scene, horse, { shunsRough: true });
  const home = minBy(homes, (point) => shy.cheapest(point)?.cost ?? Number.POSITIVE_INFINITY);
  const route = home && shy.toward(home, allowance);
  return route && distance(endOf(route), horse.at) > 0 ? route : undefined;
}

/** Once its rider has fallen, it makes for its own deployment zone in each creature phase. */
export function* bolt(battle: Battle, horse: Figure, riderId: string | undefined): Flow {
  const hasFallen = battle.field.gone.some(({ id, fate }) => id === riderId && fate === 'fell');
  if (!hasFallen || battle.isControlled(horse) || !wayHome(battle, horse)) return;
  const activation = yield* beginActivation(battle, horse);
  while (battle.isHere(horse) && activation.spent < activation.actions && !battle.bar(horse, 'move')) {
    const route = wayHome(battle, horse);
    if (!route) break;
    yield* move(battle, horse, route);
    pay(activation, 'move');
  }
  yield* endActivation(battle, horse);
}
