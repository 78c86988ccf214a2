import type { Content } from '../model/cards';

/** Rows parted by commas. `2 wolf` is two wolves. */
function column(upTo: number, rows: string): Content['encounters'][number] {
  return {
    upTo,
    rows: rows.split(',').map((row) => {
      const [profile = '', count = '1'] = row.trim().split(' ').reverse();
      return Array.from({ length: Number(count) }, () => profile);
    }),
  };
}

/** The second edition's table: the first edition's has the same shape, but its rows are not known. */
export const encounters: Content['encounters'] = [
  column(
    12,
    `skeleton, 2 skeleton, armoured-skeleton, zombie, 2 zombie, ghoul, bear, boar, giant-rat, 2 giant-rat,
    4 giant-rat, ice-spider, snow-leopard, wild-dog, 2 wild-dog, wolf, 2 wolf, small-construct, imp, ice-toad`,
  ),
  column(
    18,
    `2 armoured-skeleton, ghoul, 2 ghoul, wraith, bear, bear, boar, boar, ice-spider, 2 ice-spider, snow-leopard,
    white-gorilla, 2 wolf, medium-construct, minor-demon, ice-toad, 2 ice-toad, snow-troll, worm, werewolf`,
  ),
  column(
    20,
    `3 armoured-skeleton, ghoul, 2 ghoul, 2 ghoul, wraith, wraith, vampire, white-gorilla, white-gorilla,
    large-construct, large-construct, minor-demon, minor-demon, frost-giant, snow-troll, snow-troll, 2 snow-troll,
    werewolf, worm, worm`,
  ),
];
