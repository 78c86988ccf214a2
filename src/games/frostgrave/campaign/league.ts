import type { PickOne } from '../../../kernel/decision';
import { askAny, type Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Outcome } from '../../../kernel/rule-set';
import { plural } from '../../../kernel/words';
import type { Setting } from '../../scenario';
import type { Action } from '../model/actions';
import type { Phase, State } from '../model/state';
import type { Battle } from '../rules/battle';
import { battlePhase } from '../rules/battle-phase';
import type { Scene } from '../rules/scene';
import { bandName } from '../rules/turn';
import { fixturesOf, standingsOf } from './standings';

/** It lies at the bottom of the stack, and puts each game on top of itself. */
export interface League extends Phase {
  kind: 'league';
  rounds: number;
}

export const NEXT_GAME = 'next-game';

export const roundsSetting: Setting = {
  kind: 'number',
  group: 'The league',
  key: 'rounds',
  default: 3,
  min: 1,
  max: 30,
  label: 'Rounds',
  help: 'A warband plays once in a round. With three or four warbands, all meet all in every three rounds.',
};

export const leagueOf = ({ phases }: State): League | undefined =>
  phases.find((phase): phase is League => phase.kind === 'league');

function verdictOf(scene: Scene): Outcome {
  const table = standingsOf(Object.keys(scene.state.bands), scene.state.results);
  const { seat, points, secured } = must(table[0], 'a warband');
  const record = `${plural(points, 'point')} and ${plural(secured, 'treasure')}`;
  if (table[1]?.place === 1) return { winner: null, text: `The league is shared, at ${record} each.` };
  return { winner: seat, text: `The league goes to ${bandName(scene, seat)}, with ${record}.` };
}

export function* runLeague(battle: Battle, { rounds }: League): Flow {
  const { state } = battle;
  const seats = Object.keys(state.bands);
  const fixture = fixturesOf(seats, rounds)[state.results.length];
  if (!fixture) {
    state.outcome = verdictOf(battle);
    return;
  }
  const billing = `Round ${fixture.round} of ${rounds}: ${fixture.seats.map((seat) => bandName(battle, seat)).join(' against ')}.`;
  const options = [{ key: 'play', label: 'Next game', action: { type: 'end' as const } }];
  // A pause for the standings to be read. Bots wait for a person, if there is one.
  if (state.results.length > 0)
    yield* askAny(
      seats.map(
        (seat): PickOne<Action> => ({
          kind: 'one',
          seat,
          topic: NEXT_GAME,
          prompt: billing,
          options,
          suggested: 'play',
        }),
      ),
    );
  battle.say(billing);
  battle.push(battlePhase('skirmish', fixture.seats));
}
