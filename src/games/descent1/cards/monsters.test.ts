import { describe, expect, it } from 'vitest';
import { attackArea, attackDice } from '../testing/probes';
import { monsterActs, monsterStrikes, tester } from '../testing/sparring';
import { table } from '../testing/table';
import { monsters } from './monsters';

// Size, attack and figures; then for each rank its speed, armor, wounds for 2 to 5 players, dice and abilities.
// biome-ignore format: a table, with one monster to three lines
const CARDS = {
  'Bane Spider': ['2x2 magic 6/3',
    '5 1 2,2,3,4 WG | poison 1',
    '5 2 3,3,4,5 WGK | poison 1, web 1'],
  'Beastman': ['1x1 melee 6/3',
    '4 2 2,2,3,4 RG | damage 1',
    '4 3 3,3,4,5 RGK | command 1, damage 2'],
  'Demon': ['2x2 magic 1/1',
    '3 4 9,9,10,11 WGYY | aura 1, fear 1, sorcery 2',
    '3 5 10,10,11,12 WGGYK | aura 1, fear 2, sorcery 3'],
  'Dragon': ['2x3 ranged 1/1',
    '4 3 9,9,10,11 UGYY | breath 1, burn 1, pierce 5',
    '4 4 10,10,11,12 UGGYK | breath 1, burn 1, fear 1, pierce 5'],
  'Giant': ['2x2 melee 1/1',
    '3 5 9,9,10,11 RGGY | reach 1, stun 1',
    '3 6 10,10,11,12 RGGYK | reach 1, stun 1, sweep 1'],
  'Hell Hound': ['1x2 ranged 4/2',
    '4 1 3,3,4,5 UY | breath 1, pierce 3',
    '4 2 4,4,5,6 UYK | aura 1, breath 1, pierce 4'],
  'Manticore': ['2x2 ranged 2/1',
    '4 2 5,5,6,7 UGY | pierce 2, quickShot 1',
    '4 3 6,6,7,8 UGYK | pierce 3, poison 1, quickShot 1'],
  'Naga': ['2x2 magic 2/1',
    '3 3 5,5,6,7 WGY | grapple 1, sorcery 1',
    '3 4 6,6,7,8 WGYK | command 1, grapple 1, sorcery 2'],
  'Ogre': ['2x2 melee 2/1',
    '3 4 5,5,6,7 RGG | knockback 1',
    '3 5 6,6,7,8 RGGK | knockback 1, undying 1'],
  'Razorwing': ['1x1 melee 4/2',
    '6 3 3,3,4,5 RY | fly 1',
    '8 4 4,4,5,6 RYK | fly 1, stun 1'],
  'Skeleton': ['1x1 ranged 6/3',
    '5 0 2,2,3,4 UG | pierce 1, range 1',
    '5 1 3,3,4,5 UGK | pierce 2, range 2, undying 1'],
  'Sorcerer': ['1x1 magic 4/2',
    '4 2 3,3,4,5 WY | sorcery 3',
    '4 3 4,4,5,6 WYK | sorcery 4, undying 1'],
  'Kobold': ['1x1 melee 8/4',
    '3 0 2,2,3,4 R | swarm 1',
    '3 1 3,3,4,5 RK | swarm 1, trickster 1'],
  'Ferrox': ['1x1 melee 4/2',
    '4 3 3,3,4,5 RG | bleed 1',
    '4 4 4,4,5,6 RGK | bleed 1, leech 1'],
  'Golem': ['2x2 melee 2/1',
    '3 5 6,6,7,8 RGG | ironskin 1',
    '3 6 7,7,8,9 RGGK | ironskin 1, unstoppable 1'],
  'Blood Ape': ['1x2 melee 4/2',
    '4 3 7,7,8,9 RG | leap 1',
    '4 5 8,8,9,10 RGK | berserk 1, leap 1'],
  'Chaos Beast': ['2x2 magic 2/1',
    '3 5 9,9,10,11 - | morph 4, sorcery 1',
    '3 6 10,10,11,12 K | blackCurse 1, morph 4, sorcery 2'],
  'Dark Priest': ['1x1 magic 4/2',
    '4 2 3,3,4,5 WKKK | darkPrayer 1',
    '4 3 4,4,5,6 WKKKKK | blackCurse 1, darkPrayer 1'],
  'Deep Elf': ['1x1 melee 2/1',
    '5 3 5,5,6,7 RGY | pierce 2, shadowcloak 1',
    '5 4 6,6,7,8 RGYK | frost 1, pierce 4, shadowcloak 1'],
  'Troll': ['2x2 melee 2/1',
    '3 4 7,7,8,9 RG | bash 1, reach 1',
    '3 6 8,8,9,10 RGG | bash 1, reach 1, sweep 1'],
  'Lava Beetle': ['1x1 ranged 4/2',
    '3 2 3,3,4,5 UG | blast 1',
    '3 3 4,4,5,6 UGK | blast 1, burn 1'],
  'Shade': ['1x1 magic 4/2',
    '4 1 3,3,4,5 WY | fly 1, ghost 1, pierce 2, stealth 1',
    '5 2 4,4,5,6 WYK | fly 1, ghost 1, pierce 4, stealth 1'],
  'Medusa': ['1x1 magic 2/1',
    '4 2 4,4,5,6 WGY | stun 1',
    '4 3 5,5,6,7 WGYK | quickShot 1, stun 1'],
  'Wendigo': ['2x2 melee 2/1',
    '5 2 4,4,5,6 RGY | reach 1, stealth 1, treadIce 1',
    '5 3 5,5,6,7 RGYK | reach 1, stealth 1, treadIce 1'],
  'Ice Wyrm': ['2x3 ranged 2/1',
    '4 3 9,9,10,11 UGGY | ghost 1, treadIce 1',
    '4 4 10,10,11,12 UGGYK | ghost 1, swallow 1, treadIce 1'],
};

const LETTERS = { red: 'R', blue: 'U', white: 'W', green: 'G', yellow: 'Y', black: 'K' };

function line({ speed, armor, wounds, dice, gives }) {
  const abilities = Object.entries(gives).map((entry) => entry.join(' '));
  return `${speed} ${armor} ${wounds} ${dice.map((die) => LETTERS[die]).join('') || '-'} | ${abilities.sort().join(', ')}`;
}

describe('the monster cards', () => {
  it('have the numbers of all 25 monsters', () => {
    const rows = monsters.map((card) => [
      card.name,
      [`${card.size} ${card.type} ${card.figures.join('/')}`, line(card.normal), line(card.master)],
    ]);
    expect(Object.fromEntries(rows)).toEqual(CARDS);
  });

  it.each([
    [1, 3],
    [2, 3],
    [3, 4],
    [4, 5],
  ])('give a Razorwing that faces %i heroes %i wounds', (heroes, wounds) => {
    const party = Object.fromEntries(
      Array.from('ABDE'.slice(0, heroes), (letter) => [letter, tester({ gives: { damage: 2 } })]),
    );
    const after = (taken) =>
      table('Am', { ...party, m: { monster: 'razorwing', wounds: taken } })
        .declare('battle', 'A')
        .attack('m')
        .monster('m')?.wounds;
    expect([after(wounds - 2), after(wounds - 1)]).toEqual([wounds - 1, undefined]);
  });

  it('give a Beastman +1 damage and its master +2, with no Pierce [TOI-beastman-revised]', () => {
    const wounds = (master, armor) =>
      monsterStrikes({ monster: 'beastman', master }, { gives: { armor } }).hero('A').wounds;
    // The master's own Command adds 1 more.
    expect([wounds(false, 0), wounds(false, 2), wounds(true, 0), wounds(true, 2)]).toEqual([5, 3, 7, 5]);
  });

  it('give a Skeleton Pierce 1 and its master Pierce 2 [TOI-skeleton-revised]', () => {
    const wounds = (master) =>
      monsterStrikes({ monster: 'skeleton', master }, { gives: { armor: 3 } }).hero('A').wounds;
    expect([wounds(false), wounds(true)]).toEqual([2, 3]);
  });

  it('let a master Dragon burn two heroes through their armor with one breath', () => {
    const knight = tester({ gives: { armor: 5 } });
    const play = attackArea(
      monsterActs('mmm1AB\nmmm...', { A: knight, B: knight, m: { monster: 'dragon', master: true } }),
      '1',
    );
    expect(attackDice(play)).toEqual(['blue', 'green', 'green', 'yellow', 'black']);
    for (const hero of play.state.heroes) expect(hero).toMatchObject({ wounds: 7, tokens: { burn: 1 } });
  });
});
