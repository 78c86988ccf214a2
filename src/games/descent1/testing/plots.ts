import { must } from '../../../kernel/lists';
import { type QuestOptions, quest, questFile } from './overlord';
import type { Play } from './play';
import { type TableOptions, table } from './table';

type Legend = NonNullable<Parameters<typeof table>[1]>;
type Deal = NonNullable<TableOptions['overlord']>;

export const THREAT = 30;
export const CONQUEST = 20;

/** A table against an overlord who has `THREAT`, and a party that has `CONQUEST`. */
export function versus(drawing: string, legend: Legend, deal: Deal = {}, options: TableOptions = {}): Play {
  return table(drawing, legend, {
    ...options,
    overlord: { threat: THREAT, ...deal },
    arrange(state, at) {
      state.conquest = CONQUEST;
      options.arrange?.(state, at);
    },
  });
}

/** The same at the overlord's first choice, with the turn's threat gained and two cards drawn. */
export function darkTurn(drawing: string, legend: Legend, deal: Deal = {}, options: TableOptions = {}): Play {
  return versus(drawing, legend, deal, options).endRound();
}

export const threatOf = (play: Play): number => must(play.state.overlord, 'an overlord').threat;
export const handOf = (play: Play): string[] => must(play.state.plot, 'an overlord').hand;
export const terrainAt = (play: Play, letter: string): string | undefined =>
  play.scene.board.terrainAt(play.at(letter))?.id;

/** Answers a question about a space. */
export const pick = (play: Play, letter: string): Play => play.answer(`cell:${play.at(letter)}`);

/** Takes the suggested answer for as long as the question is on this topic. */
export function follow(play: Play, topic: string): Play {
  while (play.open[0]?.topic === topic) play.answer(play.decision.suggested);
  return play;
}

/** A start area, and behind a door a second with two Beastmen, a Skeleton, a glyph, and a corridor two wide. */
const TWO_ROOMS = questFile(
  `@0..D1.n.n......
   ...CD..*....k...`,
  `treachery: { event: 3, trap: 2, monster: 2 }
legend:
  C: { chest: copper }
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

export const twoRooms = (options: QuestOptions = {}): Play => quest(TWO_ROOMS, { threat: THREAT, ...options });

/** The first hero runs to the only door, and opens it. */
export function openTheDoor(play: Play): Play {
  return play.declare('run', 'A').answer(`door:${must(play.state.map.doors[0], 'a door').id}`);
}
