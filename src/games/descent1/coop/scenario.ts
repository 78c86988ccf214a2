import type { Fault } from '../../../script/fault';
import type { Scenario } from '../../scenario';
import { idleBot } from '../bots/idle';
import { standardBot } from '../bots/standard';
import type { State, View } from '../model/state';
import { currentTurn } from '../rules/phases';
import { content as cards } from '../content';
import { coverageOf } from './coverage';
import { errandFor } from '../party/errands';
import { builtInFiles, contentFor } from './files';
import { descentQuestInfo } from './info';
import { correct } from '../party/referee';
import type { Round } from './round';
import { coopRules } from './rule-set';
import { readRoom } from './rooms/read-room';
import { settingsFor, standingOrders } from './settings';

function landmarkOf(state: State): string | undefined {
  const round = state.phases.at(-1) as Partial<Round> | undefined;
  if (round?.type !== 'round' || round.stage !== 'heroes' || currentTurn(state)) return undefined;
  const acted = state.heroes.filter((hero) => hero.acted).length;
  if (acted === state.heroes.length) return undefined;
  return acted === 0 ? `Round ${state.round}` : `Round ${state.round}, turn ${acted + 1}`;
}

export function descentQuest(files = builtInFiles): Scenario<State, View> {
  const content = contentFor(files);
  return {
    info: descentQuestInfo,
    files,
    rules: coopRules(content),
    settings: settingsFor(content),
    standingOrders,
    bots: { idle: idleBot, standard: standardBot(content) },
    round: (state) => state.round,
    headline: ({ round, map, conquest }) =>
      round === 0 ? 'Getting ready' : `Round ${round} · ${map.areas.at(-1)?.name ?? ''} · ${conquest} conquest`,
    landmark: landmarkOf,
    errand: (orders, view) => errandFor(content, orders, view),
    correct: (state, correction) => correct(content, state, correction),
    coverage: coverageOf(content),
  };
}

/** A user's room in the built-in dungeon. An objective or an entrance stands in for all others; a dungeon card joins the deck. */
export function withUserRoom(text: string): { faults: Fault[] } | { id: string; files: Record<string, string> } {
  const { room, faults } = readRoom(cards, text);
  if (!room) return { faults };
  const { rooms } = contentFor().library;
  const kept = Object.entries(builtInFiles).filter(
    ([id]) => room.kind === 'dungeon-card' || rooms[id]?.kind !== room.kind,
  );
  const clash = rooms[room.id];
  if (clash && clash.kind !== room.kind)
    return {
      faults: [
        { line: 1, column: 1, message: `The id "${room.id}" belongs to a built-in ${clash.kind}. Choose another.` },
      ],
    };
  return { id: descentQuestInfo.id, files: { ...Object.fromEntries(kept), [room.id]: text } };
}
