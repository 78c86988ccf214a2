import { describe, expect, it } from 'vitest';
import { content } from '../content';
import { coopOf } from '../coop/table';
import { explore, isRevealed, monstersIn, refresh, slay, stepOnto, tagged, tryDoor } from '../testing/exploring';
import { quest, questFile } from '../testing/overlord';
import { overlordTopics } from '../text/overlord-topics';
import { questInfos } from './info';
import { questScenario } from './scenario';

const WIN = '{ when: round-start, every: 20, do: [{ win: Won. }] }';

/** A quest with a start and one more area, unless the map has no `1`. */
function small(map, { legend = '', triggers = '', more = '', ...options } = {}) {
  const beyond = map.includes('1') ? '  1: { name: Cellar, story: It drips., rules: Mind the step. }\n' : '';
  const areas = `areas:\n  0: { name: Start, triggers: [${WIN}, ${triggers}] }\n${beyond}`;
  return quest(questFile(map, `legend: { ${legend} }\n${areas}${more}`), options);
}

function monsterActs(play, { id }) {
  while (play.decision.seat !== 'overlord') play.answer('end');
  return play.answer(`activate:${id}`);
}

describe('setting up', () => {
  it('seats one overlord and 2 to 4 heroes [D1-party-size]', () => {
    const { settings, rules } = questScenario(questInfos[0]);
    expect(settings.find(({ key }) => key === 'heroes')).toMatchObject({ min: 2, max: 4 });
    const defaults = Object.fromEntries(settings.map((setting) => [setting.key, setting.default]));
    for (const heroes of [2, 3, 4]) {
      const sides = rules.seats(rules.setup({ ...defaults, heroes })).map(({ side }) => side);
      expect(sides).toEqual([...Array(heroes).fill('heroes'), 'overlord']);
    }
  });

  it("takes a monster's wounds from the card for the number of players [D1-monster-card-level]", () => {
    const wounds = [2, 3, 4].map((heroes) => {
      const { scene, state } = small('@0...\n....n', { legend: 'n: { monster: beastman }', config: { heroes } });
      return scene.rank(state.monsters[0], 'maxWounds');
    });
    // The card lists two to five players.
    expect(wounds).toEqual(content.monsters.beastman.normal.wounds.slice(1));
    expect(new Set(wounds).size).toBe(3);
  });

  it('lays the whole outline, furnishes the start alone, and gives no threat [D1-map-setup]', () => {
    const play = small('@0nD1n$\n$..D.o.', { legend: 'n: { monster: beastman }', building: true }).answer('end');
    const { board } = play.scene;
    expect(board.cellsIn(1).map((cell) => board.terrainAt(cell).id)).toEqual(Array(6).fill('unknown'));
    expect(play.state.monsters.map(({ at }) => board.areaOf(at))).toEqual([0]);
    expect(play.state.markers.map(({ cell }) => board.areaOf(cell))).toEqual([0, 0]);
    expect(play.state.overlord.threat).toBe(0);
  });

  it('places more monsters than there are figures [TOI-quest-extra-figures]', () => {
    const play = small('@0.D1jjjj\n...D.jjjj', { legend: 'j: { monster: medusa }' });
    expect(content.monsters.medusa.figures[0]).toBeLessThan(8);
    expect(monstersIn(explore(play, 1), 1)).toHaveLength(8);
  });

  it('leaves out monsters that are for a larger party', () => {
    const legend = 'n: { monster: beastman, heroes: 3 }, N: { monster: beastman, heroes: 4 }';
    const counts = [2, 3, 4].map(
      (heroes) => small('@0...n\n.....N', { legend, config: { heroes } }).state.monsters.length,
    );
    expect(counts).toEqual([0, 1, 2]);
  });
});

describe('an area', () => {
  const legend = 'n: { monster: beastman }';

  it('is read out when its door is opened, and not before [TOI-area-reveal-text]', () => {
    const play = small('@0.D1.\n...D..');
    const told = () => play.events.filter(({ name }) => name === 'Cellar');
    expect(told()).toEqual([]);
    expect(JSON.stringify(play.view('hero1'))).not.toMatch(/Cellar|drips/);
    tryDoor(play, 'q1');
    expect(told()).toMatchObject([{ story: 'It drips.', rules: 'Mind the step.' }]);
  });

  it("is furnished at once, while the hero's turn goes on and its monsters wait [D1-area-reveal]", () => {
    const play = tryDoor(small('@0.D1n$\n...D...', { legend }), 'q1');
    expect([monstersIn(play, 1).length, play.state.markers.at(-1).kind]).toEqual([1, 'coins']);
    expect([play.decision.seat, play.turn.attacks, play.hero('A').wounds]).toEqual(['hero1', 1, 0]);
    expect(play.endRound().keys).toContain(`activate:${play.state.monsters[0].id}`);
  });

  it('with no door is revealed by the step that brings it into sight [D1-area-reveal]', () => {
    const map = '@0......\n.......a\n######..\n######..\n######..\n######==\n######1n';
    const play = small(map, { legend: `${legend}, a: { mark: bend }, "=": { door: none }` });
    expect(isRevealed(refresh(play), 1)).toBe(false);
    expect(monstersIn(play.move('bend'), 1)).toHaveLength(1);
  });

  it('is revealed from its stairs [D1-area-reveal]', () => {
    const play = small('@0.....a#a1n\n........#...', { legend: `${legend}, a: { terrain: stairs, mark: stair }` });
    expect(isRevealed(play, 1)).toBe(false);
    expect(monstersIn(stepOnto(play, play.at('stair')), 1)).toHaveLength(1);
  });

  it('has a door that closes and opens like any other, and is furnished once [TOI-area-doors]', () => {
    const play = tryDoor(small('@0.D1n\n...D..', { legend }), 'q1');
    const { movement } = play.turn;
    expect([play.answer('door:q1').state.map.doors[0].open, play.turn.movement]).toEqual([false, movement - 2]);
    monsterActs(play, play.state.monsters[0]).answer('door:q1');
    expect([play.state.map.doors[0].open, play.state.monsters.length]).toEqual([true, 1]);
  });

  it('is never opened by a monster, named or not [RTL-door-unrevealed] [TOI-rune-door-named]', () => {
    for (const name of ['', ', name: Grub']) {
      const play = small('@0..nD1.\n.....D..', { legend: `n: { monster: beastman${name} }` });
      expect(monsterActs(play, play.state.monsters[0]).barred('door:q1')).toMatch(/never open a door to the unknown/);
    }
  });
});

describe('a rune door', () => {
  const keyed = 'R: { door: red }, k: { runekey: red }';

  it('is locked until its key is found, and then opens for every hero [RTL-rune-door-unlock]', () => {
    const legend = `${keyed}, L: { door: blue }, K: { runekey: blue }`;
    const play = small('@0..k.R1K\n..LL..R..\n##2.#####', { legend, more: '  2: { name: Vault }\n' });
    const door = (colour) => play.state.map.doors.find(({ rune }) => rune === colour).id;
    expect(tryDoor(play, door('red')).barred(`door:${door('red')}`)).toMatch(/red runekey/);
    stepOnto(play, play.at('k'));
    expect([play.hero('A').pack, play.state.markers.some(({ rune }) => rune === 'red')]).toEqual([[], false]);
    play.answer('end').declare('run', 'B');
    expect(isRevealed(tryDoor(play, door('red')), 1)).toBe(true);
    expect(isRevealed(tryDoor(play, door('blue')), 2)).toBe(false);
  });

  it.each([
    ['a named monster works, with no key [TOI-rune-door-named]', ', name: Grub', true],
    ['another monster neither opens nor closes [RTL-rune-door-monsters]', ', master: true', false],
  ])('is one that %s', (_, more, works) => {
    for (const open of [false, true]) {
      const play = explore(small('@0.k.R1n\n.....R..', { legend: `${keyed}, n: { monster: beastman${more} }` }), 1);
      play.arrange(({ map }) => void Object.assign(map.doors[0], { open, locked: !open }));
      monsterActs(play, play.state.monsters[0]);
      if (works) expect(play.answer('door:q1').state.map.doors[0].open).toBe(!open);
      else expect(play.barred('door:q1')).toMatch(/Only a named monster/);
    }
  });

  it('is not closed again while it is locked, so nobody hides behind one with its key', () => {
    const play = explore(small('@0.k.R1n\n.....R..', { legend: `${keyed}, n: { monster: beastman, name: Grub }` }), 1);
    play.arrange(({ map }) => void Object.assign(map.doors[0], { open: true, locked: true }));
    monsterActs(play, play.state.monsters[0]);
    expect(play.barred('door:q1')).toMatch(/cannot close a locked/);
  });
});

describe('a chest', () => {
  const CHESTS = 'chests: { copper: [{ curses: 2, conquest: 3, coins: 100 }, { treasure: 2 }, { feats: 1 }] }\n';
  const room = (number, options) =>
    small('@0...C\n......', { legend: 'C: { chest: copper }', more: CHESTS, draws: { chest: number }, ...options });
  const open = (play) => refresh(play).answer(`chest:${play.at('C')}`);
  const inTown = (play) => play.arrange((state) => void (state.heroes[1].at = null));
  const withSkills = { party: 'karnon,arvel-worldwalker' };

  it('draws a number that only the overlord sees, and that picks what it holds [D1-chest-number]', () => {
    const [first, second] = [room('1'), room('2')];
    expect(Object.values(second.view('overlord').plot.chests)).toEqual(['Number 2: 2 copper treasures.']);
    expect(first.view('hero1', 'hero2')).toEqual(second.view('hero1', 'hero2'));
    expect(second.state.chests.stock.copper).toEqual([1, 3]);
    expect([open(first).state.conquest, open(second).state.conquest]).toEqual([9 + 3, 9]);
  });

  it('gives the overlord 1 threat a hero for each curse [D1-chest-curse-threat]', () => {
    expect([2, 4].map((heroes) => open(room('1', { config: { heroes } })).state.overlord.threat)).toEqual([4, 8]);
  });

  it('pays conquest once, and coins to each hero, in town or not [D1-chest-payout]', () => {
    const play = inTown(room('1'));
    const coins = play.state.heroes.map((hero) => hero.coins + 100);
    expect([open(play).state.conquest, play.state.heroes.map((hero) => hero.coins)]).toEqual([9 + 3, coins]);
  });

  it('gives every hero as many treasures as it lists [TOI-chest-per-hero]', () => {
    const play = inTown(room('2'));
    const cards = [...new Set(play.state.decks.copper.flat())].filter((id) => content.items[id].weapon).slice(0, 4);
    open(play.draw({ copper: cards.join(' ') }));
    while (play.decision.topic !== 'turn') play.answer(play.decision.suggested);
    expect(play.state.heroes.map(({ equipped, pack }) => [...equipped, ...pack].sort())).toEqual([
      cards.slice(0, 2).sort(),
      cards.slice(2).sort(),
    ]);
  });

  it('gives every hero a feat if it lists one [TOI-feat-chest-draw]', () => {
    const play = inTown(room('3', { config: withSkills }));
    const feats = play.state.heroes.map((hero) => hero.feats + 1);
    expect(open(play).state.heroes.map((hero) => hero.feats)).toEqual(feats);
  });

  it('lets the heroes say who draws first, when there are too few feats for all [TOI-feat-draw-order]', () => {
    const play = room('3', { config: { party: 'karnon,laughin-buldar' } }).arrange((state) => {
      state.decks['fighting-feats'] = [state.decks['fighting-feats'].flat().slice(0, 1)];
    });
    const [first, second] = play.state.heroes.map((hero) => hero.feats);
    expect(open(play).decision).toMatchObject({ seat: 'hero1', topic: 'feat-order' });
    expect(play.answer('hero2').state.heroes.map((hero) => hero.feats)).toEqual([first, second + 1]);
  });

  it('puts treasure of its colour on sale, and no other [TOI-treasure-buy-gate]', () => {
    const onSale = (play) => {
      play.arrange(({ heroes: [hero] }) => void Object.assign(hero, { at: null, coins: 5000 }));
      return refresh(play)
        .answer('shop')
        .keys.filter((key) => key.startsWith('treasure:'));
    };
    expect([onSale(room('1')), onSale(open(room('1')))]).toEqual([[], ['treasure:copper']]);
  });

  it('drains the pool, and rolls no loot, with no overlord [DQ-standard-quests]', () => {
    const play = room('1', { config: { overlord: false } });
    const { threat } = coopOf(play.state);
    expect([coopOf(open(play).state).threat, play.state.conquest]).toEqual([threat - 2 * 2, 9 + 3]);
  });
});

describe('with no overlord', () => {
  const alone = () => small('@0.D1..n\n...D....', { legend: 'n: { monster: beastman }', config: { overlord: false } });

  it("the quest's own map and monsters stand, and the monsters play themselves [DQ-standard-quests]", () => {
    const play = tryDoor(alone().roll({ black: 'enhancement' }), 'q1');
    expect([play.state.overlord, play.state.conquest, play.state.markers.length]).toEqual([null, 9, 1]);
    expect(play.state.monsters).toMatchObject([{ card: 'beastman' }]);
    expect(play.events.flatMap(({ type, deck }) => (type === 'card' ? deck : []))).toEqual([
      'objective',
      'area',
      'area',
    ]);
    expect(play.hero('A').wounds).toBe(0);
    const { threat } = play.quest;
    expect(play.endRound().state.heroes.some(({ wounds }) => wounds > 0)).toBe(true);
    expect(play.quest.threat).toBeLessThan(threat);
  });

  it('an area can be an ambush [DQ-standard-quests]', () => {
    const play = tryDoor(alone().roll({ black: 'blank' }), 'q1');
    expect(play.state.heroes.some(({ wounds }) => wounds > 0)).toBe(true);
  });
});

it("shows the heroes a named monster's numbers, but not its abilities [D1-named-disclosure]", () => {
  const legend = 'n: { monster: beastman, name: Grub, stats: { armor: 7 }, gives: { knockback: 1 }, immune: [burn] }';
  const play = small('@0..n\n.....', { legend });
  expect(play.view('hero1').monsters[0].extra).toEqual({ gives: { armor: 5 } });
  expect(play.view('overlord').monsters[0].extra).toEqual({ gives: { armor: 5, knockback: 1 }, immune: ['burn'] });
});

it('sets off an encounter only when a hero ends their movement on it [D1-encounter-marker]', () => {
  const legend = 'E: { marker: encounter, mark: well }, z: { mark: far }';
  const triggers = '{ when: hero-stops, at: well, do: [{ conquest: 1 }] }';
  const corridor = () => refresh(small('@0..Ez\n...###', { legend, triggers }));
  expect(corridor().move('far').answer('end').state.conquest).toBe(9);
  expect(corridor().move('well').move('far').answer('end').state.conquest).toBe(9);
  expect(corridor().move('well').answer('end').state.conquest).toBe(10);
});

describe('a villager', () => {
  const legend = 'v: { monster: villager, tag: lad, mark: lad }, z: { mark: far }';

  it('has 6 wounds and 1 armor, and monsters attack it [RTL-villager-stats]', () => {
    const play = small('@0...vn\nz..####', { legend: `${legend}, n: { monster: beastman }` });
    const [lad] = tagged(play, 'lad');
    expect(['maxWounds', 'armor'].map((keyword) => play.scene.rank(lad, keyword))).toEqual([6, 1]);
    monsterActs(
      play,
      play.state.monsters.find(({ tag }) => !tag),
    );
    expect(play.attack(lad.id).monster(lad.id).wounds).toBe(2 + 2 + 1 - 1);
  });

  it('blocks sight [RTL-villager-stats]', () => {
    const canShoot = (row) => {
      const play = small(`@0...${row}.g\nz..#####`, {
        legend: `z: { mark: far }, g: { monster: skeleton }${row === 'v' ? ', v: { monster: villager }' : ''}`,
      });
      play.arrange((state) => {
        [state.heroes[0].at, state.heroes[1].at] = [state.monsters.find(({ owner }) => !owner).at - 4, null];
      });
      return !!monsterActs(
        play,
        play.state.monsters.find(({ owner }) => !owner),
      ).attackOn('A');
    };
    expect([canShoot('.'), canShoot('v')]).toEqual([true, false]);
  });

  it('blocks movement [RTL-villager-stats]', () => {
    const play = small('@0..zv.n\n...#####', { legend: `${legend}, n: { monster: beastman }` });
    monsterActs(
      play,
      play.state.monsters.find(({ tag }) => !tag),
    );
    expect(play.keys.filter((key) => key.startsWith('move:'))).toEqual([`move:${play.at('lad') + 1}`]);
  });

  it('ignores traps [RTL-villager-stats]', () => {
    const play = small('@0..vxdz\n...#####', { legend }).answer('end', 'A').answer('end', 'B').move('far');
    expect(tagged(play, 'lad')).toMatchObject([{ at: play.at('far'), wounds: 0 }]);
    expect(tagged(play, 'lad')[0].tokens).toEqual({});
  });

  it('is moved 4 spaces by the heroes after them all, and neither fights nor opens doors [RTL-villager-turn]', () => {
    const play = small('@0..v...zD1\n....n....D.', { legend: `${legend}, n: { monster: beastman }` });
    expect(play.answer('end', 'A').turn).toBeUndefined();
    play.answer('end', 'B');
    expect([play.decision.seat, play.turn.figure, play.turn.movement]).toEqual(['hero1', tagged(play, 'lad')[0].id, 4]);
    expect(play.options.filter(({ action }) => action.type === 'attack')).toEqual([]);
    expect(play.barred('door:q1')).toBeDefined();
    expect(play.move('far').turn?.movement ?? 0).toBe(0);
  });

  it('carries an item, and leaves by a glyph [RTL-villager-turn]', () => {
    const triggers = '{ when: villager-saved, which: lad, do: [{ conquest: 1 }] }';
    const play = small('@v.z\n..0.', { legend, triggers }).arrange((state) => void state.heroes[0].pack.push('sword'));
    const [{ id, at }] = tagged(play, 'lad');
    refresh(play)
      .arrange(({ heroes }) => void ([heroes[0].at, heroes[1].at] = [at + 1, null]))
      .answer(`give:sword:${id}`);
    expect([play.monster(id).carrying, play.hero('A').pack]).toEqual(['sword', []]);
    play.answer('end').answer('end', 'B').move('@').answer('to-town');
    expect([play.monster(id), play.state.conquest]).toEqual([undefined, 10]);
  });
});

describe('a trigger', () => {
  it('with "everywhere: false" wounds the monsters of its area', () => {
    const triggers = '{ when: revealed, do: [{ monsters: { everywhere: false, wounds: 1 } }] }';
    expect(small('@0..n\n.....', { legend: 'n: { monster: beastman }', triggers }).state.monsters[0].wounds).toBe(1);
  });

  it("counts a summoned monster among its area's own", () => {
    const triggers = `{ when: round-start, do: [{ summon: { tag: late, at: far } }] }, { when: monster-killed, which: beastman, do: [{ conquest: 1 }] }`;
    const more = 'reserves: [{ monster: beastman, tag: late }]\n';
    const play = small('@0..z\n.....', { legend: 'z: { mark: far }', triggers, more });
    expect(slay(play, tagged(play, 'late')[0]).state.conquest).toBe(10);
  });
});

describe('the rules reference', () => {
  const text = JSON.stringify(overlordTopics.treachery);

  it("gives the base quests' treachery [TOI-treachery-core-quests]", () => {
    expect(text).toContain('as event, trap and monster');
    // biome-ignore format: a table
    const rows = ['Into the Dark 4, 4, 4', 'Brothers Durnog 4, 2, 4', 'Problems of Life and Death 3, 3, 4',
      'Spoiled Brat 3, 3, 3', 'Last Wishes 4, 4, 2', 'Eternal Guardian 3, 2, 5', "Black Blade's is lost"];
    for (const row of rows) expect(text).toContain(row);
  });

  it('carries the erratum for Into the Dark [TOI-into-the-dark-erratum]', () => {
    expect(text).toMatch(/Area 3 of Into the Dark.*Razorwing.*one space to the south/);
  });
});
