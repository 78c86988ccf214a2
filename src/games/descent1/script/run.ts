import { draw, shuffleIn } from '../../../kernel/deck';
import type { Flow } from '../../../kernel/flow';
import { must, repeat } from '../../../kernel/lists';
import { addRanks } from '../model/keywords';
import type { Hero, Monster } from '../model/state';
import { rollPowerDie } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { addBoon } from '../rules/holdings';
import { changeConquest, endGame } from '../rules/outcome';
import { pushTurns } from '../rules/phases';
import { direct, heal, wound } from '../rules/wounds';
import { describeQuestCard, describeSpawnCard } from '../coop/card-text';
import { libraryOf, type QuestCard, type SpawnCard } from '../coop/library';
import { sizeOfGroup, spawnBand } from '../coop/monsters/bands';
import { forgetTargets, hostiles } from '../coop/monsters/turn';
import { coopOf } from '../coop/table';
import { changeThreat, rollDarkPower } from '../coop/threat';
import { type Context, cellsOfPlace, type Doers } from './context';
import { type Effect, type Verb, verbOf } from './effect';
import { layTokens, onHeroes } from './on-heroes';
import { onMap } from './on-map';

export function loseIfSpent(game: Dungeon): void {
  if (game.state.conquest <= 0)
    endGame(game, {
      winner: 'dungeon',
      text: 'The last of the conquest is gone. The dungeon keeps what it has taken.',
    });
}

const monstersIn = (game: Dungeon, area: number): Monster[] =>
  hostiles(game).filter((monster) => game.cellsOf(monster).some((cell) => game.board.areaOf(cell) === area));

const DOERS: Doers<Verb> = {
  ...onHeroes,
  ...onMap,
  *say(game, text) {
    game.note(text);
  },
  *conquest(game, change, { name }) {
    changeConquest(game, change, `(${name})`);
    loseIfSpent(game);
  },
  threat: changeThreat,
  darkPower: rollDarkPower,
  *calm(game, rounds) {
    coopOf(game.state).calmUntil = game.state.round + rounds;
  },
  *spawn(game, { groups, at, behind, ambush }, context) {
    const [around] = at ? yield* cellsOfPlace(game, at, context) : [];
    const band = yield* spawnBand(game, groups, { source: context.source, around, behind });
    if (band.length === 0 || !(ambush ?? (yield* rollPowerDie(game, 'a sudden attack')) === 'surge')) return;
    game.emit({ type: 'ambush', text: 'They strike at once!' });
    forgetTargets(game);
    pushTurns(
      game.state,
      band.filter((monster) => !game.isInert(monster)),
    );
  },
  *monsterCard(game, { at }, context) {
    yield* drawMonsterCard(game, context.source.area, at ? (yield* cellsOfPlace(game, at, context))[0] : undefined);
  },
  *monsters(game, { everywhere, wounds = 0, heal: healed = 0, tokens, gives }, { name, source }) {
    for (const monster of everywhere ? hostiles(game) : monstersIn(game, source.area)) {
      heal(game, monster, healed);
      if (gives) addBoon(game, monster, { card: name, until: 'turn-end', gives: { ...gives } });
      yield* layTokens(game, monster, tokens);
      yield* wound(game, monster, wounds, direct('dungeon', name));
    }
  },
  *stripMasters(game, ranks) {
    for (const monster of hostiles(game).filter(({ master, name }) => master && !name)) {
      const held = Object.entries(ranks).filter(([keyword]) => game.has(monster, keyword as keyof typeof ranks));
      monster.extra = { ...monster.extra, gives: addRanks({ ...monster.extra?.gives }, Object.fromEntries(held), -1) };
      game.reindex(monster);
    }
  },
  *roll(game, faces, context) {
    yield* context.run(faces[yield* rollPowerDie(game, context.name)]);
  },
  *win(game, text) {
    endGame(game, { winner: 'heroes', text });
  },
};

export function* runEffects(game: Dungeon, effects: readonly Effect[] | undefined, cause: Omit<Context, 'run'>): Flow {
  const context: Context = {
    ...cause,
    *run(list = []) {
      for (const effect of list) {
        const verb = verbOf(effect);
        const doer = DOERS[verb] as (game: Dungeon, argument: unknown, context: Context) => Flow;
        if (!game.state.outcome) yield* doer(game, effect[verb], context);
      }
    },
  };
  yield* context.run(effects);
}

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
  yield* runEffects(game, card.do, { name: card.name, source });
  return band;
}

/** The area is the latest one, whether or not a hero is in it. */
export function* drawEvent(game: Dungeon): Flow {
  const card = yield* turnOver(game, 'event', libraryOf(game).events, (each) =>
    describeQuestCard(game.content, each, 'event'),
  );
  const area = game.state.map.areas.length - 1;
  yield* runEffects(game, card.do, { name: card.name, source: { area, deck: 'event', card: card.id } });
}

export function* drawDoorCard(game: Dungeon, hero: Hero, door: string): Flow {
  const card = yield* turnOver(game, 'door', libraryOf(game).doors, (each) =>
    describeQuestCard(game.content, each, 'door'),
  );
  const source = { area: game.board.areaOf(hero.at ?? 0), deck: 'door', card: card.id } as const;
  yield* runEffects(game, card.do, { name: card.name, source, hero, door });
}
