import type { Fault } from '../../../script/fault';
import type { Scenario } from '../../scenario';
import { easyBot } from '../bots/easy';
import { idleBot } from '../bots/idle';
import { standardBot } from '../bots/standard';
import { plannerFor } from '../bots/strong/planner';
import type { State, View } from '../model/state';
import { chroniclerOf } from '../observing/chronicler';
import { coopObserver } from '../observing/coop';
import { packs } from '../pack/cards';
import { errandFor } from '../party/errands';
import { correct } from '../party/referee';
import { heroLandmark } from '../party/rule-set';
import { heroOrders } from '../party/standing-orders';
import { coverageOf } from './coverage';
import { builtInFiles, contentFor } from './files';
import { descentQuestInfo } from './info';
import { readRoom } from './rooms/read-room';
import { coopRules } from './rule-set';
import { coopOrders, settingsFor } from './settings';

export function descentQuest(files = builtInFiles): Scenario<State, View> {
  const content = contentFor(files);
  const [rules, standard] = [coopRules(content), standardBot(content)];
  return {
    info: descentQuestInfo,
    files,
    rules,
    settings: settingsFor(content),
    standingOrders: [...heroOrders, ...coopOrders],
    bots: { idle: idleBot, easy: easyBot(content, standard), standard },
    planner: plannerFor({ content, rules, standard, sides: ['heroes'] }),
    round: (state) => state.round,
    headline: ({ round, map, conquest }) =>
      round === 0 ? 'Getting ready' : `Round ${round} · ${map.areas.at(-1)?.name ?? ''} · ${conquest} conquest`,
    landmark: heroLandmark,
    chronicler: chroniclerOf(content),
    errand: (orders, view) => errandFor(content, orders, view),
    correct: (state, correction, seats) => correct(content, state, correction, seats),
    mapsInPlay: ({ map }) => map.areas.map(({ room }) => room),
    observer: coopObserver(content),
    coverage: coverageOf(content),
  };
}

/** A user's room in the built-in dungeon. An objective or an entrance stands in for all others; a dungeon card joins the deck. */
export function withUserRoom(
  text: string,
  under: readonly string[] = [],
): { faults: Fault[] } | { id: string; files: Record<string, string> } {
  const { room, faults } = readRoom(packs.under(under).content, text);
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
