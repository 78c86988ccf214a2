import { isGun } from '../../../../games/frostgrave/campaign/items';
import { stumbleChance } from '../../../../games/frostgrave/cards/horse-mishaps';
import { HORSE, horseGearOf, horseUnder } from '../../../../games/frostgrave/cards/riding';
import { type Body, dot, gap, inches, type Point } from '../../../../games/frostgrave/geometry/point';
import { endOf, type Route } from '../../../../games/frostgrave/geometry/route';
import type { Action } from '../../../../games/frostgrave/model/actions';
import type { Attack, Part } from '../../../../games/frostgrave/model/hooks';
import type { Figure } from '../../../../games/frostgrave/model/state';
import { castingOdds } from '../../../../games/frostgrave/rules/casting';
import { atLeast, meanOf, type Odds } from '../../../../games/frostgrave/rules/chances';
import { fallDamage } from '../../../../games/frostgrave/rules/harm';
import { tripsOn } from '../../../../games/frostgrave/rules/moving';
import { attackParts, blowAt, dodgeParts, fightOdds, shotOdds } from '../../../../games/frostgrave/rules/odds';
import { type Scene, total } from '../../../../games/frostgrave/rules/scene';
import { missilesOf } from '../../../../games/frostgrave/rules/shooting';
import { meleeAround } from '../../../../games/frostgrave/rules/shots';
import { unique } from '../../../../kernel/lists';
import { percent, plural, signed } from '../../../../kernel/words';
import { type Caught, caughtBy } from './caught';
import type { Plan } from './plans';
import { afterMove } from './scenes';

export interface Chance {
  name: string;
  chance: number;
  /** It is a chance of harm to whoever acts. */
  ill?: boolean;
}

/** What is to be expected of a plan, worked out by the rules that will judge it. */
export interface Forecast {
  chances: Chance[];
  notes: string[];
  warnings: string[];
  /** Where a move may be stopped. */
  snags: Point[];
  /** The enemies who shoot or cast, and can see where a move ends. */
  seen: Body[];
}

const NOTHING: Forecast = { chances: [], notes: [], warnings: [], snags: [], seen: [] };

/** Two dice give quarters of a exactPercent, so two decimals lose nothing. */
export const exactPercent = (chance: number): string => `${Number((chance * 100).toFixed(2))}%`;

function sumOf(who: string, parts: readonly Part[]): string {
  const terms = parts.filter(({ amount }) => amount !== 0).map(({ name, amount }) => `${signed(amount)} ${name}`);
  return `${who} rolls ${terms.length > 1 ? `${signed(total(parts))} (${terms.join(', ')})` : (terms[0] ?? '+0')}.`;
}

const average = (odds: Odds): string => meanOf(odds).toFixed(1);

function fightForecast(scene: Scene, by: Figure, target: Figure): Partial<Forecast> {
  const { dealt, taken } = fightOdds(scene, by, target);
  return {
    chances: [
      { name: 'to hit', chance: dealt.hit },
      { name: 'to kill', chance: atLeast(dealt, target.health) },
      { name: 'to be hit', chance: taken.hit, ill: true },
      { name: 'to be killed', chance: atLeast(taken, by.health), ill: true },
    ],
    notes: [
      sumOf(by.name, attackParts(scene, blowAt(scene, by, target, true))),
      sumOf(target.name, attackParts(scene, blowAt(scene, target, by))),
      `On average ${average(dealt)} damage is dealt, and ${average(taken)} taken.`,
    ],
  };
}

/** `share` is the chance that the shot is made at all. */
function shotForecast(scene: Scene, attack: Attack & { by: Figure }, share = 1): Partial<Forecast> {
  const { by, target, weapon } = attack;
  const odds = shotOdds(scene, attack);
  const melee = meleeAround(scene, target).filter((figure) => figure !== by);
  return {
    chances: [
      { name: 'to hit', chance: share * odds.hit },
      { name: 'to kill', chance: share * atLeast(odds, target.health) },
    ],
    notes: [
      `${inches(gap(by, target))} away. A hit does ${(meanOf(odds) / (odds.hit || 1)).toFixed(1)} damage on average.`,
      sumOf(by.name, attackParts(scene, attack)),
      sumOf(target.name, dodgeParts(scene, attack)),
    ],
    warnings: [
      ...(melee.length > 1 ? [`It is in combat: the shot may go to any of the ${melee.length} figures there.`] : []),
      ...(weapon && isGun(scene.gearCard(weapon)) ? ['A natural 1 misfires.'] : []),
      ...(meanOf(odds) === 0 ? [`This cannot damage ${target.name}.`] : []),
    ],
  };
}

/** A spell at a ridden horse names its rider, but it is the horse that resists. */
function spellTarget(scene: Scene, { target, card }: Action): Figure | undefined {
  const figure = scene.find(target);
  const horse = figure && card === HORSE ? horseGearOf(figure) : undefined;
  return figure && horse ? horseUnder(scene, figure, horse) : figure;
}

function spellForecast(scene: Scene, by: Figure, spell: string, action: Action): Partial<Forecast> {
  const target = spellTarget(scene, action);
  const number = action.gear === undefined ? by.spells?.[spell] : undefined;
  const odds = number === undefined ? undefined : castingOdds(scene, by, spell, target);
  const bonus = scene.spell(spell).casting?.shot;
  const shot =
    target && bonus !== undefined ? shotForecast(scene, { kind: 'shot', by, target, spell, bonus }, odds?.cast) : {};
  if (!odds) return shot;
  return {
    ...shot,
    chances: [
      { name: 'to cast', chance: odds.cast },
      ...(odds.works < odds.cast ? [{ name: 'to beat its Will too', chance: odds.works }] : []),
      ...(shot.chances ?? []),
      { name: 'to be hurt by failing', chance: 1 - (odds.cost[0] ?? 0), ill: true },
    ],
    notes: [`Casting number ${number ?? 0}, before any Health is spent on it.`, ...(shot.notes ?? [])],
  };
}

export function deedForecast(scene: Scene, action: Action): Partial<Forecast> {
  const { type, gear, arrow, spell } = action;
  const [by, target] = [scene.find(action.figure), scene.find(action.target)];
  if (!by) return {};
  if (type === 'cast' && spell) return spellForecast(scene, by, spell, action);
  if (!target || target.side === by.side) return {};
  if (type === 'fight' || type === 'move') return fightForecast(scene, by, target);
  const weapon = by.gear.find(({ key }) => key === gear);
  return type === 'shoot' ? shotForecast(scene, { kind: 'shot', by, target, weapon, arrow }) : {};
}

const oddsAgainst = ({ name, hit, kill }: Caught): string =>
  `${name}: ${percent(hit)} to hit, ${percent(kill)} to kill.`;

/** Adds who stands within an effect that covers an area, and the odds against each if it is an attack. */
function withBlast(scene: Scene, action: Action, forecast: Forecast): Forecast {
  const attacked = caughtBy(scene, action);
  if (attacked) {
    const [own, others] = [attacked.filter((one) => one.own), attacked.filter((one) => !one.own)];
    const heading = action.target === undefined ? 'Once it goes off, it catches' : 'It also catches';
    const notes = attacked.length > 0 ? [`${heading} ${plural(attacked.length, 'figure')}.`] : [];
    return {
      ...forecast,
      notes: [...forecast.notes, ...notes, ...others.map(oddsAgainst)],
      warnings: [...forecast.warnings, ...own.map((one) => `Your own ${oddsAgainst(one)}`)],
    };
  }
  const { aim, at, figure } = action;
  const { blast } = aim ?? {};
  if (blast === undefined || !at) return forecast;
  const middle = dot(scene.board.spotAt(at));
  const caught = scene.figures.filter((other) => gap(middle, other) <= blast);
  const side = scene.find(figure)?.side;
  const named = (own: boolean, heading: string): string[] => {
    const names = caught.filter((other) => (other.side === side) === own).map(({ name }) => name);
    return names.length > 0 ? [`${heading}: ${names.join(', ')}.`] : [];
  };
  return {
    ...forecast,
    notes: [...forecast.notes, ...named(false, 'Within it')],
    warnings: [...forecast.warnings, ...named(true, 'Your own are within it')],
  };
}

function costOf({ cost, rough, climb }: Route): string {
  const hard = [...(rough ? ['rough ground'] : []), ...(climb > 0 ? [`${inches(climb)} of climbing`] : [])];
  return `${inches(cost)}${hard.length > 0 ? `, with ${hard.join(' and ')}` : ''}`;
}

export function forecastOf(scene: Scene, { action, routes = [], fault }: Plan): Forecast {
  if (fault) return NOTHING;
  const id = action.aim?.travel?.figure ?? action.figure;
  if (routes.length === 0 || id === undefined)
    return withBlast(scene, action, { ...NOTHING, ...deedForecast(scene, action) });

  let then = scene;
  const trips = routes.flatMap((route) => {
    const met = tripsOn(then, then.figure(id), route);
    then = afterMove(then, id, endOf(route));
    return met;
  });
  const mover = then.figure(id);
  const isJump = action.aim?.travel?.by === 'jump';
  const jumps = isJump && !scene.is(mover, 'feather-fall', 'ethereal');
  const fall = jumps ? fallDamage(scene.figure(id).at.z - mover.at.z) : 0;
  const stumbles = routes.map((route) => stumbleChance(scene, scene.figure(id), route, isJump));
  const stumble = 1 - stumbles.reduce((safe, chance) => safe * (1 - chance), 1);
  const cannotLift = then.looseTreasures.some((token) => token.id === action.target) && then.bar(mover, 'lift');
  const deed = deedForecast(then, action);
  const foes = action.target === undefined ? then.foesOf(mover) : [];
  const inSight = action.leaves || deed.chances ? [] : then.enemiesOf(mover).filter((enemy) => then.sees(mover, enemy));
  const seen = inSight.filter((enemy) => then.isCaster(enemy) || missilesOf(then, enemy).length > 0);
  const armed = seen.length > 0 ? `, ${seen.length} with missiles or spells` : '';
  return {
    chances: deed.chances ?? [],
    notes: [
      `It takes ${routes.map(costOf).join(', and then ')}.`,
      ...(routes.length > 1 ? ['That is two actions.'] : []),
      ...(deed.notes ?? []),
      ...(inSight.length > 0 ? [`${plural(inSight.length, 'enemy', 'enemies')} in sight from there${armed}.`] : []),
    ],
    warnings: unique([
      ...trips.map(({ wire }) => `${wire.warning}.`),
      ...(stumble > 0
        ? [`${isJump ? 'A jump' : 'Rough ground'}: ${percent(stumble)} that the horse stumbles and throws its rider.`]
        : []),
      ...(cannotLift ? [cannotLift] : []),
      ...foes.map(({ name }) => `It ends in combat with ${name}.`),
      ...(fall > 0 ? [`The fall does ${fall} damage.`] : []),
    ]),
    snags: trips.map(({ at }) => at),
    seen,
  };
}
