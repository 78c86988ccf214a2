import type { DarkGlyph, OverlordCard, Treachery } from '../../../../games/descent1/model/overlord';
import { capitalised } from '../../../../kernel/words';
import type { IconName } from '../../../art/icon-names';
import { emblemOf } from '../board/emblems';
import type { Look } from '../cards/looks';

export const TREACHERY_ICONS: Record<Treachery, IconName> = {
  event: 'scroll-unfurled',
  trap: 'wolf-trap',
  monster: 'fangs',
};
export const GLYPH_ICONS: Record<DarkGlyph, IconName> = {
  summoning: 'magic-portal',
  sundered: 'broken-shield',
  power: 'evil-eyes',
};

/** A spawn card shows its monster instead. */
export const OVERLORD_PICTURES: Readonly<Record<string, IconName>> = {
  aim: 'crosshair',
  dodge: 'dodging',
  charge: 'charging-bull',
  rage: 'enrage',
  enraged: 'screaming',
  empower: 'muscle-up',
  'critical-strike': 'sword-wound',
  'dark-power': 'evil-hand',
  'crushing-blow': 'hammer-drop',
  weakness: 'broken-bone',
  'sneak-up-on-the-prey': 'backstab',
  danger: 'hazard-sign',
  'gust-of-wind': 'wind-slap',
  'dark-balm': 'heart-bottle',
  'dark-servant': 'cowled',
  ambush: 'hunter-eyes',
  poltergeist: 'floating-ghost',
  smash: 'warhammer',
  'spell-of-binding': 'crossed-chains',
  'spell-of-burning': 'fireball',
  'spell-of-frost': 'frozen-orb',
  'spell-of-thunder': 'thunder-struck',
  'time-slips-away': 'empty-hourglass',
  'spiked-pit': 'spiky-pit',
  'poison-spikes': 'barbed-spear',
  'crushing-block': 'falling-boulder',
  'frozen-path': 'snowflake-2',
  'scything-blades': 'circular-sawblade',
  'rolling-stone': 'stone-sphere',
  'paralyzing-gas': 'poison-gas',
  'cloud-of-gas': 'poison-cloud',
  'explosive-door': 'bright-explosion',
  'curse-of-the-ancients': 'cursed-star',
  'drugged-darts': 'dart',
  'lightning-runes': 'lightning-trio',
  'welcome-mat': 'exit-door',
  mimic: 'mimic-chest',
  'killer-chest': 'mimic-chest',
  'curse-of-the-monkey-god': 'monkey',
  'explosive-rune': 'explosion-rays',
  'cursed-treasure': 'open-treasure-chest',
  'fire-runes': 'fire-ring',
  alarm: 'ringing-bell',
  'dark-relic': 'skull-signet',
  'dark-charm': 'puppet',
  'animate-weapons': 'spinning-sword',
  'dance-of-the-monkey-god': 'monkey',
  trapmaster: 'wolf-trap',
  'brilliant-commander': 'overlord-helm',
  'hordes-of-the-things': 'raise-zombie',
  doom: 'grim-reaper',
  'evil-genius': 'brain',
  'all-concealing-shadows': 'invisible',
  'guiding-force': 'targeting',
  'dire-warnings': 'evil-book',
  envy: 'evil-eyes',
  pride: 'mirror-mirror',
  urgency: 'sands-of-time',
  gluttony: 'eating',
  greed: 'two-coins',
  sloth: 'night-sleep',
  'dark-armor': 'breastplate',
  'unholy-swiftness': 'wingfoot',
  wrath: 'burning-passion',
};

const SUITS: Record<OverlordCard['kind'], string> = { event: 'event', trap: 'trap', spawn: 'monster', power: 'dark' };

export function overlordLookOf({ id, kind, spawns }: OverlordCard): Look {
  const icon = OVERLORD_PICTURES[id] ?? (spawns?.[0] ? emblemOf(spawns[0].monster).icon : 'pentacle');
  return { icon, suit: SUITS[kind], kind: capitalised(kind) };
}
