import { describe, expect, it } from 'vitest';
import { ATTACKERS, attacked, dummy, solo, weakling, woundsDealt } from '../../testing/duels';
import { trapped } from '../../testing/traps';

const friend = { hero: 'tester' };

describe('subterfuge skills', () => {
  it('Acrobat passes enemies and obstacles unharmed, but not blades', () => {
    const play = solo('Amr~ol1x', { skills: ['acrobat'] }, { m: dummy() }).declare('run');
    expect(['m', 'r', '~'].filter((letter) => play.keys.includes(`move:${play.at(letter)}`))).toEqual([]);
    expect([play.move('1').hero('A').wounds, play.turn.movement]).toEqual([0, 2]);
    expect(play.move('x').hero('A').wounds).toBe(2);
  });

  it('Alertness strikes an enemy as it steps up', () => {
    const play = solo('A..m', { skills: ['alertness'], equipped: ['sword'] }, { m: { monster: 'beastman' } })
      .endRound()
      .attack('m');
    expect([play.monster('m'), play.hero('A').wounds, play.hero('A').fatigue]).toEqual([undefined, 0, 2]);
  });

  it('Ambidextrous adds 1 to an off-hand bonus and to a shield', () => {
    const skills = ['ambidextrous'];
    expect([['sword'], ['sword', 'sword']].map((equipped) => woundsDealt({ skills, equipped }))).toEqual([4, 6]);
    expect(
      attacked({ skills, equipped: ['iron-shield'] })
        .answer('shield:iron-shield')
        .hero('A').wounds,
    ).toBe(3);
  });

  it('Appraiser keeps one of two treasures, and buries the other', () => {
    const play = solo('AC', { skills: ['appraiser'] })
      .draw({ copper: 'bane ripper' })
      .declare('run');
    play.answer(`chest:${play.at('C')}`).answer('card:ripper');
    expect([play.hero('A').equipped, play.state.decks.copper.at(-1)]).toEqual([['ripper'], ['bane']]);
  });

  it('Born to the Bow aims two-handed shots only', () => {
    const topic = (id) =>
      solo('Am', { skills: ['born-to-the-bow'], equipped: [id] }, { m: dummy() })
        .declare('battle')
        .attack('m').decision.topic;
    expect(['bow', 'crossbow', 'axe'].map(topic)).toEqual(['reroll', 'turn', 'turn']);
  });

  it('Burglar pays 1 for a chest or a door', () => {
    const play = solo('AC1.\n..1.', { skills: ['burglar'] }, {}, { doors: [{ at: '1', facing: 'east' }] }).declare(
      'run',
    );
    expect(
      play
        .answer(`chest:${play.at('C')}`)
        .move('1')
        .answer('door:door1').turn.movement,
    ).toBe(8 - 2 - 2);
  });

  it('Cautious slows the threat pool, and softens a trap', () => {
    const arrange = (state) => Object.assign(state.mode, { awake: true });
    expect(solo('AB', { skills: ['cautious'] }, { B: friend }, { arrange }).endRound().quest.threat).toBe(19);
    expect(trapped({ skills: ['cautious'] }).hero('A').wounds).toBe(2);
  });

  it('Crack Shot sights round a blocker, at the true range', () => {
    const shot = (skills) =>
      solo('A.r.m\n.....', { skills, equipped: ['bow'] }, { m: dummy() })
        .declare('battle')
        .attackOn('m');
    expect(shot([])).toBeUndefined();
    expect(shot(['crack-shot']).action.plan.distance).toBe(4);
  });

  it.each([
    ['eagle-eye', 'crossbow', 4, 4],
    ['eagle-eye', 'immolation', 4, 2],
    ['marksman', 'crossbow', 6, 2],
    ['marksman', 'immolation', 6, 2],
    ['inner-fire', 'crossbow', 5, 3],
    ['inner-fire', 'immolation', 5, 3],
    ['ranger', 'crossbow', 3, 3],
    ['ranger', 'sling', 3, 4],
    ['ranger', 'immolation', 3, 2],
  ])('%s with a %s just reaches %i spaces, for %i wounds past 2 armor', (id, weapon, reach, wounds) => {
    const at = (distance) =>
      woundsDealt({ skills: [id], equipped: [weapon] }, { distance, target: dummy({ armor: 2 }) });
    expect([at(reach), at(reach + 1)]).toEqual([wounds, 0]);
  });

  it('Lucky makes an enhancement both range and damage', () => {
    const archer = { skills: ['lucky'], equipped: ['crossbow'], training: { ranged: 1 } };
    expect(woundsDealt(archer, { distance: 4, faces: { black: 'enhancement' } })).toBe(5);
  });

  it.each([
    [{}, 25],
    [{ master: true }, 75],
    [{ master: true, name: 'Grix' }, 0],
  ])('Pickpocket takes from a monster with %j %i coins', (rank, coins) => {
    const play = solo('Am', { skills: ['pickpocket'], equipped: ['sword'] }, { m: { ...weakling, ...rank } })
      .declare('battle')
      .attack('m');
    expect([play.monster('m'), play.hero('A').coins]).toEqual([undefined, 300 + coins]);
  });

  it('Precision sees past one figure or obstacle, and not two', () => {
    const play = solo('Armn', { skills: ['precision'], equipped: ['bow'] }, { m: dummy(), n: dummy() }).declare(
      'battle',
    );
    expect([!!play.attackOn('m'), !!play.attackOn('n')]).toEqual([true, false]);
  });

  it('Rapid Fire shoots for as long as fatigue lasts, which Skilled prolongs', () => {
    const play = solo('Am', { skills: ['rapid-fire', 'skilled'], equipped: ['bow'] }, { m: ATTACKERS.ranged }).declare(
      'advance',
    );
    play.attack('m').attack('m').attack('m').attack('m');
    expect([play.monster('m').wounds, play.hero('A').fatigue, play.decision.topic]).toEqual([12, 0, 'turn']);
  });

  it("Swift adds 2 after armor's cap", () => {
    expect(solo('A', { skills: ['swift'], equipped: ['plate-mail'] }).declare('advance').turn.movement).toBe(5);
  });
});
