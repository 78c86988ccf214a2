import { describe, expect, it } from 'vitest';
import { doorstep, openDoor } from '../testing/quest';
import { table } from '../testing/table';
import { lootTable } from './loot';

const hero = { hero: 'tester' };
const TURNED = { copper: 4, silver: 5, gold: 8 };

/** Two heroes, one of them in town, take the loot of a roll of so many enhancements and surges. */
function loot(roll, stage = 'copper', more = '') {
  const [enhancements, surges] = roll.split('-').map(Number);
  const faces = Array.from({ length: 5 }, (_, die) =>
    die < enhancements ? 'enhancement' : die < enhancements + surges ? 'surge' : 'blank',
  );
  const arrange = (state) => {
    state.mode.turned = TURNED[stage];
    state.story.bands = { 1: { area: 0, deck: 'monster' } };
    // Only plain finds, so that nothing but the row itself pays out.
    state.decks[stage] = [['belt-of-strength', 'mana-weave', 'ring-of-quickness', 'archers-charm']];
  };
  const play = table('Am@', { A: hero, B: hero, m: { monster: 'skeleton', band: 1 } }, { arrange });
  play
    .declare('battle')
    .roll({ black: `${faces.join(' ')} ${more}`.trim() })
    .attack('m');
  while (play.decision.topic === 'pick-card') play.answer('card:power-potion');
  return play;
}

function gainsOf(play) {
  const { coins, equipped, tokens, feats } = play.hero('B');
  const potions = equipped.filter((id) => id.endsWith('-potion')).map((id) => id.replace('-potion', ''));
  const parts = [
    coins > 300 && coins - 300,
    ...equipped.filter((id) => !id.endsWith('-potion')).map(() => 'T'),
    ...potions,
  ];
  return [...parts, ...Object.entries(tokens).map(([name, count]) => `${count} ${name}`), feats > 0 && 'feat']
    .filter(Boolean)
    .join(' ');
}

const byStage = (roll) => Object.keys(TURNED).map((stage) => gainsOf(loot(roll, stage)));

describe('loot', () => {
  it('is rolled once, when the last monster of a card dies [DQ-loot-trigger]', () => {
    const heroes = { A: { hero: 'tester', equipped: ['crossbow'], gives: { range: 9, armor: 30 } } };
    const play = openDoor(doorstep({ heroes, monsters: [{ monster: 'skeleton', count: 2 }] }))
      .endRound()
      .declare('battle');
    const rolls = () => play.log.filter((line) => line.startsWith('Roll for loot')).length;
    const attackOne = () => play.answer(play.options.find(({ action }) => action.type === 'attack').key);
    attackOne();
    expect([play.state.monsters.length, rolls()]).toEqual([1, 0]);
    attackOne();
    expect([play.state.monsters.length, rolls()]).toEqual([0, 1]);
  });

  it('goes to each hero, and is nothing off the table [DQ-treasure-per-hero]', () => {
    expect(loot('3-2').state.heroes.map(({ coins }) => coins)).toEqual([350, 350]);
    expect(loot('0-0').log).toContain('Loot: You find nothing.');
  });

  it('has twenty results, with a treasure on about two rolls in five [DQ-treasure-table]', () => {
    const rows = Object.entries(lootTable('copper'));
    const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
    const chance = ([e, s]) =>
      (120 / (factorial(e) * factorial(s) * factorial(5 - e - s))) * 2 ** -e * 3 ** -s * 6 ** -(5 - e - s);
    const share = (has) =>
      rows
        .filter(([, effects]) => effects.some(has))
        .reduce((sum, [roll]) => sum + chance(roll.split('-').map(Number)), 0);
    expect(rows).toHaveLength(20);
    expect(share((effect) => effect.treasure)).toBeCloseTo(0.4, 1);
    expect(share((effect) => effect.harm)).toBeLessThan(0.2);
  });

  it.each([
    ['3-2', '50', '100', '150'],
    ['2-2', '100', '150', '200'],
    ['4-1', '50 healing', '50 healing', '50 healing'],
    ['2-1', '50 vitality', '50 vitality', '50 vitality'],
    ['4-0', '50 power', '50 power', '50 power'],
    ['3-0', '50 invisibility', '50 invisibility', '50 invisibility'],
    ['2-0', '150 1 poison', '200 1 poison', '250 2 poison'],
    ['0-4', 'invulnerability', 'invulnerability', 'invulnerability'],
  ])('pays coins and potions on %s [DQ-treasure-rows-coins]', (roll, ...gains) => {
    expect(byStage(roll)).toEqual(gains);
  });

  it.each([
    ['3-1', 'T', 'T', 'T'],
    ['2-3', '50 T', '100 T', '150 T'],
    ['1-3', '100 T', '150 T', '200 T'],
    ['1-4', 'T 1 curse', 'T 1 curse', 'T 1 curse'],
    ['1-2', 'T power', 'T power', 'T power'],
  ])('pays one treasure on %s [DQ-treasure-rows-single]', (roll, ...gains) => {
    expect(byStage(roll)).toEqual(gains);
  });

  it.each([
    ['1-1', 'T T', 'T T', 'T T'],
    ['0-2', 'T T 1 curse', 'T T 1 curse', 'T T 1 curse'],
    ['0-5', 'T T power feat', 'T T invisibility feat', 'T T invulnerability feat'],
    ['1-0', 'T T 1 curse feat', 'T T 1 curse feat', 'T T 2 curse feat'],
    ['0-1', '100 T T power', '150 T T power', '200 T T power'],
  ])('pays two treasures on %s [DQ-treasure-rows-double]', (roll, ...gains) => {
    expect(byStage(roll)).toEqual(gains);
  });

  it('holds two traps, which each hero escapes on a blank [DQ-treasure-traps]', () => {
    expect(loot('5-0', 'copper', 'blank surge').state.heroes.map(({ wounds }) => wounds)).toEqual([0, 2]);
    expect(loot('0-3', 'copper', 'enhancement blank').state.heroes.map(({ tokens }) => tokens)).toEqual([
      { stun: 1 },
      {},
    ]);
  });
});

describe('the treasure stage', () => {
  it.each([
    [1, 'copper'],
    [4, 'copper'],
    [5, 'silver'],
    [7, 'silver'],
    [8, 'gold'],
  ])(
    'after %i cards is %s, which the town sells with no chest opened [DQ-treasure-stage] [DQ-treasure-shop]',
    (turned, tier) => {
      const play = table('@', { A: { ...hero, coins: 750 } }, { arrange: (state) => (state.mode.turned = turned) });
      expect(
        play
          .declare('run')
          .answer('shop')
          .keys.filter((key) => key.startsWith('treasure:')),
      ).toEqual([`treasure:${tier}`]);
    },
  );

  it('sets what a chest holds: a treasure for each hero, and 2 conquest [DQ-treasure-chest]', () => {
    const play = table('AC', { A: hero, B: hero }, { arrange: (state) => (state.mode.turned = 5) });
    play
      .draw({ silver: 'serpent-blade shield-of-light' })
      .declare('run')
      .answer(`chest:${play.at('C')}`);
    expect([play.state.conquest, ...play.state.heroes.map(({ equipped }) => equipped)]).toEqual([
      7,
      ['serpent-blade'],
      ['shield-of-light'],
    ]);
  });
});
