import type { Face } from '../model/book';
import type { DieId } from '../model/state';

const NONE = { range: 0, hearts: 0, surges: 0, shields: 0 };

/** Each face is its range, hearts and surges. */
const attack = (faces: string): Face[] =>
  faces
    .split(' ')
    .map((face) =>
      face === 'X'
        ? { ...NONE, miss: true }
        : { ...NONE, range: Number(face[0]), hearts: Number(face[1]), surges: Number(face[2]) },
    );

const defense = (...faces: number[]): Face[] => faces.map((shields) => ({ ...NONE, shields }));

export const faces: Readonly<Record<DieId, readonly Face[]>> = {
  blue: attack('X 221 320 420 510 611'),
  red: attack('010 020 020 020 030 031'),
  yellow: attack('101 110 210 011 020 021'),
  green: attack('010 001 101 110 011 111'),
  brown: defense(0, 0, 0, 1, 1, 2),
  gray: defense(0, 1, 1, 1, 2, 3),
  black: defense(0, 2, 2, 2, 3, 4),
};
