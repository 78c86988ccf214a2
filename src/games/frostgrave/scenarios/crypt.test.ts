import { describe, expect, it } from 'vitest';
import { statOf } from '../rules/stats';
import { setUpCrypt } from '../setup';
import { Play, pointOf } from '../testing/play';
import { doorsOf } from './crypt';

const entered = (config = {}) => {
  const state = setUpCrypt(Play.content, config);
  state.options.table = 'crypt';
  return new Play(state);
};
const heroOf = (play) => play.scene.commandedBy('heroes')[0];
const creatures = (play) => play.scene.figures.filter(({ side }) => side === null);
const earned = (play) => play.field.tallies.heroes.experience;

/** Turn 1 with the hero at a place, and with no creatures unless `change` keeps them. */
function at(
  place,
  change = ({ field }) => void (field.figures = field.figures.filter(({ side }) => side)),
  config = {},
) {
  return entered(config)
    .answer('done')
    .arrange((state, scene) => {
      scene.commandedBy('heroes')[0].at = { ...pointOf(place), z: 0 };
      change(state, scene);
    });
}
const take = (play, verb) => play.answer(play.keys.find((key) => key.startsWith(verb)));

describe('the crypt', () => {
  it('is entered by a ranger or a captain [FG-crypt-hero]', () => {
    expect(heroOf(entered()).profile).toBe('ranger');
    const captain = heroOf(entered({ hero: 'captain', gift: 'fight', tricks: 'brace,dodge' }));
    expect(captain).toMatchObject({ role: 'captain', stats: { fight: 3 }, marks: [{ id: 'brace' }, { id: 'dodge' }] });
  });

  it('gives him a magic sword, leather, a bow and ten magic arrows [FG-crypt-kit] [FG-crypt-arrows]', () => {
    const play = entered();
    const { gear } = heroOf(play);
    expect(gear.map(({ id }) => id)).toEqual([
      'hand-weapon-fight-1',
      'leather-armour',
      'bow',
      'quiver-of-the-huntress',
    ]);
    expect(['fight', 'armour'].map((stat) => statOf(play.scene, heroOf(play), stat))).toEqual([3, 11]);
    expect(gear[3].arrows.toSorted().join(' ')).toBe(
      'arrow-of-crumbling arrow-of-force arrow-of-undead-slaying arrow-shoot-1 arrow-shoot-1 arrow-shoot-1 arrow-shoot-3 explosive-arrow webcaster-arrow webcaster-arrow',
    );
  });

  it('is a hall with three chambers a side, each with a door at its end [FG-crypt-board]', () => {
    const { scene } = entered();
    const isOpen = (...place) => !scene.board.topAt(pointOf(place));
    expect([6.1, 17.9].flatMap((x) => [0.1, 8, 25.9].map((y) => isOpen(x, y)))).not.toContain(false);
    for (const x of [0.1, 5.9, 18.1, 23.9])
      expect([1, 2.1, 5.9, 8, 12, 16, 20, 24].map((y) => Number(isOpen(x, y)))).toEqual([0, 1, 1, 0, 1, 0, 1, 0]);
    expect(doorsOf(scene).map(({ at: { x } }) => x)).toEqual([0, 0, 0, 2400, 2400, 2400]);
  });

  it('starts with three treasures, two guards in the far corners and the hero at the near edge [FG-crypt-setup]', () => {
    const play = entered();
    expect(play.field.treasures).toHaveLength(3);
    expect(creatures(play).map(({ id, profile }) => [profile, ...play.at(id)])).toEqual([
      ['armoured-skeleton', 6.5, 0.5, 0],
      ['armoured-skeleton', 17.5, 0.5, 0],
    ]);
    expect(play.refusal(`place:${heroOf(play).id}`, [12, 24])).toMatch(/within 1″/);
  });

  it('has the hero act and then the dead, who always know where he is [FG-crypt-turn] [FG-crypt-creature-hunt]', () => {
    const play = at([1, 20], () => undefined).answer('move', [2, 20]);
    const depths = () => creatures(play).map(({ at: { y } }) => y);
    expect(depths()).toEqual([50, 50]);
    play.answer('move', [1, 20]);
    expect([play.field.turn, depths().every((y) => y > 700)]).toEqual([2, true]);
  });
});

describe('a door', () => {
  const opened = (earlier, die) => {
    const play = at([1.4, 20], (state, scene) => {
      state.field.figures = scene.commandedBy('heroes');
      for (const door of doorsOf(scene)
        .filter(({ at: { x, y } }) => x > 0 || y < 2000)
        .slice(0, earlier))
        door.id = 'dead-end';
    });
    return take(play.roll(die), 'open:');
  };

  it('is opened from within an inch by an action, and only once [FG-crypt-open-door]', () => {
    expect(at([1.6, 20]).keys.join()).not.toMatch(/open:/);
    const play = opened(0, 20);
    expect(heroOf(play).activation.deeds).toBe(1);
    expect(play.endTurn().keys.join()).not.toMatch(/open:/);
  });

  it.each([19, 17, 15, 13, 1].map((needs, index) => [index + 2, needs]))(
    'number %i is the way out on %i [FG-crypt-door-table]',
    (door, needs) => {
      expect(opened(door - 1, needs).state.outcome.winner).toBe('heroes');
      if (needs > 1) expect(opened(door - 1, needs - 1).state.outcome).toBeNull();
    },
  );

  it('wins the game, which a fall loses [FG-crypt-escape] [FG-crypt-xp-deeds]', () => {
    expect(earned(opened(5, 1))).toEqual({ 'Doors opened': 5, Escaping: 10 });
    const play = at([7.5, 0.5], (_, scene) => void (scene.commandedBy('heroes')[0].health = 1));
    expect(take(play.roll(1, 19), 'fight:').state.outcome.winner).toBe('dungeon');
  });

  it('is lost when an arrow seals its chamber, and the last one with the game [FG-crypt-collapse]', () => {
    const sealed = (play) => play.roll(15).answer('shoot:bow:arrow-of-crumbling', [3, 20]);
    const play = sealed(
      at([12, 20], ({ field }) => {
        field.figures.splice(0, 1);
        field.figures[0].at = { x: 200, y: 1900, z: 0 };
      }),
    );
    expect(doorsOf(play.scene)).toHaveLength(5);
    expect(creatures(play.endTurn())[0].at.x).toBeLessThan(550);
    const last = at([12, 20], (_, scene) => {
      for (const door of doorsOf(scene)) if (door.at.x > 0 || door.at.y < 2000) door.id = 'dead-end';
    });
    expect(sealed(last).state.outcome.winner).toBe('dungeon');
  });
});

describe('a treasure in the crypt', () => {
  const found = (...dice) => take(at([3, 12]).roll(...dice), 'lift:');

  it.each([
    [4, 'potion-of-healing'],
    [5, 'fate-stone'],
    [12, 'gloves-of-strength'],
    [13, 'boots-of-speed'],
  ])('on %i turns into a %s [FG-crypt-treasure-pickup] [FG-crypt-treasure-table]', (die, id) => {
    const play = found(die);
    expect([heroOf(play).gear.at(-1).id, play.field.treasures.length]).toEqual([id, 2]);
    expect(statOf(play.scene, heroOf(play), 'move')).toBeGreaterThanOrEqual(7);
  });

  it('may be gold, and is never the same twice [FG-crypt-treasure-table] [FG-crypt-xp-deeds]', () => {
    const play = found(17);
    expect(earned(play)).toEqual({ 'Treasures picked up': 5, Gold: 20 });
    play.endTurn().arrange((_, scene) => void (scene.commandedBy('heroes')[0].at = { x: 2100, y: 400, z: 0 }));
    expect(heroOf(take(play.roll(20, 1), 'lift:')).gear.at(-1).id).toBe('potion-of-healing');
  });

  it('needs a free slot of five, and anything can be dropped for no action [FG-crypt-drop-free] [FG-crypt-hero]', () => {
    const play = found(1)
      .endTurn()
      .arrange((_, scene) => void (scene.commandedBy('heroes')[0].at = { x: 2100, y: 400, z: 0 }));
    take(play.roll(9), 'lift:').answer('bow');
    expect(
      heroOf(play)
        .gear.map(({ id }) => id)
        .slice(2),
    ).toEqual(['quiver-of-the-huntress', 'potion-of-healing', 'gloves-of-strength']);
    expect(heroOf(play.answer('discard:leather-armour'))).toMatchObject({
      activation: { spent: 1 },
      gear: { length: 4 },
    });
  });
});

describe('the dead', () => {
  const stirred = (die, config) => at([12, 24], undefined, config).endTurn().endTurn().roll(die).endTurn();
  const come = (die, config) => creatures(stirred(die, config)).map(({ profile }) => profile);

  it('come at the end of every third turn [FG-crypt-spawn-timing]', () => {
    const play = at([12, 24]);
    const counts = [1, 2, 3].map(() => creatures(play.roll(1).endTurn()).length);
    expect(counts).toEqual([0, 0, 1]);
  });

  it('never come in within 6 inches of the hero [FG-crypt-spawn-distance]', () => {
    const play = at([2, 4]).endTurn().endTurn().roll(1).endTurn();
    expect(play.at(creatures(play)[0].id)).toEqual([0.5, 12, 0]);
  });

  it('are rolled on the crypt’s own table [FG-crypt-encounter-table]', () => {
    expect([2, 3, 6, 7, 10, 11, 14, 15, 18, 19].map((die) => come(die).join('+'))).toEqual([
      'skeleton',
      'skeleton+skeleton',
      'armoured-skeleton',
      'armoured-skeleton+armoured-skeleton',
      'zombie',
      'zombie+zombie',
      'ghoul',
      'frost-wraith',
      'zombie-troll',
      'wraith',
    ]);
  });

  it('may have stand-ins from the core bestiary [FG-crypt-substitutes]', () => {
    expect([come(15, { standIns: true }), come(17, { standIns: true })]).toEqual([['ghoul', 'ghoul'], ['vampire']]);
  });

  it.each([
    ['ghoul', 5],
    ['frost-wraith', 10],
    ['zombie-troll', 20],
    ['wraith', 20],
  ])('are worth experience: a %s, %i [FG-crypt-xp-kills]', (profile, points) => {
    const play = at([7.5, 0.5], ({ field }) => void (field.figures[0].profile = profile));
    expect(earned(take(play.roll(19, 1), 'fight:'))).toEqual({ 'Creatures slain': points });
  });
});
