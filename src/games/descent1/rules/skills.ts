import { draw, shuffleIn } from '../../../kernel/deck';
import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Discipline } from '../model/keywords';
import type { Hero } from '../model/state';
import type { Dungeon } from './dungeon';
import { refit } from './inventory';
import { wantsRedraw } from './treasure';

/** A skill that raises maximum fatigue comes with the fatigue. */
export function changeSkills(game: Dungeon, hero: Hero, change: () => void): void {
  const spent = game.rank(hero, 'maxFatigue') - hero.fatigue;
  change();
  refit(game, hero);
  hero.fatigue = Math.max(0, game.rank(hero, 'maxFatigue') - spent);
}

export function* drawSkill(game: Dungeon, hero: Hero, discipline: Discipline): Flow {
  const deck = game.state.decks[`${discipline}-skills`];
  const refused: string[] = [];
  for (let id; (id = yield* draw(deck, `${discipline}-skills`)); ) {
    const card = must(game.content.skills[id], `skill ${id}`);
    if (yield* wantsRedraw(game, hero, card)) {
      refused.push(id);
      continue;
    }
    changeSkills(game, hero, () => hero.skills.push(card.id));
    game.emit({ type: 'gained', figure: hero.id, card: id, text: `${game.nameOf(hero)} learns ${card.name}.` });
    break;
  }
  shuffleIn(deck, refused);
}

/** The old card goes back only after the new one is drawn. */
export function* swapSkill(game: Dungeon, hero: Hero, id: string): Flow {
  const { discipline } = must(game.content.skills[id], `skill ${id}`);
  changeSkills(game, hero, () => removeOne(hero.skills, id));
  yield* drawSkill(game, hero, discipline);
  shuffleIn(game.state.decks[`${discipline}-skills`], [id]);
}
