import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import { addRanks } from '../model/keywords';
import type { Monster } from '../model/state';
import { rollPowerDie } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { addBoon } from '../rules/holdings';
import { changeConquest, endGame, loseIfSpent } from '../rules/outcome';
import { hostiles } from '../rules/spawn';
import { openWindow } from '../rules/windows';
import { direct, heal, wound } from '../rules/wounds';
import { syncWithStory } from './area-gifts';
import type { Context, Doers } from './context';
import { type CoopVerb, type Effect, type QuestVerb, type Verb, verbOf } from './effect';
import type { ScriptContent } from './library';
import { layTokens, onHeroes } from './on-heroes';
import { onMap } from './on-map';

const isIn = (game: Dungeon, monster: Monster, area: number): boolean =>
  game.cellsOf(monster).some((cell) => game.board.areaOf(cell) === area);

const DOERS: Doers<Exclude<Verb, CoopVerb | QuestVerb>> = {
  ...onHeroes,
  ...onMap,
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
  *monsters(game, { which, everywhere, wounds = 0, heal: healed = 0, tokens, gives }, { name, source }) {
    const { story } = game.state;
    const isMeant = (monster: Monster): boolean =>
      (everywhere === true || isIn(game, monster, source.area)) &&
      (!which || which === monster.card || which === monster.tag);
    if (which && everywhere && !Object.hasOwn(game.content.monsters, which) && !story.arrived.includes(which))
      story.owed[which] = (Object.hasOwn(story.owed, which) ? (story.owed[which] ?? 0) : 0) + wounds;
    for (const monster of hostiles(game).filter(isMeant)) {
      heal(game, monster, healed);
      if (gives) addBoon(game, monster, { card: name, until: 'turn-end', gives: { ...gives } });
      yield* layTokens(game, monster, tokens);
      yield* wound(game, monster, wounds, direct('dungeon', name));
    }
  },
  *stripMasters(game, ranks) {
    addRanks(game.state.story.stripped, ranks);
    for (const monster of hostiles(game)) syncWithStory(game, monster);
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
  const context: Context = { ...cause, run: (list = []) => runEach(game, list, context) };
  return context.run(effects);
}
