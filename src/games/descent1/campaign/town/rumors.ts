import { drawAmong, type Flow } from '../../../../kernel/flow';
import { minBy, must } from '../../../../kernel/lists';
import type { Hero } from '../../model/state';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { describeEffects } from '../../script/describe';
import { runEffects } from '../../script/run';
import { filesOn, levelOf } from '../library';
import { chronicle, readOut } from '../news';
import { isUnexplored, trailsFrom } from '../overland/trails';
import { placeOf } from '../realm';
import { campaignOf } from '../table';

function rumorDeck(scene: Scene): string[] {
  const { rumor, rumorsOver } = campaignOf(scene.state);
  return filesOn(scene, 'rumors').filter((file) => file !== rumor?.level && !rumorsOver.includes(file));
}

/** The ordinary dungeons still to explore, each with its trails from the party. */
function sitesFor(scene: Scene): [place: string, trails: number][] {
  const steps = [...trailsFrom(scene, campaignOf(scene.state).party)];
  return steps.filter(([place]) => placeOf(scene, place).kind === 'dungeon' && isUnexplored(scene, place));
}

export function rumorFault(scene: Scene): string | undefined {
  if (campaignOf(scene.state).final) return 'There is no time left for rumors.';
  return rumorDeck(scene).length === 0 || sitesFor(scene).length === 0
    ? 'There is nothing left to gossip about.'
    : undefined;
}

function* keepsTheOld(game: Dungeon, hero: Hero, name: string): Flow<boolean> {
  const { rumor } = campaignOf(game.state);
  if (!rumor) return false;
  const { key } = yield* choose(
    game,
    hero,
    { topic: 'keep-rumor', prompt: 'The party follows only one rumor. Which?' },
    [
      { key: 'old', label: `Keep ${rumor.name}`, action: { type: 'choice' } },
      { key: 'new', label: `Follow ${name}`, action: { type: 'choice' } },
    ],
  );
  return key === 'old';
}

/** Draws a rumor. The hero who heard it chooses for the party. */
export function* hearRumor(game: Dungeon, hero: Hero): Flow {
  const fault = rumorFault(game);
  if (fault) {
    game.note(fault);
    return;
  }
  const level = yield* drawAmong('rumor', rumorDeck(game));
  const { id, title: name, origin = 'house', rumor: text } = levelOf(game, level);
  const { heard, distance, first, reward: effects } = must(text, 'a rumor');
  const reward = describeEffects(game.content, effects, 'the hero who earns it');
  const atOnce = first ? `At once: ${describeEffects(game.content, first, 'the hero who heard it')} ` : '';
  readOut(game, 'rumor', { id, name, origin, story: heard }, `${atOnce}Distance ${distance}. Reward: ${reward}`);
  yield* runEffects(game, first, { name, source: { area: 0 }, hero });
  if (yield* keepsTheOld(game, hero, name)) return;
  const all = sitesFor(game);
  // With no dungeon far enough, the furthest will do.
  const least = Math.min(distance, Math.max(...all.map(([, trails]) => trails)));
  const sites = all.filter(([, trails]) => trails >= least);
  const nearest = minBy(sites, ([, trails]) => trails)?.[0];
  const choices = sites.map(([place]) => ({
    key: `site-rumor:${place}`,
    label: placeOf(game, place).name,
    action: { type: 'overland', does: 'site-rumor', place } as const,
    advised: place === nearest,
  }));
  const { place: at } = (yield* choose(
    game,
    hero,
    { topic: 'site-rumor', prompt: `Which dungeon is ${name} about?` },
    choices,
  )).action;
  campaignOf(game.state).rumor = { level, name, origin, heard, reward, at };
  chronicle(game, `The party hears of ${name}, at ${placeOf(game, at).name}.`);
}
