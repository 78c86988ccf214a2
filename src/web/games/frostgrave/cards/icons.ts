import type { EffectCard, GearCard, Make } from '../../../../games/frostgrave/model/cards';
import type { School, StatName } from '../../../../games/frostgrave/model/warband';
import type { IconName } from '../../../art/icon-names';
import { content } from '../in-use';
import { SPELL_ICONS } from './spell-icons';

type Icons<Key extends string = string> = Readonly<Record<Key, IconName>>;

export const SCHOOL_ICONS: Icons<School> = {
  chronomancer: 'sands-of-time',
  elementalist: 'flame',
  enchanter: 'anvil-impact',
  illusionist: 'domino-mask',
  necromancer: 'crowned-skull',
  sigilist: 'quill-ink',
  soothsayer: 'crystal-ball',
  summoner: 'pentacle',
  thaumaturge: 'holy-grail',
  witch: 'cauldron',
};

export const STAT_ICONS: Icons<StatName> = {
  move: 'boots',
  fight: 'crossed-swords',
  shoot: 'archery-target',
  armour: 'shield',
  will: 'brain',
  health: 'hearts',
};

const PROFILES: Icons = {
  wizard: 'wizard-face',
  apprentice: 'cowled',
  captain: 'crested-helmet',
  'war-hound': 'hound',
  thug: 'bandit',
  thief: 'hooded-assassin',
  archer: 'archer',
  crossbowman: 'crossbow',
  infantryman: 'pikeman',
  tracker: 'footprint',
  'man-at-arms': 'swordman',
  'treasure-hunter': 'treasure-map',
  knight: 'visored-helm',
  templar: 'black-knight-helm',
  ranger: 'bowman',
  barbarian: 'barbarian',
  apothecary: 'round-potion',
  marksman: 'targeting',
  musketeer: 'musket',
  coachman: 'blunderbuss',
  duellist: 'fencer',
  zombie: 'shambling-zombie',
  bear: 'bear-head',
  'ice-toad': 'frog',
  'snow-leopard': 'lynx-head',
  wolf: 'wolf-head',
  'small-construct': 'vintage-robot',
  'medium-construct': 'robot-golem',
  'large-construct': 'rock-golem',
  imp: 'imp',
  'minor-demon': 'devil-mask',
  'major-demon': 'daemon-skull',
  skeleton: 'skeleton',
  'armoured-skeleton': 'crowned-skull',
  ghoul: 'gooey-daemon',
  wraith: 'spectre',
  vampire: 'vampire-dracula',
  boar: 'boar',
  'giant-rat': 'rat',
  'ice-spider': 'long-legged-spider',
  'white-gorilla': 'gorilla',
  'wild-dog': 'direwolf',
  'frost-giant': 'giant',
  'snow-troll': 'troll',
  werewolf: 'werewolf',
  worm: 'worm-mouth',
  'frost-wraith': 'floating-ghost',
  'zombie-troll': 'ogre',
  horse: 'horse-head',
};

const MAKES: Icons<Make> = {
  dagger: 'plain-dagger',
  'hand-weapon': 'broadsword',
  'two-handed-weapon': 'battle-axe',
  staff: 'wizard-staff',
  bow: 'bow-arrow',
  crossbow: 'crossbow',
  pistol: 'crossed-pistols',
  musket: 'musket',
  blunderbuss: 'blunderbuss',
  'leather-armour': 'leather-armor',
  'mail-armour': 'chain-mail',
  shield: 'round-shield',
};

const GEAR_KINDS: Icons<GearCard['kind']> = {
  weapon: 'broadsword',
  armour: 'breastplate',
  potion: 'round-potion',
  item: 'gems',
  arrow: 'broadhead-arrow',
  scroll: 'tied-scroll',
  grimoire: 'spell-book',
  horse: 'horse-head',
};

/** By the first word of an id. */
const GEAR_WORDS: Icons = {
  ring: 'ring',
  cloak: 'cape',
  orb: 'frozen-orb',
  boots: 'boots',
  gloves: 'gauntlet',
  robes: 'robe',
  amulet: 'gem-pendant',
  candle: 'candle-light',
  belt: 'belt-armor',
  horn: 'hunting-horn',
  fate: 'rune-stone',
  drinking: 'beer-horn',
  banner: 'flying-flag',
  quiver: 'quiver',
  elixir: 'heart-bottle',
  explosive: 'fire-bottle',
  demon: 'magic-lamp',
};

const EFFECT_KINDS: Icons<EffectCard['kind']> = {
  trait: 'aura',
  injury: 'broken-bone',
  trick: 'sword-brandish',
  order: 'templar-shield',
  upgrade: 'cog',
  training: 'horseshoe',
  condition: 'hazard-sign',
  spell: 'magic-swirl',
  law: 'scroll-unfurled',
  marker: 'rune-stone',
};

const EFFECTS: Icons = {
  poisoned: 'poison-bottle',
  riposte: 'fencer',
  'coup-de-grace': 'decapitation',
  'steady-hand': 'bow-string',
  'dead-eye': 'bullseye',
  brace: 'shield-bash',
  dodge: 'dodging',
  'nerves-of-steel': 'meditation',
  'iron-heart': 'heart-armor',
  sprint: 'sprint',
  leadership: 'rally-the-troops',
  familiar: 'cat',
  'order-of-the-sun': 'sun',
  'order-of-the-snake': 'rattlesnake',
  'order-of-the-hammer': 'warhammer',
  'order-of-the-lance': 'barbed-spear',
  'order-of-the-mirror': 'mirror-mirror',
  'order-of-the-diamond': 'cut-diamond',
  'order-of-the-river': 'wave-crest',
  'order-of-the-gauntlet': 'gauntlet',
  'order-of-the-tower': 'stone-tower',
  'order-of-the-gallows': 'grim-reaper',
  'order-of-fire': 'flame',
};

const HOLDINGS: Icons = {
  inn: 'tavern-sign',
  temple: 'greek-temple',
  crypt: 'crypt-entrance',
  tower: 'stone-tower',
  treasury: 'locked-chest',
  brewery: 'barrel',
  library: 'bookshelf',
  laboratory: 'bubbling-flask',
  kennel: 'dog-house',
  'giant-cauldron': 'cauldron',
  'enchanters-workshop': 'anvil-impact',
  'crystal-ball': 'crystal-ball',
  scriptorium: 'quill-ink',
  'celestial-telescope': 'spyglass',
  'carrier-pigeons': 'dove',
  'arcane-candle': 'candle-light',
  'summoning-circle': 'pentacle',
  'sarcophagus-of-healing': 'sarcophagus',
  stable: 'stable',
};

export const spellIcon = (id: string): IconName => SPELL_ICONS[id] ?? 'magic-swirl';

export const profileIcon = (id: string): IconName => PROFILES[id] ?? 'hooded-figure';

export const holdingIcon = (id: string): IconName => HOLDINGS[id] ?? 'house';

export function gearIcon(id: string): IconName {
  const { make, kind = 'item' } = content.gear[id] ?? {};
  if (make) return MAKES[make];
  return (kind === 'arrow' ? undefined : GEAR_WORDS[id.split('-')[0] ?? '']) ?? GEAR_KINDS[kind];
}

export const effectIcon = (id: string): IconName =>
  EFFECTS[id] ?? SPELL_ICONS[id] ?? HOLDINGS[id] ?? EFFECT_KINDS[content.effects[id]?.kind ?? 'trait'];
