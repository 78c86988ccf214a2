import type { Flow } from '../../../kernel/flow';
import type { Choice } from '../model/actions';
import type { Effect } from '../model/keywords';
import type { Hero } from '../model/state';
import { choose } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { setTokens } from '../rules/holdings';

const WORST_FIRST: readonly Effect[] = ['sleep', 'stun', 'curse', 'bleed', 'web', 'burn', 'frost', 'daze', 'poison'];

/** The lingering effects on a hero, the one best rid of first. */
export function effectsOn(hero: Hero): Effect[] {
  return WORST_FIRST.filter((effect) => hero.tokens[effect]);
}

export function shedOne(game: Dungeon, hero: Hero, effect: Effect): void {
  setTokens(game, hero, effect, (hero.tokens[effect] ?? 0) - 1);
}

/** The hero sheds up to so many tokens, of its own choice. */
export function* shedSome(game: Dungeon, hero: Hero, most: number): Flow {
  for (let left = most; left > 0; left--) {
    const choices: (Choice & { effect?: Effect })[] = effectsOn(hero).map((effect) => ({
      key: effect,
      label: game.content.effects[effect].name,
      action: { type: 'choice' },
      effect,
    }));
    choices.push({ key: 'pass', label: 'No more', action: { type: 'pass' } });
    const { effect } = yield* choose(game, hero, { topic: 'shed', prompt: 'Which token is shed?' }, choices);
    if (!effect) return;
    shedOne(game, hero, effect);
  }
}
