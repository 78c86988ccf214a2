// Descent Quest's two options that borrow from the Road to Legend.

import { type Flow, NOTHING } from '../../../kernel/flow';
import type { Config } from '../../../kernel/rule-set';
import { GRADES, sumOfRanks } from '../model/keywords';
import { option } from '../party/letter';
import { MOST_POWER_DICE } from '../rules/dice';
import type { Scene } from '../rules/scene';
import { bestTier } from '../rules/treasure';
import { type CoopOptions, coopOf } from './table';

export const BY_STAGE = 'stage';

/** An option's grade now. At 0 the monsters are as usual. */
function gradeOf(scene: Scene, setting: string | undefined): number {
  const [hero] = scene.state.heroes;
  const name = setting === BY_STAGE && hero ? bestTier(scene, hero) : setting;
  return Math.max(
    0,
    GRADES.findIndex((grade) => grade === name),
  );
}

/** Sets the grade of the monsters still to come. Those in play keep theirs. */
export function regrade(scene: Scene): void {
  const grade = gradeOf(scene, coopOf(scene.state).options.monsterGrade);
  if (grade > 0)
    scene.state.breeding = { grades: { humanoid: grade, beast: grade, eldritch: grade, unique: 0 }, gifts: {} };
}

function regraded(scene: Scene): Flow {
  regrade(scene);
  return NOTHING;
}

export const betterDice = option('better-dice', 'Finer dice', "Monsters' power dice are silver or gold.", {
  modify: {
    attack(ranks, { figure }, scene) {
      const grade = scene.withHeroes(figure) ? 0 : gradeOf(scene, coopOf(scene.state).options.monsterDice);
      return grade === 0
        ? ranks
        : sumOfRanks(ranks, { toSilver: MOST_POWER_DICE, ...(grade > 1 && { toGold: MOST_POWER_DICE }) });
    },
  },
});

// A quest's treasure grows richer with its chests, one of which a monster may carry.
export const campaignMonsters = option(
  'campaign-monsters',
  'Campaign monsters',
  'Monsters come in their campaign forms.',
  {
    on: { joined: regraded, chestOpened: regraded, fallen: regraded },
  },
);

export function strongerMonsters(config: Config): {
  laws: string[];
  options: Pick<CoopOptions, 'monsterDice' | 'monsterGrade'>;
} {
  const [monsterDice, monsterGrade] = [
    String(config.monsterDice ?? 'black'),
    String(config.monsterGrade ?? 'standard'),
  ];
  const [hasDice, hasGrade] = [monsterDice !== 'black', monsterGrade !== 'standard'];
  return {
    laws: [...(hasDice ? [betterDice.id] : []), ...(hasGrade ? [campaignMonsters.id] : [])],
    options: { ...(hasDice && { monsterDice }), ...(hasGrade && { monsterGrade }) },
  };
}
