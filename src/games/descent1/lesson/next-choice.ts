import type { Cell } from '../../../grid/cell';
import type { PickOne } from '../../../kernel/decision';
import { minBy } from '../../../kernel/lists';
import type { Action, Choice } from '../model/actions';
import { type ActionName, type AttackPlan, type Door, type Hero, type Turn, UNARMED } from '../model/state';
import { turnOf } from '../rules/phases';
import { Scene } from '../rules/scene';
import { speedOf } from '../rules/stats';
import { plansFor } from '../rules/targets';
import type { Stage } from './stage';

/** A shot from further off falls short too often to teach with. */
const SURE_RANGE = 4;
const DOOR_COST = 2;

interface Moment {
  scene: Scene;
  hero: Hero;
  stage: Stage;
  options: readonly Choice[];
}

interface Step {
  choice: Choice;
  to: Cell;
  movement: number;
  fatigue: number;
}

const isSure = ({ target, distance, weapon }: AttackPlan): boolean =>
  target !== undefined && distance <= SURE_RANGE && weapon !== UNARMED;

const offered = (options: readonly Choice[], type: Action['type']): Choice | undefined =>
  options.find(({ action }) => action.type === type);

const keyed = (options: readonly Choice[], key: string): Choice | undefined =>
  options.find((option) => option.key === key);

function placesOf(scene: Scene, stage: Stage): readonly Cell[] {
  if (stage.task === 'fight') return stage.foes.flatMap((foe) => scene.cellsOf(foe));
  return stage.task === 'door' ? stage.door.cells : [stage.cell];
}

const stepsLeft = ({ scene, stage }: Moment, from: Cell | null): number =>
  Math.min(...placesOf(scene, stage).map((cell) => (from === null ? Infinity : scene.board.wayTo(cell)(from))));

function hasShotFrom({ scene, hero }: Moment, at: Cell | null): boolean {
  const moved = { ...hero, at };
  const heroes = scene.state.heroes.map((other) => (other.id === hero.id ? moved : other));
  return plansFor(new Scene(scene.content, { ...scene.state, heroes }), moved).some(isSure);
}

/** The last door is opened by the first hero of a round, so that both can still take an order. */
const goesFirst = ({ scene, hero }: Moment): boolean =>
  scene.state.heroes.every((other) => other.id === hero.id || !other.acted);

function actionFor(moment: Moment): ActionName {
  const { scene, hero, stage } = moment;
  const { story, round } = scene.state;
  const spare = speedOf(scene, hero) - stepsLeft(moment, hero.at);
  if (stage.task === 'door' && !stage.door.rune) return 'advance';
  if (stage.task === 'door') return goesFirst(moment) && spare >= DOOR_COST ? 'ready-move' : 'run';
  if (stage.task !== 'fight') return 'run';
  if (stage.chapter === 'Orders' && story.entries[story.latest]?.round === round) return 'ready-move';
  if (hasShotFrom(moment, hero.at)) return 'battle';
  return spare >= -SURE_RANGE ? 'advance' : 'run';
}

function stepsIn(options: readonly Choice[]): Step[] {
  return options.flatMap((choice) => {
    const { action } = choice;
    if (action.type !== 'move' && action.type !== 'from-town') return [];
    const { movement, fatigue } = action.price;
    return { choice, to: action.type === 'move' ? action.to : action.cell, movement, fatigue };
  });
}

const opening = ({ options }: Moment, isMeant: (door: Door) => boolean, doors: readonly Door[]): Choice | undefined =>
  options.find(
    ({ action }) =>
      action.type === 'door' &&
      action.open &&
      action.price.fatigue === 0 &&
      doors.some((door) => door.id === action.door && isMeant(door)),
  );

/** The free move that gets nearest or, behind a door that was shut again, opening that. */
function approach(moment: Moment): Choice | undefined {
  const free = stepsIn(moment.options).filter(({ fatigue }) => fatigue === 0);
  const best = minBy(free, ({ to, movement }) => stepsLeft(moment, to) + movement / 100);
  if (best && stepsLeft(moment, best.to) < stepsLeft(moment, moment.hero.at)) return best.choice;
  return opening(moment, ({ unexplored }) => !unexplored, moment.scene.state.map.doors);
}

function strike(moment: Moment, turn: Turn): Choice | undefined {
  const { options, hero } = moment;
  const shot = minBy(
    options.flatMap((choice) =>
      choice.action.type === 'attack' && isSure(choice.action.plan) ? { choice, plan: choice.action.plan } : [],
    ),
    ({ plan }) => plan.distance,
  );
  if (shot) return shot.choice;
  if (turn.attacks === 0) return turn.spent.attacks > 0 ? undefined : approach(moment);
  // One fatigue is kept, so that a roll still has a choice in it.
  const affordable = stepsIn(options).filter(({ fatigue }) => fatigue === 0 || fatigue < hero.fatigue);
  const inReach = affordable.filter(({ to }) => hasShotFrom(moment, to));
  const best = minBy(inReach, ({ to, fatigue }) => 10 * fatigue + Math.abs(stepsLeft(moment, to) - 2));
  return best?.choice ?? approach(moment) ?? offered(options, 'attack');
}

function deedFor(moment: Moment, turn: Turn): Choice | undefined {
  const { scene, stage, options } = moment;
  switch (stage.task) {
    case 'fight':
      return keyed(options, 'order:guard') ?? (turn.spent.orders > 0 ? undefined : strike(moment, turn));
    case 'door': {
      const isTime = stage.door.rune ? turn.orders > 0 : stage.chapter === 'Doors';
      const open = isTime ? opening(moment, ({ id }) => id === stage.door.id, scene.state.map.doors) : undefined;
      return open ?? approach(moment);
    }
    case 'chest':
      return options.find(({ action }) => action.type === 'chest' && action.price.fatigue === 0) ?? approach(moment);
    case 'glyph':
      return approach(moment);
  }
}

/** The option that the coach points at. It plays to teach, which is not always to play best. */
export function nextChoice(scene: Scene, stage: Stage, decision: PickOne<Action>): Choice | undefined {
  const { options, topic, seat, suggested } = decision;
  const hero = scene.state.heroes.find(({ id }) => id === seat);
  if (!hero || (topic !== 'next' && topic !== 'turn')) return keyed(options, suggested);
  const moment = { scene, hero, stage, options };
  const turn = turnOf(scene.state, hero);
  if (turn?.stage === 'act') return deedFor(moment, turn) ?? keyed(options, 'end');
  return keyed(options, `declare:${actionFor(moment)}`) ?? keyed(options, suggested);
}
