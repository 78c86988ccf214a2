import { content as builtIn } from '../../../games/frostgrave/content';
import type { GameModule } from '../../shell/game-module';

/** The cards of the one game on show. Read it when drawing: a copy made as a module loads would miss its packs. */
export let content = builtIn;

export const loadPacks: GameModule['loadPacks'] = async (texts) => {
  const packed = (await import('../../../games/frostgrave/pack')).packs.under(texts);
  return () => {
    content = packed;
    return () => {
      content = builtIn;
    };
  };
};
