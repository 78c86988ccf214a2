import type { Config } from '../kernel/rule-set';
import type { Setting } from './scenario';

/** The furthest that a weapon is tried from. */
export const FURTHEST = 10;

export interface WeaponListing {
  id: string;
  name: string;
  /** The deck that it comes from. */
  group: string;
  text: string;
}

/** One attack on a fresh monster. */
export interface Chances {
  dice: readonly string[];
  hit: number;
  kill: number;
  mean: number;
  /** The chance of each number of wounds from 0, misses included. */
  wounds: readonly number[];
}

/** A rule set's weapons, to be tried on its monsters. */
export interface Armoury {
  /** What an attack deals, as a sentence has it. */
  harm: string;
  /** They choose the monster, and whatever the hero brings. */
  settings: readonly Setting[];
  weapons: readonly WeaponListing[];
  /** A few worth comparing, to begin with. */
  usual: readonly string[];
  target(config: Config): { name: string; health: number; text: string };
  /** Nothing, if the weapon cannot attack the monster from so far. */
  chances(config: Config, weapon: string, distance: number): Chances | undefined;
}

/** A choice among some values, each as its label. */
export function choiceOf(
  group: string,
  key: string,
  label: string,
  choices: [string, string][],
  usual: string,
): Setting {
  return {
    kind: 'choice',
    group,
    key,
    label,
    help: '',
    default: usual,
    choices: choices.map(([value, text]) => ({ value, label: text })),
  };
}
