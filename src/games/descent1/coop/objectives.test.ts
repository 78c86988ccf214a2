import { describe, expect, it } from 'vitest';
import { EAST, NORTH, SOUTH, xOf, yOf } from '../../../grid/cell';
import { standardBot } from '../bots/standard';
import { attackRanks } from '../rules/weapons';
import { deckOfOne, doorstep, objective, WALL_OF_A_HERO } from '../testing/quest';
import { attackFromHere } from './monsters/targeting';

const champion = { hero: 'tester', gives: { armor: 30, maxWounds: 40, damage: 60 } };
const two = { A: champion, B: champion };
const leaderOf = (play) => play.state.monsters.find(({ leader }) => leader);
const ranksOf = (play, monster, ...keywords) => keywords.map((keyword) => play.scene.rank(monster, keyword));
const marked = (play, mark) => play.state.story.marks[1][mark][0];
const only = (keep) => (state) => (state.monsters = state.monsters.filter(keep));
const standAt =
  (cell, index = 0) =>
  (state) =>
    (state.heroes[index].at = cell);

/** An objective just revealed, in a dungeon whose one event does these things. */
const withEvent = (id, effects, heroes) =>
  doorstep({ heroes, config: { objective: id }, library: { events: deckOfOne(effects) } })
    .declare('advance')
    .answer('door:door1');

/** Puts the first hero next to a monster. */
const beside = (id) => (state, scene) => {
  const cells = scene.cellsOf(scene.figure(id));
  state.heroes[0].at = cells
    .flatMap((cell) => scene.board.grid.neighbours(cell))
    .find((cell) => !scene.figureAt(cell) && !scene.board.terrainAt(cell)?.blocksMovement);
};

describe('an objective', () => {
  it('has its own layout, no monster card and no ambush, while threat and events go on [DQ-objective-reveal]', () => {
    const play = doorstep({ config: { objective: 'lair-of-horgrim' }, monsters: [{ monster: 'dragon', count: 1 }] });
    play.declare('advance').answer('door:door1');
    expect(play.state.monsters.map(({ card }) => card)).toEqual(['ogre', 'beastman']);
    expect(play.events.filter(({ type }) => type === 'dice')).toEqual([]);
    play
      .arrange(only(({ leader }) => leader))
      .roll({ black: 'surge' })
      .endRound();
    expect([play.quest.threat, play.log.includes('Event: The Card.')]).toEqual([19, true]);
  });

  it('is won the moment its leader dies [DQ-objective-victory]', () => {
    const play = objective('fungi-of-doom', two);
    const { id } = leaderOf(play);
    play.arrange(beside(id)).attack(id);
    expect([play.state.outcome.winner, play.state.monsters.length > 0]).toEqual(['heroes', true]);
  });

  it('has Horgrim, a master Ogre with 4 more wounds a hero [DQ-horgrim-leader]', () => {
    const play = objective('lair-of-horgrim', two);
    expect(leaderOf(play)).toMatchObject({ name: 'Horgrim', card: 'ogre', master: true });
    expect(ranksOf(play, leaderOf(play), 'maxWounds')).toEqual([6 + 8]);
  });

  it('has Lady Ssihthz, a master Naga with 6 more wounds a hero and Knockback [DQ-fungi-leader]', () => {
    const play = objective('fungi-of-doom', two);
    expect(leaderOf(play)).toMatchObject({ name: 'Lady Ssihthz', card: 'naga', master: true });
    expect(ranksOf(play, leaderOf(play), 'maxWounds', 'knockback')).toEqual([6 + 12, 1]);
  });
});

describe('Bells of Fire', () => {
  it('has a master Demon with 6 more wounds a hero, whom Aura and Burn cannot hurt [DQ-bells-leader]', () => {
    const play = objective('bells-of-fire', {
      A: { hero: 'tester', gives: { armor: 30, burn: 1, aura: 3, surges: 2 } },
      B: WALL_OF_A_HERO,
    });
    const { id, card, master } = leaderOf(play);
    expect([card, master, ...ranksOf(play, leaderOf(play), 'maxWounds')]).toEqual(['demon', true, 10 + 12]);
    play.arrange(only(({ leader }) => leader)).arrange(beside(id));
    play.attack(id);
    expect(play.log).toContain("Tester hits D'dhe'Ceville, to no effect.");
    expect(play.endRound().monster(id)).toMatchObject({ wounds: 0, tokens: {} });
    expect(play.scene.isImmune(play.monster(id), 'aura')).toBe(true);
  });

  it('has two unnamed master Hell Hounds with 2 more wounds and 1 more armor a hero [DQ-bells-hounds]', () => {
    const play = objective('bells-of-fire', two);
    const hounds = play.state.monsters.filter(({ card }) => card === 'hell-hound');
    expect(hounds.map((hound) => [hound.master, hound.name, ...ranksOf(play, hound, 'maxWounds', 'armor')])).toEqual(
      Array(2).fill([true, undefined, 4 + 4, 2 + 2]),
    );
  });
});

describe('Command Central', () => {
  it('has a master Chaos Beast with 4 more wounds a hero, which never leaves [DQ-command-leader]', () => {
    const play = objective('command-central', { A: WALL_OF_A_HERO }).arrange(only(({ leader }) => leader));
    expect([leaderOf(play).card, ...ranksOf(play, leaderOf(play), 'maxWounds')]).toEqual(['chaos-beast', 10 + 4]);
    play.arrange(standAt(play.at('D')));
    for (let round = 0; round < 8; round++) play.endRound();
    const areas = play.events.flatMap(({ type, figure, to }) =>
      type === 'moved' && figure === leaderOf(play).id ? play.scene.cellsOf(leaderOf(play), to) : [],
    );
    expect(new Set(areas.map((cell) => play.scene.board.areaOf(cell)))).toEqual(new Set([1]));
  });

  it('has its leader take the form of attack that hurts most', () => {
    const formAt = (spaces) => {
      const play = objective('command-central', { A: { hero: 'tester', gives: { maxWounds: 40 } } });
      play.arrange(only(({ leader }) => leader));
      play.arrange(standAt(leaderOf(play).at + (1 + spaces) * SOUTH));
      return attackFromHere(play.scene, leaderOf(play), play.hero('A'), false).type;
    };
    expect([1, 2, 8].map(formAt)).toEqual(['melee', 'magic', 'ranged']);
  });

  it('gives every monster Command, until it leaves the area [DQ-command-area]', () => {
    const play = objective('command-central', { A: WALL_OF_A_HERO }).arrange(only(({ card }) => card === 'kobold'));
    const damage = () =>
      attackRanks(play.scene, play.state.monsters[0], {
        weapon: 'natural',
        type: 'melee',
        from: 0,
        cell: 0,
        distance: 0,
      }).damage ?? 0;
    expect(damage()).toBe(1);
    play
      .arrange(standAt(play.at('D')))
      .endRound()
      .endRound()
      .endRound();
    expect(play.events.findLast(({ type }) => type === 'struck').detail).toMatch(/^2 damage/);
  });
});

describe('Corpse Run', () => {
  const atTheBody = (hero = WALL_OF_A_HERO) => {
    const play = objective('corpse-run', { A: hero }).arrange(only(() => false));
    return play.arrange(standAt(play.state.markers.find(({ kind }) => kind === 'item').cell));
  };

  it('is won by carrying the body into the entrance, and by nothing less [DQ-corpse-goal]', () => {
    const walkHome = (play) => play.arrange(standAt(play.at('1') + NORTH)).move('1').state.outcome?.winner;
    expect(walkHome(atTheBody().answer('take:fallen-comrade'))).toBe('heroes');
    expect(walkHome(atTheBody())).toBeUndefined();
  });

  it("darkens every glyph but the entrance's, and goes on rolling events [DQ-corpse-goal]", () => {
    const play = doorstep({ slots: [3, 8], config: { objective: 'corpse-run' } }).draw({ dungeon: 'hall' });
    play.roll({ black: 'surge surge' }).declare('run').answer('door:door1');
    const [{ id, cells }] = play.state.map.doors.filter(({ unexplored }) => unexplored);
    play
      .arrange(standAt(cells[0]))
      .answer(`door:${id}`)
      .arrange(only(() => false));
    expect(play.state.markers.filter(({ kind }) => kind === 'glyph').map(({ active, dead }) => [active, dead])).toEqual(
      [
        [true, undefined],
        [false, true],
      ],
    );
    expect(play.roll({ black: 'surge' }).endRound().log).toContain('Event: The Card.');
  });

  it('darkens a glyph that is laid later', () => {
    const play = withEvent('corpse-run', [{ marker: { marker: 'glyph', at: 'random' } }]).arrange(only(() => false));
    play.roll({ black: 'surge' }).endRound().declare('run');
    const glyph = () => play.state.markers.findLast(({ kind }) => kind === 'glyph');
    const { cell } = glyph();
    play.arrange(standAt(play.scene.board.grid.neighbours(cell)[0])).answer(`move:${cell}`);
    expect([play.hero('A').at, glyph()]).toEqual([cell, { kind: 'glyph', cell, active: false, dead: true }]);
  });

  it('leaves its bearer one hand, no pack and speed 4 [DQ-corpse-bearer]', () => {
    expect(atTheBody({ hero: 'tester', pack: ['sword'] }).barred('take:fallen-comrade')).toBeDefined();
    expect(atTheBody({ hero: 'tester', equipped: ['axe'] }).barred('take:fallen-comrade')).toBeDefined();
    const play = atTheBody({ hero: 'ispher', equipped: ['sword'] })
      .answer('take:fallen-comrade')
      .endRound()
      .declare('advance');
    expect([play.turn.movement, play.barred('stow:sword')]).toEqual([4, 'The pack is full.']);
  });

  it('brings a monster card to the altar every second round after the lifting [DQ-corpse-altar]', () => {
    const play = doorstep({ config: { objective: 'corpse-run' }, monsters: [{ monster: 'monster-egg', count: 1 }] });
    play
      .declare('advance')
      .answer('door:door1')
      .arrange(only(() => false))
      .endRound()
      .endRound()
      .declare('advance');
    play.arrange(standAt(play.state.markers.find(({ kind }) => kind === 'item').cell)).answer('take:fallen-comrade');
    expect([1, 2, 3, 4].map(() => play.endRound().state.monsters.length)).toEqual([0, 1, 1, 2]);
    expect(play.state.monsters.every((monster) => play.scene.reaches(monster, marked(play, 'altar'), 1))).toBe(true);
  });
});

describe('Crypt of the Undeath', () => {
  const task = 'task:1:sarcophagus:melee';
  const atTheSarcophagus = () => {
    const play = objective('crypt-of-the-undeath', {
      A: { hero: 'tester', training: { melee: 3 }, gives: { armor: 30 } },
    });
    return play.arrange(standAt(marked(play, 'sarcophagus') + EAST)).endRound();
  };
  const work = (play, black) => play.declare('ready-move').roll({ black }).answer(task);

  it('has Captain Lansing, a master Skeleton with 5 more wounds and 1 more armor a hero [DQ-crypt-lansing]', () => {
    const play = objective('crypt-of-the-undeath', two);
    expect(leaderOf(play)).toMatchObject({
      name: 'Captain Lansing',
      card: 'skeleton',
      master: true,
      at: marked(play, 'sarcophagus') + SOUTH,
    });
    expect(ranksOf(play, leaderOf(play), 'maxWounds', 'armor')).toEqual([3 + 10, 1 + 2]);
  });

  it('is worked on by a bot while many masters would rise, and not for the captain alone', () => {
    const firstAnswers = (keep) => {
      const worker = { hero: 'tester', training: { melee: 3 }, equipped: ['dagger'], gives: { armor: 30 } };
      const play = objective('crypt-of-the-undeath', { A: worker, B: champion, D: champion });
      play.arrange(standAt(marked(play, 'sarcophagus') + EAST)).arrange(only(keep));
      const bot = standardBot(play.content);
      const answers = [];
      for (play.endRound(); answers.at(-1) !== 'end'; play.answer(answers.at(-1)))
        answers.push(bot(play.view(play.decision.seat), play.decision));
      return answers;
    };
    expect(firstAnswers(() => true)).toContain(task);
    expect(firstAnswers(({ leader }) => leader)).not.toContain(task);
  });

  it('strips Undying from all masters but him after 4 enhancements at the sarcophagus [DQ-crypt-sarcophagus]', () => {
    const play = work(atTheSarcophagus(), 'enhancement enhancement enhancement');
    const undying = () =>
      play.state.monsters.filter((monster) => play.scene.has(monster, 'undying')).map(({ name }) => name);
    expect(undying()).toHaveLength(2);
    work(play.endRound(), 'enhancement surge blank');
    expect([undying(), play.state.tasks]).toEqual([['Captain Lansing'], []]);
  });

  it('strips Undying from a master that arrives afterwards', () => {
    const spawn = { groups: [{ monster: 'skeleton', count: 1, master: true }] };
    const heroes = { A: { hero: 'tester', training: { melee: 4 }, gives: { armor: 30 } } };
    const arrivesUndying = (black) => {
      const play = withEvent('crypt-of-the-undeath', [{ spawn }], heroes).arrange(only(() => false));
      play.arrange(standAt(marked(play, 'sarcophagus') + EAST)).endRound();
      work(play, black).roll({ black: 'surge' }).endRound();
      return play.state.monsters.map((monster) => play.scene.has(monster, 'undying'));
    };
    expect(arrivesUndying('enhancement enhancement enhancement enhancement')).toEqual([false]);
    expect(arrivesUndying('enhancement enhancement enhancement blank')).toEqual([true]);
  });

  it('starts that work again after a turn without it [DQ-crypt-interrupted]', () => {
    const play = work(atTheSarcophagus(), 'enhancement enhancement enhancement').endRound().endRound();
    expect(work(play, 'enhancement surge blank').state.tasks[0].progress).toEqual({ hero1: 1 });
  });
});

describe('Gust of Wind', () => {
  /** The hero ends a move four spaces upwind of the wall, clear of the rubble. */
  const blown = (yellow, hero = { hero: 'tester' }) => {
    const play = objective('gust-of-wind', { A: hero }).arrange(only(() => false));
    const { board } = play.scene;
    const stop = board
      .cellsIn(1)
      .find(
        (cell) =>
          [0, 1, 2].every((step) => board.isOpen(cell + step * SOUTH)) &&
          !board.grid.has(cell + 3 * SOUTH) &&
          board.isOpen(cell + NORTH),
      );
    play
      .arrange(standAt(stop + NORTH))
      .answer(`move:${stop}`)
      .roll({ yellow })
      .answer('end');
    return { play, drift: yOf(play.hero('A').at) - yOf(stop) };
  };

  it('has a master Dragon with 5 more wounds a hero, +2 damage, Shadowcloak and Ironskin [DQ-gust-leader]', () => {
    const play = objective('gust-of-wind', two);
    expect(leaderOf(play)).toMatchObject({ name: 'Gust', card: 'dragon', master: true });
    expect(ranksOf(play, leaderOf(play), 'maxWounds', 'damage', 'shadowcloak', 'ironskin')).toEqual([10 + 10, 2, 1, 1]);
  });

  it("blows a figure that has moved by a yellow die's range, unless it is large or immune to Knockback [DQ-gust-wind]", () => {
    expect([
      blown('1/1').drift,
      blown('2/1').drift,
      blown('2/1', { hero: 'tester', gives: { unstoppable: 1 } }).drift,
    ]).toEqual([1, 2, 0]);
    const play = objective('gust-of-wind', { A: WALL_OF_A_HERO }).endRound();
    expect(play.events.some(({ type, figure }) => type === 'moved' && figure === leaderOf(play).id)).toBe(true);
    expect(play.log.some((line) => line.includes('for the wind'))).toBe(false);
  });

  it('says in the log how far it blew', () => {
    expect(blown('2/1').play.log).toContain('The wind blows Tester 2 spaces.');
  });

  it('wounds on the wall, and again each round spent against it [DQ-gust-wall]', () => {
    expect(blown('2/1').play.hero('A').wounds).toBe(0);
    const { play } = blown('3/0', { hero: 'tester', gives: { armor: 9 } });
    expect([play.state.round, play.hero('A').wounds]).toEqual([2, 2]);
    expect(play.endRound().hero('A').wounds).toBe(3);
  });
});

describe('Waltzing Death', () => {
  const ballroom = (heroes = { A: champion }) => objective('waltzing-death', heroes);
  const hubOf = (play) => Math.min(...play.state.story.marks[1].hub);

  it('turns the main room a quarter clockwise each round, with whoever is in it, and not the halls [DQ-waltz-rotation]', () => {
    const play = ballroom().arrange(only(() => false));
    const hub = hubOf(play);
    const hall = marked(play, 'way-out');
    const offset = () => [xOf(play.hero('A').at) - xOf(hub), yOf(play.hero('A').at) - yOf(hub)];
    play.arrange(standAt(hub + 3 * NORTH));
    expect([1, 2, 3, 4].map(() => (play.endRound(), offset()))).toEqual([
      [4, 0],
      [1, 4],
      [-3, 1],
      [0, -3],
    ]);
    expect(marked(play, 'way-out')).toBe(hall);
  });

  it('keeps fliers behind the rubble of a closed hall [DQ-waltz-rubble]', () => {
    const play = ballroom({ A: { hero: 'tester', gives: { fly: 1, speed: 9 } } }).arrange(only(() => false));
    play
      .arrange(standAt(hubOf(play)))
      .endRound()
      .declare('run');
    const opens = (mark) => play.keys.includes(`move:${mark}`);
    expect(opens(marked(play, 'way-out'))).toBe(false);
    expect(play.endRound().declare('run').keys).toContain(`move:${marked(play, 'way-out')}`);
  });

  it("is won by leaving through the wendigos' glyph with every master dead [DQ-waltz-victory]", () => {
    const leave = (keep, heroes) => {
      const play = ballroom(heroes).arrange(only(keep));
      expect(play.state.monsters.every(({ extra, name }) => !extra && !name)).toBe(true);
      const glyph = marked(play, 'way-out');
      return play
        .arrange(standAt(glyph + EAST))
        .answer(`move:${glyph}`)
        .answer('to-town').state.outcome?.winner;
    };
    expect(leave(({ master }) => !master)).toBe('heroes');
    expect(leave(({ card }) => card === 'beastman')).toBeUndefined();
    expect(leave(() => false, two)).toBeUndefined();
  });

  it("is not won while a hero in town has left by any glyph but the wendigos'", () => {
    const winner = (firstExit) => {
      const play = ballroom(two).arrange(only(() => false));
      const glyph = marked(play, 'way-out');
      play.arrange(standAt(glyph + EAST)).answer(`move:${glyph}`);
      play
        .arrange(standAt(firstExit(play)))
        .answer('to-town')
        .answer('end');
      return play.arrange(standAt(glyph, 1)).declare('run', 'B').answer('to-town').state.outcome?.winner;
    };
    expect([winner((play) => marked(play, 'way-out')), winner((play) => play.at('@'))]).toEqual(['heroes', undefined]);
  });
});
