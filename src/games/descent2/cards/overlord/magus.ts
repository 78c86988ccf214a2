import { type Flow } from '../../../../kernel/flow';
import { must, removeOne } from '../../../../kernel/lists';
import type { Power, Quest, Scene } from '../../model/powers';
import { type Figure, OVERLORD } from '../../model/state';
import { chooseCard, chooseFigure } from '../../rules/asking';
import { turnFor } from '../../rules/basic-deeds';
import { isHero, monsters, within } from '../../rules/figures';
import { remove, suffer, tire } from '../../rules/harm';
import { mark, markOn, unmark } from '../../rules/marks';
import { discard, drawCards } from '../../rules/overlord-deck';
import { cellsWithin, nearestPoses } from '../../rules/spaces';
import { deploy, recruit } from '../../rules/summoning';
import { failures } from '../../rules/trials';
import { effect, on } from '../words';
import { fetch, strength } from './universal';
import { ofHeroes, play, plotsOf } from './words';

const card = plotsOf('magus');

const unritualled = (game: Scene): Figure[] =>
  monsters(game).filter(
    (monster, index, all) =>
      !markOn(monster, 'chanting') && all.findIndex(({ group }) => group === monster.group) === index,
  );
const membersOf = (game: Scene, { group }: Figure): Figure[] =>
  monsters(game).filter((monster) => monster.group === group);
const idleness = (game: Scene, leader: Figure): number =>
  membersOf(game, leader).filter(
    (monster) => within(game, monster, 1, isHero).length > 0 || within(game, monster, 8, isHero).length === 0,
  ).length;

function* ritual(game: Quest): Flow {
  const leader = yield* chooseFigure(OVERLORD, 'Whose group chants?', unritualled(game), (monster) =>
    idleness(game, monster),
  );
  const members = membersOf(game, must(leader, 'a monster'));
  for (const monster of members) mark(game, monster, { id: 'chanting', until: 'round' });
  const drawn = yield* drawCards(game, members.length);
  while (drawn.length > 2) {
    const worst = must(
      yield* chooseCard(game, OVERLORD, 'Discard down to two of these.', drawn, (id) => -strength(game)(id)),
      'a card',
    );
    removeOne(drawn, worst);
    discard(game, worst);
  }
}

const TESTED = { event: 'willpower', trap: 'awareness', magic: 'knowledge' } as const;

function* diabolicPower(game: Quest): Flow {
  const { deck, discards } = game.state.overlord;
  const id = yield* chooseCard(
    game,
    OVERLORD,
    'Take any card.',
    [...deck.flat().sort(), ...discards].filter((each) => each !== 'diabolic-power'),
    strength(game),
  );
  if (id === undefined) return;
  fetch(game, id);
  for (const hero of yield* failures(game, ofHeroes(game), TESTED[game.power(id).plot ?? 'event']))
    yield* suffer(game, hero, 2, { cause: 'Diabolic Power' });
}

function* riseAgain(me: Figure, game: Quest): Flow {
  const { on: name = '', cell = 0 } = must(markOn(me, 'returning'), 'the mark');
  const [group = '', rank] = name.split(' ');
  unmark(game, me, 'returning');
  const monster = recruit(game, group, rank === 'master' ? 'master' : 'minion');
  Object.assign(monster, { tag: '', marks: [{ id: 'revenant', until: 'encounter' }] });
  yield* deploy(game, monster, nearestPoses(game, monster, cellsWithin(game, [cell], 5)));
}

export const magus: readonly Power[] = [
  card(
    'Unholy Ritual',
    'magic',
    1,
    2,
    'As your turn starts: pick a group. Draw a card for each of its figures and keep two. Those monsters lose one action this turn.',
    {
      reactions: [
        play('overlord-start', {
          again: true,
          when: (_, __, game) => unritualled(game).length > 0,
          advised: (_, __, game) => unritualled(game).some((leader) => idleness(game, leader) >= 2),
          run: (_, __, game) => ritual(game),
        }),
      ],
    },
  ),
  effect('chanting', 'Unholy Ritual', 'It has one action fewer this turn.', {
    reactions: [
      on('turn-start', {
        forced: true,
        run: (_, me, game) => {
          turnFor(game, me).actions--;
        },
      }),
    ],
  }),
  card(
    'Word of Pain',
    'magic',
    1,
    2,
    'As your turn ends: every hero tests Might, and each who fails suffers 1 damage.',
    {
      favoured: true,
      reactions: [
        play('overlord-end', {
          *run(_, __, game) {
            for (const hero of yield* failures(game, ofHeroes(game), 'might'))
              yield* suffer(game, hero, 1, { cause: 'the Word of Pain' });
          },
        }),
      ],
    },
  ),
  card(
    'Rise Again',
    'magic',
    2,
    1,
    'When a minion or master is defeated: it returns within 5 spaces as your next turn starts, and leaves as that turn ends.',
    {
      reactions: [
        play('defeated', {
          when: ({ figure }, me) => figure.kind === 'monster' && !markOn(me, 'returning'),
          advised: ({ figure }) => figure.master,
          run: ({ figure, cell }, me, game) =>
            mark(game, me, {
              id: 'returning',
              until: 'encounter',
              on: `${figure.group} ${figure.master ? 'master' : 'minion'}`,
              cell,
            }),
        }),
      ],
    },
  ),
  effect('returning', 'Rise Again', 'A defeated monster returns as the overlord’s next turn starts.', {
    reactions: [on('overlord-start', { forced: true, run: (_, me, game) => riseAgain(me, game) })],
  }),
  effect('revenant', 'Risen', 'It leaves as the overlord’s turn ends.', {
    reactions: [on('overlord-end', { any: true, forced: true, run: (_, me, game) => remove(game, me) })],
  }),
  card(
    'Word of Despair',
    'magic',
    2,
    1,
    'As your turn ends: every hero tests Willpower. Each who fails suffers 1 fatigue after each action of their next turn.',
    {
      favoured: true,
      reactions: [
        play('overlord-end', {
          *run(_, __, game) {
            for (const hero of yield* failures(game, ofHeroes(game), 'willpower'))
              mark(game, hero, { id: 'despairing', until: 'own-end' });
          },
        }),
      ],
    },
  ),
  effect('despairing', 'Despair', 'Each action costs 1 fatigue.', {
    reactions: [on('acted', { forced: true, run: (_, me, game) => tire(game, me, 1, 'despair') })],
  }),
  card(
    'Diabolic Power',
    'magic',
    3,
    1,
    'In your turn: take and show any other card from your deck or discards. Every hero tests Willpower for an Event, Awareness for a Trap or Knowledge for Magic, and each who fails suffers 2 damage.',
    {
      deeds: [{ worth: () => 3, run: (_, __, game) => diabolicPower(game) }],
    },
  ),
];
