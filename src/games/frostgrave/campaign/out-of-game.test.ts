import { describe, expect, it } from 'vitest';
import { veteran } from './testing/bands';
import { ended, figureOf, knowing, preparing } from './testing/camp';

const scroll = (spell) => ({ id: 'scroll', spell });
const red = (play) => play.state.bands.red;
const profiles = (play) => red(play).members.map(({ profile }) => profile);

describe('a scroll of an Out of Game spell', () => {
  it('is read before a game with no roll, and leaves its bearer [FGC-scroll-use] [FGC-out-of-game-spells]', () => {
    const band = veteran();
    band.members[0].items.push(scroll('familiar'));
    const play = preparing(band).answer('yes');
    expect(red(play).members[0]).toMatchObject({ items: [{ id: 'staff' }], effects: ['familiar'] });
    expect(figureOf(play, 'm1')).toMatchObject({ health: 16, gear: [{ id: 'staff' }] });
  });

  it('animates a construct of any size', () => {
    const play = preparing(veteran({ vault: [scroll('animate-construct')] }));
    expect(play.decision.suggested).toBe('large-construct');
    play.answer('large-construct').answer('yes');
    expect([profiles(play), red(play).vault]).toEqual([['wizard', 'large-construct'], []]);
  });

  it('is offered once, and may be kept', () => {
    const play = preparing(veteran({ vault: [scroll('brew-potion')] }, 'apprentice')).answer('no');
    expect(play.decision.topic).not.toBe('read-scroll');
    expect(red(play).vault).toEqual([scroll('brew-potion')]);
  });

  it('is offered after a game only if there is a use for it', () => {
    const band = () => veteran({ vault: [scroll('restore-life')] }, 'knight');
    expect(ended(band()).decision.topic).toBe('spending');
    const play = ended(band(), { fell: ['m2'], dice: [1] }).answer('yes');
    expect([profiles(play), red(play).vault]).toEqual([['wizard', 'knight'], []]);
  });

  it('comes after the casters’ own tries, and spares no roll for the spell that fills a grimoire', () => {
    const band = knowing('create-grimoire', veteran({ vault: [scroll('create-grimoire')] }));
    const play = ended(band, { dice: [1, 1] })
      .answer('yes')
      .answer('create-grimoire');
    expect(play.log.filter((line) => line.includes('fails to cast Create Grimoire'))).toHaveLength(2);
    expect(red(play).vault).toEqual([]);
  });
});
