import { type Flow } from '../../../kernel/flow';
import { must, removeOne, sumBy } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import type { CityEntry, CityEvent, Onward, Quest, Scene } from '../model/powers';
import { ATTRIBUTES, type Attribute, type Condition, type Figure, OVERLORD } from '../model/state';
import { discardByChoice } from '../quest/effects';
import { chooseCard, chooseEither, chooseFigure, chooseWord } from '../rules/asking';
import { rollPower } from '../rules/dice';
import { healthLeft, isStanding } from '../rules/figures';
import { afflict, heal, recover, suffer, tire } from '../rules/harm';
import { drawCards } from '../rules/overlord-deck';
import { drawSearchCard } from '../rules/searching';
import { attributeOf, failures, passes } from '../rules/trials';

type Happening = (game: Quest) => Flow<Onward | undefined> | Flow;

const CAUSE = 'the journey';
const party = (game: Scene): Figure[] => game.heroes.filter(isStanding);
const leader = (game: Scene): string => must(game.heroes[0], 'a hero').id;
const entry = (text: string, run: Happening): CityEntry => ({ text, run });
const shortcut = (text: string): CityEntry => ({ text: `${text} The next stop draws no card.`, run: () => 'skip' });

interface Toll {
  damage?: number;
  fatigue?: number;
  conditions?: Condition[];
}

function* exact(
  game: Quest,
  heroes: readonly (Figure | undefined)[],
  { damage = 0, fatigue = 0, conditions = [] }: Toll,
): Flow {
  for (const hero of heroes) {
    if (!hero) continue;
    yield* suffer(game, hero, damage, { cause: CAUSE });
    yield* tire(game, hero, fatigue, CAUSE);
    for (const condition of conditions) afflict(game, hero, condition);
  }
}

function* overlordDraws(game: Quest, count = 1): Flow {
  yield* drawCards(game, count);
}

const everyone =
  (toll: Toll): Happening =>
  (game) =>
    exact(game, party(game), toll);

const allTest = (attribute: Attribute, toll: Toll, ifTwoFail?: Happening): Happening =>
  function* (game) {
    const failed = yield* failures(game, party(game), attribute);
    yield* exact(game, failed, toll);
    if (ifTwoFail && failed.length >= 2) yield* ifTwoFail(game);
  };

const volunteer = (game: Scene, prompt: string, score: (hero: Figure) => number): Flow<Figure | undefined> =>
  chooseFigure(leader(game), prompt, party(game), score);
const tester = (game: Scene, attribute: Attribute): Flow<Figure | undefined> =>
  volunteer(game, `Who tests ${capitalised(attribute)}?`, (hero) => attributeOf(game, hero, attribute) ?? 0);

function* gamble(game: Quest, hero: Figure | undefined, attribute: Attribute): Flow {
  if (hero) yield* (yield* passes(game, hero, attribute)) ? drawSearchCard(game, hero) : overlordDraws(game);
}

const oneGambles = (attribute: Attribute): Happening =>
  function* (game) {
    yield* gamble(game, yield* tester(game, attribute), attribute);
  };

const WHICH_WAY = 'Something happens on the way. Which do the heroes choose?';

const either = (labels: [string, string], first: Happening, second: Happening, advised = true): Happening =>
  function* (game) {
    yield* ((yield* chooseEither(leader(game), WHICH_WAY, labels, advised)) ? first : second)(game);
  };

/** The overlord breaks a tie. */
const most = (measure: (hero: Figure, game: Scene) => number, toll: Toll): Happening =>
  function* (game) {
    const top = Math.max(...party(game).map((hero) => measure(hero, game)));
    yield* exact(
      game,
      [
        yield* chooseFigure(
          OVERLORD,
          'Break the tie.',
          party(game).filter((hero) => measure(hero, game) === top),
          (hero) => -healthLeft(game, hero),
        ),
      ],
      toll,
    );
  };

const unwariness = (hero: Figure, game: Scene): number => -(attributeOf(game, hero, 'awareness') ?? 0);
const toughest = (game: Scene, prompt: string): Flow<Figure | undefined> =>
  volunteer(game, prompt, (hero) => healthLeft(game, hero));

const cards: CityEvent['entries'][] = [
  {
    street: shortcut('A lamplighter shows you a back way.'),
    building: entry(
      'The stairs are rotten, and the landlord has a loose tongue.',
      either(['1 damage each', 'The overlord draws a card'], everyone({ damage: 1 }), overlordDraws, false),
    ),
    tower: entry(
      'Slates come down from a great height. Share out the hearts on two red dice as damage.',
      function* (game) {
        const { hearts } = yield* rollPower(game, game.state.overlord.self, ['red', 'red']);
        for (let left = hearts; left > 0; left--)
          yield* exact(game, [yield* toughest(game, `Who takes 1 damage? ${left} to share.`)], { damage: 1 });
      },
    ),
  },
  {
    building: entry('A curtain twitches as you pass. The overlord draws a card.', overlordDraws),
    sewer: entry(
      'One of you can wade in and free the grate, or you can all go round by daylight.',
      either(
        ['One hero is Poisoned', 'The overlord draws two cards'],
        function* (game) {
          yield* exact(
            game,
            [yield* volunteer(game, 'Who wades in?', (hero) => attributeOf(game, hero, 'might') ?? 0)],
            { conditions: ['poisoned'] },
          );
        },
        (game) => overlordDraws(game, 2),
      ),
    ),
    hazard: entry('The cobbles are too hot to stand on. Each hero suffers 2 damage.', everyone({ damage: 2 })),
  },
  {
    tower: entry(
      'There is a spyglass on the parapet. All test Awareness: if two fail, the overlord draws a card.',
      allTest('awareness', {}, overlordDraws),
    ),
    sewer: entry(
      'The sluice must be lifted. All test Might or suffer 1 fatigue, and if two fail the overlord draws a card.',
      allTest('might', { fatigue: 1 }, overlordDraws),
    ),
    hazard: entry(
      'Someone has strung wire at shin height. The hero with the least Awareness is Bleeding.',
      most(unwariness, { conditions: ['bleeding'] }),
    ),
  },
  {
    street: entry(
      'A pedlar has one real charm among the fakes. Each hero may test Knowledge for a search card, and each failure gives the overlord a card.',
      function* (game) {
        for (const hero of party(game))
          if (
            yield* chooseEither(
              hero.id,
              `Does ${hero.name} haggle?`,
              ['Test Knowledge', 'Walk on'],
              (attributeOf(game, hero, 'knowledge') ?? 0) >= 3,
            )
          )
            yield* gamble(game, hero, 'knowledge');
      },
    ),
    tower: entry(
      'The bell tolls a note that turns the stomach. All test Willpower or are Diseased.',
      allTest('willpower', { conditions: ['diseased'] }),
    ),
    hazard: entry(
      'The planks hold all but the biggest of you. The hero with the most Health suffers 2 damage.',
      most((hero, game) => game.stats(hero).health, { damage: 2 }),
    ),
  },
  {
    street: entry('It is market day, and nobody gives way. Each hero suffers 1 fatigue.', everyone({ fatigue: 1 })),
    building: entry(
      'A strongbox has a riddle for a lock. One hero tests Knowledge for a search card, and a failure gives the overlord a card.',
      oneGambles('knowledge'),
    ),
    sewer: entry(
      'You surprise a courier, who drops his orders in the drain. The overlord puts a card back on top of the deck.',
      function* (game) {
        const { hand, deck } = game.state.overlord;
        const card = yield* chooseCard(
          game,
          OVERLORD,
          'Put a card on top of your deck.',
          hand,
          (id) => -(game.power(id).xp ?? 0),
        );
        if (card !== undefined && removeOne(hand, card)) deck.unshift([card]);
        game.changed();
      },
    ),
  },
  {
    street: entry(
      'A cart comes downhill with no horse. One hero tests Awareness or suffers 2 damage, and you must find another street.',
      function* (game) {
        const hero = yield* tester(game, 'awareness');
        if (hero && !(yield* passes(game, hero, 'awareness'))) yield* exact(game, [hero], { damage: 2 });
        return 'again';
      },
    ),
    building: entry(
      'The only way on is up six floors and down again. Each hero suffers 1 fatigue.',
      everyone({ fatigue: 1 }),
    ),
    hazard: entry(
      'A wall begins to lean. All test Might: if two fail, everyone suffers 1 damage and 1 fatigue.',
      allTest('might', {}, everyone({ damage: 1, fatigue: 1 })),
    ),
  },
  {
    building: entry('The clerk’s ledgers would take an hour to go through.', function* (game) {
      if (
        !(yield* chooseEither(
          leader(game),
          WHICH_WAY,
          ['1 fatigue each, and the overlord discards a card', 'Move on'],
          false,
        ))
      )
        return;
      yield* exact(game, party(game), { fatigue: 1 });
      yield* discardByChoice(game);
    }),
    tower: entry(
      'The ward on the arch wants blood, and does not care whose.',
      either(['1 damage each', '3 damage to one hero'], everyone({ damage: 1 }), function* (game) {
        yield* exact(game, [yield* toughest(game, 'Who suffers 3 damage?')], { damage: 3 });
      }),
    ),
    sewer: entry(
      'Old masons’ marks point the way. All test Knowledge: if two pass, the next stop draws no card.',
      function* (game) {
        const heroes = party(game);
        return heroes.length - (yield* failures(game, heroes, 'knowledge')).length >= 2 ? 'skip' : undefined;
      },
    ),
  },
  {
    street: entry(
      'Urchins with slings hold the roofs. All test Awareness or suffer 1 damage and 1 fatigue.',
      allTest('awareness', { damage: 1, fatigue: 1 }),
    ),
    tower: shortcut('From the top, the whole way is plain.'),
    sewer: entry(
      'Something glints under something that moves. One hero tests Willpower for a search card, and a failure gives the overlord a card.',
      oneGambles('willpower'),
    ),
  },
  {
    street: entry(
      'A brawl spills out of a tavern and over you. All test Might or are Bleeding.',
      allTest('might', { conditions: ['bleeding'] }),
    ),
    building: entry(
      'The house has been expecting you. All test an attribute that the overlord picks, or suffer 1 damage and 1 fatigue.',
      function* (game) {
        const attribute = yield* chooseWord(
          OVERLORD,
          'Which attribute is tested?',
          ATTRIBUTES,
          (word) => -sumBy(party(game), (hero) => attributeOf(game, hero, word) ?? 0),
        );
        yield* allTest(attribute, { damage: 1, fatigue: 1 })(game);
      },
    ),
    hazard: entry(
      'That was no puddle. The hero with the least Awareness is Poisoned and Diseased.',
      most(unwariness, { conditions: ['poisoned', 'diseased'] }),
    ),
  },
  {
    tower: entry('An old warden has a kettle on. Everyone recovers all damage and fatigue.', function* (game) {
      for (const hero of game.heroes) {
        yield* heal(game, hero, hero.damage);
        recover(game, hero, hero.fatigue);
      }
    }),
    sewer: entry(
      'The tide is coming up the drain. Heroes with Speed 3 or less are Diseased, and the others suffer 1 fatigue.',
      function* (game) {
        for (const hero of party(game))
          yield* exact(game, [hero], game.stats(hero).speed <= 3 ? { conditions: ['diseased'] } : { fatigue: 1 });
      },
    ),
    hazard: entry(
      'You can run through the flames, or wait for them to die.',
      either(
        ['2 damage each', 'The overlord draws two cards'],
        everyone({ damage: 2 }),
        (game) => overlordDraws(game, 2),
        false,
      ),
    ),
  },
];

export const cityEvents: readonly CityEvent[] = cards.map((entries, index) => ({
  id: `city-${index + 1}`,
  origin: 'printed',
  entries,
}));
