// The magic items that need code of their own.
import type { Flow } from '../../../kernel/flow';
import { distance, INCH, type Point, ring, within } from '../geometry/point';
import type { Asked, Offer, Roll, Told, Tripwire } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import { clearOf } from '../rules/aiming';
import { pickOne } from '../rules/asking';
import type { Battle } from '../rules/battle';
import { spellOffers } from '../rules/casting';
import { arithmetic, d20, passed, shortfallOf, show, statRoll, totalOf } from '../rules/dice';
import { heal } from '../rules/harm';
import { put } from '../rules/moving';
import { type Scene, total } from '../rules/scene';
import { healthLost } from '../rules/stats';
import { invoke, isSettled, isSpent, SIDES, situationOf, spend, threatOf } from './boosts';
import { unhurt, useOffer } from './using';

const BLINK = 8 * INCH;
const REPELS = { within: 3, will: 14 };
const BANNER_REACH = 12;

export function blink({ scene, figure, source }: Asked<Gear>): Offer[] {
  if (isSpent(source)) return [];
  const { id, at, radius, name } = figure;
  const { width, depth } = scene.field.terrain;
  const toEdge = ({ x, y }: Point): number => Math.min(x, y, width - x, depth - y);
  // Its own radius is taken off, so that the range is how far its centre goes.
  const ranges = [{ from: at, radius: -radius, most: BLINK, of: name }, ...clearOf(scene.obstaclesTo(figure))];
  return [
    {
      key: `use:${source.key}`,
      label: scene.gearCard(source).name,
      action: {
        type: 'use',
        figure: id,
        gear: source.key,
        aim: { radius, placing: id, ranges, seenBy: { figure: id } },
      },
      cost: 'action',
      barred: scene.bar(figure, 'use'),
      *run(battle, point) {
        yield* spend({ battle, figure, source });
        yield* put(battle, figure, battle.board.spotAt(point));
      },
      tries: () => (scene.treasureOf(figure) ? ring(at, BLINK - 5, 12) : []),
      worth(point = at) {
        const isClear = scene.enemiesOf(figure).every((enemy) => distance(enemy.at, point) > 3 * INCH);
        return isClear && scene.board.spotAt(point).z === 0 ? (toEdge(at) - toEdge(point)) / INCH : 0;
      },
    },
  ];
}

export function soundHorn({ scene, figure, source }: Asked<Gear>): Offer[] {
  if (isSpent(source)) return [];
  return spellOffers(scene, figure, 'crumble', { gear: source, spend: () => void (source.used = 1) });
}

export function drinkFromHorn(asked: Asked<Gear>): Offer[] {
  const { scene, figure } = asked;
  return [
    useOffer(asked, 'Drink from', {
      barred: unhurt(scene, figure),
      worth: () => Math.min(2, healthLost(scene, figure)) * (figure.health <= 4 ? 2 : 0.55),
      run: (battle) => void heal(battle, figure, 2),
    }),
  ];
}

function* shyAway(battle: Battle, animal: Figure, wearer: Figure): Flow<boolean> {
  const roll = yield* statRoll(battle, animal, 'will', REPELS.will);
  const verb = passed(roll) ? 'braves the belt of' : 'shies away from';
  battle.say(`${animal.name} ${verb} ${wearer.name}.`, `${arithmetic(roll)}, against ${REPELS.will}`);
  return !passed(roll);
}

export function repel({ scene, figure, holder }: Asked<Gear>): Tripwire[] {
  if (!holder || !scene.is(figure, 'animal') || within(figure, holder, REPELS.within - 0.1)) return [];
  return [
    {
      body: { at: holder.at, radius: holder.radius },
      reach: REPELS.within * INCH,
      danger: 1,
      warning: `It needs a Will roll of ${REPELS.will} to go nearer to ${holder.name}`,
      trip: (battle) => shyAway(battle, figure, holder),
    },
  ];
}

/** A second banner adds nothing. */
export function courage({ scene, figure, source, holder }: Asked<Gear>): number {
  const inspires = (bearer: Figure): boolean =>
    bearer.side === figure.side &&
    bearer.gear.some(({ id }) => id === source.id) &&
    (bearer === figure || (within(bearer, figure, BANNER_REACH) && scene.sees(figure, bearer)));
  return Number(scene.figures.find(inspires) === holder && holder?.gear.find(({ id }) => id === source.id) === source);
}

function isFateful(scene: Scene, figure: Figure, roll: Roll): boolean {
  if (roll.bad) return roll.bad(totalOf(roll));
  const couldPass = (roll.needs ?? 0) - total(roll.parts) <= 15;
  if (shortfallOf(roll) === 0 || !couldPass) return false;
  return roll.purpose === 'will' || threatOf(scene, roll) >= Math.min(5, figure.health);
}

/** Wherever a roll adds a stat the higher die is the better one. On a table its holder chooses. */
export function* temptFate(told: Told<Gear>, roll: Roll): Flow {
  const { battle, figure } = told;
  if (roll.purpose !== 'table' && (roll.die === SIDES || isSettled(roll))) return;
  if (!(yield* invoke(told, situationOf(roll), 'to roll again', isFateful(battle, figure, roll)))) return;
  const again = { ...roll, die: yield* d20(battle, roll) };
  show(battle, [again]);
  const picks = (roll.bad?.(totalOf(again)) ? [roll, again] : [again, roll]).map(({ die }) => ({
    key: `${die}`,
    label: `Keep the ${die}`,
    value: die,
  }));
  const asking = { seat: figure.side, topic: 'fate', prompt: `Which die stands for ${roll.label}?` };
  const isChoice = roll.purpose === 'table' && again.die !== roll.die;
  roll.die = (isChoice ? yield* pickOne(asking, picks) : undefined) ?? Math.max(roll.die, again.die);
  battle.say(`${figure.name} rolls ${again.die}, and keeps the ${roll.die}.`);
}
