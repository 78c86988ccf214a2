import { draw, shuffleIn } from '../../../kernel/deck';
import type { Flow } from '../../../kernel/flow';
import { must, repeat } from '../../../kernel/lists';
import type { Hero, Monster } from '../model/state';
import { rollPowerDie } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { nested } from '../script/nesting';
import { runEffects } from '../script/run';
import { describeQuestCard, describeSpawnCard } from './card-text';
import { libraryOf, type QuestCard, type SpawnCard } from './library';
import { sizeOfGroup, spawnBand } from './monsters/bands';
import { coopOf } from './table';

export function copiesOf(cards: Readonly<Record<string, QuestCard | SpawnCard>>): string[] {
  return Object.values(cards).flatMap((card) => repeat(card.id, ('copies' in card ? card.copies : undefined) ?? 1));
}

/** Turns over the top card of a deck, which is made again when it runs out. */
function* turnOver<C extends QuestCard | SpawnCard>(
  game: Dungeon,
  name: 'monster' | 'event' | 'door',
  cards: Readonly<Record<string, C>>,
  describe: (card: C) => string,
): Flow<C> {
  const deck = coopOf(game.state).decks[name];
  if (deck.length === 0) shuffleIn(deck, copiesOf(cards));
  const card = must(cards[(yield* draw(deck, name)) ?? ''], `a ${name} card`);
  if (game.quiet) return card;
  const { id, story, origin } = card;
  const rules = describe(card);
  const label = name === 'monster' ? 'Monsters' : name === 'event' ? 'Event' : 'Door';
  game.emit({
    type: 'card',
    deck: name,
    card: id,
    name: card.name,
    story,
    rules,
    origin,
    text: `${label}: ${card.name}.`,
    detail: rules,
  });
  return card;
}

export function* drawMonsterCard(game: Dungeon, area: number, around?: number): Flow<Monster[]> {
  const card = yield* turnOver(game, 'monster', libraryOf(game).spawns, (each) =>
    describeSpawnCard(game.content, each, (group) => sizeOfGroup(game, group)),
  );
  const groups = 'surge' in card.monsters ? card.monsters[yield* rollPowerDie(game, 'the monsters')] : card.monsters;
  const source = { area, deck: 'monster', card: card.id } as const;
  const band = yield* spawnBand(game, groups, { source, around });
  if (card.do)
    yield* nested(game, `The monster card ${card.name}`, runEffects(game, card.do, { name: card.name, source }));
  return band;
}

/** The area is the latest one, whether or not a hero is in it. */
export function* drawEvent(game: Dungeon): Flow {
  const card = yield* turnOver(game, 'event', libraryOf(game).events, (each) =>
    describeQuestCard(game.content, each, 'event'),
  );
  const area = game.state.story.latest;
  yield* runEffects(game, card.do, { name: card.name, source: { area, deck: 'event', card: card.id } });
}

export function* drawDoorCard(game: Dungeon, hero: Hero, door: string): Flow {
  const card = yield* turnOver(game, 'door', libraryOf(game).doors, (each) =>
    describeQuestCard(game.content, each, 'door'),
  );
  const source = { area: game.board.areaOf(hero.at ?? 0), deck: 'door', card: card.id } as const;
  yield* runEffects(game, card.do, { name: card.name, source, hero, door });
}
