import { describe, expect, it } from 'vitest';
import { foe, whyBarred, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);
const rival = foe('wizard', [20, 10], { spells: ['strength', 'shield'] });

describe('Draining Word', () => {
  it('takes 3 from everyone’s rolls for one spell, and each caster has one', () => {
    const drained = () =>
      wizardWith('draining-word', { E: rival }).roll(14).act('W', 'cast:draining-word:strength').activate('E');
    const marks = (spell, die) => drained().roll(die).answer(`cast:${spell}:E`).marks('E');
    expect([marks('strength', 12), marks('strength', 13), marks('shield', 10)]).toEqual([[], ['strength'], ['shield']]);
    expect(whyBarred(drained().endTurn(), 'cast:draining-word')).toContain('already');
  });
});

describe('Power Word', () => {
  it('adds 3 to everyone’s rolls for one spell', () => {
    const play = wizardWith('power-word strength', { E: rival }).roll(14).act('W', 'cast:power-word:strength');
    expect(play.activate('E').roll(7).answer('cast:strength:E').marks('E')).toEqual(['strength']);
    expect(play.endTurn().roll(7).act('W', 'cast:strength:W').marks('W')).toEqual(['strength']);
  });
});

describe('Explosive Rune', () => {
  const runes = (play) => play.field.marks.filter(({ id }) => id === 'explosive-rune').length;
  const laid = (figures) =>
    wizardWith('explosive-rune', figures)
      .roll(10)
      .act('W', 'cast:explosive-rune')
      .answer('at', [10, 10])
      .answer('move', [10, 5]);

  it('ignores the warband, and goes off once at everyone within 2″ when a stranger comes within 1″', () => {
    const play = laid({ E: foe('thug', [14, 10]), A: { at: [8, 14] } }).act('A', 'move', [8.8, 10]);
    expect(runes(play)).toBe(1);
    play.activate('E').roll(10, 1, 8, 1).answer('move', [11, 10]);
    expect([play.health('E'), play.health('A'), play.at('E'), runes(play)]).toEqual([5, 7, [11, 10, 0], 0]);
  });

  it('is laid anywhere within the caster’s touch', () => {
    const play = wizardWith('explosive-rune').roll(10).act('W', 'cast:explosive-rune');
    expect(play.refusal('at', [11.2, 10])).toMatch(/within 0.5″ of W/);
    expect(play.answer('at', [11, 10]).field.marks.at(-1).at).toEqual({ x: 1100, y: 1000, z: 0 });
  });

  it('is kept three at a time, and can be withdrawn as a turn ends', () => {
    const play = wizardWith('explosive-rune', {}, { asks: ['withdraw'] });
    const lay = () => play.roll(10).act('W', 'cast:explosive-rune').answer('at', [10, 10]).endTurn();
    for (let turn = 0; turn < 3; turn++) lay().answer('keep');
    expect(whyBarred(play, 'cast:explosive-rune')).toBe('W already has 3 runes.');
    expect(play.keys.join()).not.toContain('withdraw');
    play.endTurn().answer(play.keys.at(-1)).answer('keep');
    expect([runes(play), play.keys.includes('cast:explosive-rune')]).toEqual([2, true]);
  });

  it('goes with its caster', () => {
    expect(runes(laid({ A: {} }).act('W', 'leave'))).toBe(0);
  });
});

describe('Furious Quill', () => {
  it('hampers its target, with no roll to resist, until a Will roll on activating', () => {
    const play = wizardWith('furious-quill', { E: rival }).roll(15).act('W', 'cast:furious-quill:E');
    expect(['move', 'fight', 'shoot'].map((stat) => play.stat('E', stat))).toEqual([5, 2 - 2 - 2, -4]);
    expect(play.roll(1).activate('E').roll(11).answer('cast:strength:E').marks('E')).toEqual(['furious-quill']);
    expect(play.endTurn().roll(20).activate('E').marks('E')).toEqual([]);
  });
});

describe('Push', () => {
  const pushed = (figures, options) =>
    wizardWith('push', { E, ...figures }, options)
      .roll(8, 6, 1)
      .act('W', 'cast:push:E');

  it('turns the damage of a +10 attack into inches, through other figures', () => {
    const play = pushed({ F: foe('thug', [18, 10]) });
    expect([play.at('E'), play.health('E')]).toEqual([[22, 10, 0], 10]);
  });

  it('stops at a wall, and can cause a fall', () => {
    expect(pushed({}, { pieces: [{ kind: 'wall', box: [19, 5, 1, 10], height: 2 }] }).at('E')).toEqual([18.5, 10, 0]);
    expect(pushed({}, { pieces: [{ kind: 'pillar', box: [15.5, 9, 2, 2], height: 4 }] }).health('E')).toBe(4);
  });
});
