import { describe, expect, it } from 'vitest';
import { Random } from '../../../../kernel/random';
import { cards } from '../../cards';
import { SCHOOLS } from '../../model/warband';
import { CORE_ONLY, EVERYTHING, levelsToSpend, withRole, wizardOf } from '../band';
import { faultsIn } from '../faults';
import { statsOf } from '../profile';
import { readyBand, seasonedBand } from '../ready';
import { castingNumber } from '../schools';
import { advise } from '../steward';
import { fresh, items, veteran } from '../testing/bands';
import { afterDealing, dealingsFor, settle } from '.';

const after = (band, ...keys) => keys.reduce((now, key) => afterDealing(cards, now, EVERYTHING, key, 'heal'), band);
const find = (band, key, switches = EVERYTHING) =>
  dealingsFor(cards, band, switches).find((dealing) => dealing.key === key);
const STABLED = { base: 'tower', resources: ['stable'] };

describe('levels', () => {
  it('spends each 100 experience on a stat, a casting number or a grimoire’s spell [FGC-level-up]', () => {
    const start = veteran({ experience: 399, vault: [{ id: 'grimoire', spell: 'glow' }] });
    const band = after(start, 'improve:health', 'practise:wall', 'learn:glow');
    expect([band.level, statsOf(cards, band, wizardOf(band)).health]).toEqual([3, 15]);
    expect([castingNumber(cards, band, 'wall'), castingNumber(cards, band, 'glow')]).toEqual([9, 16]);
    expect(find(band, 'improve:will').barred).toBe('The next level is 1 experience away.');
    expect(find(start, 'learn:curse')).toBeUndefined();
  });

  it('stops at the caps, and improves each thing once after a game [FGC-level-limits]', () => {
    const band = veteran({ experience: 4000, level: 23 });
    expect(find(after(band, 'improve:fight'), 'improve:fight').barred).toContain('only once');
    expect(find(after(band, 'practise:wall'), 'practise:wall').barred).toContain('only once');
    wizardOf(band).gains = { fight: 3, shoot: 5, will: 4, health: 6 };
    band.spells.wall = 5;
    expect(['fight', 'shoot', 'will', 'health'].map((stat) => find(band, `improve:${stat}`).barred)).toEqual([
      'Fight is at its cap of 5.',
      'Shoot is at its cap of 5.',
      'Will is at its cap of 8.',
      'Health is at its cap of 20.',
    ]);
    expect(find(band, 'practise:wall').barred).toContain('below 5');
  });

  it('buys a captain tricks, two Health and one Will [FGC-captain-advancement]', () => {
    const start = after(veteran({ gold: 100 }), 'hire:captain', 'gift:health', 'trick:riposte:sprint');
    withRole(start, 'captain').experience = 500;
    const band = after(start, 'promote:health', 'promote:health', 'promote:will', 'promote:brace');
    expect(withRole(band, 'captain')).toMatchObject({
      level: 4,
      gains: { health: 4, will: 1 },
      effects: ['furious-attack', 'sprint', 'brace'],
    });
    for (const stat of ['health', 'will']) expect(find(band, `promote:${stat}`).barred).toContain('no higher');
    expect(find(band, 'gift:move')).toBeUndefined();
  });
});

describe('gold', () => {
  it('sells for half, a grimoire for 250 and a scroll for 100, through the vault [FGC-buy-and-sell]', () => {
    const bought = after(veteran({ gold: 1200 }), 'buy:fate-stone', 'buy:grimoire+glow', 'buy:scroll+heal');
    expect([bought.gold, bought.vault.map(({ id }) => id)]).toEqual([0, ['fate-stone', 'grimoire', 'scroll']]);
    expect(find(bought, 'buy:potion-of-healing').barred).toBe('It costs 50gc, and the warband has 0gc.');
    const given = after(bought, 'give:m1:fate-stone');
    expect([wizardOf(given).items.at(-1).id, given.vault.length]).toEqual(['fate-stone', 2]);
    expect(
      after(given, 'stow:m1:fate-stone', 'sell:fate-stone', 'sell:grimoire+glow', 'sell:scroll+heal'),
    ).toMatchObject({ gold: 500, vault: [] });
  });

  it('attunes a bought Staff of Casting to the spell that chance gives, and pays nothing for an empty orb', () => {
    expect(after(veteran({ gold: 600 }), 'buy:staff-of-casting').vault).toEqual([
      { id: 'staff-of-casting', spell: 'heal' },
    ]);
    expect(find(veteran({ vault: [{ id: 'orb-of-power', charges: 0 }] }), 'sell:orb-of-power+0').price).toBe(0);
  });

  it('hires at list price, refunds nothing, and charges for an apprentice by level [FGC-hire-and-dismiss]', () => {
    const band = after(
      veteran({ gold: 400, level: 4, experience: 400, vault: items('fate-stone') }),
      'hire:knight',
      'give:m2:fate-stone',
      'dismiss:m2',
      'hire:apprentice',
    );
    expect([band.gold, band.members.map(({ id }) => id), band.vault]).toEqual([60, ['m1', 'm3'], items('fate-stone')]);
  });

  it('gives a new warband its money back, and sells it nothing magic', () => {
    const band = after(fresh(), 'hire:captain', 'arm:m2:shield', 'buy:pistol', 'give:m2:pistol', 'arm:m1:dagger');
    expect(band.gold).toBe(340);
    expect(after(band, 'dismiss:m2', 'sell:pistol', 'stow:m1:dagger').gold).toBe(500);
    expect(find(band, 'buy:potion-of-healing').barred).toContain('played a game');
  });

  it('heals a badly wounded spellcaster for 100gc, and no soldier [FGC-survival-caster]', () => {
    const band = veteran({ gold: 100 }, ['apprentice', { absent: true }], ['thug', { absent: true }]);
    expect(find(band, 'heal:m3')).toBeUndefined();
    const healed = after(band, 'heal:m2');
    expect([healed.gold, healed.members[1].absent]).toEqual([0, undefined]);
  });

  it('orders upgrades with a gun, and never later [FG-upgrade-limits]', () => {
    const band = after(
      veteran({ gold: 2000 }),
      'buy:pistol+double-barrelled+axe-gun+superior-craftsmanship+silver-bullets',
    );
    expect(band.gold).toBe(750);
    expect(find(band, 'buy:musket+axe-gun')).toBeUndefined();
    expect(dealingsFor(cards, band, EVERYTHING).filter(({ card }) => card === 'axe-gun')).toEqual([]);
    expect(find(band, 'buy:pistol', CORE_ONLY)).toBeUndefined();
  });

  it('picks an order on hiring, and keeps to one if asked [FG-order-choice] [FG-order-one-per-warband]', () => {
    const band = after(fresh(), 'hire:templar:order-of-fire');
    const strict = { ...EVERYTHING, oneOrder: true };
    expect(band.members[1].effects).toEqual(['order-of-fire']);
    expect(find(band, 'hire:knight:order-of-the-sun', strict).barred).toContain('only one order');
    expect(find(band, 'hire:knight:order-of-fire', strict).barred).toBeUndefined();
  });
});

describe('bases and horses', () => {
  it('gives a free base after the first game, and leaves the resources behind on moving [FGC-base-choice]', () => {
    expect(find(fresh(), 'base:inn').barred).toContain('played a game');
    expect(find(veteran({ gold: 250 }), 'resource:kennel').barred).toBe('Choose a base first.');
    const band = after(veteran({ gold: 250 }), 'base:inn', 'resource:kennel');
    expect(band).toMatchObject({ gold: 0, base: 'inn', resources: ['kennel'] });
    expect(after(band, 'base:tower')).toMatchObject({ base: 'tower', resources: [] });
  });

  it('takes 5gc off a soldier for a Brewery and 1gc for Carrier Pigeons [FGC-base-resources]', () => {
    const band = after(veteran({ gold: 5 }), 'base:brewery', 'resource:carrier-pigeons');
    expect(['thug', 'apprentice'].map((id) => find(band, `hire:${id}`).price)).toEqual([14, 200]);
  });

  it('sells one horse for 200gc, after a 300gc Stable [FG-stable] [FG-horse-purchase]', () => {
    const band = veteran({ gold: 1000, base: 'inn' });
    expect(find(band, 'buy:horse').barred).toContain('Stable');
    const mounted = after(band, 'resource:stable', 'buy:horse');
    expect([mounted.gold, find(mounted, 'buy:horse').barred]).toEqual([500, 'A warband keeps only one horse.']);
  });

  it('trains a horse that has survived a game, once after each and each kind once [FG-training-limits]', () => {
    const owning = (horse) => veteran({ ...STABLED, gold: 2000, vault: [{ id: 'horse', ...horse }] });
    expect(find(owning({}), 'train:loyal').barred).toContain('come through a game');
    const band = after(owning({ blooded: true }), 'train:loyal');
    expect([band.gold, band.vault[0].upgrades]).toEqual([1600, ['loyal']]);
    expect(find(band, 'train:charger').barred).toContain('one training after each game');
    expect(find({ ...band, improved: [] }, 'train:loyal').barred).toContain('has had that');
  });
});

describe('over many warbands', () => {
  it('keeps a legal warband legal, whatever is done to it', () => {
    for (let seed = 0; seed < 8; seed++) {
      const random = Random.seeded(seed);
      const switches = seed % 4 === 3 ? CORE_ONLY : { ...EVERYTHING, oneOrder: seed % 4 === 2 };
      const band =
        seed % 3 === 0 ? readyBand(cards, SCHOOLS[seed % 10], switches) : seasonedBand(cards, random, switches);
      if (band.games > 0) Object.assign(band, { gold: 4000, experience: band.experience + 500 });
      for (let step = 0; step < 40; step++) {
        const open = dealingsFor(cards, band, switches).filter(({ barred }) => !barred);
        const kind = random.pick([...new Set(open.map((dealing) => dealing.kind))]);
        const dealing = random.pick(open.filter((candidate) => candidate.kind === kind));
        settle(band, dealing, 'heal');
        expect(faultsIn(cards, band, switches), dealing.key).toEqual([]);
      }
    }
  });

  it('follows advice to an end: levels spent, a base, an apprentice and full ranks', () => {
    for (let seed = 0; seed < 12; seed++) {
      const band = seed % 2 ? seasonedBand(cards, Random.seeded(seed), EVERYTHING) : veteran();
      Object.assign(band, { gold: 450 + seed * 300, experience: band.experience + 300 });
      let steps = 0;
      for (let next; (next = advise(cards, band, dealingsFor(cards, band, EVERYTHING))); steps++) {
        expect(steps).toBeLessThan(80);
        settle(band, next, 'heal');
      }
      expect([faultsIn(cards, band), levelsToSpend(band)]).toEqual([[], 0]);
      expect(band.base).not.toBeNull();
      expect(withRole(band, 'apprentice')).toBeDefined();
      expect(band.members.length).toBeGreaterThanOrEqual(9);
    }
  });
});
