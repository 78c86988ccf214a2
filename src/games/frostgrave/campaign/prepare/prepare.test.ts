import { describe, expect, it } from 'vitest';
import { statOf } from '../../rules/stats';
import { table } from '../../testing/table';
import { faultsIn } from '../faults';
import { items, veteran } from '../testing/bands';
import { ended, figureOf, knowing, preparing } from '../testing/camp';

const red = (play) => play.state.bands.red;
const fielded = (play) =>
  play.scene
    .commandedBy('red')
    .map(({ profile }) => profile)
    .sort();
const based = (base, resources, ...hired) => veteran({ base, resources }, ...hired);

describe('a niggling injury', () => {
  function niggled(times, more, ...hired) {
    const band = veteran({ gold: 100, ...more }, ...hired);
    band.members[0].effects = Array(times).fill('niggling-injury');
    return preparing(band);
  }

  it('costs 30gc or 3 Health, and 40gc or 4 the second time [FGC-injury-niggling]', () => {
    expect([1, 2].map((times) => red(niggled(times).answer('yes')).gold)).toEqual([70, 60]);
    const borne = [niggled(1).answer('no'), niggled(2, { gold: 39 })];
    expect(
      borne.map((play) => [figureOf(play, 'm1').health, statOf(play.scene, figureOf(play, 'm1'), 'health')]),
    ).toEqual([
      [11, 11],
      [10, 10],
    ]);
  });

  it('costs 10gc less for each apothecary, and for a wizard’s Sarcophagus [FGC-injury-niggling]', () => {
    expect(red(niggled(1, {}, 'apothecary', 'apothecary').answer('yes')).gold).toBe(90);
    expect(red(niggled(1, { base: 'inn', resources: ['sarcophagus-of-healing'] }).answer('yes')).gold).toBe(80);
  });
});

describe('spells before a game', () => {
  it('do no harm when they fail [FGC-out-of-game-spells]', () => {
    const play = preparing(knowing('raise-zombie'), { dice: [1] });
    expect([fielded(play), figureOf(play, 'm1').health, play.decision.topic]).toEqual([['wizard'], 14, 'deploy']);
  });

  it('Animate Construct fills a free place for good, at -3 a size', () => {
    const animated = (size, die, band = veteran()) =>
      preparing(knowing('animate-construct', band), { dice: [die] }).answer(`${size}-construct`);
    expect([animated('small', 10), animated('medium', 12), animated('large', 16)].map(fielded)).toEqual([
      ['small-construct', 'wizard'],
      ['wizard'],
      ['large-construct', 'wizard'],
    ]);
    const play = animated('medium', 12, based('inn', ['enchanters-workshop']));
    expect([red(play).members[1].profile, faultsIn(play.scene.content, red(play))]).toEqual(['medium-construct', []]);
    expect(preparing(knowing('animate-construct', veteran({}, ...Array(8).fill('thug')))).decision.topic).toBe(
      'deploy',
    );
  });

  it('Animal Companion brings each caster one beast, at +2 Will', () => {
    const play = preparing(knowing('animal-companion'), { dice: [12] }).answer('wolf');
    expect(figureOf(play, 'm2')).toMatchObject({ profile: 'wolf', role: 'soldier', stats: { will: 2 } });
    expect(preparing(red(play), { dice: [20] }).unrolled).toEqual([20]);
  });

  it('Raise Zombie adds one zombie beyond the limit, at +2 in a Crypt', () => {
    const play = preparing(knowing('raise-zombie', based('crypt', [], 'apprentice', ...Array(8).fill('thug'))), {
      dice: [10, 20],
    });
    expect([
      fielded(play).filter((profile) => profile === 'zombie').length,
      red(play).members.length,
      play.unrolled,
    ]).toEqual([1, 10, [20]]);
  });

  it('Illusionary Soldier adds one phantom of the chosen kind', () => {
    const play = preparing(knowing('illusionary-soldier', veteran({}, 'apprentice')), { dice: [18, 20] }).answer(
      'knight',
    );
    expect(play.scene.figures.find(({ profile }) => profile === 'knight').marks).toEqual([{ id: 'illusion' }]);
    expect(play.unrolled).toEqual([20]);
  });

  it('an illusion deals no damage, lifts nothing, and is gone at a scratch', () => {
    const position = () =>
      table({
        ghost: { is: 'knight', at: [10, 10], marks: ['illusion'] },
        thug: { is: 'thug', at: [11, 10], side: 'blue' },
      });
    expect(position().roll(19, 1).act('ghost', 'fight:thug').health('thug')).toBe(10);
    expect(position().roll(1, 12).act('ghost', 'fight:thug').health('ghost')).toBe(0);
    const play = table({ ghost: { is: 'knight', at: [10, 10], marks: ['illusion'] } }, { treasures: [[10.9, 10]] });
    expect(play.activate('ghost').refusal('lift:t1')).toContain('an illusion');
  });

  it('Familiar gives 2 Health from game to game, until its master is brought to 1', () => {
    const play = preparing(knowing('familiar'), { dice: [12] });
    expect([figureOf(play, 'm1').health, figureOf(preparing(red(play), { dice: [1] }), 'm1').health]).toEqual([16, 16]);
    const fight = table({
      wiz: { is: 'wizard', at: [10, 10], items: ['hand-weapon'], marks: ['familiar'], health: 3 },
      thug: { is: 'thug', at: [11, 10], side: 'blue' },
    });
    expect([fight.roll(1, 10).act('wiz', 'fight:thug').health('wiz'), fight.marks('wiz')]).toEqual([1, []]);
    const effects = (arrange) => red(ended(structuredClone(red(play)), { arrange })).members[0].effects;
    expect([effects(), effects((battle) => (figureOf(battle, 'm1').marks = []))]).toEqual([['familiar'], []]);
  });

  it('Brew Potion gives any potion but the Elixir of Life, at +1 with a Cauldron', () => {
    const play = preparing(knowing('brew-potion', based('inn', ['giant-cauldron'])), { dice: [15] });
    expect(play.keys).toHaveLength(9);
    expect(play.keys).not.toContain('elixir-of-life');
    play.answer('potion-of-strength');
    expect([red(play).members[0].items, figureOf(play, 'm1').gear.at(-1).id]).toEqual([
      items('staff potion-of-strength'),
      'potion-of-strength',
    ]);
  });

  it('Fool’s Gold adds a token, and only its caster’s seat knows which is false', () => {
    const play = preparing(knowing('fools-gold'), { dice: [14] })
      .answer('at', [10, 12])
      .answer('middle');
    expect(play.field.treasures).toHaveLength(2);
    expect([play.view('red').field.fakes, play.view('blue').field.fakes]).toEqual([{ red: 'middle' }, { red: null }]);
  });

  it('Reveal Secret adds a token within 6 inches of the deployment zone, at +2 in a Tower and +1 with a Crystal Ball', () => {
    const play = preparing(knowing('reveal-secret', based('tower', ['crystal-ball'])), { dice: [13] });
    expect(play.refusal('at', [8, 23])).toContain('within 6″ of your deployment zone');
    expect(play.answer('at', [8, 29]).field.treasures).toHaveLength(2);
  });
});

describe('resources', () => {
  it('binds a demon in the Summoning Circle if both spells work, at +1 with an Arcane Candle [FGC-base-resources]', () => {
    const circled = (resources, ...dice) =>
      fielded(preparing(knowing('summon-demon bind-demon', based('inn', resources)), { dice }));
    expect(circled(['summoning-circle'], 14, 12)).toEqual(['imp', 'wizard']);
    expect(circled(['summoning-circle'], 20, 11)).toEqual(['wizard']);
    expect(circled(['summoning-circle', 'arcane-candle'], 20, 11)).toEqual(['minor-demon', 'wizard']);
    expect(circled([], 20, 20)).toEqual(['wizard']);
  });

  it('brings the Crypt’s and the Candle’s bonuses to the table', () => {
    const play = preparing(based('crypt', ['arcane-candle']));
    const bonus = (spell) =>
      play.scene.parts('castingRoll', figureOf(play, 'm1'), { spell }).map(({ amount }) => amount);
    expect(['raise-zombie', 'bind-demon', 'heal'].map(bonus)).toEqual([[2], [1], []]);
  });

  it('adds 2 to one initiative roll with the Celestial Telescope [FGC-base-resources]', () => {
    const play = preparing(based('inn', ['celestial-telescope']))
      .answer('done')
      .answer('done');
    expect(play.decision).toMatchObject({ seat: 'red', topic: 'telescope' });
    expect(play.roll(9, 10).answer('yes').field.order).toEqual(['red', 'blue']);
    expect(play.roll(9, 10).endTurn().field).toMatchObject({ turn: 2, order: ['blue', 'red'] });
  });
});
