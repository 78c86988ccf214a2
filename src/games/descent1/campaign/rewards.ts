import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import { addRanks, type Ranks } from '../model/keywords';
import type { Growth, Hero } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { gainCoins } from '../rules/holdings';
import { changeSkills } from '../rules/skills';
import { runEffects } from '../script/run';
import { describeRanks } from '../text/ranks';
import { levelOf } from './library';
import { chronicle } from './news';
import { campaignOf, spendXp, tallyOf } from './table';

export const firstHero = ({ state }: Dungeon): Hero => must(state.heroes[0], 'a hero');

/** A loss stops at an empty treasury. */
export function gainTreasury(game: Dungeon, coins: number): void {
  gainCoins(game, firstHero(game), Math.max(coins, -tallyOf(game.state).treasury));
}

/** XP for each hero, with no conquest. */
export function gainXp(game: Dungeon, amount: number): void {
  for (const { id } of game.state.heroes) spendXp(game.state, id, -amount);
  game.note(`Each hero gains ${amount} XP.`);
}

export const growthOf = (hero: Hero): Growth => (hero.growth ??= { silver: {}, gold: {}, gives: {} });

export function makePermanent(game: Dungeon, hero: Hero, ranks: Ranks): void {
  changeSkills(game, hero, () => addRanks(growthOf(hero).gives, ranks));
  game.note(`${game.nameOf(hero)} gains ${describeRanks(game.content, ranks)}, for good.`);
}

/** Pays the rumor whose level is on the table, once. */
export function* earnRumor(game: Dungeon, hero?: Hero): Flow {
  const campaign = campaignOf(game.state);
  const { rumor, fight } = campaign;
  if (!rumor || rumor.level !== fight?.level) return;
  campaign.rumor = null;
  campaign.rumorsOver.push(rumor.level);
  chronicle(game, `The party earns the reward of ${rumor.name}.`);
  yield* runEffects(game, levelOf(game, rumor.level).rumor?.reward, { name: rumor.name, source: { area: 0 }, hero });
}
