import type { RuleSet } from '../../../../kernel/rule-set';
import type { Bot, Planner } from '../../../planning';
import { PRIZE_STEP_WORTH, STEP_WORTH } from '../../bots/pressing';
import type { Compass } from '../../bots/strong/hero-turn';
import { plannerFor } from '../../bots/strong/planner';
import { OVERLORD } from '../../model/overlord';
import type { State, View } from '../../model/state';
import { isMonsterAbout } from '../../rules/spawn';
import type { RealmContent } from '../realm';
import { fleeIfBeaten } from './lieutenant';
import { campaignPurpose } from './purpose';

/** The standard bot says where to go, and plays a hero who is leaving the fight or has nobody to fight. */
const compass: Compass = (outlook) => {
  const { aim, urge } = campaignPurpose(outlook);
  const isFighting = urge <= PRIZE_STEP_WORTH && isMonsterAbout(outlook.scene);
  return isFighting ? { aim, haste: urge / STEP_WORTH, roams: false } : undefined;
};

/** It plans the fights, and leaves the overland map and the towns to the standard bot. */
export function campaignPlanner(
  content: RealmContent,
  rules: RuleSet<State, View>,
  standard: Bot<View>,
): Planner<State, View> {
  const sides = ['heroes', OVERLORD];
  return plannerFor({
    content,
    rules,
    standard,
    sides,
    compass,
    overrules: (scene, asked) => fleeIfBeaten(scene, asked) !== undefined,
  });
}
