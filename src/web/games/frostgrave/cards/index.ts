// A `div.frost-cards` lays faces out in a grid. One face also serves as a `Tip`.
export { EffectFace, GearFace, HoldingFace, ProfileFace, SpellFace } from './faces';
export { effectIcon, gearIcon, profileIcon, SCHOOL_ICONS, STAT_ICONS, spellIcon } from './icons';
export { StatLine } from './StatLine';
