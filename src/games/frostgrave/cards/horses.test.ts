import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

const horse = (...upgrades) => ({ id: 'horse', upgrades });
const riding = (rider = {}, others = {}, options = {}) =>
  table({ A: { is: 'thug', at: [18, 10], items: [horse()], ...rider }, ...others }, options);
const horseIn = (play) => play.scene.figures.find(({ profile }) => profile === 'horse');
const rides = (play, id = 'A') => play.figure(id).gear.some((gear) => gear.id === 'horse');
const statsOf = (play, id) => ['move', 'fight', 'shoot', 'armour', 'will'].map((stat) => play.stat(id, stat));
const enemy = (at, more = {}) => ({ is: 'thug', at, side: 'blue', stats: { health: 30 }, ...more });
const RUBBLE = { pieces: [{ kind: 'rubble', box: [16, 11, 4, 1] }] };

describe('a rider', () => {
  it('has +2 Move, +1 Fight and -2 Shoot, and takes the damage himself [FG-mounted-profile]', () => {
    const play = riding({}, { B: enemy([19, 10]) });
    expect(statsOf(play, 'A')).toEqual([8, 3, -2, 10, -1]);
    expect([play.roll(1, 12).act('A', 'fight:B').health('A'), rides(play)]).toEqual([6, true]);
  });

  it('is a Large target [FG-mounted-large]', () => {
    const play = riding({}, { B: enemy([18, 20], { is: 'archer' }) });
    expect(play.roll(12, 12).act('B', 'shoot:bow:A').health('A')).toBe(6);
  });

  it('shoots at -2 [FG-mounted-shooting]', () => {
    const play = riding({ is: 'archer' }, { B: enemy([18, 20]) });
    expect(play.roll(15, 1).act('A', 'shoot:bow:B').health('B')).toBe(25);
  });

  it('cannot climb [FG-horse-no-climb]', () => {
    const block = { pieces: [{ kind: 'building', box: [16, 11, 4, 4], height: 1 }] };
    expect(riding({ items: [] }, {}, block).activate('A').refusal('move', [18, 12])).toBeUndefined();
    expect(riding({}, {}, block).activate('A').refusal('move', [18, 12])).toMatch(/no way there/);
  });

  it('dismounts or mounts with an action that stands in for the move [FG-mount-action] [FG-horse-profile]', () => {
    const play = riding({ is: 'archer' }, { B: enemy([18, 20]) }).act('A', 'dismount');
    const { id, health } = horseIn(play);
    expect([...statsOf(play, id), health, play.scene.is(horseIn(play), 'animal')]).toEqual([7, 1, 0, 10, 0, 10, true]);
    play.answer('shoot:bow:B').endTurn().act('A', `mount:${id}`);
    expect([rides(play), horseIn(play), play.keys.includes('shoot:bow:B')]).toEqual([true, undefined, true]);
  });

  it('takes four actions to get a treasure, and carries it at full speed [FG-horse-treasure-load] [FG-horse-treasure-carry]', () => {
    const play = riding(
      {},
      {},
      {
        treasures: [
          [18, 10.9],
          [18, 9.1],
        ],
      },
    ).activate('A');
    expect(play.refusal('lift:t1')).toMatch(/dismount/);
    const { id } = horseIn(play.answer('dismount'));
    play.answer('lift:t1').endTurn().activate('A');
    expect(play.refusal(`mount:${id}`)).toMatch(/loaded/);
    play.answer(`load:${id}`).answer(`mount:${id}`);
    expect([play.scene.treasureOf(play.figure('A')).id, play.stat('A', 'move')]).toEqual(['t1', 8]);
    const again = horseIn(play.endTurn().act('A', 'dismount')).id;
    expect(play.answer('lift:t2').endTurn().activate('A').refusal(`load:${again}`)).toMatch(/already carries/);
  });
});

describe('a stumble', () => {
  const crossing = (die, rider = {}) =>
    riding(rider, { B: enemy([5, 5]) }, RUBBLE)
      .roll(die)
      .act('A', 'move', [18, 11.5]);

  it('is rolled for each move over rough ground, and no other [FG-stumble-trigger]', () => {
    expect([crossing(14).unrolled, rides(crossing(14))]).toEqual([[], true]);
    expect(riding({}, {}, RUBBLE).roll(20).act('A', 'move', [18, 5]).unrolled).toEqual([20]);
  });

  it.each([
    [15, 9, true],
    [19, 7, false],
    [20, 0, false],
  ])('on %i leaves the rider with %i Health [FG-stumble-table]', (die, health, stands) => {
    const play = crossing(die);
    expect([play.health('A'), horseIn(play) !== undefined]).toEqual([health, stands]);
    expect(play.field.gone.filter(({ profile }) => profile === 'horse')).toHaveLength(stands ? 0 : 1);
  });

  it('is rolled at +4 after a jump [FG-horse-jump]', () => {
    const jumped = (die) =>
      riding({ at: [18, 7] }, {}, RUBBLE)
        .roll(die)
        .act('A', 'jump', [18, 13]);
    expect([rides(jumped(10)), rides(jumped(11))]).toEqual([true, false]);
  });

  it('keeps a rider on the table who is thrown as he rides off it', () => {
    const verge = { pieces: [{ kind: 'rubble', box: [0, 1, 36, 1] }] };
    const riddenOff = (die) =>
      riding({ at: [18, 3], laden: true }, { B: enemy([5, 20]) }, verge)
        .roll(die)
        .act('A', 'leave');
    expect([riddenOff(14).health('A'), riddenOff(14).field.tallies.red.secured]).toEqual([0, 1]);
    expect([riddenOff(15).health('A'), riddenOff(15).field.tallies.red.secured]).toEqual([9, 0]);
  });

  it('is at -2 for a sure-footed horse [FG-training-sure-footed]', () => {
    expect(rides(crossing(16, { items: [horse('sure-footed')] }))).toBe(true);
  });
});

describe('a riderless horse', () => {
  it('waits while its rider lives, and can be shot, fought or taken [FG-horse-waits]', () => {
    const play = riding({}, { B: enemy([26, 10], { is: 'archer' }) }).act('A', 'dismount');
    const { id, at } = horseIn(play);
    play.answer('move', [12, 10]).roll(12, 1).act('B', `shoot:bow:${id}`).endTurn();
    expect(horseIn(play)).toMatchObject({ at, health: 6 });
    play.act('B', `engage:${id}`);
    expect(play.keys).toContain(`fight:${id}`);
    expect(play.answer(`mount:${id}`).figure('B').gear.at(-1)).toMatchObject({ id: 'horse', owner: 'red' });
  });

  it('is attacked by a creature that hunts it down', () => {
    const play = riding({}, { Wolf: { is: 'wolf', at: [24, 10], side: null } }).act('A', 'dismount');
    play.roll(15, 1).answer('move', [12, 10]);
    expect(horseIn(play).health).toBe(4);
  });

  it('is not held by a spell that holds its rider', () => {
    const arrange = (_, battle) => void (battle.figure('A').side = 'blue');
    const play = riding({ marks: [{ id: 'mind-control', ref: 'red', roll: 30 }] }, {}, { arrange });
    expect(horseIn(play.act('A', 'dismount')).side).toBe('red');
  });

  it('cannot be mounted while a rival’s spell holds it', () => {
    const W = enemy([18, 20], { is: 'wizard', spells: ['control-animal'] });
    const play = riding({}, { W }).roll(14, 1).act('W', 'cast:control-animal:A:horse').activate('A');
    expect(play.refusal(`mount:${horseIn(play).id}`)).toMatch(/rival’s spell/);
  });

  it('gives no treasure to one who could not lift it', () => {
    const play = riding(
      { laden: true },
      { I: { is: 'thug', at: [22, 10], marks: ['illusion'] }, B: enemy([5, 20]) },
    ).act('A', 'dismount');
    const { id, at } = horseIn(play);
    play.answer('move', [12, 10]).act('I', 'move', [at.x / 100 + 1.03, at.y / 100]);
    expect(play.refusal(`mount:${id}`)).toMatch(/illusion/);
  });

  it('runs for home round rough ground once its rider has fallen [FG-horse-bolts]', () => {
    const marsh = { pieces: [{ kind: 'rubble', box: [10, 13, 16, 2] }] };
    const play = riding({ health: 1 }, { B: enemy([18, 9]) }, marsh)
      .roll(1, 15)
      .act('A', 'fight:B');
    const { id } = horseIn(play);
    play.endTurn();
    const moves = play.events.filter(({ type, figure }) => type === 'moved' && figure === id);
    expect(moves).toHaveLength(2);
    expect(Math.abs(play.at(id)[0] - 18)).toBeGreaterThan(7);
    play.endTurn().endTurn().endTurn();
    expect(play.at(id)[1]).toBeGreaterThan(30);
    expect(play.scene.isHere(play.figure(id))).toBe(true);
  });

  it.each(['control-animal', 'mind-control'])('is taken from under its rider by %s [FG-horse-control]', (spell) => {
    const cast = (will, ...upgrades) =>
      riding(
        { laden: true, stats: { will: 9 }, items: [horse(...upgrades)] },
        { W: enemy([18, 20], { is: 'wizard', spells: [spell] }) },
      )
        .roll(14, will)
        .act('W', `cast:${spell}:A:horse`);
    expect(rides(cast(15))).toBe(true);
    const play = cast(14);
    expect([rides(play), play.health('A'), horseIn(play).side]).toEqual([false, 9, 'blue']);
    expect(play.scene.treasureOf(horseIn(play))).toBeDefined();
    expect(play.activate(horseIn(play).id).keys).toContain('move');
    expect(rides(cast(12, 'loyal'))).toBe(true);
  });
});

describe('a training', () => {
  const both = (training) => {
    const play = riding({ items: [horse(training)] });
    const mounted = statsOf(play, 'A');
    return [mounted, statsOf(play, horseIn(play.act('A', 'dismount')).id)];
  };

  it('counts ridden or not [FG-training-aggressive] [FG-training-barding]', () => {
    expect(both('aggressive')).toEqual([
      [8, 4, -2, 10, -1],
      [7, 2, 0, 10, 0],
    ]);
    expect(both('barding')).toEqual([
      [6, 3, -2, 12, -1],
      [5, 1, 0, 12, 0],
    ]);
  });

  it('in loyalty adds to the horse’s Will alone [FG-training-loyal]', () => {
    expect(both('loyal').map((stats) => stats[4])).toEqual([-1, 3]);
  });

  it('in melee takes one supporter from the enemy [FG-training-melee]', () => {
    const beset = (...upgrades) => riding({ items: [horse(...upgrades)] }, { B: enemy([19, 10]), C: enemy([17, 10]) });
    expect(beset().roll(11, 1).act('B', 'fight:A').health('A')).toBe(5);
    expect(beset('melee-training').roll(11, 1).act('B', 'fight:A').health('A')).toBe(7);
  });

  it('as a charger gives +2 Fight as it moves into combat [FG-training-charger]', () => {
    const play = riding({ items: [horse('charger')] }, { B: enemy([22, 10]) });
    expect(play.act('A', 'engage:B').roll(12, 1).answer('fight:B').health('B')).toBe(23);
    expect(play.endTurn().activate('A').roll(12, 1).answer('fight:B').health('B')).toBe(18);
  });
});
