import { type Flow } from '../../../../kernel/flow';
import type { Power, Quest, Scene, Windows } from '../../model/powers';
import { type Attribute, type Figure, OVERLORD } from '../../model/state';
import { chooseEither, chooseWord } from '../../rules/asking';
import { turnFor } from '../../rules/basic-deeds';
import { turnOnFriends } from '../../rules/control';
import { bestRerollGain, rerollOne } from '../../rules/dice';
import { beside, cellsOf, isHero, isMonster, monsters, spacesApart, turnOf, within } from '../../rules/figures';
import { afflict, suffer, tire } from '../../rules/harm';
import { mark } from '../../rules/marks';
import { moveUpTo } from '../../rules/moving';
import { drawCards } from '../../rules/overlord-deck';
import { perilOnArrival } from '../../rules/spaces';
import { gainFrom, showsMiss } from '../../rules/surges';
import { attributeOf, passes, shieldsOver } from '../../rules/trials';
import { effect, on, plus, wouldBeHurt } from '../words';
import { activating, entersEmpty, isOwnRoll, ofHeroes, pickHero, play, plotsOf, trapsAfter } from './words';

const card = plotsOf('basic');
const CRITICAL = plus(3);

const weakest = (game: Scene, hero: Figure, attributes: readonly Attribute[]): Flow<Attribute> =>
  chooseWord(
    OVERLORD,
    'Which attribute is tested?',
    attributes,
    (attribute) => -(attributeOf(game, hero, attribute) ?? 0),
  );

function* charm(game: Quest): Flow {
  const hero = yield* pickHero(
    game,
    'Who is charmed?',
    (each) => -(attributeOf(game, each, 'willpower') ?? 0) + beside(game, each, isHero).length / 10,
  );
  if (!hero) return;
  if (yield* passes(game, hero, 'willpower')) {
    yield* drawCards(game);
    return;
  }
  if (yield* chooseEither(OVERLORD, `${hero.name} is yours for one action. Which?`, ['Attack', 'Move'], true))
    return yield* turnOnFriends(game, hero, true);
  const friends = ofHeroes(game)
    .filter((other) => other !== hero)
    .flatMap(cellsOf);
  if (!hero.conditions.includes('immobilized'))
    yield* moveUpTo(game, hero, game.stats(hero).speed, {
      seat: OVERLORD,
      points: true,
      likes: (pose) => perilOnArrival(game, hero, pose) + Math.min(9, spacesApart(game, friends, [pose])),
    });
}

const isHurried = ({ figure }: Windows['entered'], _: Figure, game: Scene): boolean =>
  figure.kind === 'hero' && (turnOf(game, figure)?.mp ?? 0) >= 3;

export const basic: readonly Power[] = [
  card(
    'Critical Blow',
    'event',
    0,
    1,
    'After a monster rolls against a hero: the attack may spend a surge for +3 damage.',
    {
      reactions: [
        play('rolled', {
          when: ({ figure, attack }, _, game) =>
            isMonster(figure) &&
            isOwnRoll({ figure }) &&
            !showsMiss(game, attack) &&
            attack.victims.some((victim) => isHero(victim.figure)),
          advised: ({ attack }, _, game) =>
            gainFrom(game, attack, { abilities: [...attack.abilities, CRITICAL] }) >= 1.9,
          run: ({ attack }) => {
            attack.abilities.push(CRITICAL);
          },
        }),
      ],
    },
  ),
  card(
    'Dark Charm',
    'magic',
    0,
    1,
    'As your turn starts: a hero tests Willpower. On a pass, draw a card. On a failure, take one move or attack action with that hero, who may be the target.',
    {
      reactions: [
        play('overlord-start', { when: (_, __, game) => ofHeroes(game).length > 0, run: (_, __, game) => charm(game) }),
      ],
    },
  ),
  card('Dark Fortune', 'event', 0, 2, 'After you roll dice: roll one of them again.', {
    reactions: [
      play('rolled', {
        when: isOwnRoll,
        advised: ({ attack }, _, game) => showsMiss(game, attack),
        run: ({ figure, attack }, _, game) => rerollOne(game, OVERLORD, figure, attack.dice),
      }),
      play('defended', {
        when: (event) => isOwnRoll(event) && event.victim.dice.length > 0,
        advised: (event, _, game) =>
          event.figure.kind === 'lieutenant' &&
          bestRerollGain(game, event.victim.dice) > 2 &&
          wouldBeHurt(event, game, 3),
        run: ({ figure, victim }, _, game) => rerollOne(game, OVERLORD, figure, victim.dice),
      }),
      play('tested', {
        when: isOwnRoll,
        advised: ({ trial }, _, game) => shieldsOver(game, trial) > 0,
        run: ({ figure, trial }, _, game) => rerollOne(game, OVERLORD, figure, trial.dice, -1),
      }),
    ],
  }),
  card('Dark Might', 'magic', 0, 2, 'After you roll for an attack: +1 surge.', {
    reactions: [
      play('rolled', {
        when: (event, _, game) => isOwnRoll(event) && !showsMiss(game, event.attack),
        advised: ({ attack }, _, game) => gainFrom(game, attack, { surges: attack.surges + 1 }) >= 1.5,
        run: ({ attack }) => {
          attack.surges++;
        },
      }),
    ],
  }),
  card(
    'Dash',
    'event',
    0,
    2,
    'As a monster activates: it takes an extra move action.',
    activating({
      advised: ({ figure }, _, game) =>
        !game.has(figure, 'shambling') &&
        (figure.tag !== figure.type ||
          figure.kind === 'lieutenant' ||
          figure.master ||
          game.field.tokens.some(({ carrier }) => carrier === figure.id)) &&
        within(game, figure, game.stats(figure).speed + 1, isHero).length === 0,
      run: ({ figure }, _, game) => {
        turnFor(game, figure).bonusMoves++;
      },
    }),
  ),
  card(
    'Frenzy',
    'event',
    0,
    2,
    'As a monster activates: it takes an extra attack action.',
    activating({
      advised: ({ figure }, _, game) =>
        !figure.conditions.includes('stunned') &&
        (figure.master || figure.kind === 'lieutenant') &&
        within(game, figure, 3, isHero).length > 0,
      run: ({ figure }, _, game) => {
        turnFor(game, figure).bonusAttacks++;
      },
    }),
  ),
  card(
    'Pit Trap',
    'trap',
    0,
    1,
    'As a hero enters an empty space: test Awareness. A failure costs 1 damage and 1 movement point, or Stuns a hero with none left.',
    entersEmpty({
      advised: ({ figure }, _, game) =>
        figure.kind === 'hero' && turnOf(game, figure)?.mp === 0 && (attributeOf(game, figure, 'awareness') ?? 0) <= 3,
      *run({ figure }, _, game) {
        if (yield* passes(game, figure, 'awareness')) return;
        yield* suffer(game, figure, 1, { cause: 'the Pit Trap' });
        const turn = turnOf(game, figure);
        if (turn && turn.mp > 0) turn.mp--;
        else afflict(game, figure, 'stunned');
      },
    }),
  ),
  card(
    'Poison Dart',
    'trap',
    0,
    1,
    'When a hero opens a door or searches: test Awareness or Might, as you choose. On a pass, draw a card. A failure costs 1 damage and 1 fatigue, and Poisons.',
    trapsAfter(['opened', 'searched'], function* (hero, game) {
      if (yield* passes(game, hero, yield* weakest(game, hero, ['awareness', 'might']))) {
        yield* drawCards(game);
        return;
      }
      yield* suffer(game, hero, 1, { cause: 'the dart' });
      yield* tire(game, hero, 1, 'the dart');
      afflict(game, hero, 'poisoned');
    }),
  ),
  card(
    'Tripwire',
    'trap',
    0,
    2,
    'As a hero enters an empty space in a move action: test Awareness. A failure ends that move action.',
    entersEmpty({
      when: ({ inMoveAction }) => inMoveAction,
      advised: (event, me, game) =>
        isHurried(event, me, game) && (attributeOf(game, event.figure, 'awareness') ?? 0) <= 3,
      *run({ figure }, _, game) {
        if (!(yield* passes(game, figure, 'awareness'))) turnFor(game, figure).mp = 0;
      },
    }),
  ),
  card(
    'Word of Misery',
    'magic',
    0,
    1,
    'As your turn starts: in this turn, a hero who suffers damage also suffers 1 fatigue.',
    {
      reactions: [
        play('overlord-start', {
          advised: (_, __, game) =>
            monsters(game).filter((monster) => within(game, monster, 4, isHero).length > 0).length >= 3,
          run: (_, me, game) => mark(game, me, { id: 'misery', until: 'round' }),
        }),
      ],
    },
  ),
  effect('misery', 'Word of Misery', 'A hero who suffers damage also suffers 1 fatigue.', {
    reactions: [
      on('harmed', {
        any: true,
        forced: true,
        when: ({ figure, cause }) => isHero(figure) && cause !== 'misery',
        run: ({ figure }, _, game) => tire(game, figure, 1, 'misery'),
      }),
    ],
  }),
];
