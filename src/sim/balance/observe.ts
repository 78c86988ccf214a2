import type { Margin, Notebook, Observer, Watcher } from '../../games/observer';
import type { Scenario } from '../../games/scenario';
import type { Game, GameEvent } from '../../kernel/rule-set';
import type { GamePlan, GameResult } from '../play';
import { type CountEntry, Counts } from './counts';
import { partySizeIn } from './run';

/** What a game's row says beyond its result. */
export interface Details {
  wounds: number;
  deaths: number;
  scores: Record<string, number>;
  /** These two are for a game that ended. */
  margin?: Margin;
  text?: string;
}

export type Played = GameResult & { observed?: { details: Details; counts: CountEntry[] } };

/** One game's notes. */
class Notes implements Notebook {
  readonly counts = new Counts();
  wounds = 0;
  deaths = 0;

  played(map: string): void {
    this.counts.mark('played', [map]);
  }

  reached(map: string, feature: string): void {
    this.counts.mark('reached', [map, feature]);
  }

  hurt({ where, by, wounds, deaths }: Parameters<Notebook['hurt']>[0]): void {
    const { map, x, y } = where ?? { map: '', x: 0, y: 0 };
    this.counts.add('wounds', [map, x, y], wounds);
    this.counts.add('deaths', [map, x, y], deaths);
    this.counts.add('woundsBy', [by.kind, by.name], wounds);
    this.counts.add('deathsBy', [by.kind, by.name], deaths);
    this.wounds += wounds;
    this.deaths += deaths;
  }
}

/** Stands between the engine and the rules, and so sees each event on the state as it is at that moment. */
class Spectator implements Game<unknown> {
  readonly quiet = false;
  readonly notes = new Notes();
  readonly state: unknown;
  readonly watcher: Watcher;
  /** At the end of each round so far. */
  readonly scores = new Map<number, Record<string, number>>();
  private round: number;

  constructor(
    private readonly scenario: Scenario,
    observer: Observer<unknown>,
    readonly game: Game<unknown>,
  ) {
    this.state = game.state;
    this.watcher = observer.watch(game.state, this.notes);
    this.round = scenario.round(game.state);
  }

  emit(event: GameEvent): void {
    const round = this.scenario.round(this.state);
    if (round !== this.round) this.closeRound();
    this.round = round;
    this.watcher.see(event);
    this.game.emit(event);
  }

  closeRound(): void {
    this.scores.set(this.round, this.watcher.scores());
  }
}

/** The very game that `play` would play, with what the scenario's observer saw of it. */
export function playObserved<Result extends GameResult>(
  scenario: Scenario,
  plan: GamePlan,
  play: (scenario: Scenario, plan: GamePlan) => Result,
): Result & Played {
  const { observer, rules } = scenario;
  if (!observer) return play(scenario, plan);
  const seen: { by?: Spectator } = {};
  const step: typeof rules.step = (game) => {
    if (seen.by?.game !== game) seen.by = new Spectator(scenario, observer, game);
    return rules.step(seen.by);
  };
  const result = play({ ...scenario, rules: { ...rules, step } }, plan);
  if (!seen.by || result.ending.type === 'error') return result;

  const { notes, watcher, state, scores } = seen.by;
  const details: Details = { wounds: notes.wounds, deaths: notes.deaths, scores: watcher.scores() };
  const outcome = rules.outcome(state);
  if (outcome) {
    Object.assign(details, { margin: watcher.margin(), text: outcome.text });
    seen.by.closeRound();
    for (const [round, bySide] of scores)
      for (const [side, score] of Object.entries(bySide))
        notes.counts.add('scores', [partySizeIn(plan.config), side, round, score]);
  }
  return { ...result, observed: { details, counts: notes.counts.entries() } };
}
