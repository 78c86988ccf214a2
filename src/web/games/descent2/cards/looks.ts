import type { Archetype } from '../../../../games/descent2/model/book';
import type { Power } from '../../../../games/descent2/model/powers';
import type { Condition, Icon as RouteIcon } from '../../../../games/descent2/model/state';
import type { IconName } from '../../../art/icon-names';

export interface Look {
  icon: IconName;
  hue: number;
}

/** By hero, monster, lieutenant or kind of figure. */
export const FIGURE_LOOKS: Readonly<Record<string, Look>> = {
  grisban: { icon: 'dwarf-face', hue: 8 },
  syndrael: { icon: 'elf-helmet', hue: 350 },
  orkell: { icon: 'orc-head', hue: 14 },
  avric: { icon: 'sun-priest', hue: 212 },
  ashrian: { icon: 'woman-elf-face', hue: 196 },
  rendiel: { icon: 'lyre', hue: 220 },
  leoric: { icon: 'wizard-face', hue: 46 },
  tarha: { icon: 'witch-face', hue: 38 },
  ravaella: { icon: 'magic-palm', hue: 44 },
  jain: { icon: 'archer', hue: 120 },
  tomble: { icon: 'bandit', hue: 100 },
  tinashi: { icon: 'hooded-assassin', hue: 145 },
  barghest: { icon: 'hound', hue: 20 },
  'cave-spider': { icon: 'long-legged-spider', hue: 80 },
  elemental: { icon: 'whirlwind', hue: 190 },
  ettin: { icon: 'ogre', hue: 30 },
  'flesh-moulder': { icon: 'warlock-hood', hue: 330 },
  'goblin-archer': { icon: 'goblin-head', hue: 95 },
  merriod: { icon: 'sea-dragon', hue: 180 },
  'shadow-dragon': { icon: 'spiked-dragon-head', hue: 260 },
  zombie: { icon: 'shambling-zombie', hue: 70 },
  changeling: { icon: 'domino-mask', hue: 295 },
  ironbound: { icon: 'robot-golem', hue: 210 },
  'rat-swarm': { icon: 'rat', hue: 28 },
  'ynfernael-hulk': { icon: 'gooey-daemon', hue: 355 },
  mirklace: { icon: 'daemon-skull', hue: 275 },
  rylan: { icon: 'old-king', hue: 275 },
  tristayne: { icon: 'hooded-figure', hue: 275 },
  verminous: { icon: 'crowned-skull', hue: 275 },
  reanimate: { icon: 'skeleton', hue: 50 },
  image: { icon: 'mirror-mirror', hue: 50 },
  ally: { icon: 'farmer', hue: 170 },
  object: { icon: 'obelisk', hue: 240 },
  overlord: { icon: 'overlord-helm', hue: 275 },
};

export const lookOf = ({ type, kind = '' }: { type: string; kind?: string }): Look =>
  FIGURE_LOOKS[type] ?? FIGURE_LOOKS[kind] ?? { icon: 'cowled', hue: 35 };

export const ARCHETYPE_HUES: Readonly<Record<Archetype, number>> = { warrior: 6, healer: 214, mage: 44, scout: 130 };

export const CONDITION_LOOKS: Readonly<Record<Condition, Look & { text: string }>> = {
  poisoned: {
    icon: 'poison-bottle',
    hue: 110,
    text: 'As its turn starts, it tests Might: a pass cures it, and a failure deals 1 damage.',
  },
  diseased: {
    icon: 'fly',
    hue: 60,
    text: 'As its turn starts, it tests Willpower: a pass cures it, and a failure costs 1 fatigue.',
  },
  immobilized: {
    icon: 'manacles',
    hue: 200,
    text: 'It cannot move by an action or by fatigue. This ends with its turn.',
  },
  stunned: {
    icon: 'knocked-out-stars',
    hue: 45,
    text: 'It must spend an action to shake this off before it takes any other.',
  },
  bleeding: { icon: 'drop', hue: 0, text: 'Each action costs it 1 fatigue, until it spends one to stop the bleeding.' },
};

export const ROUTE_ICONS: Readonly<Record<RouteIcon, IconName>> = {
  street: 'direction-signs',
  building: 'house',
  tower: 'stone-tower',
  sewer: 'rat',
  hazard: 'hazard-sign',
};

const TRAIT_ICONS: Readonly<Record<string, IconName>> = {
  axe: 'battle-axe',
  blade: 'broadsword',
  shield: 'round-shield',
  hammer: 'warhammer',
  staff: 'wizard-staff',
  rune: 'rune-stone',
  bow: 'bow-arrow',
  exotic: 'crossbow',
  cloak: 'cape',
  boots: 'boots',
  heavy: 'breastplate',
  light: 'leather-armor',
  ring: 'ring',
  helmet: 'barbute',
  book: 'spell-book',
  trinket: 'gem-pendant',
};

const KIND_LOOKS: Readonly<Record<Power['kind'], Look>> = {
  ability: { icon: 'aura', hue: 200 },
  feat: { icon: 'laurel-crown', hue: 45 },
  skill: { icon: 'upgrade', hue: 150 },
  item: { icon: 'knapsack', hue: 28 },
  relic: { icon: 'holy-grail', hue: 190 },
  search: { icon: 'round-potion', hue: 215 },
  overlord: { icon: 'evil-hand', hue: 280 },
  citizen: { icon: 'domino-mask', hue: 320 },
  effect: { icon: 'sparkles', hue: 250 },
  quest: { icon: 'scroll-unfurled', hue: 35 },
};

const PLOT_ICONS = { event: 'evil-hand', magic: 'magic-swirl', trap: 'wolf-trap' } as const;

export function lookOfCard({ kind, traits = [], plot }: Power): Look {
  const icon = plot ? PLOT_ICONS[plot] : traits.map((trait) => TRAIT_ICONS[trait]).find(Boolean);
  return { ...KIND_LOOKS[kind], ...(icon && { icon }) };
}
