import { describe, expect, it } from 'vitest';
import { cards } from '../../cards';
import { equip } from '../../rules/spawn';
import { FINDS, LOOT } from '../tables';
import { items, veteran } from '../testing/bands';
import { ended, figureOf, knowing } from '../testing/camp';

const red = (play) => play.state.bands.red;
const ids = (list) => list.map(({ id }) => id);
const captain = (more) => [
  'captain',
  { gains: { fight: 1 }, effects: ['brace', 'dodge'], items: items('hand-weapon'), ...more },
];
const finding = (...dice) => red(ended(veteran(), { tally: { secured: 1 }, dice }));

describe('the aftermath', () => {
  it('goes through survival, experience, treasure and then spending, with all seats spending at once [FGC-postgame-order]', () => {
    const play = ended(veteran({}, 'thug'), {
      fell: ['m2'],
      tally: { secured: 1, experience: { Spells: 130 } },
      dice: [12, 1, 7],
    });
    const mine = play.log.filter((line) => /recovery|130|Found by/.test(line));
    expect(mine).toEqual([
      expect.stringContaining('full recovery'),
      expect.stringContaining('130 experience, and has 1 level'),
      'Found by The Testers: 70gc.',
    ]);
    expect(play.open).toMatchObject([
      { seat: 'red', topic: 'spending', sideBySide: true, suggested: 'improve:health' },
      { seat: 'blue' },
    ]);
    play.answer('done', undefined, 'blue').answer('improve:health').answer('hire:archer');
    expect(red(play)).toMatchObject({
      level: 1,
      gold: 20,
      members: [{ gains: { health: 1 } }, {}, { profile: 'archer' }],
    });
    expect(play.answer('done').state.outcome).not.toBeNull();
  });

  it('lets each stat improve again after the next game [FGC-level-limits]', () => {
    expect(ended(veteran({ experience: 100, improved: ['health'] })).keys).toContain('improve:health');
  });
});

describe('treasure', () => {
  it('rolls gold, potions, scrolls, arms, items and grimoires [FGC-treasure-table]', () => {
    expect([1, 2, 3].map((die) => finding(die, 4).gold)).toEqual([40, 80, 100]);
    expect(finding(4, 4, 5, 20)).toMatchObject({
      gold: 30,
      vault: items('potion-of-healing potion-of-strength elixir-of-life'),
    });
    expect(finding(7)).toMatchObject({ gold: 50, vault: [{ id: 'scroll', spell: 'crumble' }, { id: 'scroll' }] });
    expect(finding(9, 16)).toMatchObject({ gold: 40, vault: items('ring-of-protection') });
    expect(finding(12, 5)).toMatchObject({ gold: 60, vault: [{ id: 'orb-of-power', charges: 8 }] });
    expect(finding(10, 6).vault).toEqual([{ id: 'staff-of-casting', spell: 'crumble' }]);
    expect(finding(20)).toMatchObject({ gold: 200, vault: [{ id: 'grimoire', spell: 'crumble' }] });
  });

  it('has twenty rows in each table, each naming a card', () => {
    for (const rows of [FINDS, ...Object.values(LOOT)]) expect(rows).toHaveLength(20);
    expect(
      Object.values(LOOT)
        .flat()
        .filter((id) => !cards.gear[id]),
    ).toEqual([]);
  });

  it('rolls one find again, and keeps either result [FG-sphere-reroll]', () => {
    const rerolled = () => ended(veteran(), { tally: { secured: 2, rerolls: 1 }, dice: [20, 1, 13, 5] });
    expect(rerolled().decision.suggested).toBe('1');
    expect(red(rerolled().answer('1').answer('13')).gold).toBe(220);
    expect(red(rerolled().answer('1').answer('1')).gold).toBe(250);
    expect(ended(veteran(), { tally: { rerolls: 1 } }).decision.topic).toBe('spending');
  });
});

describe('captains', () => {
  it('earns for playing, standing and kills [FGC-captain-advancement]', () => {
    const arrange = (battle) => (figureOf(battle, 'm2').kills = ['soldier', 'creature', 'apprentice']);
    expect(red(ended(veteran({}, captain()), { arrange })).members[1].experience).toBe(60);
    expect(red(ended(veteran({}, captain()), { fell: ['m2'], dice: [20] })).members[1].experience).toBe(10);
  });

  it('takes a tenth of the gold found, but not of bounties [FGC-captain-share]', () => {
    expect(red(ended(veteran({}, captain()), { tally: { secured: 1, gold: 20 }, dice: [20] })).gold).toBe(200);
    expect(red(ended(veteran({}, captain({ absent: true })), { tally: { secured: 1 }, dice: [20] })).gold).toBe(200);
  });

  it('keeps what he found in the crypt and its experience, and nobody else gains [FG-crypt-keep-treasure]', () => {
    const play = ended(veteran({ base: 'laboratory' }, captain(), ['thug', { absent: true }]), {
      tally: { experience: { Escaping: 10, 'Doors opened': 15 } },
      arrange(battle) {
        const hero = figureOf(battle, 'm2');
        Object.assign(battle.field, { battle: 'alone-in-the-crypt', gone: [hero], order: ['red'] });
        hero.gear = [];
        equip(battle, hero, { id: 'hand-weapon-fight-1' }, true);
        equip(battle, hero, { id: 'fate-stone' });
      },
    });
    expect(red(play)).toMatchObject({
      experience: 0,
      members: [{}, { experience: 25, items: items('hand-weapon fate-stone') }, { absent: true }],
    });
  });
});

describe('bases', () => {
  it('earns 20 experience in a Laboratory and 10gc in a Brewery [FGC-base-choice]', () => {
    expect(red(ended(veteran({ base: 'laboratory' })))).toMatchObject({ experience: 20, gold: 0 });
    expect(red(ended(veteran({ base: 'brewery' })))).toMatchObject({ experience: 0, gold: 10 });
  });

  it('turns up a scroll on 17-19 and a grimoire on 20 in a Library [FGC-base-choice]', () => {
    expect([16, 17, 19, 20].map((die) => ids(red(ended(veteran({ base: 'library' }), { dice: [die] })).vault))).toEqual(
      [[], ['scroll'], ['scroll'], ['grimoire']],
    );
  });

  it('may force a vault in a Treasury [FGC-base-choice]', () => {
    const forced = (...dice) => ended(veteran({ base: 'treasury' }, 'thug'), { dice }).answer('yes');
    expect([forced(18), forced(19), forced(20, 1, 3)].map((play) => red(play).gold)).toEqual([18, 100, 30]);
    expect(red(forced(1).answer('m2')).members[1].absent).toBe(true);
    expect(ended(veteran({ base: 'treasury' }), { dice: [1] }).answer('no').unrolled).toEqual([1]);
  });
});

describe('spells after a game', () => {
  it('gives each spellcaster one try, the apprentice at -2, with no empowering [FGC-out-of-game-spells] [FGC-apprentice-profile]', () => {
    const play = ended(knowing('write-scroll', veteran({}, 'apprentice')), { dice: [15, 17, 20] });
    expect(play.log.filter((line) => line.includes('fails to cast Write Scroll'))).toHaveLength(2);
    expect([play.unrolled, play.decision.topic, red(play).vault]).toEqual([[20], 'spending', []]);
  });

  it('Write Scroll writes a known spell, at +1 in a Scriptorium', () => {
    const band = knowing('write-scroll', veteran({ base: 'inn', resources: ['scriptorium'] }));
    expect(red(ended(band, { dice: [15] }).answer('heal')).vault).toEqual([{ id: 'scroll', spell: 'heal' }]);
  });

  it('Create Grimoire needs its own roll and then the spell’s', () => {
    const vault = (...dice) => red(ended(knowing('create-grimoire'), { dice }).answer('wall')).vault;
    expect([vault(16, 10), vault(16, 9)]).toEqual([[{ id: 'grimoire', spell: 'wall' }], []]);
  });

  it('Absorb Knowledge gives 50 experience to a wizard who stayed up', () => {
    const gained = (ending) =>
      red(ended(knowing('absorb-knowledge', veteran({}, 'apprentice')), ending)).experience - 100;
    expect([gained({ dice: [12, 20] }), gained({ dice: [11, 20] }), gained({ fell: ['m1'], dice: [20, 20] })]).toEqual([
      50, 0, 0,
    ]);
  });

  it('Miraculous Cure clears every instance of one injury, at +1 in a Temple', () => {
    const band = knowing('miraculous-cure', veteran({ base: 'temple' }));
    band.members[0].effects = ['crushed-arm', 'lost-toes', 'crushed-arm'];
    expect(red(ended(band, { dice: [15] }).answer('m1:crushed-arm')).members[0].effects).toEqual(['lost-toes']);
  });

  it('Restore Life brings back one who died in this game', () => {
    const band = knowing('restore-life', veteran({ base: 'temple', level: 3, experience: 300 }, 'thug', 'knight'));
    band.spells['restore-life'] = 3;
    const play = ended(band, { fell: ['m2', 'm3'], dice: [1, 1, 20] });
    expect(ids(red(play.answer(play.decision.suggested)).members)).toEqual(['m1', 'm3']);
  });

  it('the Elixir of Life does the same without a roll, even for the wizard', () => {
    const band = red(ended(veteran({ vault: items('elixir-of-life') }), { fell: ['m1'], dice: [1] }).answer('m1'));
    expect([band.lost, band.vault]).toEqual([undefined, []]);
  });

  it('Embed Enchantment keeps an enchantment that was in force, at +1 in a Workshop', () => {
    const band = knowing('embed-enchantment', veteran({ base: 'inn', resources: ['enchanters-workshop'] }, 'archer'));
    const play = ended(band, {
      dice: [13],
      arrange: (battle) => figureOf(battle, 'm2').marks.push({ id: 'enchant-weapon', ref: 'bow' }),
    });
    expect(red(play).members[1].items).toEqual(items('bow-shoot-1'));
  });

  it('Embed Enchantment can follow a fresh Enchant Weapon', () => {
    const gear = (...dice) => red(ended(knowing('embed-enchantment enchant-weapon'), { dice })).members[0].items;
    expect([gear(10, 14), gear(9, 20), gear(10, 13)]).toEqual([items('staff-fight-1'), items('staff'), items('staff')]);
  });
});
