import type { DieCard, Face } from '../model/cards';

const MISS: Face = { miss: true };
const BLANK: Face = {};
const face = (range: number, damage: number, surges = 0): Face => ({ range, damage, surges });

function die(id: string, name: string, faces: readonly Face[]): DieCard {
  return { id, name, origin: 'printed', sides: faces.length, faces };
}

function powerDie(id: string, name: string, size: number): DieCard {
  const [surge, enhancement] = [{ surges: size }, { enhancement: size }];
  return { ...die(id, name, [BLANK, surge, surge, enhancement, enhancement, enhancement]), power: true };
}

export const dice: readonly DieCard[] = [
  die('red', 'Red', [MISS, face(0, 4), face(1, 3), face(1, 3, 1), face(2, 2), face(2, 1, 1)]),
  die('blue', 'Blue', [MISS, face(1, 2), face(2, 2), face(3, 1, 1), face(3, 1, 1), face(4, 0, 1)]),
  die('white', 'White', [MISS, face(1, 3, 1), face(1, 3, 1), face(2, 2), face(3, 1, 1), face(3, 1, 1)]),
  die('green', 'Green', [face(0, 3), face(0, 3), face(0, 2, 1), face(0, 2, 1), face(1, 2), face(1, 1)]),
  die('yellow', 'Yellow', [face(1, 1), face(2, 1), face(2, 0, 1), face(2, 0, 1), face(3, 0), face(3, 0)]),
  powerDie('black', 'Black', 1),
  powerDie('silver', 'Silver', 2),
  powerDie('gold', 'Gold', 3),
  die('stealth', 'Stealth', [MISS, MISS, BLANK, BLANK, BLANK, BLANK]),
];

const COLOURS: Readonly<Record<string, string>> = {
  R: 'red',
  U: 'blue',
  W: 'white',
  G: 'green',
  Y: 'yellow',
  K: 'black',
  V: 'silver',
  O: 'gold',
  S: 'stealth',
};

/** A pool in short: Red, blUe, White, Green, Yellow, blacK, silVer, gOld, Stealth. */
export function pool(letters: string): string[] {
  return Array.from(letters, (letter) => COLOURS[letter] ?? letter);
}
