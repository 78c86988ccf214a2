import type { Seat } from '../../../../kernel/decision';
import type { Departed, Figure, Phase } from '../../model/state';
import type { Member } from '../../model/warband';
import type { Scene } from '../../rules/scene';
import type { Tiding } from '../camp';

/** In the order in which they are gone through. Spending comes last. */
export const CHAPTERS = ['survival', 'spells', 'experience', 'treasure'] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** How one warband came out of the game. */
export interface Account {
  tidings: Record<Chapter, Tiding[]>;
  /** Members who have died, by id. They stay on the roster until magic has had its chance. */
  dead: string[];
  /** It has finished spending. */
  done: boolean;
}

export interface Aftermath extends Phase {
  kind: 'aftermath';
  accounts?: Record<Seat, Account>;
  /** The chapters still to be gone through, the next first. */
  left?: { chapter: Chapter; seat: Seat }[];
}

/** Only the captain went in, so the rest of the warband neither rests nor earns. */
export const isCrypt = ({ field }: Scene): boolean => field.battle === 'alone-in-the-crypt';

export type Returned = Figure & Partial<Pick<Departed, 'fate' | 'survival'>>;

export const everyFigure = ({ field }: Scene): Returned[] => [...field.figures, ...field.reserve, ...field.gone];

/** A member as the game left it. Nothing, if it did not play. */
export function figureOf(scene: Scene, seat: Seat, { id }: Member): Returned | undefined {
  return everyFigure(scene).find(({ band, member }) => band === seat && member === id);
}
