import type { DarkCard, Place } from '../../../../games/descent1/campaign/realm';
import type { Building } from '../../../../games/descent1/campaign/town/town-phase';
import type { Category } from '../../../../games/descent1/model/keywords';
import type { IconName } from '../../../art/icon-names';
import { emblemOf, UNKNOWN_EMBLEM } from '../board/emblems';

export const PLACE_ICONS: Readonly<Record<Place['kind'], IconName>> = {
  city: 'castle',
  dungeon: 'dungeon-gate',
  legendary: 'magic-gate',
  master: 'hut',
  keep: 'evil-tower',
};

export const PLACE_KINDS: Readonly<Record<Place['kind'], string>> = {
  city: 'City',
  dungeon: 'Dungeon',
  legendary: 'Legendary area',
  master: 'Secret master',
  keep: 'The Avatar’s Keep',
};

export const BUILDING_ICONS: Readonly<Record<Building, IconName>> = {
  alchemist: 'round-bottom-flask',
  market: 'shop',
  tavern: 'beer-stein',
  temple: 'church',
  'training-ground': 'target-dummy',
  master: 'meditation',
  outfitter: 'anvil',
  pedlar: 'round-potion',
};

export const CATEGORY_ICONS: Readonly<Record<Category, IconName>> = {
  humanoid: 'werewolf',
  beast: 'hound',
  eldritch: 'warlock-hood',
};

const PICTURES: Readonly<Record<string, IconName>> = {
  'magic-boat': 'sailboat',
  'keraks-map': 'treasure-map',
  'divine-favor': 'sunbeams',
  bazaar: 'shop',
  guide: 'direction-signs',
  'staff-of-the-wild': 'wizard-staff',
  'high-walls': 'stone-wall',
  cathedral: 'church',
  apothecary: 'round-bottom-flask',
  academy: 'target-dummy',
  watchdog: 'dog-house',
  'big-trouble': 'hazard-sign',
  'siege-engines': 'trebuchet',
  lawlessness: 'snatch',
  'dark-whispers': 'poker-hand',
  'hoarded-malice': 'evil-eyes',
  highwaymen: 'cloak-dagger',
  'drums-in-the-deep': 'hunting-horn',
  'night-raids': 'campfire',
  'war-chest': 'locked-chest',
  warlords: 'vertical-banner',
  ascension: 'pentacle',
  'eternal-night': 'eclipse',
  'obsidian-shackles': 'manacles',
  'obelisk-of-journeys': 'obelisk',
};

export const pictureOf = (id: string, otherwise: IconName): IconName => PICTURES[id] ?? otherwise;

/** An upgrade with no picture of its own shows whom it strengthens. */
export function darkPictureOf(card: DarkCard & { lieutenant?: string }, avatar: string, plot: string): IconName {
  const [gifted] = Object.keys(card.gifts ?? {});
  const emblem = emblemOf(card.lieutenant ?? (gifted === 'avatar' ? avatar : (gifted ?? '')));
  return pictureOf(card.id, emblem === UNKNOWN_EMBLEM ? pictureOf(plot, 'pentacle') : emblem.icon);
}
