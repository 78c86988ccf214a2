export type Hsl = readonly [hue: number, saturation: number, lightness: number];
export type Rgb = readonly [red: number, green: number, blue: number];

export type Clutter = 'moss' | 'grass' | 'grit' | 'stain' | 'bone' | 'cobweb' | 'frost' | 'slime' | 'soot' | 'leaves';
export type Hanging = 'banner' | 'niche' | 'chains' | 'icicles' | 'vines' | 'vent';

export interface Palette {
  floor: Hsl;
  /** What shows between the stones. */
  grout: Hsl;
  paving: 'flags' | 'chequer' | 'slabs' | 'plates' | 'comb' | 'turf';
  wall: Hsl;
  walling: 'blocks' | 'boulders' | 'crystals' | 'thicket';
  /** Light, where 1 leaves a colour as it was painted. */
  ambient: Rgb;
  flame: Rgb;
  lamp: 'torch' | 'crystal' | 'none';
  /** For banners and inlays. */
  accent: Hsl;
  clutter: readonly Clutter[];
  hangings: readonly Hanging[];
}

const FIRE: Rgb = [1, 0.62, 0.24];

const DUNGEON: Palette = {
  floor: [36, 10, 37],
  grout: [28, 20, 9],
  paving: 'flags',
  wall: [220, 6, 45],
  walling: 'blocks',
  ambient: [0.52, 0.56, 0.7],
  flame: FIRE,
  lamp: 'torch',
  accent: [356, 58, 32],
  clutter: ['moss', 'grit', 'grit', 'stain', 'bone', 'cobweb'],
  hangings: ['chains', 'banner', 'vines'],
};

const MEADOW: Palette = {
  ...DUNGEON,
  floor: [88, 30, 37],
  grout: [92, 32, 28],
  paving: 'turf',
  wall: [116, 36, 28],
  walling: 'thicket',
  ambient: [1, 0.98, 0.86],
  lamp: 'none',
  clutter: ['grass', 'grass', 'leaves'],
  hangings: ['vines'],
};

/** A setting's name under the open sky. */
export const openAir = (setting: string): string => `open-${setting}`;

const PALETTES = new Map<string, Palette>(
  Object.entries({
    dungeon: DUNGEON,
    'open-cave': {
      ...MEADOW,
      floor: [38, 24, 43],
      grout: [34, 24, 33],
      wall: [28, 12, 42],
      walling: 'boulders',
      clutter: ['grit', 'grass'],
    },
    'open-crypt': {
      ...MEADOW,
      floor: [74, 14, 35],
      grout: [80, 14, 26],
      wall: [150, 12, 26],
      ambient: [0.82, 0.86, 0.92],
      clutter: ['bone', 'grass', 'moss'],
    },
    'open-ice': {
      ...MEADOW,
      floor: [205, 26, 72],
      grout: [208, 26, 60],
      wall: [208, 14, 50],
      walling: 'boulders',
      ambient: [0.8, 0.83, 0.88],
      clutter: ['frost', 'grit'],
      hangings: ['icicles'],
    },
    crypt: {
      ...DUNGEON,
      floor: [260, 4, 36],
      wall: [250, 7, 36],
      ambient: [0.52, 0.52, 0.74],
      flame: [0.44, 0.8, 0.56],
      clutter: ['bone', 'bone', 'cobweb', 'grit', 'moss'],
      hangings: ['niche', 'niche', 'chains'],
    },
    cave: {
      ...DUNGEON,
      floor: [28, 14, 34],
      grout: [22, 26, 14],
      paving: 'slabs',
      wall: [22, 13, 33],
      walling: 'boulders',
      clutter: ['grit', 'grit', 'moss', 'bone'],
      hangings: ['vines'],
    },
    ice: {
      ...DUNGEON,
      floor: [214, 13, 39],
      grout: [214, 36, 19],
      wall: [200, 44, 52],
      walling: 'crystals',
      ambient: [0.56, 0.66, 0.82],
      flame: [0.42, 0.66, 0.8],
      lamp: 'crystal',
      clutter: ['frost', 'frost', 'grit'],
      hangings: ['icicles'],
    },
    hive: {
      ...DUNGEON,
      floor: [36, 17, 33],
      grout: [330, 28, 12],
      paving: 'comb',
      wall: [325, 20, 31],
      walling: 'boulders',
      ambient: [0.62, 0.54, 0.68],
      flame: [0.6, 0.74, 0.26],
      lamp: 'crystal',
      clutter: ['slime', 'slime', 'cobweb', 'bone'],
      hangings: ['vines'],
    },
    castle: {
      ...DUNGEON,
      floor: [222, 7, 41],
      paving: 'chequer',
      wall: [38, 11, 45],
      ambient: [0.58, 0.6, 0.74],
      accent: [224, 56, 36],
      clutter: ['stain', 'grit', 'cobweb'],
      hangings: ['banner'],
    },
    forest: {
      ...DUNGEON,
      floor: [52, 15, 33],
      grout: [98, 36, 16],
      paving: 'slabs',
      wall: [122, 32, 24],
      walling: 'thicket',
      ambient: [0.56, 0.7, 0.72],
      flame: [0.8, 0.68, 0.28],
      clutter: ['grass', 'grass', 'leaves', 'moss'],
      hangings: ['vines'],
    },
    forge: {
      ...DUNGEON,
      floor: [220, 6, 33],
      grout: [12, 50, 9],
      paving: 'plates',
      wall: [10, 17, 30],
      ambient: [0.62, 0.53, 0.56],
      flame: [1, 0.48, 0.16],
      clutter: ['soot', 'soot', 'grit'],
      hangings: ['vent', 'chains'],
    },
    temple: {
      ...DUNGEON,
      floor: [40, 17, 41],
      grout: [34, 32, 14],
      paving: 'chequer',
      wall: [38, 24, 47],
      ambient: [0.58, 0.56, 0.72],
      flame: [0.84, 0.64, 0.36],
      accent: [282, 44, 34],
      clutter: ['grit', 'leaves', 'stain'],
      hangings: ['banner', 'niche'],
    },
  } satisfies Record<string, Palette>),
);

export const SETTING_NAMES: readonly string[] = [...PALETTES.keys()];

export const paletteOf = (setting: string): Palette =>
  PALETTES.get(setting) ?? (setting.startsWith(openAir('')) ? MEADOW : DUNGEON);
