import type { Scenario } from '../../scenario';
import { packFrom, withPacks } from '../pack';

export const packText = (game: string, body: string, id = 'mine'): string =>
  `format: 1\ngame: ${game}\nkind: pack\nid: ${id}\ntitle: Mine\n${body}\n`;

export async function packed(scenario: string, game: string, body: string): Promise<Scenario> {
  const pack = await packFrom([{ name: 'mine.yaml', text: packText(game, body) }]);
  return (await withPacks({ scenario }, [pack])).scenario;
}

/** A quest to stand in the place of a built-in one. */
export const BLANK_HALL = `format: 1
game: descent1
kind: quest
id: the-hive
title: The Hive
goal: Kill the beastman.
conquest: 5
map: |
  .....
  .0...
  ..@..
  ....b
legend:
  b: { monster: beastman, tag: boss }
areas:
  0:
    name: The Printed Hall
    triggers: [{ when: monster-killed, which: boss, do: [{ win: It is dead. }] }]
`;
