import type { Die } from '../../../kernel/flow';

/** By a die's place in the roll, the face that has been tapped for it. */
export type Tapped = readonly (number | undefined)[];

/** A tap goes to the first die of its kind that has no face yet, or else corrects the last. */
export function withTap(dice: readonly Die[], tapped: Tapped, die: string, face: number): Tapped {
  const open = dice.findIndex(({ id }, place) => id === die && tapped[place] === undefined);
  return tapped.with(open >= 0 ? open : dice.findLastIndex(({ id }) => id === die), face);
}

/** The first of each run of faces that read the same. */
export function distinctFaces({ id, sides }: Die, wordsFor: (die: string, face: number) => string): number[] {
  const words = Array.from({ length: sides }, (_, face) => wordsFor(id, face));
  return words.flatMap((each, face) => (words.indexOf(each) === face ? face : []));
}

/** What typing a digit comes to, among faces numbered from 1: a face's number, or the start of one. */
export function withDigit(begun: number, digit: number, faces: number): { number?: number; begun: number } {
  const number = begun * 10 + digit;
  if (number > faces) return begun > 0 ? withDigit(0, digit, faces) : { begun: 0 };
  return number > 0 && number * 10 > faces ? { number, begun: 0 } : { begun: number };
}
