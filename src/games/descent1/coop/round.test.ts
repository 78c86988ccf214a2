import { describe, expect, it } from 'vitest';
import { deckOfOne, doorstep, openDoor, WALL_OF_A_HERO } from '../testing/quest';
import { table } from '../testing/table';
import { contentFor } from './files';
import { chartedPower, powers } from './powers';

const hero = { hero: 'tester' };
const ogre = { spawn: { groups: [{ monster: 'ogre', count: 1, master: 'roll' }] } };
const FIELD = 'A.......\n........\n........';

/** A dungeon whose first door is already open, so that threat and events run. */
function awake(drawing, legend, { effects = [], reward, threat = 20, laws = [], ...options } = {}) {
  const arrange = (state) => {
    Object.assign(state.mode, { awake: true, threat });
    state.laws.push(...laws);
  };
  return table(drawing, legend, { library: { events: deckOfOne(effects, { reward }) }, arrange, ...options });
}

// Range 10 and damage 13, as in the rulebook's example.
const WRATH = { red: '1/3', blue: '2/2', white: '1/3~', yellow: '2/1 2/1', green: '1/2 1/1' };
// Range 8 and damage 8.
const DOOM = { red: '2/1~', blue: 'X', white: '1/3~', yellow: '2/0~ 2/0~', green: '0/2~ 1/2' };

describe('the round', () => {
  it('runs threat, the event roll, the heroes with any exploring, the monsters, and loot on a kill [DQ-round-sequence]', () => {
    const heroes = { A: { hero: 'tester', equipped: ['crossbow'], gives: { armor: 30 } } };
    const play = doorstep({
      heroes,
      monsters: [{ monster: 'skeleton', count: 2 }],
      arrange: (state) => (state.mode.awake = true),
    });
    openDoor(play.roll({ black: 'blank' }).endRound()).endRound();
    const steps = [
      'Round 2',
      'The threat pool loses',
      'Roll for an event',
      'Door:',
      'The party finds',
      'Roll for a glyph',
      'Monsters:',
      'Roll for an ambush',
      'The monsters act',
      'Round 3',
    ];
    const places = steps.map((step) => play.log.findIndex((line) => line.startsWith(step)));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(places).not.toContain(-1);
  });

  it('loses a threat token a hero and rolls for an event, even with everyone in town [DQ-threat-drain] [DQ-event-roll]', () => {
    const play = awake('@', { A: hero, B: hero, D: hero }, { effects: [{ coins: { who: 'party', amount: 25 } }] });
    play.roll({ black: 'enhancement blank surge' }).endRound().endRound();
    expect([play.quest.threat, play.hero('A').coins]).toEqual([14, 300]);
    expect(play.endRound().hero('A').coins).toBe(325);
  });

  it('rolls no event while a card forbids it [DQ-event-skipped]', () => {
    const play = awake('A', { A: hero }, { effects: [{ calm: 1 }] }).roll({ black: 'surge surge' });
    expect(play.endRound().endRound().unrolled).toEqual(['surge']);
    expect(play.endRound().unrolled).toEqual([]);
  });

  it('gains 3 conquest from a glyph on top of 5, and is lost at 0 [DQ-conquest-start]', () => {
    const play = table('A*o', { A: { ...hero, wounds: 11, tokens: { curse: 6 } } });
    expect(play.declare('run').move('*').state.conquest).toBe(8);
    expect(play.move('o').state.outcome.winner).toBe('dungeon');
    expect(play.open).toEqual([]);
  });

  it('takes a threat token for each wound that a hero takes on corrupted ground [DQ-corrupted-terrain]', () => {
    const threatAfter = (terrain) =>
      table('Am', { A: { ...hero, terrain }, m: { monster: 'beastman' } }).endRound().quest.threat;
    expect([threatAfter('corrupted'), threatAfter(undefined)]).toEqual([15, 20]);
  });

  it("counts monsters' wounds on corrupted ground only by the letter of the campaign", () => {
    const threatAfter = (config) =>
      table('Am', { A: hero, m: { monster: 'skeleton', terrain: 'corrupted' } }, { config })
        .declare('battle')
        .attack('m').quest.threat;
    expect([threatAfter({}), threatAfter({ corruptionForAll: true })]).toEqual([20, 18]);
  });
});

describe('events', () => {
  it.each([
    ['X', true],
    ['2/2', false],
  ])('make their monster a master on a blue %s: %s [DQ-event-master-roll]', (blue, master) => {
    const play = awake(FIELD, { A: hero }, { effects: [ogre] })
      .roll({ black: 'surge', blue })
      .endRound();
    expect(play.state.monsters).toMatchObject([{ card: 'ogre', master }]);
  });

  it('give their monsters a bonus activation on a surge, and the usual one after the heroes [DQ-event-ambush]', () => {
    const attacks = (play) => play.log.filter((line) => line.startsWith('Ogre attacks')).length;
    const play = awake(FIELD, { A: WALL_OF_A_HERO }, { effects: [ogre] })
      .roll({ black: 'surge surge' })
      .endRound();
    expect([attacks(play), play.decision.topic, play.state.round]).toEqual([1, 'next', 2]);
    expect(attacks(play.endRound())).toBe(2);
    expect(
      attacks(
        awake(FIELD, { A: hero }, { effects: [ogre] })
          .roll({ black: 'surge blank' })
          .endRound(),
      ),
    ).toBe(0);
  });

  it("pay only their own card's reward for their monsters [DQ-event-monster-reward]", () => {
    const effects = [{ spawn: { groups: [{ monster: 'skeleton', count: 1 }], at: 'hero', ambush: false } }];
    const play = awake(FIELD, { A: hero }, { effects, reward: [{ coins: { who: 'hero', amount: 75 } }] });
    play.roll({ black: 'surge' }).endRound().declare('battle').attack(play.state.monsters[0].id);
    expect(play.hero('A').coins).toBe(375);
    expect(play.log.some((line) => line.includes('loot'))).toBe(false);
  });

  it('happen in the latest area, whether or not a hero is in it [DQ-event-current-area]', () => {
    const play = doorstep({ library: { events: deckOfOne([{ marker: { marker: 'chest', at: 'random' } }]) } });
    openDoor(play, 'surge blank surge').endRound();
    const chest = play.state.markers.find(({ kind }) => kind === 'chest');
    expect([play.scene.board.areaOf(chest.cell), play.scene.board.areaOf(play.hero('A').at)]).toEqual([1, 0]);
  });

  it('count as trap cards when they are traps [DQ-event-traps]', () => {
    const wounds = (trap) =>
      awake('A', { A: { ...hero, skills: ['cautious'] } }, { effects: [{ harm: { who: 'hero', wounds: 3, trap } }] })
        .roll({ black: 'surge' })
        .endRound()
        .hero('A').wounds;
    expect([wounds(true), wounds(false)]).toEqual([2, 3]);
  });

  it.each(['hinged-floor', 'the-walls-wake', 'falling-masonry'])('can be disarmed whole, and once: %s', (id) => {
    const changes = (disarming) => {
      const effects = contentFor().library.events[id].do;
      const play = awake(`${FIELD}\n........`, { A: { ...hero, hand: ['disarm', 'disarm'] } }, { effects });
      const before = JSON.stringify(play.state.map);
      play.roll({ black: 'surge surge' }).endRound().answer(disarming);
      expect(play.decision.topic).toBe('next');
      return [JSON.stringify(play.state.map) !== before, play.hero('A').wounds > 0];
    };
    expect(changes('use:disarm')).toEqual([false, false]);
    expect(changes('pass')).toEqual([true, id !== 'the-walls-wake']);
  });

  it('let a hero roll at once to shed their tokens [DQ-event-lingering]', () => {
    const play = awake('A', { A: hero }, { effects: [{ harm: { who: 'hero', tokens: { burn: 2 } } }] });
    play.roll({ black: 'surge surge blank' }).endRound();
    expect(play.hero('A')).toMatchObject({ tokens: { burn: 1 }, wounds: 0, acted: false });
  });
});

describe('dark powers', () => {
  const added = (play) => play.state.laws.filter((id) => powers.some((power) => power.id === id));

  it('rise by the chart when the pool runs out, which then refills [DQ-threat-empty] [DQ-power-chart]', () => {
    const play = awake('ABD', { A: hero, B: hero, D: hero }, { threat: 2 }).roll(WRATH).endRound();
    expect([added(play), play.quest.threat, play.unrolled]).toEqual([['wrath'], 19, []]);
    expect([
      chartedPower(4, 8),
      chartedPower(5, 11),
      chartedPower(14, 14),
      chartedPower(15, 8),
      chartedPower(9, 15),
    ]).toEqual(['greed', 'brilliant-commander', 'dire-warnings', undefined, undefined]);
  });

  it('stack, up to their maximum [DQ-power-stacking]', () => {
    const copies = (held) =>
      added(
        awake('A', { A: hero }, { threat: 1, laws: Array(held).fill('doom') })
          .roll(DOOM)
          .endRound(),
      ).length;
    expect([copies(3), copies(4)]).toEqual([4, 4]);
    const { laws } = awake('A', { A: hero }).content;
    expect(['trapmaster', 'unholy-swiftness', 'dark-armor', 'wrath'].map((id) => laws[id].most)).toEqual([
      2,
      3,
      4,
      undefined,
    ]);
  });

  it("Brilliant Commander makes a monster card's first monster a master, in its group [DQ-power-brilliant-commander]", () => {
    const monsters = [
      { monster: 'beastman', count: 2 },
      { monster: 'skeleton', count: 1 },
    ];
    const play = openDoor(doorstep({ monsters, laws: ['brilliant-commander'] }));
    expect(
      play.state.monsters.map((monster) => [monster.master, play.scene.distance(play.hero('A'), monster)]),
    ).toEqual([
      [true, 4],
      [false, 4],
      [false, 7],
    ]);
  });

  it('Brilliant Commander is wasted on a first monster that is a master already', () => {
    const monsters = [
      { monster: 'beastman', count: 1, master: true },
      { monster: 'skeleton', count: 1 },
    ];
    const play = openDoor(doorstep({ monsters, laws: ['brilliant-commander'] }));
    expect(play.state.monsters.map(({ card, master }) => [card, master])).toEqual([
      ['beastman', true],
      ['skeleton', false],
    ]);
  });

  it('Dark Armor adds 1 armor a copy [DQ-power-dark-armor]', () => {
    const play = awake(
      'Am',
      { A: hero, m: { monster: 'skeleton', gives: { maxWounds: 9 } } },
      { laws: ['dark-armor', 'dark-armor'] },
    );
    expect(play.declare('battle').roll({ red: '0/4' }).attack('m').monster('m').wounds).toBe(2);
  });

  it("Dire Warnings ends the opener's turn, and moves ambushes to a surge [DQ-power-dire-warnings]", () => {
    const heroes = { A: WALL_OF_A_HERO, B: WALL_OF_A_HERO };
    const after = (die) =>
      openDoor(
        doorstep({ heroes, monsters: [{ monster: 'kobold', count: 1 }], laws: ['dire-warnings'] }),
        `surge blank ${die}`,
      );
    expect(after('blank').open).toMatchObject([{ seat: 'hero2', topic: 'next' }]);
    expect(after('surge').log).toContain('Ambush! The monsters act first.');
  });

  it('DOOM! adds a power die a copy, within the limit of five [DQ-power-doom]', () => {
    const powerDice = (monster) =>
      awake('Am', { A: WALL_OF_A_HERO, m: { monster } }, { laws: ['doom', 'doom', 'doom'] })
        .endRound()
        .events.find(({ purpose }) => purpose === 'the attack')
        .dice.filter(({ die }) => die === 'black').length;
    expect([powerDice('beastman'), powerDice('dark-priest')]).toEqual([3, 5]);
  });

  it('Envy forbids giving items [DQ-power-envy]', () => {
    const legend = { A: { ...hero, pack: ['sword'] }, B: hero };
    expect(
      awake('AB', legend, { laws: ['envy'] })
        .declare('run')
        .barred('give:sword:hero2'),
    ).toBe('Envy forbids it.');
    expect(awake('AB', legend).declare('run').keys).toContain('give:sword:hero2');
  });

  it('Greed takes a threat token for each treasure found, but not for one bought [DQ-power-greed]', () => {
    const play = awake('AC@B', { A: hero, B: hero }, { laws: ['greed'] }).draw({
      copper: 'bone-blade great-bow belt-of-strength',
    });
    expect(play.declare('run').answer(`chest:${play.at('C')}`).quest.threat).toBe(18);
    play.answer('to-town').answer('shop').answer('treasure:copper');
    expect([play.quest.threat, play.hero('A').equipped]).toEqual([18, ['bone-blade', 'belt-of-strength']]);
  });

  it('Master! Master! skips the roll for an event monster, and leaves others be [DQ-power-master-master]', () => {
    const groups = [...ogre.spawn.groups, { monster: 'kobold', count: 1 }];
    const play = awake(FIELD, { A: hero }, { effects: [{ spawn: { groups } }], laws: ['master-master'] });
    expect(
      play
        .roll({ black: 'surge' })
        .endRound()
        .state.monsters.map(({ master }) => master),
    ).toEqual([true, false]);
  });

  it('Trapmaster adds a wound a copy to trap events [DQ-power-trapmaster]', () => {
    const wounds = (trap) =>
      awake(
        'A',
        { A: hero },
        { effects: [{ harm: { who: 'hero', wounds: 1, trap } }], laws: ['trapmaster', 'trapmaster'] },
      )
        .roll({ black: 'surge' })
        .endRound()
        .hero('A').wounds;
    expect([wounds(true), wounds(false)]).toEqual([3, 1]);
  });

  it('Trapmaster adds nothing to the trap on a door', () => {
    const library = { doors: deckOfOne([{ harm: { who: 'hero', wounds: 1, trap: true } }]) };
    expect(openDoor(doorstep({ library, laws: ['trapmaster'] })).hero('A').wounds).toBe(1);
  });

  it('Unholy Swiftness adds 1 speed a copy [DQ-power-unholy-swiftness]', () => {
    const play = awake(
      'A.........m',
      { A: hero, m: { monster: 'beastman' } },
      { laws: ['unholy-swiftness', 'unholy-swiftness'] },
    );
    expect(play.endRound().monster('m').at).toBe(play.at('m') - 6);
  });

  it('Urgency takes one more token a round a copy [DQ-power-urgency]', () => {
    expect(awake('A', { A: hero }, { laws: ['urgency', 'urgency'] }).endRound().quest.threat).toBe(17);
  });

  it('Wrath adds 1 conquest a copy to each death [DQ-power-wrath]', () => {
    const play = awake('Ao@', { A: { ...hero, wounds: 11 } }, { laws: ['wrath', 'wrath'] });
    expect(play.declare('run').move('o').state.conquest).toBe(1);
  });
});
