import type { Flow } from '../../../../kernel/flow';
import { must } from '../../../../kernel/lists';
import type { State } from '../../model/state';
import type { Battle } from '../../rules/battle';
import { wizardOf } from '../band';
import { Camp } from '../camp';
import { leagueOf } from '../league';
import { nameFor } from '../names';
import { readyBand } from '../ready';
import { fixturesOf } from '../standings';
import { type Account, type Aftermath, CHAPTERS, type Chapter } from './account';
import { gainExperience } from './experience';
import { runFinds } from './finds';
import { runSpells } from './spells';
import { spend } from './spending';
import { runSurvival } from './survival';

const RUNS: Readonly<Record<Chapter, (camp: Camp, account: Account) => Flow | undefined>> = {
  survival: runSurvival,
  spells: runSpells,
  experience: gainExperience,
  treasure: runFinds,
};

function begin({ state, field }: Battle, phase: Aftermath): void {
  const seats = Object.keys(state.bands).filter((seat) => field.order.includes(seat));
  const account = (): Account => ({
    tidings: { survival: [], spells: [], experience: [], treasure: [] },
    dead: [],
    done: false,
  });
  phase.accounts = Object.fromEntries(seats.map((seat) => [seat, account()]));
  phase.left = CHAPTERS.flatMap((chapter) => seats.map((seat) => ({ chapter, seat })));
}

function hasGamesLeft(state: State): boolean {
  const league = leagueOf(state);
  if (league) return state.results.length < fixturesOf(Object.keys(state.bands), league.rounds).length;
  return state.phases.some(({ kind }) => kind === 'battle');
}

/** A new wizard of the same school takes up the name of each warband that has ended. */
function startAfresh(battle: Battle): void {
  for (const [seat, { lost, name, school }] of Object.entries(battle.state.bands)) {
    if (!lost) continue;
    const band = { ...readyBand(battle.content, school, battle.options), name };
    wizardOf(band).name = nameFor(band, 'wizard', battle.state.results.length);
    battle.state.bands[seat] = band;
    battle.say(`${name} starts afresh under ${wizardOf(band).name}.`);
  }
}

/** After a game: one warband's chapter in each step, and then a dealing in each. */
export function* runAftermath(battle: Battle, phase: Aftermath): Flow {
  const { accounts, left } = phase;
  if (!accounts) {
    begin(battle, phase);
    return;
  }
  const next = left?.shift();
  if (next) {
    const account = must(accounts[next.seat], `the account of ${next.seat}`);
    const camp = new Camp(battle, next.seat, account.tidings[next.chapter]);
    if (!camp.band.lost) yield* RUNS[next.chapter](camp, account) ?? [];
    return;
  }
  const open = Object.entries(accounts).filter(([, { done }]) => !done);
  if (open.length > 0) return yield* spend(battle, new Map(open));
  battle.finish(phase);
  if (hasGamesLeft(battle.state)) startAfresh(battle);
}
