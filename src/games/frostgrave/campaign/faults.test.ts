import { describe, expect, it } from 'vitest';
import { cards } from '../cards';
import { SCHOOLS } from '../model/warband';
import { CORE_ONLY, EVERYTHING, enlist, wizardOf } from './band';
import { faultsIn } from './faults';
import { costOf } from './prices';
import { slotsOf, statsOf } from './profile';
import { castingNumber, schoolsThatAre } from './schools';
import { fresh, items, veteran } from './testing/bands';

const faults = (band, switches = EVERYTHING) => faultsIn(cards, band, switches);
const saying = (...words) => words.map((some) => expect.stringContaining(some));
const carrying = (profile, ids, more = {}) =>
  faults(veteran({ base: 'inn', resources: ['stable'] }, [profile, { items: items(ids), ...more }]));
const line = (stats) => Object.values(stats).join(' ');
const CAPTAIN = { gains: { fight: 1 }, effects: ['brace', 'dodge'] };

describe('the wizard and the apprentice', () => {
  it('starts a free wizard at level 0 with 500gc and five slots [FGC-wizard-start]', () => {
    const band = fresh();
    expect(band).toMatchObject({ gold: 500, level: 0 });
    expect([costOf(cards, band), slotsOf(cards, wizardOf(band)), faults(band)]).toEqual([0, 5, []]);
    expect(line(statsOf(cards, band, wizardOf(band)))).toBe('6 2 0 10 4 14');
    for (let count = 0; count < 6; count++) enlist(band, 'knight');
    expect(faults(band)).toEqual(saying('500gc to spend, and this one costs 600gc'));
  });

  it('wants three own spells, one of each aligned school and two of different neutral ones [FGC-starting-spells]', () => {
    const swapped = (from, to) => {
      const band = fresh();
      band.spells = Object.fromEntries(Object.keys(band.spells).map((id) => [id === from ? to : id, 0]));
      return faults(band);
    };
    expect(swapped('wall', 'call-storm')).toEqual([]);
    expect(swapped('wall', 'slow')).toEqual(saying('own school, Elementalist, not 2', 'Chronomancer, not 2'));
    expect(swapped('bone-dart', 'shield')).toEqual(saying('2 different neutral schools, not 1', 'Thaumaturge, not 2'));
    expect(swapped('bone-dart', 'glow')).toEqual(saying('neutral schools, not 1', 'opposed school, Illusionist'));
  });

  it('adds 0, 2, 4 or 6 to a casting number, less what levels took off [FGC-casting-number]', () => {
    const band = veteran();
    expect(['wall', 'fleet-feet', 'curse', 'glow'].map((id) => castingNumber(cards, band, id))).toEqual([
      10, 12, 14, 16,
    ]);
    band.spells.wall = 3;
    expect(castingNumber(cards, band, 'wall')).toBe(7);
    for (const school of SCHOOLS)
      for (const kind of ['aligned', 'opposed'])
        for (const other of schoolsThatAre(school, kind)) expect(schoolsThatAre(other, kind)).toContain(school);
  });

  it('derives the apprentice from real stats, whatever the wizard carries or suffers [FGC-apprentice-profile] [FGC-split-stats]', () => {
    const band = veteran({ experience: 300, level: 3 }, 'apprentice');
    const [wizard, apprentice] = band.members;
    expect([line(statsOf(cards, band, apprentice)), slotsOf(cards, apprentice), costOf(cards, band)]).toEqual([
      '6 0 -2 10 2 10',
      4,
      200,
    ]);
    Object.assign(wizard, { gains: { fight: 3 }, items: items('hand-weapon-fight-2'), effects: ['crushed-arm'] });
    expect([statsOf(cards, band, wizard).fight, statsOf(cards, band, apprentice).fight, faults(band)]).toEqual([
      5,
      3,
      [],
    ]);
  });

  it('gives a spellcaster one weapon free, charges 5gc for others, and allows no armour [FGC-caster-gear]', () => {
    const band = fresh();
    wizardOf(band).items = items('hand-weapon dagger two-handed-weapon bow crossbow');
    expect(costOf(cards, band)).toBe(20);
    expect(carrying('apprentice', 'staff dagger dagger bow crossbow')).toEqual(saying('only 4 item slots'));
    for (const id of ['leather-armour', 'shield', 'mail-armour-1'])
      expect(carrying('apprentice', id)).toEqual(saying('no armour or shield'));
    expect(carrying('apprentice', 'ring-of-protection')).toEqual([]);
  });

  it('holds a file to the caps, and to the levels that were earned [FGC-level-limits]', () => {
    const band = veteran({ experience: 900, level: 10 });
    wizardOf(band).gains = { fight: 4, move: 1 };
    band.spells.wall = 6;
    expect(faults(band)).toEqual(
      saying(
        'Wall cannot go below 5',
        'too little for level 10',
        'take 11 levels',
        'cannot improve Move',
        'Fight 6, over the cap of 5',
      ),
    );
  });
});

describe('soldiers', () => {
  it('has room for eight of any kind, and one apprentice [FGC-warband-size]', () => {
    const knights = Array(8).fill('knight');
    expect(faults(veteran({}, 'apprentice', ...knights))).toEqual([]);
    expect(faults(veteran({}, 'apprentice', 'apprentice', 'thug', ...knights))).toEqual(
      saying('at most 1 apprentice', 'room for 8 soldiers, not 9'),
    );
  });

  it('makes room for one more in an Inn, and for one hound in a Kennel [FGC-base-choice] [FGC-base-resources]', () => {
    const nine = Array(9).fill('thug');
    expect(faults(veteran({ base: 'inn' }, ...nine))).toEqual([]);
    expect(faults(veteran({ base: 'inn', resources: ['kennel'] }, ...nine, 'war-hound'))).toEqual([]);
    expect(faults(veteran({ base: 'inn', resources: ['kennel'] }, ...nine, 'thug'))).toEqual(saying('not 10'));
  });

  it('gives a soldier one slot, and magic arms only of the kinds that he has [FGC-soldier-gear]', () => {
    expect(carrying('archer', 'bow-shoot-1')).toEqual([]);
    expect(carrying('archer', 'bow-shoot-1 fate-stone')).toEqual(saying('only 1 item slot'));
    expect(carrying('thug', 'bow-shoot-1')).toEqual(saying('of a kind in the standard gear'));
    expect(carrying('thug', 'shield')).toEqual(saying('no plain weapon or armour'));
    expect(carrying('war-hound', 'fate-stone')).toEqual(saying('no item slots'));
  });

  it('keeps a captain to one gift, two tricks and five slots, in a soldier’s place [FGC-captain-profile] [FGC-captain-gear]', () => {
    const band = fresh([
      'captain',
      { ...CAPTAIN, gains: { health: 2 }, items: items('hand-weapon leather-armour shield bow') },
    ]);
    expect([line(statsOf(cards, band, band.members[1])), costOf(cards, band), faults(band)]).toEqual([
      '6 2 1 10 3 14',
      110,
      [],
    ]);
    expect(carrying('captain', 'hand-weapon leather-armour shield bow dagger staff', CAPTAIN)).toEqual(
      saying('only 5 item slots'),
    );
    expect(carrying('captain', 'hand-weapon', { gains: { fight: 1, shoot: 1 }, effects: ['brace'] })).toEqual(
      saying('must have one of', '2 tricks, not 1'),
    );
    expect(faults(veteran({}, ['captain', CAPTAIN], ['captain', CAPTAIN], ...Array(7).fill('thug')))).toEqual(
      saying('at most 1 captain', 'not 9'),
    );
  });
});

describe('black powder', () => {
  it.each([
    ['musketeer', '[FG-musketeer] [FG-powder-horn]', 60, '6 2 2 11 1 10', ['musket']],
    ['coachman', '[FG-coachman]', 60, '6 2 2 11 1 10', ['blunderbuss']],
    ['duellist', '[FG-duellist]', 100, '6 3 2 11 2 12', ['pistol', 'pistol']],
  ])('hires a %s only under its switch, with a slot that no horn fills %s', (profile, _, price, stats, guns) => {
    const band = fresh(profile);
    expect([costOf(cards, band), line(statsOf(cards, band, band.members[1]))]).toEqual([price, stats]);
    expect(cards.profiles[profile].gear).toEqual([...guns, 'hand-weapon', 'leather-armour']);
    expect(faults(band, CORE_ONLY)).toEqual(saying('black powder'));
    expect(carrying(profile, 'fate-stone')).toEqual([]);
  });

  it('allows as many pistols as there are slots [FG-pistol-stats]', () => {
    expect(cards.gear.pistol).toMatchObject({ price: 50, missile: { range: 10 } });
    expect(carrying('apprentice', 'pistol pistol pistol pistol')).toEqual([]);
    expect(carrying('knight', 'pistol')).toEqual([]);
  });

  it('allows one musket, and no shield with it or a blunderbuss [FG-musket-stats] [FG-blunderbuss-stats]', () => {
    expect([cards.gear.musket, cards.gear.blunderbuss]).toMatchObject([
      { price: 100, missile: { range: 24 } },
      { price: 100, missile: { range: 14 } },
    ]);
    expect(carrying('apprentice', 'musket musket')).toEqual(saying('only one musket'));
    expect(carrying('musketeer', 'musket')).toEqual(saying('only one musket'));
    expect(carrying('knight', 'blunderbuss')).toEqual(saying('cannot carry a shield'));
    expect(carrying('captain', 'musket shield', CAPTAIN)).toEqual(saying('cannot carry a shield'));
  });

  it('takes each upgrade once, and only where it fits [FG-upgrade-limits]', () => {
    const vault = [
      { id: 'musket', upgrades: ['axe-gun'] },
      { id: 'pistol', upgrades: ['silver-bullets', 'silver-bullets'] },
    ];
    expect(faults(veteran({ vault }))).toEqual(saying('Axe-gun does not fit Musket', 'Silver bullets only once'));
  });
});

describe('horses, orders and quivers', () => {
  it('keeps one horse, in a Stable and outside the limit [FG-stable] [FG-horse-purchase]', () => {
    const stabled = { base: 'tower', resources: ['stable'] };
    expect(faults(veteran({ ...stabled, vault: items('horse') }, ...Array(8).fill('thug')))).toEqual([]);
    expect(faults(veteran({ vault: items('horse') }))).toEqual(saying('needs a Stable'));
    expect(faults(veteran({ ...stabled, vault: items('horse horse') }))).toEqual(saying('at most 1 horse'));
  });

  it('fills a slot with the horse, and seats no animal or construct [FG-horse-slot] [FG-horse-riders]', () => {
    expect(carrying('thug', 'horse')).toEqual([]);
    expect(carrying('thug', 'horse fate-stone')).toEqual(saying('only 1 item slot'));
    for (const profile of ['war-hound', 'small-construct'])
      expect(carrying(profile, 'horse')[0]).toContain('cannot ride');
  });

  it('gives a knight or templar one order, which replaces one stat [FG-order-choice]', () => {
    const band = fresh(['knight', { effects: ['order-of-the-sun'] }], ['templar', { effects: ['order-of-fire'] }]);
    expect(band.members.slice(1).map((member) => line(statsOf(cards, band, member)))).toEqual([
      '5 3 0 13 1 12',
      '5 4 0 12 1 11',
    ]);
    expect(carrying('thug', '', { effects: ['order-of-fire'] })).toEqual(saying('only a knight or templar'));
    expect(carrying('knight', '', { effects: ['order-of-fire', 'order-of-the-sun'] })).toEqual(
      saying('only one order'),
    );
  });

  it('holds a warband to one order only when that is switched on [FG-order-one-per-warband]', () => {
    const band = fresh(['knight', { effects: ['order-of-the-sun'] }], ['templar', { effects: ['order-of-fire'] }]);
    expect(faults(band)).toEqual([]);
    expect(faults(band, { ...EVERYTHING, oneOrder: true })).toEqual(saying('one knightly order, not 2'));
  });

  it('gives the Lance two slots, of which one may raise Armour [FG-order-lance]', () => {
    const lance = { effects: ['order-of-the-lance'] };
    expect(carrying('knight', 'shield-1 fate-stone', lance)).toEqual([]);
    expect(carrying('knight', 'shield-1 ring-of-protection', lance)).toEqual(
      saying('only one item that raises Armour'),
    );
  });

  it('holds ten arrows in a quiver', () => {
    const quiver = (count) =>
      faults(veteran({ vault: [{ id: 'quiver-of-the-huntress', arrows: Array(count).fill('explosive-arrow') }] }));
    expect([quiver(10), quiver(11)]).toEqual([[], saying('10 magic arrows, not 11')]);
  });
});
