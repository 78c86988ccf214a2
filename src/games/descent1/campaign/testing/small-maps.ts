// Maps of the tests' own, so that no test of a rule depends on the built-in ones.

const file = (deck: string, id: string, body: string): string =>
  `format: 1\ngame: descent1\nkind: level\ndeck: ${deck}\nid: ${id}\ntitle: ${id}\n${body}`;

const MINIONS = `minions:
  A: { skeleton: 1 }
  B: { beastman: 2 }
  C: { kobold: 1 }
  D: { troll: 1 }
`;

/** The lit glyph is at 1,1, an unlit one at 6,0, the chest at 6,3, coins at 7,3, the leader at 10,1 and the portal at 15,1. */
export const hall = (deck: string, id: string, more = ''): string =>
  file(
    deck,
    id,
    `${more}
${MINIONS}map: |
  ,,,,..*......###
  ,@,,......l..K,P
  ,,,,.........K,,
  ,,,,..C$.....###
legend:
  l: { monster: beastman, master: true, name: Warden, leader: true }
areas:
  1: { name: Hall }
`,
  );

/** The stump is at 4,2, a tree at 8,0, water at 12,0, a pit at 10,5, and the exits at 19,1 and 19,2. */
export const field = (id: string, ambush = 'surge'): string =>
  file(
    'outdoors',
    id,
    `ambush: [${ambush}]
map: |
  #,,,,,..t...~.......
  E,,=,,.............X
  E,=,@,.............X
  E,,=,,..............
  E,,,,,..............
  #,,,,,....o.........
areas:
  1: { name: Field }
`,
  );

/** The door is east of 6,1. */
export const lair = (id: string): string =>
  file(
    'lair',
    id,
    `${MINIONS}map: |
  ,,,....#.2.&&&.
  ,@,....D...&&&.
  ,,,....D...&&&.
  ,,,....#.......
areas:
  1: { name: Porch }
  2: { name: Throne }
`,
  );

const rumor = (id: string, distance: number, more = ''): string =>
  hall('rumor', id, `rumor: { heard: A tale., distance: ${distance}, reward: [{ treasury: 1000 }]${more} }`);

export const smallMaps: Record<string, string> = {
  'levels/hall': hall('dungeon', 'hall'),
  'levels/second-hall': hall('dungeon', 'second-hall'),
  'rumors/far-tale': rumor('far-tale', 3, ', first: [{ treasury: 25 }]'),
  'rumors/near-tale': rumor('near-tale', 1),
  'legendary/caverns-of-thuul': hall('legendary', 'caverns-of-thuul'),
  'lairs/titan-lair': lair('titan-lair'),
  'locations/field': field('field'),
};
