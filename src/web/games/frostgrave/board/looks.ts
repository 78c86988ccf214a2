import type { EffectCard } from '../../../../games/frostgrave/model/cards';
import type { Figure } from '../../../../games/frostgrave/model/state';
import type { Scene } from '../../../../games/frostgrave/rules/scene';

export interface SideLook {
  /** A token's face, and the same colour as it reads on a dark panel. */
  face: string;
  bright: string;
  /** An outline some 14 pixels across, so that sides differ by more than colour. */
  sigil: string;
}

const RED: SideLook = { face: '#a3231b', bright: '#ff8a78', sigil: 'M0-8L8 0L0 8L-8 0Z' };
const GREEN: SideLook = { face: '#1f7436', bright: '#8fe09a', sigil: 'M0-8L8 6H-8Z' };
const WILD: SideLook = { face: '#2b2a30', bright: '#cfc9bd', sigil: 'M0-8L2-2L8 0L2 2L0 8L-2 2L-8 0L-2-2Z' };

const SIDES: Readonly<Record<string, SideLook>> = {
  red: RED,
  blue: { face: '#1c4fa8', bright: '#8fbcff', sigil: 'M-6-6H6V6H-6Z' },
  green: GREEN,
  yellow: { face: '#9a7410', bright: '#ffdf6b', sigil: 'M0-7A7 7 0 0 1 0 7A7 7 0 0 1 0-7Z' },
  heroes: GREEN,
};

export const lookOf = (side: string | null): SideLook => SIDES[side ?? ''] ?? WILD;

/** The effects that have come on a figure in this game, which its token shows. */
export function effectsOn(scene: Scene, { marks }: Figure): EffectCard[] {
  return marks.map(({ id }) => scene.effect(id)).filter(({ kind }) => kind === 'condition' || kind === 'spell');
}

export const isMounted = (scene: Scene, { gear }: Figure): boolean =>
  gear.some((item) => scene.gearCard(item).kind === 'horse' && !item.idle);

const WOUNDED_AT = 4;

export function healthColour({ health }: Figure, most: number): string {
  return health <= WOUNDED_AT && health < most ? '#ff5a48' : health < most * 0.7 ? '#f3c04a' : '#7fdc6a';
}
