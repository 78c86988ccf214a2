import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import type { RuleSet, SeatInfo } from '../../../kernel/rule-set';
import { OVERLORD } from '../model/overlord';
import type { State, View } from '../model/state';
import { imaginePlot } from '../overlord/secrets';
import { overlordMode } from '../overlord/turn';
import { seatOf } from '../party/outfitting';
import { type Mode, stepPhase } from '../party/rule-set';
import { lookAround } from '../quest/revealing';
import { type Dungeon, dungeonOf } from '../rules/dungeon';
import { isTurn } from '../rules/phases';
import { Scene } from '../rules/scene';
import { imagineFor, viewOf } from '../rules/secrets';
import { copyState } from '../rules/shapes';
import { stepCouncil } from './fights/council';
import { stepDelve } from './fights/delve';
import { stepEncounter } from './fights/encounter';
import { playEnslaved } from './fights/enslaved';
import { enterKeep } from './fights/final-battle';
import { levelEnding } from './fights/indoors';
import { encounterEnding } from './fights/outdoors';
import { checkCampaign } from './invariants';
import type { CampaignContent } from './library';
import { recover } from './overland/camp';
import { stepWeek } from './overland/week';
import { type Draft, stepDraft } from './setup/draft';
import { setUpCampaign } from './setup/new-campaign';
import { stepArming, stepRising } from './setup/rising';
import { endSortie, stepSortie } from './setup/sortie';
import { campaignOf } from './table';
import { stepTown } from './town/town';

const campaignMode: Mode = {
  ...overlordMode,
  phases: {
    ...overlordMode.phases,
    draft: stepDraft,
    rising: stepRising,
    arming: stepArming,
    week: stepWeek,
    town: stepTown,
    encounter: stepEncounter,
    council: stepCouncil,
    delve: stepDelve,
    recovery: recover,
    keep: enterKeep,
    sortie: stepSortie,
  },
};

/** A fight that is over drops its rounds and turns, and the encounter or the dungeon beneath them goes on. */
function* stepFight(game: Dungeon, step: Flow): Flow {
  yield* step;
  const { phases, outcome } = game.state;
  const { fight, delve } = campaignOf(game.state);
  const rounds = phases.findIndex(({ type }) => type === 'round');
  if (!fight || rounds < 0 || outcome) return;
  yield* lookAround(game);
  const ending = fight.ending ?? (delve ? levelEnding(game) : encounterEnding(game));
  // A hero who has just gone to Tamalir may still restock there.
  if (!ending || phases.at(-1)?.type === 'town') return;
  fight.ending = ending;
  endSortie(game, ending);
  phases.splice(rounds);
  for (const hero of game.state.heroes) hero.charmed = undefined;
}

function stepCampaign(game: Dungeon): Flow {
  const phase = game.state.phases.at(-1);
  const turn = phase && isTurn(phase) && (phase.stage === 'prepare' || phase.stage === 'act') ? phase : undefined;
  const slave = game.state.heroes.find(({ id, charmed }) => charmed && id === turn?.figure);
  const step = turn && slave ? playEnslaved(game, slave, turn) : stepPhase(game, campaignMode);
  return campaignOf(game.state).fight ? stepFight(game, step) : step;
}

function seatsOf(content: CampaignContent, state: State): SeatInfo[] {
  const cards =
    state.phases.find((phase): phase is Draft => phase.type === 'draft')?.party ?? state.heroes.map(({ card }) => card);
  return [
    ...cards.map((card, index) => ({
      id: seatOf(index),
      side: 'heroes',
      name: content.heroes[card ?? '']?.name ?? `Hero ${index + 1}`,
    })),
    { id: OVERLORD, side: 'overlord', name: 'The overlord' },
  ];
}

function campaignView(state: State, seats: readonly Seat[]): View {
  const view = viewOf(state, seats);
  if (state.plot && seats.includes(OVERLORD))
    view.plot = { ...state.plot, deck: state.plot.deck.map((cards) => cards.toSorted()), chests: {}, hiddenAreas: [] };
  return view;
}

export function campaignRules(content: CampaignContent): RuleSet<State, View> {
  return {
    setup: (config) => setUpCampaign(content, config),
    seats: (state) => seatsOf(content, state),
    step: (game) => stepCampaign(dungeonOf(game, content)),
    view: campaignView,
    copy: copyState,
    imagine(state, seat, random) {
      const imagined = imagineFor(content, state, seat, random);
      if (seat !== OVERLORD) imagined.plot = imaginePlot(content, imagined, random);
      return imagined;
    },
    outcome: (state) => state.outcome ?? undefined,
    check: (state) => checkCampaign(new Scene(content, state)),
  };
}
