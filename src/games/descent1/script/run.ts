import type { Flow } from '../../../kernel/flow';
import { clone } from '../../../kernel/json';
import { must } from '../../../kernel/lists';
import type { Hero } from '../model/state';
import { rollPowerDie } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { changeConquest, endGame, loseIfSpent } from '../rules/outcome';
import { openWindow } from '../rules/windows';
import type { Context, Doers } from './context';
import { type CoopVerb, type Effect, type LevelVerb, type QuestVerb, type Verb, verbOf } from './effect';
import type { ScriptContent } from './library';
import { onHeroes } from './on-heroes';
import { onMap } from './on-map';
import { onMonsters } from './on-monsters';
import { answersTo, isPlaced } from './situation';
import { syncStanding } from './standing';

const DOERS: Doers<Exclude<Verb, CoopVerb | QuestVerb | LevelVerb>> = {
  ...onHeroes,
  ...onMap,
  ...onMonsters,
  *say(game, text) {
    game.note(text);
  },
  *tell(game, story, { name }) {
    game.emit({ type: 'card', deck: 'story', card: 'story', name, story, rules: '', origin: 'house', text: story });
  },
  *conquest(game, change, { name }) {
    changeConquest(game, change, `(${name})`);
    loseIfSpent(game);
  },
  threat: (game, amount) => openWindow(game, 'threatDrained', { figure: must(game.figures[0], 'a hero'), amount }),
  *standing(game, rule, { source: { area } }) {
    const { story } = game.state;
    story.standing = [...(story.standing ?? []), { ...clone(rule), area }];
    syncStanding(game);
  },
  *each(game, { near, within = 1, do: effects, ...where }, context) {
    const { heroes, monsters } = game.state;
    const isNear = (hero: Hero): boolean =>
      !near || monsters.some((monster) => answersTo(monster, near) && game.within(monster, hero, within));
    for (const hero of heroes.filter((each) => isPlaced(game, context.source.area, each, where) && isNear(each)))
      if (hero.at !== null) yield* runEffects(game, effects, { ...context, hero });
  },
  *roll(game, faces, context) {
    yield* context.run(faces[yield* rollPowerDie(game, context.name)]);
  },
  *win(game, text) {
    endGame(game, { winner: 'heroes', text });
  },
};

function* runEach(game: Dungeon, effects: readonly Effect[], context: Context): Flow {
  for (const effect of effects) {
    const verb = verbOf(effect);
    const doers: ScriptContent['verbs'] = verb in DOERS ? DOERS : (game.content as ScriptContent).verbs;
    const doer = must(doers[verb], `the verb ${verb}`) as (game: Dungeon, argument: unknown, context: Context) => Flow;
    if (!game.state.outcome) yield* doer(game, effect[verb], context);
  }
}

export function runEffects(game: Dungeon, effects: readonly Effect[] | undefined, cause: Omit<Context, 'run'>): Flow {
  const { name, source, hero, monster, cell, door, sprung } = cause;
  const run: Context['run'] = (list = []) => runEach(game, list, context);
  const context: Context = { name, source, hero, monster, cell, door, sprung, run };
  return context.run(effects);
}
