export type Fate = 'dead' | 'injured' | 'wounded' | 'close-call' | 'recovered';

type Table<Row> = readonly (Row & { upTo: number })[];

export const SOLDIER_SURVIVAL: Table<{ fate: Fate }> = [
  { upTo: 4, fate: 'dead' },
  { upTo: 8, fate: 'wounded' },
  { upTo: 20, fate: 'recovered' },
];

export const CASTER_SURVIVAL: Table<{ fate: Fate }> = [
  { upTo: 2, fate: 'dead' },
  { upTo: 4, fate: 'injured' },
  { upTo: 6, fate: 'wounded' },
  { upTo: 8, fate: 'close-call' },
  { upTo: 20, fate: 'recovered' },
];

export const INJURIES: Table<{ id: string }> = [
  { upTo: 2, id: 'lost-toes' },
  { upTo: 5, id: 'smashed-leg' },
  { upTo: 10, id: 'crushed-arm' },
  { upTo: 12, id: 'lost-fingers' },
  { upTo: 14, id: 'never-quite-as-strong' },
  { upTo: 16, id: 'psychological-scars' },
  { upTo: 18, id: 'niggling-injury' },
  { upTo: 19, id: 'smashed-jaw' },
  { upTo: 20, id: 'lost-eye' },
];

export type Loot = 'potion' | 'scroll' | 'arms' | 'item' | 'grimoire';

export interface Find {
  /** With no loot, this many gold crowns for each point on a further die. */
  gold: number;
  loot?: Loot;
  count?: number;
}

/** A row for each face. */
export const FINDS: readonly Find[] = [
  ...[10, 20, 25].map((gold) => ({ gold })),
  { loot: 'potion', count: 3, gold: 30 },
  { loot: 'potion', count: 2, gold: 50 },
  { loot: 'scroll', count: 3, gold: 30 },
  { loot: 'scroll', count: 2, gold: 50 },
  ...[20, 40].map((gold): Find => ({ loot: 'arms', gold })),
  ...[20, 40, 60].map((gold): Find => ({ loot: 'item', gold })),
  ...[20, 40, 60, 80, 100, 120, 150, 200].map((gold): Find => ({ loot: 'grimoire', gold })),
];

const faces = (ids: string): string[] => ids.trim().split(/\s+/);

/** An id for each face. */
export const LOOT: Readonly<Record<'potion' | 'arms' | 'item', readonly string[]>> = {
  potion: faces(`
    potion-of-healing potion-of-healing potion-of-healing potion-of-healing potion-of-strength potion-of-strength
    potion-of-toughness potion-of-toughness elixir-of-speed elixir-of-speed potion-of-invisibility potion-of-invisibility
    explosive-cocktail explosive-cocktail potion-of-invulnerability potion-of-invulnerability potion-of-teleportation
    potion-of-teleportation demon-in-a-bottle elixir-of-life`),
  arms: faces(`
    hand-weapon-fight-1 hand-weapon-fight-2 hand-weapon-damage-2 two-handed-weapon-fight-1 two-handed-weapon-damage-1
    two-handed-weapon-damage-2 bow-shoot-1 bow-damage-2 crossbow-shoot-1 crossbow-damage-2 dagger-fight-1
    dagger-damage-1 dagger-damage-2 leather-armour-1 mail-armour-1 ring-of-protection cloak-of-protection staff-fight-1
    staff-damage-2 shield-1`),
  item: faces(`
    staff-of-power-1 staff-of-power-2 staff-of-power-3 ring-of-power orb-of-power staff-of-casting boots-of-speed
    ring-of-slow-fall ring-of-will ring-of-teleportation gloves-of-strength robes-of-arrow-turning amulet-of-resistance
    candle-of-summoning gloves-of-casting belt-of-animal-repellence horn-of-destruction fate-stone
    drinking-horn-of-healing banner-of-courage`),
};
