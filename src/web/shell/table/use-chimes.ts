import { useEffect } from 'react';
import { playSound } from '../../sound/speaker';
import { useSession } from '../session/context';
import type { SessionState } from '../session/session';

/** After a shorter wait than this, the player has not looked away. */
const LONG_WAIT_MS = 3500;

const isAsked = ({ playing, settled }: SessionState): boolean => !playing && Boolean(settled?.decisions.length);
const isOver = ({ playing, settled }: SessionState): boolean => !playing && Boolean(settled?.outcome);

function hasLost({ settled }: SessionState): boolean {
  const own = settled?.seats.filter(({ holder }) => holder === 'person') ?? [];
  return own.length > 0 && !own.some(({ side }) => side === settled?.outcome?.winner);
}

/** Sounds the player's turn after a wait, and the end of the game. */
export function useChimes(): void {
  const { store } = useSession();
  useEffect(() => {
    let waitingSince = performance.now();
    return store.subscribe((now, before) => {
      if (isOver(now) && !isOver(before))
        playSound(now.settled?.outcome?.winner === null ? 'turn' : hasLost(now) ? 'defeat' : 'victory');
      else if (isAsked(before)) waitingSince = performance.now();
      else if (isAsked(now) && performance.now() - waitingSince > LONG_WAIT_MS) playSound('turn');
    });
  }, [store]);
}
