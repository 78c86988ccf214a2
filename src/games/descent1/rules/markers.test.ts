import { describe, expect, it } from 'vitest';
import { deckOf } from '../../../kernel/deck';
import { costTo, priceOfOption, woundsOn } from '../testing/probes';
import { dummy, monsterActs, steered, tester } from '../testing/sparring';
import { table } from '../testing/table';

const item = (id) => ({ marker: { kind: 'item', item: id } });
const potions = ['healing-potion', 'healing-potion', 'healing-potion'];

describe('glyphs', () => {
  it('are lit once, for 3 conquest, by a hero who enters them [RTL-glyph-activate]', () => {
    const play = table('A1*2', { A: tester() }).declare('run').move('1');
    expect(play.state.conquest).toBe(5);
    expect(play.move('2').state).toMatchObject({ conquest: 8, markers: [{ active: true }] });
    expect(play.move('*').state.conquest).toBe(8);
    expect(monsterActs('A*m', { A: tester(), m: dummy() }).move('*').state.markers).toMatchObject([{ active: false }]);
  });

  it('stay where they are [RTL-glyph-fixed]', () => {
    const play = table('A*1', { A: tester() }).declare('run').move('*');
    expect(play.keys.filter((key) => key.startsWith('take'))).toEqual([]);
    expect(play.move('1').state.markers).toMatchObject([{ kind: 'glyph', cell: play.at('*') }]);
  });

  it('take a hero to town from on or beside a lit one, for 1, once a turn [D1-glyph-town-travel]', () => {
    const price = (drawing) => priceOfOption(table(drawing, { A: tester() }).declare('run'), 'to-town')?.movement;
    expect([price('A@'), price('A.@'), price('A*')]).toEqual([1, 2, undefined]);
    const play = table('A@', { A: tester() }).declare('run').answer('to-town');
    expect([play.hero('A').at, play.turn.movement]).toEqual([null, 7]);
    expect(play.keys.filter((key) => key.startsWith('from-town'))).toEqual([]);
  });

  it('bring a hero back on or beside any lit one, for 1, once a turn [D1-glyph-town-travel]', () => {
    const play = table('@123*45@', { A: tester() }).declare('run');
    const landings = Array.from('@123*45').filter((space) => play.keys.includes(`from-town:${play.at(space)}`));
    expect(landings).toEqual(['@', '1', '5']);
    play.answer(`from-town:${play.at('5')}`);
    expect([play.hero('A').at, play.turn.movement]).toEqual([play.at('5'), 7]);
    expect(play.barred('to-town')).toBe('A glyph can be used once a turn.');
  });

  it('let a monster stop on them only while unlit [TOI-glyph-monster-stop]', () => {
    const play = monsterActs('A.*m@', { A: tester(), m: dummy() });
    expect([costTo(play, '*'), costTo(play, '@')]).toEqual([1, undefined]);
  });

  it('let a monster appear on them only while unlit [TOI-glyph-monster-stop]', () => {
    const appears = (glyph) => {
      const play = steered(
        `${glyph}A..`,
        { A: tester({ terrain: 'bone-heap' }), B: tester() },
        { arrange: (state, at) => Object.assign(state.heroes[1], { at: at('A') + 1 }) },
      );
      return play.declare('run', 'A').answer('use:bone-heap').state.monsters[0].at === play.at(glyph);
    };
    expect([appears('*'), appears('@')]).toEqual([true, false]);
  });

  it('drive a monster off in its next turn [TOI-glyph-monster-vacate]', () => {
    const stays = (active, drawing) => {
      const play = table(drawing, { A: tester(), m: dummy({}, { marker: { kind: 'glyph', active } }) });
      return play.endRound().monster('m').at === play.at('m');
    };
    expect([stays(false, 'A#m.'), stays(true, 'A#m.'), stays(true, 'Am.'), stays(true, 'Am')]).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  it('let a monster cross them and attack into them [TOI-glyph-monster-pass]', () => {
    const play = monsterActs('m@1A', { A: tester({ marker: { kind: 'glyph', active: true } }), m: dummy() });
    expect(woundsOn(play.move('1').attack('A'), 'A')).toEqual([4]);
  });
});

describe('things on the floor', () => {
  it('give every hero 100 coins for a pile, in town too [D1-coin-pile]', () => {
    const play = table('A$', { A: tester(), B: tester() }).declare('run', 'A').move('$');
    expect([play.hero('A').coins, play.hero('B').coins, play.state.markers]).toEqual([400, 400, []]);
  });

  it('cost nothing to pick up [RTL-pickup-free]', () => {
    const play = table('A1', { A: tester(item('vitality-potion')), 1: item('healing-potion') }).declare('advance');
    expect(play.answer('take:vitality-potion').turn.movement).toBe(4);
    expect(play.move('1').turn.movement).toBe(3);
    expect(play.hero('A')).toMatchObject({ fatigue: 4, equipped: ['vitality-potion', 'healing-potion'] });
  });

  it('put a potion on the belt, or with three there in the pack, or with no room leave it [TOI-potion-pickup]', () => {
    const pickUp = (hero) =>
      table('A1', { A: tester(hero), 1: item('power-potion') })
        .declare('run')
        .move('1');
    expect(pickUp({ equipped: potions.slice(1) }).hero('A').equipped).toContain('power-potion');
    const packed = pickUp({ equipped: potions });
    expect([packed.decision.topic, packed.hero('A').pack]).toEqual(['turn', ['power-potion']]);
    expect(pickUp({ equipped: potions, pack: potions }).state.markers).toHaveLength(1);
  });
});

describe('a chest', () => {
  it('is opened from its own space for 2, and is then gone [RTL-chest-open]', () => {
    const play = table('AC', { A: tester() }).declare('run').draw({ copper: 'crystal-shield' });
    play.answer(`chest:${play.at('C')}`);
    expect(play.hero('A')).toMatchObject({ at: play.at('C'), equipped: ['crystal-shield'] });
    expect([play.turn.movement, play.state.markers]).toEqual([8 - 1 - 2, []]);
  });

  it('cannot be opened while another figure is on it [D1-chest-alone]', () => {
    const play = table('AB.', { A: tester(), B: tester({ marker: { kind: 'chest' } }) }).declare('run', 'A');
    expect(play.barred(`chest:${play.at('B')}`)).toBe('Another figure is on the chest.');
    expect(play.answer('end').declare('run').keys).toContain(`chest:${play.at('B')}`);
  });

  it('gives nothing from an empty deck, which is never refilled [D1-treasure-deck-empty]', () => {
    const arrange = (state) => Object.assign(state.decks, { copper: deckOf(['crystal-shield']) });
    const play = table('AC1', { A: tester(), 1: { marker: { kind: 'chest' } } }, { arrange }).declare('run');
    play
      .answer(`chest:${play.at('C')}`)
      .answer('drop:crystal-shield')
      .answer(`chest:${play.at('1')}`);
    expect(play.hero('A')).toMatchObject({ equipped: [], pack: [], coins: 300 });
    expect(play.log).toContain('The copper treasure deck is empty.');
  });
});
