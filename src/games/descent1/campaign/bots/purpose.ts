import { UNREACHABLE } from '../../../../grid/grid';
import { minBy, sumBy } from '../../../../kernel/lists';
import { type Aim, nearestGlyph, prizeAim } from '../../bots/aims';
import { isInPeril, quarryOf } from '../../bots/fighting';
import { healingOf } from '../../bots/kit';
import type { Outlook } from '../../bots/outlook';
import { PRIZE_STEP_WORTH, type Purpose, STEP_WORTH } from '../../bots/pressing';
import { onwardAim, partySteps } from '../../bots/quest-aims';
import type { Monster } from '../../model/state';
import type { Scene } from '../../rules/scene';
import { hostiles } from '../../rules/spawn';
import { isInTown, speedOf, woundsLeft } from '../../rules/stats';
import { marked } from '../fights/field';
import { campaignOf, scoreOf, tallyOf } from '../table';
import { levelAim } from './level-aims';

// Where a hero is headed in a campaign's fight.

/** A step toward the way out is worth more than any blow that is not on the way. */
const HASTE = 3;
const FAR = 60;
/** The party gives up a dungeon in which it is this much conquest behind, and any fight that lasts this long. */
const TOO_COSTLY = 7;
const TOO_LONG = 18;
/** So many monsters are too many to come back to. */
const OVERRUN = 6;
const TIME_FOR_PRIZES = 14;

export function isRetreating(scene: Scene): boolean {
  const { state } = scene;
  const { delve, fight, final } = campaignOf(state);
  const standing = state.heroes.filter(({ away }) => !away);
  if (!delve) {
    const foes = sumBy(state.monsters, (monster) =>
      monster.owner || scene.isInert(monster) ? 0 : woundsLeft(scene, monster),
    );
    return (
      state.round > TOO_LONG ||
      (standing.length <= 2 && foes > 1.5 * sumBy(standing, (hero) => woundsLeft(scene, hero)))
    );
  }
  if (final || standing.length < state.heroes.length) return false;
  const isOverrun = state.heroes.filter(isInTown).length >= 3 && hostiles(scene).length >= OVERRUN;
  if (isOverrun && !fight?.leaderIsDead) return true;
  const { heroes, overlord } = scoreOf(state);
  const behind = overlord - delve.began.overlord - (heroes - delve.began.heroes);
  return (
    state.round > TOO_LONG + (fight?.leaderIsDead ? 8 : 0) ||
    (behind >= TOO_COSTLY + (state.round > 1 ? 4 : 0) && !fight?.leaderIsDead)
  );
}

/** A turn or two in Tamalir is cheaper than a death. */
export function needsTemple({ scene, hero, woundsLeft: left }: Outlook): boolean {
  const isHurt = hero.wounds >= 5 && (left + 3 * healingOf(hero)) * 2 <= scene.rank(hero, 'maxWounds');
  return isHurt && !campaignOf(scene.state).final && tallyOf(scene.state).treasury >= 25;
}

const follow = ({ scene }: Outlook, monster: Monster | undefined): Aim | undefined =>
  monster && { to: 'follow', cell: scene.cellsOf(monster)[0] ?? 0 };

function nearest(outlook: Outlook, mark: string): { cell: number; steps: number } | undefined {
  const { scene, hero } = outlook;
  const ways = marked(scene, mark).map((cell) => ({
    cell,
    steps: scene.board.wayTo(cell)(hero.at ?? 0) + (scene.figureAt(cell, hero) ? 3 : 0),
  }));
  return minBy(
    ways.filter(({ steps }) => steps < UNREACHABLE),
    ({ steps }) => steps,
  );
}

export function wantsOut(outlook: Outlook): boolean {
  const { scene, hero } = outlook;
  const steps = nearest(outlook, 'exit')?.steps ?? FAR;
  return (
    isRetreating(scene) ||
    (isInPeril(outlook) && healingOf(hero) === 0 && steps < 2 * speedOf(scene, hero) + hero.fatigue)
  );
}

const outdoors: Purpose = (outlook) => {
  const exit = wantsOut(outlook) ? nearest(outlook, 'exit') : undefined;
  if (exit) return { aim: { to: 'reach', cell: exit.cell }, urge: HASTE };
  const foe = minBy(
    outlook.hostiles,
    (monster) => outlook.stepsTo(monster) - (monster.leader ? 6 : 0) + 9 * outlook.scene.rank(monster, 'aloft'),
  );
  return { aim: follow(outlook, foe), urge: STEP_WORTH };
};

/** With the leader dead, the party waits for whoever is fetching a glyph, a chest or coins. */
function lingerAim(outlook: Outlook): Aim | undefined {
  const { markers, round, heroes } = outlook.scene.state;
  if (round > TIME_FOR_PRIZES || heroes.some(({ away }) => away)) return undefined;
  const prize = markers.find(
    (marker) =>
      (marker.kind === 'chest' ||
        marker.kind === 'coins' ||
        (marker.kind === 'glyph' && !marker.active && !marker.dead)) &&
      partySteps(outlook, marker.cell) < UNREACHABLE &&
      heroes.every(({ at }) => at === null || outlook.wayTo(marker.cell)(at) > 4),
  );
  return prize && { to: 'follow', cell: prize.cell };
}

const indoors: Purpose = (outlook) => {
  const { scene, hero } = outlook;
  const { fight, delve, rumor } = campaignOf(scene.state);
  const glyph = nearestGlyph(outlook, hero.at ?? 0);
  const portal = nearest(outlook, 'portal');
  const isDone = portal && (fight?.leaderIsDead || scene.state.heroes.some(({ away }) => away));
  const goesHome =
    isRetreating(scene) || (!isDone && needsTemple(outlook) && (glyph?.steps ?? FAR) <= 2 * speedOf(scene, hero));
  // Tamalir leads to the next level too, as long as one hero takes the portal.
  const fitter = scene.state.heroes.some(
    (other) => other.away === 'portal' || (other.at !== null && other.wounds < hero.wounds),
  );
  const mends =
    isDone && fitter && hero.wounds >= 3 && !campaignOf(scene.state).final && (glyph?.steps ?? FAR) <= portal.steps + 4;
  if (glyph && (goesHome || mends)) return { aim: { to: 'shop', cell: glyph.cell }, urge: HASTE };
  const isLate = isDone && (scene.state.round > TIME_FOR_PRIZES || outlook.woundsLeft <= 4);
  const prize = isLate || delve?.avatarHasCome ? undefined : prizeAim(outlook, isDone ? FAR : 16);
  const isOwed = rumor?.level === fight?.level && !isLate;
  const errand = (!isDone || isOwed ? levelAim(outlook) : undefined) ?? prize;
  if (errand) return { aim: errand, urge: PRIZE_STEP_WORTH };
  if (isDone) {
    const linger = isLate ? undefined : lingerAim(outlook);
    return linger ? { aim: linger, urge: STEP_WORTH } : { aim: { to: 'reach', cell: portal.cell }, urge: HASTE };
  }
  const leaders = outlook.hostiles.filter((monster) => monster.leader && outlook.stepsTo(monster) < 100);
  const byNearness = (monster: Monster): number => outlook.stepsTo(monster);
  const aim =
    follow(outlook, minBy(leaders, byNearness)) ??
    onwardAim(outlook) ??
    follow(
      outlook,
      minBy(outlook.hostiles, (monster) => byNearness(monster) - (monster.tag ? 20 : 0)) ?? quarryOf(outlook)[0],
    );
  return { aim, urge: STEP_WORTH };
};

export const campaignPurpose: Purpose = (outlook) =>
  (campaignOf(outlook.scene.state).delve ? indoors : outdoors)(outlook);
