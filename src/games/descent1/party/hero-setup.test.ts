import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

/** The table as the heroes are dealt: a null is a hero drawn at random. */
const muster = (party) =>
  table(
    '123.\n4@5.\n678.',
    {},
    {
      config: { heroes: party.length },
      arrange: (state) => state.phases.push({ type: 'muster', party, shops: true }),
    },
  );
const disciplinesOf = (play, hero) => hero.skills.map((id) => play.content.skills[id].discipline);

describe('a new hero', () => {
  it('is chosen or dealt, unhurt and rested, with 300 coins of its own [D1-hero-start]', () => {
    const play = muster(['mordrog', null]);
    const [chosen, dealt] = play.state.heroes;
    expect(chosen).toMatchObject({ card: 'mordrog', wounds: 0, fatigue: 3, coins: 300 });
    expect(dealt).toMatchObject({ wounds: 0, fatigue: play.scene.rank(dealt, 'maxFatigue'), coins: 300 });
    expect(dealt.card).not.toBe('mordrog');
    expect(play.answer('buy:axe', 'hero1').state.heroes.map(({ coins }) => coins)).toEqual([200, 300]);
  });

  it('draws the skills on its sheet, and may swap one, once, within its deck [D1-starting-skills]', () => {
    const play = muster(['battlemage-jaes']);
    expect(disciplinesOf(play, play.hero('hero1'))).toEqual(['fighting', 'wizardry', 'wizardry']);
    const [old, kept] = play.hero('hero1').skills;
    const { skills } = play.answer(`swap:${old}`).hero('hero1');
    expect(disciplinesOf(play, play.hero('hero1')).toSorted()).toEqual(['fighting', 'wizardry', 'wizardry']);
    expect(skills).not.toContain(old);
    expect(play.state.decks['fighting-skills'].flat()).toContain(old);
    expect(play.barred(`swap:${kept}`)).toBe('Only one skill may be swapped.');
  });

  it('starts on a free space on or beside the glyph, and acts before any monster [D1-hero-placement]', () => {
    const play = muster(['mordrog', 'ispher']);
    const other = play.hero('hero2').at;
    const spaces = Array.from('1234@5678', play.at);
    expect(spaces).toContain(other);
    expect(play.keys.filter((key) => key.startsWith('start:')).toSorted()).toEqual(
      spaces.filter((cell) => cell !== other).map((cell) => `start:${cell}`),
    );
    play.answer('end').answer('end');
    expect(play.open.map(({ topic }) => topic)).toEqual(['next', 'next']);
  });
});
