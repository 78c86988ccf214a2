import { useTransition } from 'react';
import { isBotHolder, type NewGame } from '../../../match/protocol';
import { createGame } from '../api';
import { usePreferences } from '../preferences';
import { goTo } from '../route';
import { toastError } from '../toasts';

type Start = (game: NewGame | Promise<NewGame>) => void;

/** Whatever sets a game up only says which seats are bots'. Their level is the person's to choose. */
function withChosenBots(game: NewGame): NewGame {
  const { bots } = usePreferences.getState();
  const holders = Object.entries(game.holders ?? {}).map(
    ([seat, holder]) => [seat, isBotHolder(holder) ? bots : holder] as const,
  );
  return { ...game, holders: Object.fromEntries(holders) };
}

/** Creates a game and opens it. A second click while it is on its way does nothing. */
export function useStart({ keepsBots = false } = {}): [start: Start, starting: boolean] {
  const [starting, begin] = useTransition();
  const start: Start = (game) => {
    if (!starting)
      begin(() =>
        Promise.resolve(game)
          .then((wanted) => createGame(keepsBots ? wanted : withChosenBots(wanted)))
          .then(({ id, key }) => goTo({ page: 'game', id, key }), toastError),
      );
  };
  return [start, starting];
}
