import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { append } from '../../../kernel/lists';
import type { Origin } from '../model/book';
import type { Effect, Power, Quest, Reaction, Scene, Windows } from '../model/powers';
import type { Figure } from '../model/state';
import { cellOf } from '../rules/figures';
import { noteUse } from '../rules/marks';
import { uniformDeed } from '../rules/shapes';
import { bringIn, groupIdOf } from '../rules/summoning';
import { isArmed, triggerName } from './arming';
import { apply, win } from './effects';
import { achieve, carriedBy, deedsFor, deliver, isHeld, mayPursue } from './objectives';
import type { Encounter, Trigger } from './schema';
import { cellsAt, encounterOf, isCalled, isNoted, scaled } from './script';
import { snaresOf } from './snares';

export const lawIdOf = (quest: string, encounter: number): string => `${quest}/${encounter + 1}`;

type Moment = { figure: Figure; cell?: Cell };

function law<W extends keyof Windows>(
  window: W,
  run: (event: Windows[W], game: Quest) => Effect,
  when?: (event: Windows[W], game: Scene) => boolean,
): Reaction {
  const reaction: Reaction<W> = {
    window,
    any: true,
    forced: true,
    when: (event, _, game) => when?.(event, game) ?? true,
    run: (event, _, game) => run(event, game),
  };
  return reaction;
}

const WINDOWS = {
  start: 'encounter-start',
  'hero-start': 'turn-start',
  'overlord-start': 'overlord-start',
  'round-end': 'round-end',
  enters: 'entered',
  defeated: 'defeated',
  end: 'encounter-end',
} as const;

/** Triggers may set each other off, but not for ever. */
const DEEPEST = 20;
const depths = new WeakMap<Quest, number>();

function* nested(game: Quest, index: number, effects: () => Flow): Flow {
  const depth = depths.get(game) ?? 0;
  if (depth >= DEEPEST) throw new Error(`Trigger ${index + 1} of ${encounterOf(game).name} keeps setting itself off`);
  depths.set(game, depth + 1);
  try {
    yield* effects();
  } finally {
    depths.set(game, depth);
  }
}

function triggered(trigger: Trigger, index: number): Reaction {
  const { place } = trigger;
  const fires = ({ figure, cell }: Moment, game: Scene): boolean =>
    isArmed(game, trigger, index, figure) &&
    (place === undefined || cellsAt(game, place).includes(cell ?? cellOf(figure)));
  return law(
    WINDOWS[trigger.when],
    ({ figure, cell = cellOf(figure) }: Moment, game) => {
      game.say(undefined, { trigger: index });
      if (trigger.once) noteUse(game.state.overlord.self, triggerName(index), 'encounter');
      return nested(game, index, () =>
        apply(game, trigger.do, figure.kind === 'overlord' ? {} : { self: figure, here: cell }),
      );
    },
    fires,
  );
}

function objectiveLaws({ objectives }: Encounter): Reaction[] {
  return objectives.flatMap((objective): Reaction[] => {
    if (objective.type === 'slay')
      return [
        law(
          'defeated',
          ({ cell, by }, game) => achieve(game, objective, by, cell),
          ({ figure }, game) => isCalled(figure, objective.who) && isNoted(game, objective.if),
        ),
      ];
    if (objective.type === 'hold')
      return [
        law(
          'round-end',
          (_, game) => achieve(game, objective),
          (_, game) => isHeld(game, objective),
        ),
      ];
    if (objective.type !== 'carry') return [];
    return (['entered', 'acted', 'turn-end'] as const).map((window) =>
      law(
        window,
        ({ figure }, game) => deliver(game, figure, objective),
        ({ figure }, game) => carriedBy(game, figure) !== undefined,
      ),
    );
  });
}

function* reinforce(game: Quest, { groups }: Encounter): Flow {
  for (const plan of groups)
    if (plan.reinforce)
      yield* bringIn(
        game,
        groupIdOf(plan),
        cellsAt(game, plan.reinforce.at),
        scaled(game, plan.reinforce.count),
        plan.masterTag ? 'minion' : plan.only,
      );
}

function runOutClock(game: Quest, { timeUp }: Encounter): void {
  const { score } = game.field;
  if (!game.field.winner) game.say('Time has run out.');
  win(game, timeUp === 'score' ? (score.heroes > score.overlord ? 'heroes' : 'overlord') : timeUp);
}

/** An encounter's rules, as one power that the overlord holds. */
export function lawOf(id: string, encounter: Encounter, origin: Origin): Power {
  const tasks = encounter.objectives
    .map((objective, index) => ({ objective, deeds: deedsFor(objective, index).map(uniformDeed) }))
    .filter(({ deeds }) => deeds.length > 0);
  return {
    id,
    name: encounter.name,
    kind: 'quest',
    origin,
    text: encounter.rules ?? '',
    any: {
      ...snaresOf(encounter),
      deeds({ figure, deeds }, _, game) {
        for (const task of tasks) if (mayPursue(game, figure, task.objective)) append(deeds, task.deeds);
      },
    },
    reactions: [
      ...objectiveLaws(encounter),
      ...encounter.triggers.map(triggered),
      law('unique', ({ figure }, game) => apply(game, encounter.unique ?? [], { self: figure, here: cellOf(figure) })),
      law('overlord-start', (_, game) => reinforce(game, encounter)),
      law(
        'round-end',
        (_, game) => runOutClock(game, encounter),
        (_, game) => game.field.round >= scaled(game, encounter.rounds),
      ),
    ],
  };
}
