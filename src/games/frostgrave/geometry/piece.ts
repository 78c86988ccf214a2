import type { Point } from './point';

export interface PieceRules {
  name: string;
  /** Rough ground has no height. All else is solid. */
  rough?: true;
  /** Made by hands, so Crumble works on it. */
  built?: true;
  /** `free`: no dearer than level ground. `never`: it reaches the ceiling. */
  climb?: 'free' | 'never';
}

const KINDS = {
  wall: { name: 'Ruined wall', built: true },
  building: { name: 'Building', built: true },
  pillar: { name: 'Pillar', built: true },
  tomb: { name: 'Tomb', built: true },
  stairs: { name: 'Stairs', built: true, climb: 'free' },
  boulder: { name: 'Boulder' },
  masonry: { name: 'Vault wall', built: true, climb: 'never' },
  bedrock: { name: 'Solid rock', climb: 'never' },
  'conjured-wall': { name: 'Conjured wall' },
  rubble: { name: 'Rubble', rough: true },
  snowdrift: { name: 'Snowdrift', rough: true },
  mud: { name: 'Mud', rough: true },
} as const satisfies Record<string, PieceRules>;

export type PieceKind = keyof typeof KINDS;
export const PIECE_KINDS: Readonly<Record<PieceKind, PieceRules>> = KINDS;

/** A convex polygon that rises from the table to a flat top. Any other shape is several pieces. */
export interface Piece {
  id: string;
  kind: PieceKind;
  outline: Point[];
  height: number;
}

/** Only ever replaced whole, so that what is worked out from it can be kept. */
export interface Terrain {
  readonly width: number;
  readonly depth: number;
  readonly pieces: readonly Piece[];
}
