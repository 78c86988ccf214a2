import { describe, expect, it } from 'vitest';
import { CONQUEST, darkTurn, follow, THREAT, threatOf, versus } from '../../testing/plots';
import { dummy, tester } from '../../testing/sparring';

const m = dummy();

function opening(hero = {}, { tier = 'copper', legend = {} } = {}) {
  const arrange = ({ markers }) => Object.assign(markers[0].chest, { tier });
  const play = versus('AC', { A: tester(hero), ...legend }, { hand: ['dark-relic'] }, { arrange });
  return play.declare('run', 'A').answer(`chest:${play.at('C')}`);
}
const dealt = (relic, hero) => opening(hero).roll({ black: 'surge' }).answer(`play:dark-relic:${relic}`);
const struck = (hero, deal) =>
  darkTurn('Am', { A: tester(hero), m }, deal)
    .answer('activate:m')
    .attack('A');
const holding = (relic, more = {}) => versus('AmB', { A: tester({ equipped: [relic], ...more }), m });

describe('the Dark Relic card', () => {
  it('replaces a treasure, unless the hero rolls a blank [RTL-dark-relic-swap]', () => {
    const play = dealt('leaden-crown');
    expect([play.hero('A').equipped, play.hero('A').pack, play.view().deckSizes.copper]).toEqual([
      ['leaden-crown'],
      [],
      44,
    ]);
    const saved = follow(opening().answer('play:dark-relic:leaden-crown'), 'receive');
    expect([saved.hero('A').equipped.includes('leaden-crown'), saved.view().deckSizes.copper]).toEqual([false, 43]);
  });

  it("costs 4, 8 or 12, and the relic's own threat [RTL-dark-relic-cost]", () => {
    const paid = (tier) => THREAT - threatOf(opening({}, { tier }).answer('play:dark-relic:glass-heart'));
    expect(['copper', 'silver', 'gold'].map(paid)).toEqual([4 + 5, 8 + 5, 12 + 5]);
  });

  it('deals no relic that is held already or could never be worn, and none to town [D1-town-safe]', () => {
    const play = opening(
      { hero: 'nanok-of-the-blade', equipped: ['thirsting-blade', 'leaden-crown'] },
      { legend: { B: tester() } },
    );
    expect(play.keys.filter((key) => key.startsWith('play:'))).toEqual([
      'play:dark-relic:informer-ring',
      'play:dark-relic:glass-heart',
    ]);
    expect(follow(play.answer('pass'), 'receive').decision.topic).toBe('turn');
  });
});

describe('a dark relic', () => {
  it('is equipped at once, at the cost of what is in its way, even with a full pack [RTL-dark-relic-bound]', () => {
    expect(dealt('traitor-shield', { equipped: ['axe'] }).hero('A')).toMatchObject({
      equipped: ['traitor-shield'],
      pack: ['axe'],
    });
    const play = dealt('thirsting-blade', { equipped: ['sword', 'iron-shield'], pack: ['bow', 'sling', 'dagger'] });
    expect(play.answer('card:bow').answer('card:sling').hero('A')).toMatchObject({
      equipped: ['thirsting-blade'],
      pack: ['dagger', 'sword', 'iron-shield'],
    });
  });

  it('is never packed, dropped, given or displaced [RTL-dark-relic-bound]', () => {
    const play = versus('AB', { A: tester({ equipped: ['thirsting-blade'], pack: ['sword'] }), B: tester() }).declare(
      'run',
      'A',
    );
    expect(play.keys.filter((key) => key.includes('thirsting-blade'))).toEqual([]);
    expect([play.barred('drop:thirsting-blade'), play.barred('equip:sword')]).toEqual([
      'A dark relic cannot be parted with.',
      'Not enough hands.',
    ]);
  });

  it('is discarded when its hero dies [RTL-dark-relic-death]', () => {
    expect(struck({ equipped: ['informer-ring', 'sword', 'leaden-crown'], wounds: 11 }).hero('A').equipped).toEqual([
      'sword',
    ]);
  });

  it('can be destroyed like any item, though a relic cannot [TOI-dark-relic-destructible] [TOI-relic-indestructible]', () => {
    const crushed = struck({ equipped: ['leaden-crown'] }, { hand: ['crushing-blow'] }).answer(
      'play:crushing-blow:leaden-crown',
    );
    const frozen = (weapon) =>
      holding(weapon, { tokens: { frost: 1 } })
        .declare('battle')
        .attack('m')
        .hero('A').equipped;
    expect([crushed.hero('A').equipped, frozen('thirsting-blade'), frozen('blade-of-light')]).toEqual([
      [],
      [],
      ['blade-of-light'],
    ]);
  });

  it('is suggested as the relic that takes most from the hero', () => {
    const suggestedFor = (equipped) => opening({ equipped }).decision.suggested;
    expect(suggestedFor(['frost-axe'])).toBe('play:dark-relic:traitor-shield');
    expect(suggestedFor(['sword'])).not.toBe('play:dark-relic:traitor-shield');
  });

  it('is lifted by Remove Curse, which is used up', () => {
    const play = holding('', { equipped: ['thirsting-blade', 'remove-curse', 'leaden-crown'] }).answer('begin');
    expect(play.answer('use:remove-curse:leaden-crown').hero('A').equipped).toEqual(['thirsting-blade']);
  });

  it('makes room for Remove Curse, and nothing else, when every slot holds one', () => {
    const hero = { equipped: ['leaden-crown', 'informer-ring'], pack: ['remove-curse', 'ring-of-protection'] };
    const play = holding('', hero).answer('begin').answer('equip:remove-curse');
    expect(play.barred('equip:ring-of-protection')).toBe('No slot is free for it.');
    expect(play.answer('use:remove-curse:leaden-crown').hero('A').equipped).toEqual(['informer-ring']);
  });
});

describe('the dark relics', () => {
  it('Leaden Crown gives 1 armor for 2 speed', () => {
    expect([
      struck({ equipped: ['leaden-crown'] }).hero('A').wounds,
      holding('leaden-crown').declare('advance').turn.movement,
    ]).toEqual([3, 2]);
  });

  it('Informer Ring gives 1 range, and the overlord 2 threat a turn', () => {
    const play = versus('A....m', { A: tester({ equipped: ['bow', 'informer-ring'] }), m })
      .declare('battle')
      .attack('m');
    expect([play.monster('m').wounds, threatOf(play.endRound())]).toEqual([3, THREAT + 1 + 2]);
  });

  it('Glass Heart trades 3 wounds for 1 fatigue, never kills by itself, and makes a death dearer', () => {
    const play = dealt('glass-heart', { wounds: 11 });
    expect([play.hero('A').wounds, play.scene.rank(play.hero('A'), 'maxFatigue')]).toEqual([8, 5]);
    const dead = struck({ equipped: ['glass-heart'], wounds: 5 });
    expect([dead.state.conquest, dead.hero('A').fatigue]).toEqual([CONQUEST - 3, 4]);
  });

  it('Mourning Shroud gives 1 armor, and forbids potions', () => {
    const equipped = ['mourning-shroud', 'healing-potion'];
    expect(struck({ equipped }).hero('A').wounds).toBe(3);
    expect(holding('', { equipped }).declare('run').barred('drink:healing-potion')).toBe('The shroud forbids it.');
  });

  it('Thirsting Blade wounds its bearer after an attack that kills nothing', () => {
    const after = (wounds) =>
      versus('Am', { A: tester({ equipped: ['thirsting-blade'] }), m: dummy({}, { wounds }) })
        .declare('battle')
        .attack('m')
        .hero('A').wounds;
    expect([after(0), after(21)]).toEqual([1, 0]);
  });

  it('Traitor Shield cancels 1 wound for 3 threat', () => {
    const play = struck({ equipped: ['traitor-shield'] }).answer('shield:traitor-shield');
    expect([play.hero('A').wounds, threatOf(play)]).toEqual([3, THREAT + 1 + 3]);
  });
});
