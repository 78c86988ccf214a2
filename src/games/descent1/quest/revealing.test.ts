import { describe, expect, it } from 'vitest';
import { isRevealed } from '../testing/exploring';
import { quest, questFile } from '../testing/overlord';

/** The second area has no door. Rubble hides it from the start, and the way to it goes round. */
const BEHIND_RUBBLE = questFile(
  `@0nr.:1.k
   ...r.:...
   ...r.####
   ...r.####
   ...r.####
   .....####`,
  `legend:
  ":": { door: none }
  n: { monster: beastman }
  k: { monster: skeleton, name: Rattle, tag: rattle, leader: true }
areas:
  0: { name: Porch, story: A porch. }
  1:
    name: Hall
    story: A hall.
    triggers: [{ when: monster-killed, which: rattle, do: [{ win: Done. }] }]
`,
);

describe('a hidden area', () => {
  it('is revealed as soon as Smash! opens it to a hero who stands still', () => {
    const play = quest(BEHIND_RUBBLE, { hand: ['smash'], threat: 9 });
    play.arrange((state) => {
      state.heroes[0].at = play.at('@');
      state.heroes[1].at = null;
    });
    play.endRound().answer('play:smash');
    expect(isRevealed(play, 1)).toBe(false);
    expect(isRevealed(play.answer(`cell:${play.at('@') + 3}`), 1)).toBe(true);
  });
});
