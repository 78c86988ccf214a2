import { describe, expect, it } from 'vitest';
import { UNREACHABLE } from '../../../grid/grid';
import { placementsOf } from '../rules/areas';
import { packRoom } from '../rules/limits';
import { markedCells } from '../script/context';
import {
  clear,
  explore,
  indexOf,
  isRevealed,
  letOverlordPlace,
  monstersIn,
  passRound,
  slay,
  standBeside,
  stepOnto,
  tagged,
  tryDoor,
} from '../testing/exploring';
import { quest, questFile } from '../testing/overlord';
import { dealOverlord } from '../testing/table';

const sheetOf = (play, monster) => ['maxWounds', 'armor'].map((keyword) => play.scene.rank(monster, keyword));
const stories = (play) => play.events.filter(({ deck }) => deck === 'story').length;
const runesOf = (play) => play.state.map.doors.flatMap(({ rune }) => rune ?? []);
const areaUnder = (play, figure) => play.scene.board.areaOf(play.scene.cellsOf(figure)[0]);
const owned = (hero) => [...hero.equipped, ...hero.pack];
const rounds = (play, count) => {
  for (let round = 0; round < count; round++) passRound(play);
  return play;
};

describe('Kanthar', () => {
  const mine = (options) => quest('cousin-durnog', options);
  const landed = () => letOverlordPlace(rounds(mine(), 2));
  const kanthar = (play) => tagged(play, 'kanthar')[0];
  const breakPillar = (play, id) =>
    slay(
      explore(play, id),
      monstersIn(play, id).find(({ card }) => card === 'ice-pillar'),
    );

  it('is a master Giant with 10 armor, 40 wounds and Tread Ice, for any party [TOI-q2-kanthar-stats]', () => {
    for (const heroes of [2, 4]) {
      const play = letOverlordPlace(rounds(mine({ config: { heroes } }), 2));
      expect(kanthar(play)).toMatchObject({ card: 'giant', master: true, name: 'Kanthar' });
      expect([...sheetOf(play, kanthar(play)), play.scene.has(kanthar(play), 'treadIce')]).toEqual([40, 10, true]);
    }
  });

  it("lands as the overlord's second turn ends, and the overlord moves those beneath [TOI-q2-kanthar-arrives]", () => {
    const play = passRound(mine());
    const spaces = markedCells(play.scene, 0, 'landing');
    play.arrange((state) => {
      state.heroes[0].at = spaces[3];
      state.monsters[0].at = spaces[0];
    });
    play.endRound();
    expect([play.decision.topic, kanthar(play)]).toEqual(['overlord', undefined]);
    play.answer('end');
    expect(play.decision).toMatchObject({ seat: 'overlord', topic: 'pick-space' });
    const { cell } = play.options.at(-1).action;
    letOverlordPlace(play.answer(`cell:${cell}`));
    expect([spaces.length, play.scene.cellsOf(kanthar(play))]).toEqual([4, spaces]);
    expect(play.hero('A').at).toBe(cell);
    const { grid } = play.scene.board;
    expect([grid.touches(spaces[3], cell), grid.touches(spaces[0], play.state.monsters[0].at)]).toEqual([true, true]);
  });

  it('keeps a pillar of 4 wounds and 4 armor in areas 2 and 4, which can be attacked [TOI-q2-pillar-stats]', () => {
    for (const id of [2, 4]) {
      const play = clear(explore(mine(), id));
      const [pillar, ...others] = monstersIn(play, id);
      expect([pillar.card, sheetOf(play, pillar), others]).toEqual(['ice-pillar', [4, 4], []]);
      standBeside(play, pillar.at).arrange((state) => {
        state.heroes[0].boons.push({ card: 'test', until: 'leaving', gives: { damage: 3 } });
      });
      expect(play.attack(pillar.id).monster(pillar.id).wounds).toBe(2 + 3 - 4);
    }
  });

  it.each([
    [2, 'red', 'TOI-q2-pillar-red'],
    [4, 'blue', 'TOI-q2-pillar-blue'],
  ])('takes 20 wounds for the pillar of area %i, and the %s door goes [%s]', (id, rune) => {
    const play = explore(landed(), id);
    expect(runesOf(play)).toContain(rune);
    breakPillar(play, id);
    expect([kanthar(play).wounds, runesOf(play).includes(rune), play.state.outcome]).toEqual([20, false, null]);
  });

  it('lands already wounded if a pillar broke first', () => {
    expect(kanthar(letOverlordPlace(rounds(breakPillar(mine(), 2), 2))).wounds).toBe(20);
  });

  it('loses the quest by dying in combat or with both pillars [TOI-q2-victory]', () => {
    const fought = landed();
    for (const play of [slay(fought, kanthar(fought)), breakPillar(breakPillar(landed(), 2), 4)])
      expect([play.state.outcome.winner, play.state.conquest]).toEqual(['heroes', 5 + 4]);
  });

  it('lands with no overlord too', () => {
    const play = clear(mine({ config: { overlord: false } }));
    expect(kanthar(rounds(play, 1))).toBeUndefined();
    expect(kanthar(rounds(play, 1)).at).toBe(play.at('landing'));
  });
});

describe('the Hive', () => {
  const brood = () => explore(quest('the-hive'), 6);
  const beetles = (play) => play.state.monsters.filter(({ card }) => card === 'lava-beetle');

  it('has rubble that not even a flier crosses [TOI-q3-rubble-walls]', () => {
    const play = clear(quest('the-hive', { gives: { fly: 1 } }));
    const { board } = play.scene;
    const rubble = board.cellsIn(0).filter((cell) => !board.isOpen(cell));
    expect(rubble).not.toEqual([]);
    const flight = board.wayTo(play.hero('A').at, true);
    for (const cell of rubble) expect([board.terrainAt(cell).id, flight(cell)]).toEqual(['cave-in', UNREACHABLE]);
    expect(play.state.story.standIns).toEqual({ rubble: 'cave-in' });
  });

  it('has rubble that stops Breath and Knockback, as plain rubble does not [TOI-q3-rubble-walls]', () => {
    const crosses = (rubbleIsWall) => {
      const rest = `rubbleIsWall: ${rubbleIsWall}
legend:
  n: { monster: beastman, tag: target, stats: { armor: 9 } }
areas:
  0:
    name: Cell
    story: A cell.
    triggers: [{ when: monster-killed, which: target, do: [{ win: Done. }] }]
`;
      const play = quest(questFile('.0.nr...\n.######.\n@.......', rest), { gives: { knockback: 1 } });
      const [{ id, at }] = play.state.monsters;
      play.arrange((state) => (state.heroes[0].at = at - 1));
      const breath = placementsOf(play.scene, play.hero('A'), 'breath').flatMap(({ area }) => area);
      const { keys } = play.declare('battle', 'A').attack(id);
      expect(keys).toContain(`cell:${at - 2}`);
      return [breath.includes(at + 2), keys.includes(`cell:${at + 2}`)];
    };
    expect([crosses(true), crosses(false)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it('has eggs of 2 wounds and 2 armor [TOI-q3-egg-stats]', () => {
    const play = brood();
    expect(new Set(tagged(play, 'egg').map((egg) => sheetOf(play, egg).join()))).toEqual(new Set(['2,2']));
  });

  it.each([
    ['blank', false, true],
    ['enhancement', true, true],
    ['surge', false, false],
  ])(
    'rolls %s for a dead beetle (master: %s), and an egg hatches: %s [TOI-q3-egg-respawn]',
    (face, master, hatches) => {
      const play = brood();
      const [before, eggs] = [beetles(play), tagged(play, 'egg')];
      slay(
        play,
        before.find((each) => each.master === master),
      );
      expect(play.decision).toMatchObject({ seat: 'overlord', topic: 'hatch' });
      play.roll({ black: face }).answer(`egg:${eggs[0].id}`);
      const young = beetles(play).filter(({ id }) => !before.some((old) => old.id === id));
      expect(young).toMatchObject(hatches ? [{ master, at: eggs[0].at, wounds: 0 }] : []);
      expect(tagged(play, 'egg')).toEqual(eggs.slice(hatches ? 1 : 0));
    },
  );

  it('hatches nothing if the overlord declines, no egg is left or the beetle died elsewhere [TOI-q3-egg-respawn]', () => {
    const declined = brood();
    const eggs = tagged(declined, 'egg');
    expect(tagged(slay(declined, beetles(declined)[0]).answer('pass'), 'egg')).toEqual(eggs);
    const barren = brood().arrange((state) => {
      state.monsters = state.monsters.filter(({ tag }) => tag !== 'egg');
    });
    const strayed = brood().arrange((state, { board }) => {
      state.monsters.find(({ card }) => card === 'lava-beetle').at = board.cellsIn(0)[0];
    });
    for (const play of [barren, strayed]) expect(slay(play, beetles(play)[0]).decision.topic).toBe('turn');
  });
});

describe('the Castle', () => {
  const castle = (...ids) => ids.reduce((play, id) => explore(play, id), quest('castle-of-dragons'));
  const kill = (play, tag) => letOverlordPlace(slay(play, tagged(play, tag)[0]));
  const served = (play) => letOverlordPlace(rounds(play, 2).endRound());

  it('only warns for two turns, counted from the revealing [TOI-q4-medusa-countdown]', () => {
    const play = explore(rounds(castle(), 1), 5);
    expect([stories(rounds(play, 1)), stories(rounds(play, 1)), isRevealed(play, 8)]).toEqual([1, 2, false]);
    expect(isRevealed(play.endRound(), 8)).toBe(true);
  });

  it('is spared the spell only if all three medusae die in time [TOI-q4-medusa-countdown]', () => {
    const [two, three] = [2, 3].map((count) => {
      const play = rounds(castle(5), 2);
      for (let killed = 0; killed < count; killed++) kill(play, 'coven');
      return play.endRound();
    });
    expect([isRevealed(two, 8), isRevealed(three, 8)]).toEqual([true, false]);
  });

  it('has the overlord place every hero, from town too, on free spaces of the hall [TOI-q4-teleport-heroes]', () => {
    const play = rounds(castle(5), 2).arrange((state) => {
      state.heroes[1].at = null;
    });
    play.endRound();
    const taken = monstersIn(play, 8).flatMap((monster) => play.scene.cellsOf(monster));
    const offered = play.options.map(({ action }) => action.cell);
    const { board } = play.scene;
    expect([play.decision.seat, tagged(play, 'egg').length > 0]).toEqual(['overlord', true]);
    expect(offered).toEqual(
      board.cellsIn(indexOf(play, 8)).filter((cell) => board.isOpen(cell) && !taken.includes(cell)),
    );
    letOverlordPlace(play.answer(`cell:${offered[0]}`));
    expect(play.hero('A').at).toBe(offered[0]);
    expect(areaUnder(play, play.hero('B'))).toBe(indexOf(play, 8));
  });

  it('calls Sardrac to the hall with them, unless he has been found [TOI-q4-teleport-sardrac]', () => {
    const [called, found] = [served(castle(5)), served(castle(6, 5))];
    expect(tagged(called, 'sardrac').map((wyrm) => areaUnder(called, wyrm))).toEqual([indexOf(called, 8)]);
    expect(tagged(found, 'sardrac').map((wyrm) => areaUnder(found, wyrm))).toEqual([indexOf(found, 6)]);
  });

  it.each(['kosric', 'malandra'])(
    'calls Sardrac when %s dies, once, and leaves his tower empty [TOI-q4-sardrac-summoned]',
    (tag) => {
      const play = kill(castle(8), tag);
      expect(tagged(play, 'sardrac').map((wyrm) => areaUnder(play, wyrm))).toEqual([indexOf(play, 8)]);
      kill(play, tag === 'kosric' ? 'malandra' : 'kosric');
      expect([tagged(explore(play, 6), 'sardrac').length, monstersIn(play, 6), stories(play)]).toEqual([1, [], 1]);
    },
  );

  it('does not call Sardrac from a tower that has been seen [TOI-q4-sardrac-summoned]', () => {
    const play = kill(castle(6, 8), 'kosric');
    expect([monstersIn(play, 6).map(({ tag }) => tag), stories(play)]).toEqual([['sardrac'], 0]);
  });

  it('has eggs of 4 wounds and 4 armor, each worth 2 wounds to every wyrm in the hall [TOI-q4-dragon-eggs]', () => {
    const play = castle(6, 8);
    expect(new Set(tagged(play, 'egg').map((egg) => sheetOf(play, egg).join()))).toEqual(new Set(['4,4']));
    const wounds = () => ['kosric', 'malandra', 'sardrac'].map((tag) => tagged(play, tag)[0].wounds);
    kill(play, 'egg');
    expect(wounds()).toEqual([2, 2, 0]);
    kill(play, 'egg');
    expect(wounds()).toEqual([4, 4, 0]);
  });

  it.each([
    [[8], 'kosric malandra sardrac'],
    [[8], 'malandra sardrac kosric'],
    [[6, 8], 'sardrac kosric malandra'],
    [[6, 8], 'kosric malandra sardrac'],
  ])('is won with the third wyrm, after areas %j, in the order %s [TOI-q4-victory]', (ids, order) => {
    const play = castle(...ids);
    const winners = order.split(' ').map((tag) => kill(play, tag).state.outcome?.winner);
    expect([winners, play.state.conquest]).toEqual([[undefined, undefined, 'heroes'], 6 + 4]);
  });
});

describe('the Maze', () => {
  it('rolls its boulder round the ramp and into the pit, past a hero who waits at the door', () => {
    const play = clear(explore(quest('manticores-maze'), 4));
    const boulder = () => play.state.map.movers?.find(({ kind }) => kind === 'boulder');
    for (let round = 0; boulder() && round < 12; round++) {
      passRound(play.arrange((state) => dealOverlord(play.content, state, {})));
    }
    expect(play.log).toContain('The boulder drops into the pit.');
    expect(play.state.conquest).toBe(6);
  });
});

describe('the Tomb', () => {
  const HEART = 'smouldering-heart';
  const tomb = (id) => explore(quest('tomb-of-ice'), id);
  const withHeart = (play) => play.arrange((state) => void state.heroes[0].pack.push(HEART));
  const inTheCold = () =>
    clear(tomb(8)).arrange((state, scene) => {
      const isFree = (cell) => !scene.board.terrainAt(cell) && !scene.figureAt(cell);
      const free = scene.board.cellsIn(state.story.latest).filter(isFree);
      [state.heroes[0].at, state.heroes[1].at] = free;
    });

  it("gives Styg's heart to his killer [TOI-q6-heart-award]", () => {
    const play = tomb(7).answer('end').declare('advance', 'B');
    slay(play, tagged(play, 'styg')[0]);
    expect([owned(play.hero('A')), play.hero('B').pack]).toEqual([[], [HEART]]);
  });

  it('gives it to the last hero who hurt him, if he burns to death [TOI-q6-heart-award]', () => {
    const play = clear(tomb(7)).answer('end').declare('advance', 'B');
    const [{ id, at }] = tagged(play, 'styg');
    standBeside(play, at).arrange((state) => {
      state.heroes[1].boons.push({ card: 'test', until: 'leaving', gives: { pierce: 9, surges: 2 } });
    });
    play.attack(id).arrange((_, scene) => {
      const styg = scene.figure(id);
      Object.assign(styg, { wounds: scene.rank(styg, 'maxWounds') - 1, tokens: { burn: 1 } });
    });
    play.endRound().answer(`activate:${id}`);
    expect([play.monster(id), play.hero('A').pack, play.hero('B').pack]).toEqual([undefined, [], [HEART]]);
  });

  it('has the heart fill a place in the pack, to be dropped or handed on [TOI-q6-heart-relic]', () => {
    const holding = () => standBeside(withHeart(quest('tomb-of-ice')), quest('tomb-of-ice').hero('B').at);
    const given = holding();
    const room = (letter) => packRoom(given.scene, given.hero(letter));
    expect(room('A')).toBe(room('B') - 1);
    given.answer(`give:${HEART}:hero2`);
    expect([given.hero('A').pack, given.hero('B').pack]).toEqual([[], [HEART]]);
    const dropped = holding().answer(`drop:${HEART}`);
    expect(dropped.state.markers).toContainEqual({ kind: 'item', item: HEART, cell: dropped.hero('A').at });
    expect(dropped.answer(`take:${HEART}`).hero('A').pack).toEqual([HEART]);
  });

  it('opens the blue door for the bearer alone [TOI-q6-heart-door]', () => {
    const play = clear(tomb(4)).arrange((state) => void state.heroes[1].pack.push(HEART));
    const { id } = play.state.map.doors.find(({ rune }) => rune === 'blue');
    expect(tryDoor(play, id).barred(`door:${id}`)).toContain('Smouldering Heart');
    expect(isRevealed(tryDoor(play.answer('end').declare('run', 'B'), id), 5)).toBe(true);
  });

  it.each([
    ['gives way when it shuts the heart away from every hero', 5, undefined],
    ['holds while a hero can fetch the heart', 4, HEART],
  ])('has a blue door that %s', (_, area, key) => {
    const play = clear(tomb(5));
    const blue = ({ map }) => map.doors.find(({ rune }) => rune === 'blue');
    const cell = play.scene.board.cellsIn(indexOf(play, area)).find((each) => play.scene.board.isOpen(each));
    play.arrange((state) => {
      Object.assign(blue(state), { open: false, key: HEART });
      state.markers.push({ kind: 'item', item: HEART, cell });
    });
    expect(blue(play.answer('end').declare('run', 'B').state).key).toBe(key);
  });

  it('frees a door of its key by `unlock` before the door is seen', () => {
    const rest = `legend: { B: { door: blue, key: ${HEART} }, h: { item: ${HEART} }, x: { mark: lever } }
areas:
  0: { name: Porch, triggers: [{ when: hero-enters, at: lever, do: [{ unlock: blue }] }] }
  1: { name: Hall }
  2: { name: Vault, triggers: [{ when: revealed, do: [{ win: Won. }] }] }`;
    const play = quest(questFile('@0.xD1.B2.\n...hD..B..', rest));
    explore(stepOnto(play, play.at('lever')), 1);
    const { id } = play.state.map.doors.find(({ rune }) => rune === 'blue');
    expect(isRevealed(tryDoor(play, id), 2)).toBe(true);
  });

  it("costs a hero's choice of 1 fatigue or 1 wound at the end of a turn [TOI-q6-cold]", () => {
    const after = (answer) => inTheCold().answer('end').answer(answer).hero('A');
    expect([after('fatigue'), after('wound')]).toMatchObject([
      { fatigue: 3, wounds: 0 },
      { fatigue: 4, wounds: 1 },
    ]);
  });

  it('wounds a hero with no fatigue, and spares the bearer and those outside [TOI-q6-cold]', () => {
    const spent = inTheCold().arrange((state) => void (state.heroes[0].fatigue = 0));
    expect(spent.answer('end').hero('A').wounds).toBe(1);
    for (const play of [withHeart(inTheCold()), tomb(8)])
      expect([play.answer('end').decision.topic, play.hero('A')]).toMatchObject(['next', { fatigue: 4, wounds: 0 }]);
    expect(withHeart(inTheCold()).answer('end').answer('end').decision.topic).toBe('strain');
  });

  it('ends the cold for all when the bearer steps on the marker, and takes the heart [TOI-q6-heart-placed]', () => {
    const emptyHanded = inTheCold();
    expect(stepOnto(emptyHanded, emptyHanded.at('lid')).answer('end').decision.topic).toBe('strain');
    const play = withHeart(inTheCold());
    stepOnto(play, play.at('lid'));
    expect([owned(play.hero('A')), play.state.markers.some(({ kind }) => kind === 'encounter')]).toEqual([[], false]);
    expect(play.endRound().decision.topic).toBe('overlord');
    expect(play.state.heroes).toMatchObject(Array(2).fill({ fatigue: 4, wounds: 0 }));
  });

  it('leaves the blue door to anyone once the heart is placed', () => {
    const play = withHeart(inTheCold()).arrange(({ map }) => {
      Object.assign(
        map.doors.find(({ rune }) => rune),
        { open: false, key: HEART },
      );
    });
    const { id } = play.state.map.doors.find(({ rune }) => rune);
    tryDoor(stepOnto(play, play.at('lid')), id);
    expect(play.state.map.doors.find(({ rune }) => rune).open).toBe(true);
  });

  it('has a sarcophagus that is ice to walk on [TOI-q6-sarcophagus-ice]', () => {
    const topicAfter = (face) => {
      const play = inTheCold();
      return stepOnto(play.roll({ black: face }), play.at('lid')).decision.topic;
    };
    expect(['blank', 'surge'].map(topicAfter)).toEqual(['turn', 'strain']);
  });

  it('lets the overlord have a Guardian within 3 spaces take a blow [TOI-q6-guardians]', () => {
    const attacked = (spaces) => {
      const play = inTheCold();
      const [[priestess], [guardian]] = [tagged(play, 'priestess'), tagged(play, 'guardian')];
      expect([guardian.card, guardian.master, guardian.name]).toEqual(['skeleton', true, undefined]);
      play.arrange((state, scene) => {
        const steps = scene.board.grid.distancesFrom(priestess.at);
        const isFree = (cell) => !scene.board.terrainAt(cell) && !scene.figureAt(cell);
        scene.figure(guardian.id).at = scene.board.grid.cells.find((cell) => steps(cell) === spaces && isFree(cell));
        state.monsters = state.monsters.filter(({ id }) => id === priestess.id || id === guardian.id);
      });
      return { play: slay(play, priestess), priestess: priestess.id, guardian: guardian.id };
    };
    const near = attacked(3);
    expect(near.play.decision.seat).toBe('overlord');
    near.play.answer(`bodyguard:${near.guardian}`);
    expect([!!near.play.monster(near.priestess), near.play.monster(near.guardian)]).toEqual([true, undefined]);
    const far = attacked(4);
    expect([far.play.monster(far.priestess), far.play.monster(far.guardian).wounds]).toEqual([undefined, 0]);
  });

  it('is won with the second Priestess [TOI-q6-victory]', () => {
    const play = inTheCold().arrange((state) => {
      state.monsters = state.monsters.filter(({ tag }) => tag === 'priestess');
    });
    const winners = tagged(play, 'priestess').map((priestess) => slay(play, priestess).state.outcome?.winner);
    expect([winners, play.state.conquest]).toEqual([[undefined, 'heroes'], 6 + 4]);
  });
});
