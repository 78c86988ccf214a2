import { useTransition } from 'react';
import type { NewGame } from '../../../match/protocol';
import { createGame } from '../api';
import { goTo } from '../route';
import { toastError } from '../toasts';

type Start = (game: NewGame | Promise<NewGame>) => void;

/** Creates a game and opens it. A second click while it is on its way does nothing. */
export function useStart(): [start: Start, starting: boolean] {
  const [starting, begin] = useTransition();
  const start: Start = (game) => {
    if (!starting)
      begin(() =>
        Promise.resolve(game)
          .then(createGame)
          .then(({ id, key }) => goTo({ page: 'game', id, key }), toastError),
      );
  };
  return [start, starting];
}
