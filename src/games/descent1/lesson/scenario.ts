import { files as builtIn } from '../../../../content/lesson';
import type { Config } from '../../../kernel/rule-set';
import type { Scenario } from '../../scenario';
import { coopOf } from '../coop/table';
import { DISCIPLINES } from '../model/keywords';
import { OVERLORD } from '../model/overlord';
import type { State, View } from '../model/state';
import { leaveOut } from '../party/setup';
import { questScenario } from '../quest/scenario';
import { lessonInfo } from './info';

const SETUP: Config = {
  heroes: 2,
  party: 'steelhorns,landrec-the-wise',
  overlord: false,
  feats: false,
  threatPool: 60,
};

/**
 * All that the two can draw and buy. None of it asks a question, and each hero has two free surges, so the first hit on
 * the ogre always has some to spend.
 */
const KIT = [
  ...['weapon-mastery', 'tough', 'parry', 'axe', 'chain-mail'],
  ...['swift', 'inner-fire', 'willpower', 'blinding-light', 'leather-armor'],
];

function prepared(state: State): State {
  const skills = DISCIPLINES.flatMap((discipline) => state.decks[`${discipline}-skills`].flat());
  leaveOut(
    state,
    [...skills, ...Object.keys(state.shop)].filter((id) => !KIT.includes(id)),
  );
  coopOf(state).calmUntil = Number.MAX_SAFE_INTEGER;
  state.story.foe = 'dungeon';
  return state;
}

/** A small quest with no overlord, a set party and no random events. Every other rule is in force. */
export function lessonScenario(files: Readonly<Record<string, string>> = builtIn): Scenario<State, View> {
  const quest = questScenario(lessonInfo, files);
  const { rules, coverage, standingOrders } = quest;
  return {
    ...quest,
    rules: { ...rules, setup: () => prepared(rules.setup(SETUP)) },
    settings: [],
    standingOrders: standingOrders.filter(({ side }) => side !== OVERLORD),
    coverage: {
      ...coverage,
      all: () => coverage.all().filter((id) => Object.keys(builtIn).some((name) => id.startsWith(name))),
      configs: () => ({}),
    },
  };
}
