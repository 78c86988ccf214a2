import { cellsUnder } from '../../../../grid/base';
import { type Flow } from '../../../../kernel/flow';
import { must, removeOne } from '../../../../kernel/lists';
import type { Power, Quest, Scene, Surge } from '../../model/powers';
import { type Figure, OVERLORD } from '../../model/state';
import { attackAims } from '../../rules/aiming';
import { chooseFigure } from '../../rules/asking';
import { grantAttack } from '../../rules/attack';
import {
  beside,
  cellsOf,
  healthLeft,
  isHero,
  isMonster,
  monsters,
  spacesApart,
  standingHeroes,
  within,
} from '../../rules/figures';
import { defeat } from '../../rules/harm';
import { addToHand, drawCards } from '../../rules/overlord-deck';
import { cellsBeside, posesOver } from '../../rules/spaces';
import { deploy, recruit, roomIn } from '../../rules/summoning';
import { damageComing } from '../../rules/surges';
import { shielding } from '../words';
import { isOwnRoll, play, plotsOf } from './words';

const card = plotsOf('warlord');

const canStrike = (game: Scene): Figure[] => monsters(game).filter((monster) => attackAims(game, monster).length > 0);
const isSpent = (game: Scene, monster: Figure): boolean =>
  monster.kind === 'monster' &&
  monster.tag === monster.group &&
  healthLeft(game, monster) <= 4 &&
  beside(game, monster, isHero).length > 0;

const RECALL: Surge = {
  cost: 1,
  text: 'Take Expert Blow back',
  worth: () => 1.5,
  after: (_, game) => {
    if (removeOne(game.state.overlord.discards, 'expert-blow')) addToHand(game, 'expert-blow');
  },
};

const shorthanded = (game: Scene): Figure[] =>
  monsters(game).filter(({ master, group }) => master && roomIn(game, group, 'minion') > 0);

function* reinforce(game: Quest): Flow {
  const master = must(
    yield* chooseFigure(OVERLORD, 'Whose minions return?', shorthanded(game), ({ group }) =>
      roomIn(game, group, 'minion'),
    ),
    'a master',
  );
  const watched = standingHeroes(game).flatMap(cellsOf);
  for (let placed = true; placed && roomIn(game, master.group, 'minion') > 0; ) {
    const minion = recruit(game, master.group, 'minion');
    placed = yield* deploy(
      game,
      minion,
      posesOver(game, minion, cellsBeside(game, master)).filter(
        (pose) => spacesApart(game, watched, cellsUnder(minion.size, pose)) > 3,
      ),
    );
  }
}

export const warlord: readonly Power[] = [
  card('Blood Rage', 'event', 1, 2, 'As your turn ends: a monster attacks twice, and is then defeated.', {
    favoured: true,
    reactions: [
      play('overlord-end', {
        again: true,
        when: (_, __, game) => canStrike(game).length > 0,
        advised: (_, __, game) => canStrike(game).some((monster) => isSpent(game, monster)),
        *run(_, __, game) {
          const monster = must(
            yield* chooseFigure(
              OVERLORD,
              'Which monster rages?',
              canStrike(game),
              (each) => (isSpent(game, each) ? 50 : 0) - healthLeft(game, each),
            ),
            'a monster',
          );
          yield* grantAttack(game, monster);
          yield* grantAttack(game, monster);
          yield* defeat(game, monster);
        },
      }),
    ],
  }),
  card('Dark Fortitude', 'event', 1, 2, 'After a monster’s defense roll: +2 shields.', {
    favoured: true,
    reactions: [
      shielding(2, {
        any: true,
        when: isOwnRoll,
        advised: ({ figure, attack, victim }, _, game) => {
          const over = damageComing(game, attack, victim) - healthLeft(game, figure);
          return over === 0 || over === 1 || (figure.kind === 'lieutenant' && damageComing(game, attack, victim) >= 2);
        },
      }),
    ],
  }),
  card('Bloodlust', 'event', 2, 1, 'When a hero is knocked out: draw two more cards.', {
    reactions: [
      play('defeated', {
        when: ({ figure }) => figure.kind === 'hero',
        *run(_, __, game) {
          yield* drawCards(game, 2);
        },
      }),
    ],
  }),
  card(
    'Expert Blow',
    'event',
    2,
    1,
    'Before a monster rolls against a hero: +2 damage, and a surge takes this card back.',
    {
      favoured: true,
      reactions: [
        play('declared', {
          when: ({ figure, attack }) =>
            isMonster(figure) && isOwnRoll({ figure }) && attack.victims.some((victim) => isHero(victim.figure)),
          advised: ({ attack }) => attack.victims.some(({ figure }) => figure.kind !== 'image'),
          run({ attack }) {
            attack.hearts += 2;
            attack.abilities.push(RECALL);
          },
        }),
      ],
    },
  ),
  card(
    'Reinforce',
    'event',
    3,
    1,
    'As your turn ends: place a master’s minions next to it, up to the group’s limit, but none within 3 spaces of a hero.',
    {
      reactions: [
        play('overlord-end', {
          when: (_, __, game) => shorthanded(game).length > 0,
          advised: (_, __, game) => shorthanded(game).some((master) => within(game, master, 2, isHero).length === 0),
          run: (_, __, game) => reinforce(game),
        }),
      ],
    },
  ),
];
