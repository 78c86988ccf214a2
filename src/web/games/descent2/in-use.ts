import { cards as builtIn } from '../../../games/descent2/cards';
import type { GameModule } from '../../shell/game-module';

/** The cards of the one game on show. Read it when drawing: a copy made as a module loads would miss its packs. */
export let cards = builtIn;

export const loadPacks: GameModule['loadPacks'] = async (texts) => {
  const packed = (await import('../../../games/descent2/pack')).packs.under(texts);
  return () => {
    cards = packed;
    return () => {
      cards = builtIn;
    };
  };
};
