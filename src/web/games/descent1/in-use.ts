import { content as builtIn } from '../../../games/descent1/content';
import type { GameModule } from '../../shell/game-module';

/** The cards of the one game on show. Read it when drawing: a copy made as a module loads would miss its packs. */
export let content = builtIn;
export let packsInUse: readonly string[] = [];

export const loadPacks: GameModule['loadPacks'] = async (texts) => {
  const [{ packs }, { showRealm }] = await Promise.all([
    import('../../../games/descent1/pack/cards'),
    import('./campaign/in-use'),
  ]);
  const cards = packs.under(texts);
  return () => {
    content = cards.content;
    packsInUse = texts;
    showRealm(cards.campaign);
    return () => {
      content = builtIn;
      packsInUse = [];
      showRealm();
    };
  };
};
