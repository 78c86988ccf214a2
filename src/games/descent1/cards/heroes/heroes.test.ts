import { describe, expect, it } from 'vitest';
import { ATTACKERS, advised, attacked, dummy, solo, weakling, woundsDealt } from '../../testing/duels';

const friend = { hero: 'tester' };
const armored = { target: dummy({ armor: 2 }) };

describe('heroes of the base game', () => {
  it('Andira pierces only beside her', () => {
    const andira = { hero: 'andira-runehand', equipped: ['immolation'] };
    expect([1, 2].map((distance) => woundsDealt(andira, { ...armored, distance }))).toEqual([4, 2]);
  });

  it('Jaes wears mail and a Rune together', () => {
    const play = solo('A', { hero: 'battlemage-jaes', equipped: ['chain-mail'], pack: ['immolation'] }).answer('begin');
    expect(play.answer('equip:immolation').hero('A').equipped).toEqual(['chain-mail', 'immolation']);
  });

  it('Bogran adds 2 against what could not see him as the turn began', () => {
    const play = solo('nA#m\n#.1.', { hero: 'bogran-the-shadow', equipped: ['crossbow'] }, { m: dummy(), n: dummy() });
    play.declare('battle').attack('n').move('1').attack('m');
    expect([play.monster('n').wounds, play.monster('m').wounds]).toEqual([4, 6]);
  });

  it('Grey Ker changes to an action that fits, and that is no declaration [TOI-grey-ker-switch]', () => {
    const ker = { hero: 'grey-ker', skills: ['battle-cry', 'relentless', 'able-warrior'], fatigue: 2 };
    const play = solo('Am', ker, { m: weakling }).declare('battle').attack('m');
    expect(play.keys.filter((key) => key.startsWith('use:'))).toEqual([
      'use:grey-ker:advance',
      'use:grey-ker:ready-attack',
    ]);
    expect(advised(play)).toEqual(['use:grey-ker:advance']);
    play.answer('use:grey-ker:advance');
    expect([play.turn.movement, play.turn.attacks, play.hero('A').fatigue, advised(play)]).toEqual([4, 0, 3, []]);
    expect(solo('A', ker).declare('battle').answer('use:grey-ker:advance').keys).not.toContain('use:able-warrior');
    expect(solo('A', ker).declare('advance').answer('use:able-warrior').keys).not.toContain('use:grey-ker:battle');
  });

  it('Ispher heals 1 a turn, and takes no poison', () => {
    const play = attacked({ hero: 'ispher' }, { monster: 'beastman', gives: { poison: 1 } }).answer('begin');
    expect([play.hero('A').wounds, play.hero('A').tokens]).toEqual([4, {}]);
  });

  it('Landrec has 2 surges on every attack [TOI-landrec-surges]', () => {
    expect(woundsDealt({ hero: 'landrec-the-wise', equipped: ['axe'] })).toBe(6);
  });

  it('Lyssa has one lesser die re-rolled, unless she dodges', () => {
    const play = attacked({ hero: 'lyssa' }, ATTACKERS.melee, { green: '0/3 1/1' }).answer('use:lyssa');
    expect(play.keys).toEqual(['die:1']);
    expect(play.answer(['die:1']).hero('A').wounds).toBe(3);
    const dodging = solo('Am', { hero: 'lyssa' }, { m: ATTACKERS.melee }).declare('ready-move').answer('order:dodge');
    expect(dodging.answer('end').answer([]).decision.topic).toBe('next');
  });

  it('Carthos adds 2 to magic alone', () => {
    expect(['immolation', 'sword'].map((id) => woundsDealt({ hero: 'mad-carthos', equipped: [id] }))).toEqual([6, 4]);
  });

  it('Mordrog regains fatigue from a wound, and Varikas from a new turn', () => {
    expect(attacked({ hero: 'mordrog', fatigue: 0 }).hero('A').fatigue).toBe(1);
    expect(solo('A', { hero: 'varikas-the-dead', fatigue: 0 }).answer('begin').hero('A').fatigue).toBe(1);
  });

  it('One Fist has one hand, and a hook once a turn even when he Runs', () => {
    const play = solo('Am', { hero: 'one-fist', pack: ['axe'] }, { m: dummy() })
      .declare('run')
      .attack('m', 'hook');
    expect([play.monster('m').wounds, play.attackOn('m'), play.barred('equip:axe')]).toEqual([
      4,
      undefined,
      'Not enough hands.',
    ]);
  });

  it('Red Scorpion trades one way or the other, once', () => {
    const start = (wounds) => solo('A', { hero: 'red-scorpion', wounds, fatigue: 2 }).answer('begin');
    const play = start(3).answer('use:red-scorpion:heal');
    expect(play.hero('A')).toMatchObject({ wounds: 2, fatigue: 1 });
    expect(play.barred('use:red-scorpion:rally')).toBe('Only once a turn.');
    expect(start(3).answer('use:red-scorpion:rally').hero('A')).toMatchObject({ wounds: 4, fatigue: 3 });
    expect(start(11).barred('use:red-scorpion:rally')).toBe('It would kill her.');
  });

  it('Astarra lights a glyph from 6 spaces', () => {
    const play = solo('A12.....*', { hero: 'runewitch-astarra' }).declare('run');
    expect([play.move('1').state.conquest, play.move('2').state.conquest]).toEqual([5, 8]);
  });

  it('Silhouette swaps her order as she is attacked', () => {
    const play = solo('Am', { hero: 'silhouette' }, { m: ATTACKERS.melee }).declare('ready-move').answer('order:rest');
    play.answer('end').answer('pass');
    expect(play.decision.suggested).toBe('use:silhouette:dodge');
    play.answer('use:silhouette:dodge');
    expect([play.decision.topic, play.hero('A').fatigue]).toEqual(['reroll', 3]);
  });

  it('Valadir buys 2 dice with 1 fatigue', () => {
    const play = solo('Am', { hero: 'sir-valadir' }, { m: dummy() }, { asks: ['spend'] })
      .declare('battle')
      .attack('m');
    play.answer('add-die');
    expect([play.state.attacks[0].rolled.length, play.hero('A').fatigue]).toEqual([1 + 2 + 2, 2]);
  });

  it.each(['spiritspeaker-mok', 'kirga'])(
    '%s leaves the threat pool to drain as usual [DQ-card-cost-skills]',
    (hero) => {
      const arrange = (state) => Object.assign(state.mode, { awake: true });
      expect(solo('A', { hero, skills: ['burglar'] }, {}, { arrange }).endRound().quest.threat).toBe(19);
    },
  );

  it('Steelhorns ends a straight Run with an attack', () => {
    const start = () => solo('....3.\nA.1.2m\n......', { hero: 'steelhorns' }, { m: dummy() }).declare('run');
    const play = start().move('1').move('2').attack('m');
    expect([play.monster('m').wounds, play.attackOn('m'), play.keys.some((key) => key.startsWith('move:'))]).toEqual([
      2,
      undefined,
      false,
    ]);
    expect(start().move('3').attackOn('m')).toBeUndefined();
  });

  it('Trenloe re-rolls one lesser die of his own', () => {
    const play = solo('Am', { hero: 'trenloe-the-strong', equipped: ['sword'] }, { m: dummy() }).declare('battle');
    play.roll({ green: '1/1 0/3' }).attack('m').answer('use:trenloe-the-strong');
    expect(play.keys).not.toContain('die:0');
    expect(play.answer(['die:1']).monster('m').wounds).toBe(5);
  });
});

describe('heroes of the expansions', () => {
  it('Glyr has 2 movement even in Battle', () => {
    expect(solo('A', { hero: 'brother-glyr' }).declare('battle').turn.movement).toBe(2);
  });

  it('Laurel turns spare range into damage', () => {
    const play = solo('Am', { hero: 'laurel-of-bloodwood', equipped: ['bow'] }, { m: dummy() }).declare('battle');
    play.attack('m').answer('use:laurel-of-bloodwood');
    expect([play.monster('m').wounds, play.hero('A').fatigue]).toEqual([3 + 3, 3]);
  });

  it('Hawthorne strikes from 2 spaces', () => {
    expect(woundsDealt({ hero: 'lord-hawthorne' }, { distance: 2 })).toBe(2);
  });

  it('Nanok wears no armor, and his own grows with training', () => {
    const nanok = { hero: 'nanok-of-the-blade' };
    expect([{}, { melee: 1 }].map((training) => attacked({ ...nanok, training }).hero('A').wounds)).toEqual([1, 0]);
    expect(
      solo('A', { ...nanok, pack: ['tunic'] })
        .answer('begin')
        .barred('equip:tunic'),
    ).toContain('wears no armor');
  });

  it('Thorn crosses to a space in sight, once a turn', () => {
    const play = solo('A.~~~~~~1r2', { hero: 'runemaster-thorn' }).declare('run').answer('use:runemaster-thorn');
    expect(play.keys).not.toContain(`cell:${play.at('2')}`);
    play.answer(`cell:${play.at('1')}`);
    expect([play.hero('A').at, play.turn.movement]).toEqual([play.at('1'), 5]);
    expect(play.keys).not.toContain('use:runemaster-thorn');
  });

  it('Tetherys turns a short shot on a nearer target', () => {
    const play = solo('nA.....m', { hero: 'tetherys', equipped: ['crossbow'] }, { m: dummy(), n: dummy() }).declare(
      'battle',
    );
    expect(play.attack('m').decision.suggested).toBe('use:tetherys');
    expect(play.answer('use:tetherys').state.monsters.map(({ wounds }) => wounds)).toEqual([0, 4]);
  });

  it('Aurim changes a potion for another kind', () => {
    const play = solo('A', { hero: 'aurim', equipped: ['power-potion'], wounds: 4 }).declare('battle');
    expect(advised(play)).toContain('use:aurim');
    play.answer('use:aurim').answer('card:healing-potion');
    expect([play.hero('A').equipped, advised(play)]).toEqual([['healing-potion'], ['drink:healing-potion']]);
  });

  it('Corbin takes 1 wound fewer, from a blow or a fall', () => {
    expect(attacked({ hero: 'corbin' }).hero('A').wounds).toBe(2);
    expect(solo('Ao', { hero: 'corbin' }).declare('run').move('o').hero('A').wounds).toBe(0);
  });

  it('Eliam sweeps for 3 fatigue', () => {
    const play = solo('nAm', { hero: 'eliam' }, { m: dummy(), n: dummy() })
      .declare('battle')
      .attack('m')
      .answer('use:eliam');
    expect([play.monster('n').wounds, play.hero('A').fatigue]).toEqual([2, 0]);
  });

  it('Sahla sheds a token before it acts', () => {
    const play = solo('A', { hero: 'sahla', tokens: { stun: 1, burn: 1 } })
      .answer('begin')
      .answer('use:sahla:stun');
    expect(play.hero('A')).toMatchObject({ fatigue: 2, wounds: 1 });
    expect(play.keys).toContain('declare:run');
  });

  const guarding = (drawing, m) =>
    solo(drawing, { hero: 'tahlia' }, { m }).declare('ready-move').answer('order:guard').answer('end');

  it('Tahlia moves before her Guard attack, and then not after it', () => {
    const play = guarding('A..1m', dummy()).answer('use:tahlia');
    play.answer(`cell:${play.at('1')}`).attack('m');
    expect([play.monster('m').wounds, play.hero('A').order, play.decision.topic]).toEqual([2, null, 'next']);
  });

  it('Tahlia rolls for no ice outside her turn', () => {
    const play = guarding('Ai.1m', dummy()).roll({ black: 'surge' }).answer('use:tahlia');
    play.answer(`cell:${play.at('1')}`);
    expect([play.hero('A').at, play.unrolled]).toEqual([play.at('1'), ['surge']]);
  });

  it('Tahlia moves after her Guard attack, and the blow aimed at her does not follow', () => {
    const play = guarding('1..Am', { ...ATTACKERS.melee, tokens: { web: 1 } }).answer('pass');
    expect(play.state.attacks).toMatchObject([{ attacker: 'm' }]);
    play
      .attack('m')
      .answer('use:tahlia')
      .answer(`cell:${play.at('1')}`);
    expect(play.hero('A')).toMatchObject({ at: play.at('1'), wounds: 0 });
  });

  it('Arvel draws 2 feats at a glyph, and holds 6', () => {
    const play = solo('A*', { hero: 'arvel-worldwalker', hand: ['fend', 'fend', 'fend', 'evade'] }, { B: friend });
    expect(
      play
        .declare('run')
        .move('*')
        .state.heroes.map(({ feats }) => feats),
    ).toEqual([6, 1]);
  });

  it('Karnon ignores ice, Fear and Frost', () => {
    const karnon = { hero: 'karnon' };
    expect(solo('Ai1', karnon).declare('run').roll({ black: 'surge' }).move('1').unrolled).toEqual(['surge']);
    expect(woundsDealt(karnon, { target: dummy({ fear: 2 }) })).toBe(2);
    expect(attacked(karnon, { monster: 'beastman', gives: { frost: 1 } }).hero('A').tokens).toEqual({});
  });

  it('Buldar holds an Axe in one hand, with a Sword in the other', () => {
    expect(woundsDealt({ hero: 'laughin-buldar', equipped: ['axe', 'sword'] })).toBe(5);
    const play = solo('A', { hero: 'laughin-buldar', equipped: ['iron-shield'], pack: ['bow'] }).answer('begin');
    expect(play.answer('equip:bow').hero('A').pack).toEqual(['iron-shield']);
  });

  it('Okaluk and Rakash face one stealth die, potion or not [TOI-okaluk-stealth]', () => {
    const okaluk = { hero: 'okaluk-and-rakash' };
    expect(attacked(okaluk, ATTACKERS.melee, { stealth: 'X' }).hero('A').wounds).toBe(0);
    const play = attacked({ ...okaluk, potion: 'invisibility-potion' }, ATTACKERS.melee, { stealth: 'blank X' });
    expect([play.hero('A').wounds, play.unrolled]).toEqual([5, ['X']]);
  });

  it("Shiver has Aura 4 in the monsters' turn alone [TOI-shiver-aura]", () => {
    expect(solo('A..m', { hero: 'shiver' }, { m: ATTACKERS.melee }).endRound().monster('m').wounds).toBe(4);
    const play = solo('A1m', { hero: 'shiver', skills: ['telekinesis'] }, { m: dummy() }).declare('battle');
    expect(play.answer('use:telekinesis').monster('m')).toMatchObject({ at: play.at('1'), wounds: 0 });
  });

  it('Zyla flies, and melee cannot touch her', () => {
    const play = solo('A~1', { hero: 'zyla' }).declare('run').move('1');
    expect([play.hero('A').at, attacked({ hero: 'zyla' }).hero('A').wounds]).toEqual([play.at('1'), 0]);
  });
});
