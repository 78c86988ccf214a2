import { describe, expect, it } from 'vitest';
import { cards } from '../../cards';
import { Battle } from '../../rules/battle';
import { figureFor } from '../../rules/muster';
import { newFigure } from '../../rules/spawn';
import { statOf } from '../../rules/stats';
import { Play } from '../../testing/play';
import { faultsIn, levelsSpent } from '../faults';
import { items, veteran } from '../testing/bands';
import { ended, figureOf, knowing } from '../testing/camp';

const red = (play) => play.state.bands.red;
const member = (play, id) => red(play).members.find((one) => one.id === id);
const CAPTAIN = ['captain', { gains: { fight: 1 }, effects: ['brace', 'dodge'], items: items('hand-weapon') }];
const falling = (hired, ...dice) => ended(veteran({}, hired), { fell: ['m2'], dice });

/** The member as it would take the field again. */
function nextGame(play, id) {
  const battle = new Battle(Play.content, { state: structuredClone(play.state), quiet: true, emit: () => undefined });
  const figure = figureFor(battle, 'red', member(play, id));
  return { figure, stat: (name) => statOf(battle, figure, name) };
}

describe('survival', () => {
  it('kills a soldier on 1-4 with his items, and lays him up on 5-8 [FGC-survival-soldier]', () => {
    const thug = () => ['thug', { items: items('fate-stone') }];
    expect(red(falling(thug(), 4))).toMatchObject({ members: [{ id: 'm1' }], vault: [] });
    for (const die of [5, 8])
      expect(member(falling(thug(), die), 'm2')).toMatchObject({ absent: true, items: items('fate-stone') });
    expect(member(falling(thug(), 9), 'm2').absent).toBeUndefined();
  });

  it('rolls only for those who fell, and brings back whoever sat the game out', () => {
    const play = ended(veteran({}, 'thug', ['thief', { absent: true }]), { dice: [1] });
    expect([play.unrolled, red(play).members.map(({ absent }) => absent), red(play).games]).toEqual([
      [1],
      [undefined, undefined, undefined],
      2,
    ]);
  });

  it('adds the bonus of what felled a figure', () => {
    const play = ended(veteran({}, 'thug'), {
      fell: ['m2'],
      dice: [6],
      arrange: (battle) => (figureOf(battle, 'm2').survival = 3),
    });
    expect(member(play, 'm2').absent).toBeUndefined();
  });

  it('has a table of its own for spellcasters [FGC-survival-caster]', () => {
    const after = (...dice) => member(falling(['apprentice', { items: items('staff fate-stone') }], ...dice), 'm2');
    expect(after(2)).toBeUndefined();
    expect(after(3, 6).effects).toEqual(['crushed-arm']);
    expect(after(6).absent).toBe(true);
    expect(after(8).items).toEqual([]);
    expect(after(9).items).toHaveLength(2);
  });

  it('adds 1 for a wizard, asking only when that trades one loss for another [FGC-survival-caster]', () => {
    const wizard = (...dice) => ended(veteran(), { fell: ['m1'], dice });
    expect(member(wizard(2, 15), 'm1').effects).toEqual(['psychological-scars']);
    expect(member(wizard(8), 'm1').items).toEqual(items('staff'));
    expect(member(wizard(6).answer('yes'), 'm1')).toMatchObject({ items: [] });
    expect(member(wizard(6).answer('no'), 'm1')).toMatchObject({ items: items('staff'), absent: true });
  });

  it('mends a badly wounded wizard in the Sarcophagus [FGC-base-resources]', () => {
    const play = ended(veteran({ base: 'inn', resources: ['sarcophagus-of-healing'] }, 'apprentice'), {
      fell: ['m1', 'm2'],
      dice: [5, 5],
    });
    expect(red(play).members.map(({ absent }) => absent)).toEqual([undefined, true]);
  });

  it('lets the Gallows roll again, for better or worse [FG-order-gallows]', () => {
    const knight = () => ['knight', { effects: ['order-of-the-gallows'] }];
    expect(member(falling(knight(), 2, 15), 'm2')).toBeDefined();
    expect(member(falling(knight(), 6, 1).answer('no'), 'm2').absent).toBe(true);
    expect(member(falling(knight(), 6, 1).answer('yes'), 'm2')).toBeUndefined();
  });

  it('keeps what is left of the gear, and replaces a soldier’s own gun [FG-soldier-gun-replaced]', () => {
    const band = veteran({}, 'musketeer', [
      'apprentice',
      { items: [{ id: 'pistol' }, { id: 'orb-of-power', charges: 8 }] },
    ]);
    const play = ended(band, {
      arrange(battle) {
        for (const id of ['m2', 'm3']) figureOf(battle, id).gear.shift();
        figureOf(battle, 'm3').gear[0].charges = 3;
      },
    });
    expect([red(play).gold, member(play, 'm3').items]).toEqual([0, [{ id: 'orb-of-power', charges: 3 }]]);
    expect(nextGame(play, 'm2').figure.gear[0]).toMatchObject({ id: 'musket', loaded: 1 });
  });

  it('strikes a deserter off the roster', () => {
    expect(
      red(ended(veteran({}, 'thug'), { arrange: (battle) => (figureOf(battle, 'm2').fate = 'deserted') })).members,
    ).toHaveLength(1);
  });
});

describe('injuries', () => {
  it.each([
    [2, 'move', 5.5],
    [3, 'move', 5],
    [10, 'fight', -1],
    [11, 'shoot', -3],
    [14, 'health', 9],
    [15, 'will', 1],
    [20, 'shoot', -4],
  ])('on %i leaves %s at %d in the next game [FGC-injury-table]', (die, stat, value) => {
    expect(nextGame(falling(['apprentice', { items: items('staff') }], 3, die), 'm2').stat(stat)).toBe(value);
  });

  it('niggles on 17-18 and smashes the jaw on 19 [FGC-injury-table]', () => {
    expect([17, 18, 19].flatMap((die) => member(falling('apprentice', 3, die), 'm2').effects)).toEqual([
      'niggling-injury',
      'niggling-injury',
      'smashed-jaw',
    ]);
  });

  it('doubles a second, rolls a third again, and ends with a second lost eye [FGC-injury-repeat]', () => {
    const having = (...effects) => ['apprentice', { effects }];
    expect(nextGame(falling(having('smashed-leg'), 3, 4), 'm2').stat('move')).toBe(4);
    expect(member(falling(having('smashed-leg', 'smashed-leg'), 3, 4, 1), 'm2').effects.at(-1)).toBe('lost-toes');
    expect(member(falling(having('lost-eye'), 3, 20), 'm2')).toBeUndefined();
    const cured = ended(knowing('miraculous-cure', veteran({}, having('lost-eye'))), {
      fell: ['m2'],
      dice: [3, 20, 16],
    });
    expect(member(cured, 'm2').effects).toEqual([]);
  });

  it('rolls for a captain as for a wizard, and smashes his jaw only once [FGC-captain-survival]', () => {
    const jawed = ['captain', { ...CAPTAIN[1], effects: ['brace', 'dodge', 'smashed-jaw'] }];
    expect(member(falling(jawed, 2, 19, 1), 'm2').effects.slice(2)).toEqual(['smashed-jaw', 'lost-toes']);
  });
});

describe('the death of a wizard', () => {
  function master(level) {
    const band = knowing('glow', veteran({ experience: level * 100 - 50, level: level - 1 }, 'apprentice'));
    band.members[0].gains = { health: 5, fight: level - 9 };
    band.spells.wall = 3;
    return band;
  }

  it('ends a warband at level 10 [FGC-wizard-death]', () => {
    const play = ended(master(10), { fell: ['m1'], dice: [1], tally: { secured: 2 } });
    expect([red(play).lost, red(play).gold, play.keys]).toEqual([true, 0, ['done']]);
    expect(faultsIn(cards, red(play))).toEqual([]);
  });

  it('passes it above that to the apprentice, ten levels lower [FGC-wizard-death]', () => {
    const band = red(ended(master(12), { fell: ['m1'], dice: [1] }));
    expect(band).toMatchObject({ level: 2, experience: 250, members: [{ id: 'm2', role: 'wizard' }] });
    expect([band.lost, levelsSpent(band), faultsIn(cards, band)]).toEqual([undefined, 2, []]);
  });

  it('starts a lost warband afresh when there are more games to play', () => {
    const play = ended(veteran(), { fell: ['m1'], dice: [1], then: [{ kind: 'league', rounds: 2 }] })
      .answer('done')
      .answer('done');
    expect([play.decision.topic, red(play).lost]).toEqual(['next-game', undefined]);
    expect(red(play)).toMatchObject({ name: 'The Testers', games: 0, school: 'elementalist' });
  });
});

describe('horses', () => {
  const STABLED = { base: 'tower', resources: ['stable'] };
  const riding = (upgrades) =>
    veteran({ ...STABLED }, ['thug', { items: [{ id: 'horse', ...(upgrades && { upgrades }) }] }]);
  const unhorse = (battle) => figureOf(battle, 'm2').gear.pop();
  const steal = (battle) => figureOf(battle, 'm1', 'blue').gear.push(unhorse(battle));
  const blue = (play) => play.state.bands.blue;

  it('rolls for a fallen horse as for a soldier [FG-horse-survival]', () => {
    const after = (die) =>
      red(
        ended(riding(), {
          dice: [die],
          arrange: (battle) =>
            battle.field.gone.push({ ...newFigure(battle, 'horse'), gear: [unhorse(battle)], fate: 'fell' }),
        }),
      );
    expect(after(4)).toMatchObject({ vault: [], members: [{}, { items: [] }] });
    expect(after(5).vault).toEqual([{ id: 'horse', blooded: true, lame: true }]);
    expect(after(9).members[1].items).toEqual([{ id: 'horse', blooded: true }]);
    expect(red(ended(after(5))).vault).toEqual([{ id: 'horse', blooded: true }]);
  });

  it('brings home the horse of a rider who died', () => {
    const arrange = (battle) =>
      battle.field.gone.push({ ...newFigure(battle, 'horse'), gear: [unhorse(battle)], fate: 'left' });
    expect(red(ended(riding(), { fell: ['m2'], dice: [1], arrange })).vault).toEqual([{ id: 'horse', blooded: true }]);
  });

  it('lets a rustler keep the horse only in a Stable, bought at once if need be [FG-horse-rustling]', () => {
    const stolen = () => ended(riding(), { blue: veteran({ base: 'inn', gold: 300 }), arrange: steal }).answer('done');
    expect([member(stolen(), 'm2').items, stolen().refusal('keep-horse')]).toEqual([
      [],
      expect.stringContaining('needs a Stable'),
    ]);
    expect(blue(stolen().answer('resource:stable').answer('keep-horse')).vault).toEqual([
      { id: 'horse', blooded: true },
    ]);
    expect(JSON.stringify(blue(stolen().answer('done')))).not.toContain('horse');
  });

  it('makes a warband with two horses choose [FG-horse-purchase]', () => {
    const play = ended(riding(['charger']), {
      blue: veteran({ ...STABLED, vault: items('horse') }),
      arrange: steal,
    }).answer('done');
    expect(blue(play.answer('keep-horse')).vault).toEqual([{ id: 'horse', upgrades: ['charger'], blooded: true }]);
  });

  it('sends a Loyal horse home [FG-training-loyal]', () => {
    const play = ended(riding(['loyal']), { arrange: steal });
    expect([member(play, 'm2').items, blue(play).captured]).toEqual([
      [{ id: 'horse', upgrades: ['loyal'], blooded: true }],
      undefined,
    ]);
  });
});
