import { useTransition } from 'react';
import type { NewGame } from '../../../match/protocol';
import { createGame } from '../api';
import { goTo } from '../route';
import { toastError } from '../toasts';

/** Creates a game and opens it. A second click while it is on its way does nothing. */
export function useStart(): [start: (game: NewGame) => void, starting: boolean] {
  const [starting, begin] = useTransition();
  const start = (game: NewGame): void => {
    if (!starting) begin(() => createGame(game).then(({ id }) => goTo({ page: 'game', id }), toastError));
  };
  return [start, starting];
}
