import { must, sumBy } from '../../../../kernel/lists';
import { idOf } from '../../../../kernel/words';
import type { Power, Reaction, Scene, Windows } from '../../model/powers';
import { type Figure, type Rolled } from '../../model/state';
import { chooseFigure, chooseWord } from '../../rules/asking';
import { aimAt } from '../../rules/basic-deeds';
import { bestRerollGain, rerollOne } from '../../rules/dice';
import { distance, isHero, isMonster, isStanding, patients, within } from '../../rules/figures';
import { cure, heal, recover, suffer } from '../../rules/harm';
import { hasUsed, mark, markOn, noteUse } from '../../rules/marks';
import { gainMovement, moveUpTo } from '../../rules/moving';
import { showsMiss } from '../../rules/surges';
import { shieldsOver } from '../../rules/trials';
import {
  type Doing,
  effect,
  healAll,
  holds,
  on,
  piercing,
  power,
  type Rules,
  skillsOf,
  targetOf,
  weapon,
  wouldBeHurt,
} from '../words';

const skill = skillsOf('bard');

type Part = 'melody' | 'harmony';

const reachOf = (me: Figure): number => (holds(me, 'wayfarer') ? 5 : 3);
const isPlaying = (me: Figure, song: string, part: Part): boolean =>
  markOn(me, part)?.on === song || markOn(me, 'din')?.on === song;

/** A knocked-out Bard's hooks are off, so his tokens do nothing then. */
const hears = (game: Scene, me: Figure, figure: Figure, song: string, part: Part): boolean =>
  isPlaying(me, song, part) && distance(game, me, figure) <= reachOf(me);
const heartens = (game: Scene, me: Figure, figure: Figure, song: string, part: Part): boolean =>
  isHero(figure) && hears(game, me, figure, song, part);

/** What each part is worth to have playing, in damage. */
const LIKING: Readonly<Record<string, Readonly<Record<Part, number>>>> = {
  'song-of-mending': { melody: 3, harmony: 2 },
  dissonance: { melody: 1.5, harmony: 3.5 },
  understudy: { melody: 1, harmony: 1 },
  'aria-of-war': { melody: 4.5, harmony: 5 },
  rehearsal: { melody: 1, harmony: 1.8 },
};
const liking = (song: string | undefined, part: Part): number => LIKING[song ?? '']?.[part] ?? 0;

function song(name: string, xp: number, fatigue: number, melody: string, harmony: string, rules: Rules): Power {
  const id = idOf(name);
  const placing = (part: Part): Doing => ({
    label: part,
    fatigue,
    when: (me) => markOn(me, part)?.on !== id,
    worth: (_, me) => 1.5 * (liking(id, part) - liking(markOn(me, part)?.on, part)),
    *run(_, me, game) {
      mark(game, me, { id: part, until: 'encounter', on: id });
      if (holds(me, 'wayfarer')) yield* moveUpTo(game, me, 1, { likes: () => 0 });
    },
  });
  const text = `Song, ${fatigue} fatigue to place a token here in your turn. It reaches 3 spaces. Melody: ${melody} Harmony: ${harmony}`;
  return skill(name, xp, text, { ...rules, deeds: [placing('melody'), placing('harmony')] });
}

const REHEARSED = 'rehearsed';

function rehearse<W extends 'rolled' | 'defended' | 'tested'>(
  window: W,
  diceOf: (event: Windows[W]) => Rolled[],
  wish: number,
  isNeeded: (event: Windows[W], game: Scene) => boolean,
): Reaction {
  return on(window, {
    any: true,
    offered: true,
    label: 'roll a die again',
    when: (event, me, game) =>
      event.figure.kind === 'hero' &&
      event.figure.side === 'heroes' &&
      !hasUsed(event.figure, REHEARSED) &&
      diceOf(event).length > 0 &&
      hears(game, me, event.figure, 'rehearsal', 'harmony'),
    advised: (event, _, game) => isNeeded(event, game),
    *run(event, _, game) {
      noteUse(event.figure, REHEARSED, 'round');
      yield* rerollOne(game, event.figure.id, event.figure, diceOf(event), wish);
    },
  });
}

const afflicted = (game: Scene, me: Figure): Figure[] =>
  within(game, me, reachOf(me), isHero).filter(({ conditions }) => conditions.length > 0);
const songsOf = (me: Figure): string[] => me.cards.filter((card) => card in LIKING);

export const bard: readonly Power[] = [
  weapon(
    'Traveler’s Blade',
    'melee 1 blade',
    'BY',
    [
      piercing(1),
      {
        cost: 1,
        text: 'Gain 1 movement point',
        worth: () => 0.1,
        after: ({ attacker }, game) => gainMovement(game, attacker, 1),
      },
    ],
    '',
    { calling: 'bard' },
  ),
  power('item', 'Lute', 'Exhaust, 1 fatigue, in your turn: another hero within 3 spaces recovers 1 fatigue.', {
    calling: 'bard',
    slot: 'other',
    traits: ['trinket'],
    deeds: [
      {
        exhaust: true,
        fatigue: 1,
        aims: (me, game) => within(game, me, 3, (other) => other !== me && other.fatigue > 0).map(aimAt),
        worth: (aim, me) => (targetOf(aim).fatigue > me.fatigue + 1 ? 1 : 0),
        run: (aim, _, game) => {
          recover(game, targetOf(aim), 1);
        },
      },
    ],
  }),
  effect('melody', 'Melody', 'The melody token is on a song.'),
  effect('harmony', 'Harmony', 'The harmony token is on a song.'),
  effect('din', 'Cacophony', 'Both parts of one song are playing.'),
  song(
    'Song of Mending',
    0,
    2,
    'as your turn ends, each hero recovers 1 damage.',
    'as your turn ends, each other hero recovers 1 fatigue.',
    {
      reactions: [
        on('turn-end', {
          forced: true,
          *run(_, me, game) {
            const audience = patients(game, me, reachOf(me));
            if (isPlaying(me, 'song-of-mending', 'melody')) yield* healAll(game, audience, 1);
            if (isPlaying(me, 'song-of-mending', 'harmony'))
              for (const hero of audience) if (hero !== me) recover(game, hero, 1);
          },
        }),
      ],
    },
  ),
  song(
    'Dissonance',
    1,
    2,
    'a hero who starts a turn gains 1 movement point.',
    'a monster that activates suffers 1 damage.',
    {
      favoured: true,
      reactions: [
        on('turn-start', {
          any: true,
          forced: true,
          when: ({ figure }, me, game) =>
            isStanding(figure) &&
            (isMonster(figure)
              ? hears(game, me, figure, 'dissonance', 'harmony')
              : heartens(game, me, figure, 'dissonance', 'melody')),
          run: ({ figure }, me, game) =>
            isMonster(figure)
              ? suffer(game, figure, 1, { cause: 'Dissonance', by: me })
              : gainMovement(game, figure, 1),
        }),
      ],
    },
  ),
  song(
    'Understudy',
    1,
    1,
    'a hero who recovers damage recovers 1 more.',
    'a hero who recovers fatigue recovers 1 more.',
    {
      any: {
        healing: (gain, me, game) => {
          if (heartens(game, me, gain.figure, 'understudy', 'melody')) gain.value++;
        },
        recovery: (gain, me, game) => {
          if (heartens(game, me, gain.figure, 'understudy', 'harmony')) gain.value++;
        },
      },
    },
  ),
  skill('Peaceful Rest', 1, 'A hero within 3 spaces who recovers fatigue by resting also recovers 2 damage.', {
    reactions: [
      on('rested', {
        any: true,
        forced: true,
        when: ({ figure, value }, me, game) => value > 0 && distance(game, me, figure) <= 3,
        run: ({ figure }, _, game) => heal(game, figure, 2),
      }),
    ],
  }),
  song('Aria of War', 2, 2, 'heroes defend with +1 shield.', 'heroes attack with +1 damage.', {
    favoured: true,
    any: {
      defense: ({ figure, victim }, me, game) => {
        if (heartens(game, me, figure, 'aria-of-war', 'melody')) victim.shields++;
      },
      attack: ({ figure, attack }, me, game) => {
        if (heartens(game, me, figure, 'aria-of-war', 'harmony')) attack.hearts++;
      },
    },
  }),
  song(
    'Rehearsal',
    2,
    1,
    'as your turn ends, one hero may lose a condition.',
    'each hero may roll one die again, once a round.',
    {
      reactions: [
        on('turn-end', {
          label: 'end a condition',
          when: (_, me, game) => isPlaying(me, 'rehearsal', 'melody') && afflicted(game, me).length > 0,
          *run(_, me, game) {
            const hero = must(
              yield* chooseFigure(
                me.id,
                'Who loses a condition?',
                afflicted(game, me),
                ({ conditions }) => conditions.length,
              ),
              'a hero',
            );
            cure(game, hero, yield* chooseWord(me.id, 'Which condition goes?', hero.conditions, () => 0));
          },
        }),
        rehearse(
          'rolled',
          ({ attack }) => attack.dice,
          1,
          ({ attack }, game) => showsMiss(game, attack),
        ),
        rehearse(
          'defended',
          ({ victim }) => victim.dice,
          1,
          (event, game) => wouldBeHurt(event, game) && bestRerollGain(game, event.victim.dice) > 1,
        ),
        rehearse(
          'tested',
          ({ trial }) => trial.dice,
          -1,
          ({ trial }, game) => shieldsOver(game, trial) > 0,
        ),
      ],
    },
  ),
  skill(
    'Concentration',
    2,
    'If you start your turn with your tokens on two different songs, recover 1 damage and 1 fatigue. Exhaust, 1 fatigue, when a hero within 3 spaces recovers damage: they recover 2 more.',
    {
      reactions: [
        on('turn-start', {
          forced: true,
          when: (_, me) => new Set([markOn(me, 'melody')?.on, markOn(me, 'harmony')?.on, undefined]).size === 3,
          *run(_, me, game) {
            yield* heal(game, me, 1);
            recover(game, me, 1);
          },
        }),
        on('healed', {
          any: true,
          exhaust: true,
          fatigue: 1,
          when: ({ figure }, me, game) => isHero(figure) && figure.damage > 0 && distance(game, me, figure) <= 3,
          advised: ({ figure }) => figure.damage >= 2,
          run: ({ figure }, _, game) => heal(game, figure, 2),
        }),
      ],
    },
  ),
  skill(
    'Cacophony',
    3,
    '+1 Stamina. Exhaust, 3 fatigue, in your turn: until this refreshes, both parts of one song play.',
    {
      stamina: 1,
      deeds: [
        {
          exhaust: true,
          fatigue: 3,
          aims: (me, game) => songsOf(me).map((key) => ({ key, label: game.power(key).name })),
          worth: ({ key }, me, game) =>
            within(game, me, 4, isMonster).length > 1
              ? sumBy(['melody', 'harmony'] as const, (part) => (isPlaying(me, key, part) ? 0 : liking(key, part) / 2))
              : 0,
          run: ({ key }, me, game) => mark(game, me, { id: 'din', until: 'own-start', on: key }),
        },
      ],
    },
  ),
  skill('Wayfarer', 3, '+2 Health. Your songs reach 5 spaces, and you may move 1 space whenever you place a token.', {
    favoured: true,
    health: 2,
  }),
];
