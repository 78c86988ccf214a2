import { describe, expect, it } from 'vitest';
import { woundsOn } from '../../testing/probes';
import { dummy, monsterActs, monsterStrikes, nextRound, steered, tester } from '../../testing/sparring';

const gulper = (gives = {}) => dummy({ swallow: 1, ...gives });
/** Hero `A` is inside `m`, at the start of its turn. Unscripted, the stomach's dice are blank. */
const inside = (hero = {}, monster = gulper(), drawing = '@.mn', legend = { n: dummy() }) =>
  steered(drawing, { A: tester({ swallowedBy: 'm', ...hero }), m: monster, ...legend });
const fighting = (...setup) =>
  inside(...setup)
    .answer('begin')
    .declare('attack');

describe('Swallow', () => {
  it('may take a hero off the map after any damage before armor, which still applies [TOI-swallow-trigger]', () => {
    expect(monsterStrikes(gulper()).answer('swallow').hero('A')).toMatchObject({
      at: null,
      swallowedBy: 'm',
      wounds: 4,
    });
    expect(monsterStrikes(gulper()).answer('pass').hero('A').swallowedBy).toBeNull();
    expect(monsterStrikes(gulper(), { gives: { armor: 9 } }).decision.topic).toBe('swallow');
    expect(monsterStrikes(gulper({ damage: -4 })).decision.topic).toBe('monster');
  });

  it('reaches 3 spaces [TOI-swallow-trigger]', () => {
    const topic = (drawing) =>
      monsterActs(drawing, { A: tester(), m: { monster: 'skeleton', gives: { swallow: 1 } } }).attack('A').decision
        .topic;
    expect([topic('A..m'), topic('A...m')]).toEqual(['swallow', 'monster']);
  });

  it('holds one hero at a time [TOI-swallow-capacity]', () => {
    const play = monsterActs('AmB', { A: tester(), B: tester(), m: gulper({ quickShot: 1 }) })
      .attack('A')
      .answer('swallow')
      .attack('B');
    expect([play.decision.topic, play.hero('B').swallowedBy]).toEqual(['monster', null]);
  });

  it('rolls a die for each wound left, and wounds through armor for each that is not blank [TOI-swallow-digest]', () => {
    const play = inside({ wounds: 8, gives: { armor: 5 } })
      .roll({ black: 'surge blank enhancement blank surge' })
      .answer('begin');
    expect([play.hero('A').wounds, play.unrolled]).toEqual([10, ['surge']]);
  });

  it('bars the full actions and their skills, but not an order [TOI-swallow-skills]', () => {
    const play = inside({ skills: ['knight'] }).answer('begin');
    expect(play.keys.filter((key) => key.startsWith('declare'))).toEqual(['declare:attack']);
    expect(play.declare('attack').keys.filter((key) => key.includes('knight'))).toEqual([]);
    expect(play.answer('order:aim').hero('A').order).toBe('aim');
  });

  it('allows one attack a turn, on the swallower alone, through its armor [TOI-swallow-attack]', () => {
    const play = fighting({ gives: { sweep: 1 } }, gulper({ armor: 9, ghost: 1 }));
    expect(play.keys.filter((key) => key.startsWith('attack'))).toEqual(['attack:unarmed:m']);
    expect([woundsOn(play.attack('m'), 'mn'), play.attackOn('m')]).toEqual([[2, 0], undefined]);
  });

  it("allows one hand's weapon or none, with no off-hand bonus [TOI-swallow-hands]", () => {
    expect(fighting({ equipped: ['axe'] }).keys.filter((key) => key.startsWith('attack'))).toEqual([
      'attack:unarmed:m',
    ]);
    expect(woundsOn(fighting({ equipped: ['sword', 'sword'] }).attack('m', 'sword'), 'm')).toEqual([4]);
  });

  it('allows neither surges nor fatigue [TOI-swallow-no-boosts]', () => {
    const legend = { A: tester({ swallowedBy: 'm', equipped: ['sword', 'healing-potion'] }), m: gulper() };
    const play = steered('@.m', legend, { asks: ['fatigue', 'spend'] })
      .answer('begin')
      .declare('attack');
    expect(play.keys).not.toContain('drink:healing-potion');
    play.roll({ red: '1/3~', green: '0/2~' }).attack('m');
    expect([play.decision.topic, play.monster('m').wounds]).toEqual(['turn', 5]);
  });

  it("lets the hero out only by the swallower's death, onto a space that it stood on [TOI-swallow-release]", () => {
    const play = fighting({}, { monster: 'hell-hound', gives: { swallow: 1 }, wounds: 1 }, '@mm.', {});
    expect(play.keys.filter((key) => /^(move|to-town|from-town|shop)/.test(key))).toEqual([]);
    const spaces = [play.at('m'), play.at('m') + 1];
    expect(play.attack('m').keys).toEqual(spaces.map((cell) => `cell:${cell}`));
    expect(play.answer(`cell:${spaces[1]}`).hero('A')).toMatchObject({ at: spaces[1], swallowedBy: null });
  });

  it('sends a hero who dies inside to town, at the usual cost [TOI-swallow-death]', () => {
    const play = inside({ wounds: 11 }).roll({ black: 'surge' }).answer('begin');
    expect(play.hero('A')).toMatchObject({ at: null, swallowedBy: null, wounds: 0, coins: 150 });
    expect(play.state.conquest).toBe(3);
    expect(nextRound(play).declare('run').keys).toContain('shop');
  });
});
