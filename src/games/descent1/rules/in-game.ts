import type { ItemCard } from '../model/cards';
import type { Scene } from './scene';

/** Whether a hero, a skill or an item is one of those that this game is played with. */
export const isInGame = ({ state }: Scene, card: string): boolean => !state.without?.includes(card);

export function potionsOf(scene: Scene): ItemCard[] {
  return Object.values(scene.content.items).filter(({ id, deck }) => deck === 'potion' && isInGame(scene, id));
}
