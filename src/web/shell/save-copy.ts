import type { GameSummary } from '../../match/protocol';
import { exportGame } from './api';
import { download } from './library/files';
import { toastError } from './toasts';

/** Hands a game's save file to the browser's downloads. */
export function saveCopy({ id, scenario }: Pick<GameSummary, 'id' | 'scenario'>, key?: string): Promise<void> {
  const name = `${scenario.replaceAll('/', '-') || 'game'}-${new Date().toISOString().slice(0, 10)}.json`;
  return exportGame(id, key).then((text) => download(name, text), toastError);
}
