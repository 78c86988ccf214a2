import { describe, expect, it } from 'vitest';
import { overlordOf } from '../../overlord/table';
import { Dungeon } from '../../rules/dungeon';
import { isWarded } from '../../script/standing';
import { clear, slay, stepOnto, tagged, tryDoor } from '../../testing/exploring';
import { marked, putCardsAway } from '../fights/field';
import { campaignOf, xpOf } from '../table';
import { botFight, onLevel } from '../testing/campaign';

/** The overlord has no minions and no cards, so only the level's own rule acts. */
const level = (file, options) =>
  clear(onLevel(file.includes('/') ? file : `levels/${file}`, options)).arrange((state, { content }) => {
    putCardsAway(new Dungeon(content, { state, quiet: true, emit: () => undefined }));
  });
const one = (play, tag) => tagged(play, tag)[0];
const kill = (play, tag) => slay(play, one(play, tag));
const rank = (play, tag, keyword) => play.scene.rank(one(play, tag), keyword);
const kinds = (play) => play.state.monsters.map(({ card }) => card);
const cells = (play, mark) => marked(play.scene, mark);
const visitAll = (play, mark) => cells(play, mark).reduce(stepOnto, play);
const terrainOf = (play, mark) => play.scene.board.terrainAt(play.at(mark))?.id;
const runes = (play) => play.state.map.doors.flatMap(({ rune }) => rune ?? []);
const put = (play, letter, cell) =>
  play.arrange((_, scene) => {
    scene.hero(play.id(letter)).at = cell;
  });

/** Everyone passes, and any other question gets its suggested answer. */
function rounds(play, count = 1) {
  const until = play.state.round + count;
  while (play.state.round < until)
    play.answer(['next', 'turn', 'overlord'].includes(play.decision.topic) ? 'end' : play.decision.suggested);
  return play;
}

describe('dungeon levels', () => {
  it('wakes Vorrath when his hoard is touched, and pays for each heap', () => {
    const play = level('dragons-lair');
    expect(rank(play, 'vorrath', 'speed')).toBe(0);
    stepOnto(play, play.at('hoard'));
    expect([rank(play, 'vorrath', 'speed'), play.state.tally.treasury]).toEqual([4, 150]);
  });

  it('wakes the barracks until the gong is cut down', () => {
    const play = rounds(level('barracks'), 2);
    expect(tagged(play, 'sleeper')).toHaveLength(2);
    expect(tagged(rounds(stepOnto(play, play.at('gong'))), 'sleeper')).toHaveLength(2);
  });

  it('hatches each egg of the nursery that is not broken in time', () => {
    const play = rounds(kill(level('the-nursery'), 'south-egg'), 4);
    expect(kinds(play)).toEqual(['bane-spider', 'bane-spider', 'bane-spider']);
  });

  it('keeps the crypt dark until both braziers are lit', () => {
    const play = level('the-lightless-crypt');
    const sight = cells(play, 'brazier').map((cell) => stepOnto(play, cell).scene.rank(play.hero('B'), 'sightLimit'));
    expect([sight, one(play, 'snuffer').wounds]).toEqual([[3, 0], 2]);
  });

  it("leaves a level's rule behind at the portal", () => {
    const play = level('the-lightless-crypt', { depth: 3 });
    for (const letter of ['A', 'B', 'D', 'E']) stepOnto(play.declare('run', letter), play.at('portal'));
    expect([play.decision.topic, play.state.heroes.flatMap(({ boons }) => boons)]).toEqual(['surface', []]);
  });

  it('washes Ambrose out of the fountain, where alone he can be wounded', () => {
    const play = level('fountain-of-life');
    expect(one(kill(play, 'ambrose'), 'ambrose')).toBeDefined();
    stepOnto(play, play.at('sluice')).answer('end');
    expect(cells(play, 'outfall')).toContain(one(play, 'ambrose').at);
    expect(isWarded(play.scene, one(play, 'ambrose'))).toBe(false);
  });

  it('opens a door of Two by Two only to two heroes at once', () => {
    const play = level('two-by-two');
    stepOnto(stepOnto(play, play.at('north-west')), play.at('south-west'));
    expect(runes(play)).toContain('blue');
    stepOnto(put(play, 'B', play.at('north-west')), play.at('south-west'));
    expect(runes(play).sort()).toEqual(['red', 'yellow']);
  });

  it('pays the overlord for the mountain, unless a hero has the throne', () => {
    const threatAfter = (play) => overlordOf(rounds(play, 2).state).threat;
    const taken = level('king-of-the-mountain');
    expect([threatAfter(level('king-of-the-mountain')), threatAfter(put(taken, 'A', taken.at('summit')))]).toEqual([
      12, 5,
    ]);
  });

  it('wards Old Mordaunt until both seals are broken', () => {
    const play = level('the-twice-buried');
    const warded = cells(play, 'seal').map((cell) => isWarded(stepOnto(play, cell).scene, one(play, 'mordaunt')));
    expect(warded).toEqual([true, false]);
  });

  it('strengthens the last of the reflections, and gives up the key only at his death', () => {
    const play = kill(kill(level('reflections'), 'vane'), 'enav');
    expect([rank(play, 'neva', 'damage'), play.state.story.keys]).toEqual([2, []]);
    expect(kill(play, 'neva').state.story.keys).toEqual(['red']);
  });

  it("runs the foundry's gutters by turns", () => {
    const play = level('the-foundry');
    const gutters = [1, 2].map(() => [terrainOf(rounds(play), 'west'), terrainOf(play, 'east')]);
    expect(gutters).toEqual([
      ['lava', 'corrupted'],
      ['corrupted', 'lava'],
    ]);
  });

  it("kills a judge's hall with the judge, and opens the next", () => {
    const play = kill(onLevel('levels/trial-by-fire'), 'scorch');
    expect([kinds(play).includes('hell-hound'), runes(play).includes('blue')]).toEqual([false, false]);
    expect(play.state.monsters.filter(({ at }) => play.scene.board.areaOf(at) === 0)).toEqual([]);
    expect(campaignOf(play.state).fight.leaderIsDead).toBeFalsy();
  });

  it('fells the puppet with its master, and not before', () => {
    const play = kill(level('puppet-master'), 'puppet');
    expect(one(play, 'puppet')).toBeDefined();
    expect(kinds(kill(play, 'marrow'))).toEqual([]);
  });

  it('gives the overlord conquest for prisoners who are left on his fifth turn', () => {
    const play = rounds(level('the-gaol'), 4);
    expect([play.state.tally.darkConquest, rounds(play).state.tally.darkConquest]).toEqual([0, 2]);
    expect(visitAll(play, 'prisoner').state.tally.treasury).toBe(0);
  });

  it('drags a hero down the stream, and kills one who reaches the drain', () => {
    const play = level('down-the-drain');
    const stream = cells(play, 'stream');
    rounds(put(put(play, 'A', stream.at(-1)), 'B', stream[0]));
    expect(play.log).toContain('Tester is killed.');
    expect([play.hero('A').at, stream.indexOf(play.hero('B').at) > 3]).toEqual([null, true]);
  });

  it('raises a Skeleton where a monster falls, while the Sexton lives', () => {
    const play = onLevel('levels/the-ossuary');
    const victim = play.state.monsters.find(({ card, leader }) => !leader && card !== 'skeleton');
    slay(play.roll({ black: 'enhancement' }), victim);
    expect(play.scene.figureAt(victim.at).card).toBe('skeleton');
    expect(kinds(kill(play, 'sexton'))).not.toContain('skeleton');
  });

  it('brings the demon of the hourglass, unless the glass is cracked', () => {
    const cracked = level('the-hourglass');
    expect(kinds(rounds(level('the-hourglass'), 4))).toContain('demon');
    expect(kinds(rounds(stepOnto(cracked, cracked.at('crack')), 4))).not.toContain('demon');
  });
});

describe('rewards', () => {
  it('pays for X Marks the Spot at the last cross, and not for the captain', () => {
    const play = kill(level('rumors/x-marks-the-spot'), 'jones');
    expect([play.state.tally.treasury, play.state.story.keys]).toEqual([250, []]);
    expect([visitAll(play, 'cross').state.tally.treasury, play.state.story.keys]).toEqual([1450, ['red']]);
  });

  it("loses the baker's husband on the overlord's sixth turn", () => {
    const play = rounds(level('rumors/the-borrowed-husband'), 6);
    expect(kinds(play)).toContain('razorwing');
    expect(campaignOf(kill(play, 'velmor').state).rumorsOver).toEqual([]);
  });

  it('gives each hero XP beyond the conquest', () => {
    const play = kill(kill(kill(level('rumors/the-masters-grave'), 'pupil'), 'pupil'), 'ashen');
    expect(play.log).toContain('Each hero gains 5 XP.');
    expect(xpOf(play.state, play.id('B'))).toBe(play.state.conquest + 5);
  });

  it('gives ranks for good to the hero whom the party picks', () => {
    const play = kill(level('rumors/the-couriers-boots'), 'prop');
    play.answer(`hero:${play.id('D')}`);
    expect(play.state.heroes.map((hero) => play.scene.rank(hero, 'speed'))).toEqual([4, 4, 5, 4]);
  });
});

describe('Hunting the Wyrm', () => {
  // Ironskin stops the Pierce that the killing shot relies on.
  const wyrm = () => level('rumors/hunting-the-wyrm', { heroes: [{ gives: { damage: 5 } }] });
  const atTheLake = () => {
    const play = wyrm();
    const { board } = play.scene;
    const shore = board.cellsIn(0).find((cell) => board.grid.neighbours(cell).some((next) => board.areaOf(next) === 1));
    return stepOnto(play, shore);
  };

  it('has a Wendigo in the first of two areas, and a lake of ice in the second [TOI-rumor-13-lake]', () => {
    const start = onLevel('rumors/hunting-the-wyrm');
    expect([start.state.map.areas.map(({ hidden }) => !!hidden), kinds(start)]).toEqual([[false, true], ['wendigo']]);
    const { board } = atTheLake().scene;
    expect(board.cellsIn(1).filter((cell) => board.terrainAt(cell)?.id === 'ice').length).toBeGreaterThan(30);
  });

  it('makes Crag a master Ice Wyrm with 12 more wounds, 1 more armor and Ironskin [TOI-rumor-13-crag]', () => {
    const play = atTheLake();
    expect(one(play, 'crag')).toMatchObject({ card: 'ice-wyrm', master: true, name: 'Crag' });
    expect(['maxWounds', 'armor', 'ironskin'].map((keyword) => rank(play, 'crag', keyword))).toEqual([24, 5, 1]);
  });

  it('makes bare floor beside Crag slippery, wherever he goes [TOI-rumor-13-chill]', () => {
    const slips = (shift) => {
      const play = atTheLake();
      const floor = one(play, 'crag').at - 1;
      expect(play.scene.board.terrainAt(floor)).toBeUndefined();
      play.arrange((state) => {
        state.monsters.find(({ tag }) => tag === 'crag').at += shift;
      });
      return stepOnto(play.roll({ black: 'surge' }), floor).log.some((line) => line.includes('slips'));
    };
    expect([slips(0), slips(-8)]).toEqual([true, false]);
  });

  it('opens the red door and gives each hero a treasure as Crag dies [TOI-rumor-13-reward]', () => {
    const play = atTheLake();
    const cards = () => play.view().deckSizes.copper;
    const before = cards();
    expect(runes(play)).toEqual(['red']);
    kill(play, 'crag');
    expect([runes(play), campaignOf(play.state).rumorsOver]).toEqual([[], ['rumors/hunting-the-wyrm']]);
    expect(before - cards()).toBe(4);
  });
});

describe('lairs', () => {
  const inner = (avatar) => {
    const play = level(`lairs/${avatar}-lair`);
    return tryDoor(play, play.state.map.doors[0].id);
  };

  it('hides the Sorcerer King among three duplicates, until they are dead', () => {
    const play = inner('sorcerer-king');
    expect([tagged(play, 'duplicate').length, rank(play, 'avatar', 'stealth')]).toEqual([3, 1]);
    for (const duplicate of tagged(play, 'duplicate')) slay(play, duplicate);
    expect(rank(play, 'avatar', 'stealth')).toBe(0);
  });

  it('wounds the Beastman Lord through his shadow clones', () => {
    const play = kill(inner('beastman-lord'), 'clone');
    expect([tagged(play, 'clone').length, one(play, 'avatar').wounds]).toEqual([1, 2]);
  });

  it("takes the Great Wyrm's coat of coins with the last heap", () => {
    const play = inner('great-wyrm');
    const armor = rank(play, 'avatar', 'armor');
    expect(rank(visitAll(play, 'hoard'), 'avatar', 'armor')).toBe(armor - 3);
  });
});

it.each(['levels/two-by-two', 'levels/the-twice-buried', 'rumors/the-masters-grave'])(
  'lets the standard bots work out %s',
  (file) => {
    expect(botFight(file, 1).ending).toBe('portal');
  },
);
