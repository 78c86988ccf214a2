import type { IconName } from '../../../art/icon-names';

export interface Emblem {
  icon: IconName;
  /** In degrees, for `hsl()`. */
  hue: number;
}

type Emblems = Record<string, readonly [icon: IconName, hue: number]>;

const HEROES: Emblems = {
  'andira-runehand': ['magic-palm', 290],
  'battlemage-jaes': ['crested-helmet', 228],
  'bogran-the-shadow': ['hooded-assassin', 172],
  'grey-ker': ['archer', 200],
  ispher: ['lizardman', 112],
  'landrec-the-wise': ['wizard-face', 262],
  lyssa: ['lynx-head', 42],
  'mad-carthos': ['fire-dash', 18],
  mordrog: ['orc-head', 88],
  'one-fist': ['pirate-hook', 30],
  'red-scorpion': ['scorpion', 342],
  'ronan-of-the-wild': ['bowman', 134],
  'runewitch-astarra': ['witch-face', 308],
  silhouette: ['ninja-head', 244],
  'sir-valadir': ['visored-helm', 214],
  'spiritspeaker-mok': ['totem-mask', 158],
  steelhorns: ['bull', 24],
  'trenloe-the-strong': ['spartan-helmet', 46],
  'varikas-the-dead': ['black-knight-helm', 188],
  'vyrah-the-falconer': ['eagle-head', 66],
  'brother-glyr': ['dwarf-face', 36],
  'laurel-of-bloodwood': ['woman-elf-face', 146],
  'lord-hawthorne': ['centurion-helmet', 222],
  'nanok-of-the-blade': ['barbarian', 20],
  'runemaster-thorn': ['wizard-staff', 276],
  tetherys: ['high-shot', 180],
  aurim: ['bubbling-flask', 54],
  corbin: ['dwarf-helmet', 204],
  eliam: ['swordman', 252],
  kirga: ['goblin-head', 98],
  sahla: ['sun-priest', 322],
  tahlia: ['swordwoman', 208],
  'arvel-worldwalker': ['compass', 166],
  karnon: ['viking-head', 194],
  'laughin-buldar': ['brutal-helm', 28],
  'okaluk-and-rakash': ['direwolf', 218],
  shiver: ['cowled', 184],
  zyla: ['fairy', 314],
};

const MONSTERS: Emblems = {
  'bane-spider': ['long-legged-spider', 280],
  beastman: ['werewolf', 30],
  demon: ['daemon-skull', 10],
  dragon: ['spiked-dragon-head', 20],
  giant: ['giant', 40],
  'hell-hound': ['hound', 18],
  manticore: ['lion', 42],
  naga: ['rattlesnake', 140],
  ogre: ['ogre', 70],
  razorwing: ['evil-bat', 255],
  skeleton: ['skull-crossed-bones', 48],
  sorcerer: ['warlock-hood', 270],
  kobold: ['goblin', 60],
  ferrox: ['fangs', 340],
  golem: ['rock-golem', 210],
  'blood-ape': ['gorilla', 355],
  'chaos-beast': ['gooey-daemon', 300],
  'dark-priest': ['grim-reaper', 285],
  'deep-elf': ['elf-helmet', 235],
  troll: ['troll', 110],
  'lava-beetle': ['scarab-beetle', 22],
  shade: ['spectre', 220],
  medusa: ['medusa-head', 150],
  wendigo: ['sasquatch', 195],
  'ice-wyrm': ['sea-dragon', 200],
  'monster-egg': ['alien-egg', 90],
  'ice-pillar': ['crystal-growth', 196],
  villager: ['farmer', 96],
};

const VILLAINS: Emblems = {
  'sir-alric-farrow': ['barbute', 0],
  'lord-merick-farrow': ['warlock-eye', 20],
  'lady-eliza-farrow': ['female-vampire', 340],
  'thaadd-the-destroyer': ['cyclops', 200],
  'gata-the-white-death': ['saber-toothed-cat-head', 40],
  slaggorroth: ['hanging-spider', 110],
  kratz: ['skeleton-inside', 50],
  'kar-amag-atoth': ['ifrit', 14],
  sweetheart: ['wyvern', 330],
  'sorcerer-king': ['old-king', 270],
  titan: ['golem-head', 210],
  'beastman-lord': ['wolf-howl', 30],
  'great-wyrm': ['dragon-head', 16],
  'demon-prince': ['diablo-skull', 0],
  'spider-queen': ['spider-face', 290],
};

const FAMILIARS: Emblems = {
  boggs: ['rat', 32],
  'bottle-imp': ['imp', 8],
  furr: ['wolf-head', 205],
  mata: ['squirrel', 40],
  kata: ['fox', 24],
  'shadow-soul': ['floating-ghost', 262],
  sharr: ['fluffy-wing', 52],
  skye: ['hawk-emblem', 196],
};

const EFFECTS: Emblems = {
  bleed: ['drop', 352],
  burn: ['flame', 22],
  curse: ['cursed-star', 282],
  daze: ['spiral-bloom', 318],
  frost: ['snowflake-2', 196],
  monkey: ['monkey', 30],
  poison: ['poison-bottle', 108],
  sleep: ['sleepy', 236],
  stun: ['knocked-out-stars', 48],
  web: ['spider-web', 170],
};

const ORDERS: Emblems = {
  aim: ['crosshair', 36],
  dodge: ['dodging', 160],
  guard: ['shield', 214],
  rest: ['night-sleep', 256],
  prolonged: ['sands-of-time', 44],
};

const EMBLEMS = new Map(Object.entries({ ...HEROES, ...MONSTERS, ...VILLAINS, ...FAMILIARS, ...EFFECTS, ...ORDERS }));

export const UNKNOWN_EMBLEM: Emblem = { icon: 'hooded-figure', hue: 220 };

/** The picture and colour of a hero, a monster, a familiar, an effect or an order. */
export function emblemOf(card: string): Emblem {
  const found = EMBLEMS.get(card);
  return found ? { icon: found[0], hue: found[1] } : UNKNOWN_EMBLEM;
}
