import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Quest } from '../model/powers';
import { OFF_MAP, type Phase, type Side } from '../model/state';
import { recover, rollToRise } from '../rules/harm';
import { openWindow } from '../rules/windows';
import { layOut } from './muster';
import { encounterOf, isLastEncounter, questOf } from './script';

type QuestPhase = Extract<Phase, { kind: 'quest' }>;

/** Only the heroes stay, with their damage, conditions and search cards. */
function clearMap(game: Quest): void {
  const { state } = game;
  state.figures.length = game.heroes.length;
  for (const figure of [...game.heroes, state.overlord.self])
    Object.assign(figure, { pose: OFF_MAP, shrunk: false, marks: [], used: [], exhausted: [] });
  state.overlord.self.cards = [];
  state.field = null;
  game.changed();
}

function* catchBreath(game: Quest): Flow {
  for (const hero of game.heroes) {
    if (hero.down) yield* rollToRise(game, hero, hero);
    recover(game, hero, hero.fatigue);
  }
}

/** Ends the encounter that has been won. The winner of the last one wins the quest. */
export function* endEncounter(
  game: Quest,
  winner: Side,
  endQuest: (game: Quest, quest: string, winner: Side) => Flow,
): Flow {
  const { state, field } = game;
  const quest = questOf(game);
  const ending = encounterOf(game).endings[winner];
  const isLast = isLastEncounter(game);
  state.phases.length = state.phases.findIndex(({ kind }) => kind === 'quest') + 1;
  state.notes.push(`${winner}-won-${field.encounter + 1}`);
  yield* openWindow(game, 'encounter-end', { figure: state.overlord.self });
  game.say(ending, { type: 'ended' });
  if (isLast) state.phases.pop();
  else yield* catchBreath(game);
  if (isLast) yield* endQuest(game, quest.id, winner);
  if (isLast && state.phases.length === 0) state.outcome = { winner, text: ending };
  else clearMap(game);
}

export function beginEncounter(game: Quest, phase: QuestPhase): void {
  const { title, encounters } = must(game.content.quests[phase.quest], 'the quest');
  game.say(encounters.length > 1 ? `${title}, encounter ${phase.encounter + 1}.` : `${title}.`, { type: 'round' });
  layOut(game, phase.quest, phase.encounter++);
  game.state.phases.push({ kind: 'muster', stage: 'heroes' });
}
