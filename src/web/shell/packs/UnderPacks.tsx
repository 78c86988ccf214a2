import { type ReactNode, useCallback, useLayoutEffect, useState } from 'react';
import { useGameLoader } from '../game-module';
import { Interlude } from '../Interlude';
import { useLoaded } from '../use-loaded';

interface UnderPacksProps {
  game: string;
  packs: readonly string[] | undefined;
  children: ReactNode;
}

function Gate({ game, packs: given = [], children }: UnderPacksProps): ReactNode {
  const [packs] = useState(given);
  const loadModule = useGameLoader(game);
  const { value: show, error } = useLoaded(
    useCallback(
      async () => (packs.length > 0 ? (await loadModule()).loadPacks(packs) : undefined),
      [loadModule, packs],
    ),
  );
  // Even with no packs, the children wait until the screen before has put its own away.
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const putAway = show?.();
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the cards in use lie outside React
    setShown(packs.length === 0 || show !== undefined);
    return putAway;
  }, [show, packs]);
  return isShown ? children : packs.length > 0 && <Interlude problem={error} />;
}

/** Shows a screen with some packs' cards in use. Other packs draw it afresh. */
export function UnderPacks(props: UnderPacksProps): ReactNode {
  return <Gate key={JSON.stringify(props.packs ?? [])} {...props} />;
}
