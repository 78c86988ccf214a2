import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Config, RuleSet } from '../../../kernel/rule-set';
import { checkPool, coopMode } from '../coop/rule-set';
import { coopOpening } from '../coop/setup';
import { TIERS } from '../model/keywords';
import { OVERLORD } from '../model/overlord';
import type { Phase, State, View } from '../model/state';
import { checkPlot, emptyPlot } from '../overlord/secrets';
import type { DeckBuilding } from '../overlord/treachery';
import { overlordMode, type Round } from '../overlord/turn';
import { heroSeats, type Mode, stepPhase } from '../party/rule-set';
import { newTable } from '../party/setup';
import { type Dungeon, dungeonOf } from '../rules/dungeon';
import { checkTable } from '../rules/invariants';
import { Scene } from '../rules/scene';
import { copyState } from '../rules/shapes';
import { layArea, markersOf, outlineOf } from './laying';
import { type QuestContent, questOf } from './library';
import { furnish, lookAround, seesMore } from './revealing';
import { imagineQuest, questView } from './secrets';

/** The story is told, and the start area furnished. */
function* arrive(game: Dungeon, phase: Phase): Flow {
  const { id, title: name, story, goal, rules, origin = 'house' } = questOf(game);
  const told = [goal, rules].filter(Boolean).join(' ');
  removeOne(game.state.phases, phase);
  game.emit({
    type: 'card',
    deck: 'objective',
    card: id,
    name,
    story,
    rules: told,
    origin,
    text: `${name}.`,
    detail: story,
  });
  yield* furnish(game, 0, must(game.state.heroes[0], 'a hero'));
  yield* lookAround(game);
}

const withArrival = (mode: Mode): Mode => ({ ...mode, phases: { ...mode.phases, arrival: arrive } });
const MODES = { overlord: withArrival(overlordMode), none: withArrival(coopMode) };

export function setUpQuest(content: QuestContent, config: Config): State {
  const { quest, library } = content;
  const coop = config.overlord === false ? coopOpening(library, config) : undefined;
  const round: Round = { type: 'round', stage: 'start' };
  const building: DeckBuilding = { type: 'treachery', surprise: config.surpriseDeck === true };
  const state = newTable(content, config, {
    foe: 'overlord',
    conquest: quest.conquest,
    phases: coop ? [coop.round, { type: 'arrival' }] : [round, { type: 'arrival' }, building],
    laws: { first: coop ? ['quest'] : ['quest', OVERLORD], last: coop?.laws ?? [] },
  });
  if (coop) state.mode = coop.table;
  else {
    const treachery = { event: 0, trap: 0, monster: 0, ...quest.treachery };
    state.overlord = {
      threat: 0,
      handSize: 0,
      deckSize: 0,
      discards: [],
      treachery,
      expanded: config.expandedDeck === true,
    };
    state.plot = emptyPlot();
  }
  for (const tier of TIERS) state.chests.stock[tier] = (quest.chests?.[tier] ?? []).map((_, index) => index + 1);
  state.map = { areas: quest.areas.map(outlineOf), doors: [], links: [] };
  Object.assign(state.story, {
    goal: quest.goal,
    ...(quest.rules && { rules: quest.rules }),
    marks: quest.areas.map(() => ({})),
    entries: quest.areas.map(() => null),
    standIns: quest.rubbleIsWall ? { rubble: 'cave-in' } : {},
  });
  layArea(state, quest, 0);
  state.markers = markersOf(must(quest.areas[0], 'a start')).filter(
    (marker) => marker.kind === 'glyph' && marker.active,
  );
  return state;
}

function stepQuest(game: Dungeon): Flow {
  // A view can open while the heroes stand still: rubble is smashed, a monster opens a door, a gust dies down.
  if (game.state.round > 0 && seesMore(game)) return lookAround(game);
  return stepPhase(game, game.state.overlord ? MODES.overlord : MODES.none);
}

export function questRules(content: QuestContent): RuleSet<State, View> {
  return {
    setup: (config) => setUpQuest(content, config),
    seats: (state) => [
      ...heroSeats(content, state),
      ...(state.overlord ? [{ id: OVERLORD, side: 'overlord', name: 'The overlord' }] : []),
    ],
    step: (game) => stepQuest(dungeonOf(game, content)),
    view: (state, seats) => questView(content, state, seats),
    copy: copyState,
    imagine: (state, seat, random) => imagineQuest(content, state, seat, random),
    outcome: (state) => state.outcome ?? undefined,
    check(state) {
      checkTable(new Scene(content, state));
      if (state.overlord) checkPlot(content, state);
      else checkPool(state);
    },
  };
}
