/** One layer of a sound: a pitched note, or a breath of filtered noise. Times are in seconds. */
export interface Layer {
  wave: OscillatorType | 'noise';
  /** A note's pitch, or the middle of the noise's band. */
  hertz: number;
  /** It slides to this. */
  to?: number;
  at?: number;
  /** It swells for this long. Without it, it is struck. */
  swell?: number;
  lasts: number;
  level: number;
}

/** A pitch, in semitones from the A above middle C. */
const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** A bell's overtone is quieter, and dies first. */
const bell = (semitones: number, at: number, lasts: number, level: number): Layer[] => [
  { wave: 'sine', hertz: pitch(semitones), at, lasts, level },
  { wave: 'sine', hertz: pitch(semitones) * 3, at, lasts: lasts / 3, level: level / 5 },
];

const horn = (semitones: number, at: number, lasts: number): Layer[] => [
  { wave: 'triangle', hertz: pitch(semitones), at, swell: 0.04, lasts, level: 0.2 },
  { wave: 'sine', hertz: pitch(semitones - 12), at, swell: 0.06, lasts, level: 0.1 },
];

const clack = (at: number, hertz: number, level: number): Layer[] => [
  { wave: 'noise', hertz, at, lasts: 0.04, level },
  { wave: 'triangle', hertz: hertz / 4, at, lasts: 0.035, level: level / 4 },
];

export const VOICES = {
  step: [
    { wave: 'noise', hertz: 520, lasts: 0.06, level: 0.2 },
    { wave: 'sine', hertz: 120, to: 70, lasts: 0.06, level: 0.12 },
  ],
  dice: [
    ...clack(0, 2600, 0.5),
    ...clack(0.07, 2100, 0.4),
    ...clack(0.16, 2900, 0.42),
    ...clack(0.23, 2300, 0.28),
    ...clack(0.28, 2700, 0.16),
  ],
  hit: [
    { wave: 'noise', hertz: 1900, to: 500, lasts: 0.13, level: 0.55 },
    { wave: 'sine', hertz: 170, to: 55, lasts: 0.2, level: 0.5 },
  ],
  miss: [{ wave: 'noise', hertz: 700, to: 2400, swell: 0.09, lasts: 0.24, level: 0.24 }],
  death: [
    { wave: 'triangle', hertz: 190, to: 48, lasts: 0.55, level: 0.36 },
    { wave: 'noise', hertz: 380, to: 120, at: 0.16, lasts: 0.35, level: 0.5 },
  ],
  door: [
    ...clack(0, 1300, 0.35),
    { wave: 'noise', hertz: 240, to: 420, at: 0.04, swell: 0.12, lasts: 0.3, level: 0.4 },
    { wave: 'sine', hertz: 95, to: 50, at: 0.26, lasts: 0.25, level: 0.42 },
  ],
  treasure: [...bell(14, 0, 0.3, 0.12), ...bell(19, 0.07, 0.3, 0.12), ...bell(26, 0.14, 0.55, 0.1)],
  magic: [
    { wave: 'sine', hertz: pitch(0), to: pitch(12), swell: 0.12, lasts: 0.55, level: 0.1 },
    { wave: 'sine', hertz: pitch(7), to: pitch(19), swell: 0.18, lasts: 0.65, level: 0.07 },
  ],
  turn: [...bell(0, 0, 0.6, 0.16), ...bell(7, 0.14, 0.9, 0.16)],
  victory: [
    ...horn(-7, 0, 0.3),
    ...horn(-3, 0.18, 0.3),
    ...horn(0, 0.36, 0.3),
    ...horn(5, 0.58, 1.6),
    ...horn(0, 0.58, 1.6),
    ...bell(17, 0.58, 1.6, 0.06),
  ],
  defeat: [...horn(-7, 0, 0.7), ...horn(-9, 0.45, 0.7), ...horn(-11, 0.9, 0.7), ...horn(-12, 1.35, 1.8)],
} satisfies Record<string, readonly Layer[]>;

export type Sound = keyof typeof VOICES;
