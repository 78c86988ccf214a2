import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

const holding = (item, holder = {}, others = {}, options = {}) =>
  table({ A: { is: 'thug', at: [10, 10], items: [item], ...holder }, ...others }, { asks: ['boost'], ...options });
const enemy = (at, more = {}) => ({ B: { is: 'thug', at, side: 'blue', stats: { health: 30 }, ...more } });
const wizard = (...spells) => ({ is: 'wizard', spells });
const carried = (play) => play.figure('A').gear.flatMap(({ id, issued }) => (issued ? [] : id));

describe('a potion', () => {
  it('takes an action, is used up, and cannot be drunk in combat [FGC-potion-actions]', () => {
    const play = holding('potion-of-healing', { health: 3, marks: ['poisoned'] }).act('A', 'use:potion-of-healing');
    expect([play.health('A'), play.marks('A'), carried(play)]).toEqual([8, [], []]);
    const beset = holding('potion-of-healing', { health: 3 }, enemy([11, 10])).activate('A');
    expect(beset.refusal('use:potion-of-healing')).toMatch(/in combat/);
  });

  it('is given by an apothecary to a friend in contact [FGC-potion-actions]', () => {
    const play = table({
      A: { is: 'apothecary', at: [10, 10] },
      C: { is: 'thug', at: [11, 10], health: 2 },
      D: { is: 'thug', at: [13, 10], health: 2 },
    }).activate('A');
    expect(play.keys).not.toContain('give:D');
    expect([play.answer('give:C').health('C'), play.figure('A').gear.length]).toEqual([7, 1]);
  });

  it.each([
    ['potion-of-strength', 'fight', 4],
    ['potion-of-toughness', 'armour', 11],
    ['elixir-of-speed', 'move', 7],
  ])('%s raises %s to %i for the game', (id, stat, value) => {
    expect(holding(id).act('A', `use:${id}`).endTurn().endTurn().stat('A', stat)).toBe(value);
  });

  it('of invulnerability lasts until the next activation is over', () => {
    const id = 'potion-of-invulnerability';
    const play = holding(id, {}, enemy([20, 10], { is: 'archer' })).act('A', `use:${id}`);
    const shot = () => play.activate('B').roll(12, 1).answer('shoot:bow:A').health('A');
    expect(shot()).toBe(10);
    play.endTurn();
    expect(shot()).toBe(6);
  });

  it('works Invisibility, Teleport or Grenade with no roll', () => {
    expect(holding('potion-of-invisibility').act('A', 'use:potion-of-invisibility').marks('A')).toEqual([
      'invisibility',
    ]);
    expect(holding('potion-of-teleportation').act('A', 'use:potion-of-teleportation', [30, 20]).at('A')).toEqual([
      30, 20, 0,
    ]);
    const play = holding('explosive-cocktail', {}, enemy([18, 10]))
      .roll(12, 1)
      .act('A', 'use:explosive-cocktail', [17, 10]);
    expect([play.health('B'), carried(play)]).toEqual([25, []]);
  });

  it('lets a demon out of its bottle', () => {
    const play = holding('demon-in-a-bottle').act('A', 'use:demon-in-a-bottle');
    expect(play.scene.figures.at(-1)).toMatchObject({ profile: 'minor-demon', side: 'red' });
  });
});

describe('a magic item', () => {
  it('adds to a stat while it is carried', () => {
    expect([holding('boots-of-speed').stat('A', 'move'), holding('ring-of-will').stat('A', 'will')]).toEqual([7, 0]);
  });

  it('Staff of Casting and Candle of Summoning help one spell each', () => {
    const casts = (item, spell, die) =>
      holding(item, wizard(spell))
        .roll(die)
        .act('A', `cast:${spell}`)
        .events.find(({ type }) => type === 'cast').worked;
    const staff = { id: 'staff-of-casting', spell: 'awareness' };
    expect([casts(staff, 'awareness', 6), casts(staff, 'awareness', 5), casts(staff, 'beauty', 9)]).toEqual([
      true,
      false,
      false,
    ]);
    expect([casts('candle-of-summoning', 'summon-demon', 11), casts('candle-of-summoning', 'beauty', 9)]).toEqual([
      true,
      false,
    ]);
  });

  it('Gloves of Casting add 5 once, before the roll', () => {
    const play = holding('gloves-of-casting', wizard('awareness', 'beauty')).roll(3).act('A', 'cast:awareness');
    expect(play.unrolled).toEqual([3]);
    expect(play.answer('yes').events.find(({ type }) => type === 'cast').worked).toBe(true);
    expect(play.endTurn().act('A', 'cast:beauty').decision.topic).toBe('act');
  });

  it('Amulet of Resistance adds 4 to a Will roll once it is seen', () => {
    const play = holding('amulet-of-resistance', {}, enemy([20, 10], wizard('curse')))
      .roll(14, 12)
      .act('B', 'cast:curse:A');
    expect(play.decision.suggested).toBe('yes');
    expect(play.answer('yes').marks('A')).toEqual([]);
  });

  it('Banner of Courage steadies friends in sight within 12 inches, and stops its bearer casting', () => {
    const cursed = (at) =>
      holding('banner-of-courage', {}, { ...enemy([20, 10], wizard('curse')), C: { is: 'thug', at } })
        .roll(14, 15)
        .act('B', 'cast:curse:C')
        .marks('C');
    expect([cursed([10, 22]), cursed([10, 24])]).toEqual([[], ['curse']]);
    expect(holding('banner-of-courage', wizard('beauty')).activate('A').refusal('cast:beauty')).toMatch(/banner/);
  });

  it('Ring of Teleportation goes 8 inches once, even out of combat', () => {
    const key = 'use:ring-of-teleportation';
    const play = holding('ring-of-teleportation', {}, enemy([11, 10])).activate('A');
    expect(play.refusal(key, [10, 18.1])).toMatch(/short/);
    expect(play.answer(key, [10, 18]).at('A')).toEqual([10, 18, 0]);
    expect(play.endTurn().activate('A').keys).not.toContain(key);
  });

  it('Ring of Slow Fall makes a fall harmless', () => {
    const tower = { pieces: [{ kind: 'building', box: [6, 6, 6, 6], height: 5 }] };
    const jumped = (item) => holding(item, {}, {}, tower).act('A', 'jump', [14, 10]).health('A');
    expect([jumped('ring-of-will'), jumped('ring-of-slow-fall')]).toEqual([3, 10]);
  });

  it('Gloves of Strength add 2 to the damage of a fight', () => {
    expect(
      holding('gloves-of-strength', {}, enemy([11, 10]))
        .roll(12, 1)
        .act('A', 'fight:B')
        .health('B'),
    ).toBe(24);
  });

  it('Robes of Arrow Turning add 4 Armour against a bow, but not a gun', () => {
    const shot = (is, weapon) =>
      holding('robes-of-arrow-turning', {}, enemy([25, 10], { is }))
        .roll(14, 1)
        .act('B', `shoot:${weapon}:A`)
        .health('A');
    expect([shot('archer', 'bow'), shot('musketeer', 'musket')]).toEqual([8, 3]);
  });

  it('Belt of Animal Repellence stops an animal that fails Will at 3 inches', () => {
    const charged = (die) =>
      holding('belt-of-animal-repellence', {}, enemy([17, 10], { is: 'war-hound' }))
        .roll(die)
        .act('B', 'engage:A')
        .at('B')[0];
    expect(charged(11)).toBeCloseTo(14, 0);
    expect(charged(12)).toBeCloseTo(11, 0);
  });

  it('Horn of Destruction works Crumble once', () => {
    const wall = { pieces: [{ kind: 'wall', box: [14, 4, 0.5, 12], height: 3 }] };
    const play = holding('horn-of-destruction', {}, enemy([20, 10]), wall);
    const sees = () => play.scene.sees(play.figure('A'), play.figure('B'));
    expect(sees()).toBe(false);
    play.act('A', 'use:horn-of-destruction', [14, 10]);
    expect(sees()).toBe(true);
    expect(play.endTurn().activate('A').keys).not.toContain('use:horn-of-destruction');
  });

  it('Fate Stone rolls one die again, once', () => {
    const play = holding('fate-stone', {}, enemy([11, 10]))
      .roll(2, 12, 15)
      .act('A', 'fight:B')
      .answer('yes');
    expect([play.health('A'), play.health('B')]).toEqual([10, 23]);
    expect(play.endTurn().act('A', 'fight:B').decision.topic).toBe('act');
  });

  it('Drinking Horn of Healing gives 2 Health for each action', () => {
    const key = 'use:drinking-horn-of-healing';
    expect(holding('drinking-horn-of-healing', { health: 5 }).act('A', key).endTurn().act('A', key).health('A')).toBe(
      9,
    );
  });
});

describe('an item that serves once a game', () => {
  it('takes nothing from a spellcaster’s power once it is spent, and stays spent', () => {
    const items = [{ id: 'gloves-of-casting', used: 1 }, 'ring-of-power'];
    const play = holding('', { ...wizard('strength'), items }, {}, { asks: ['empower'] })
      .roll(9)
      .act('A', 'cast:strength:A');
    expect(play.decision).toMatchObject({ topic: 'empower-power', max: 1 });
    expect(
      play
        .answer(1)
        .answer(0)
        .figure('A')
        .gear.map(({ used }) => used),
    ).toEqual([1, 1]);
  });

  it('is not offered to roll again a die that has done all it can', () => {
    const topic = (...dice) =>
      holding('fate-stone', {}, enemy([10, 20], { is: 'archer' }))
        .roll(...dice)
        .act('B', 'shoot:bow:A').decision.topic;
    expect([topic(15, 14), topic(15, 15)]).toEqual(['boost', 'act']);
  });
});

describe('a Ring of Teleportation', () => {
  it('cannot land its wearer against an invisible enemy', () => {
    const refusal = (...marks) =>
      holding('ring-of-teleportation', {}, enemy([15, 10], { marks }))
        .activate('A')
        .refusal('use:ring-of-teleportation', [14, 10]);
    expect([refusal(), refusal('invisibility')]).toEqual([undefined, expect.stringMatching(/cannot enter/)]);
  });
});
