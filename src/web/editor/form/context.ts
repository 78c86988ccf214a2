import { createContext, use } from 'react';
import type { Path } from '../text/data';
import type { PlacedFault } from '../text/faults';
import type { Shape } from './shape';
import type { Wording } from './start';
import { type Word, wordFor } from './vocabulary';

export interface FormContext extends Wording {
  faults: readonly PlacedFault[];
}

export const FormContext = createContext<FormContext>({ vocabulary: {}, data: {}, faults: [] });

export const useWord = (path: Path): Word & { label: string } => wordFor(use(FormContext).vocabulary, path);

/** Hands on a new value, or none to remove it. `typedIn` is the field, if the change was typed. */
export type Change = (value: unknown, typedIn?: Path) => void;

export interface ControlProps<Kind extends Shape = Shape> {
  shape: Kind;
  path: Path;
  value: unknown;
  onChange: Change;
  /** For the label that points at it. */
  id?: string;
  label?: string;
}
