import './layout.css';
import './table.css';
import './compact.css';
import './stalls.css';
import { type ReactElement, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { CELL } from '../../board/geometry';
import { knownBrowser } from '../api';
import { Company } from '../company/Company';
import { RealDice } from '../dice/RealDice';
import { useGameModule } from '../game-module';
import { GameGuide } from '../guides/GameGuide';
import { Interlude } from '../Interlude';
import { UnderPacks } from '../packs/UnderPacks';
import { keepKey, keyInHand } from '../route';
import { SessionContext } from '../session/context';
import { Session } from '../session/session';
import { Curtain, NoCurtain } from './Curtain';
import { WithHint } from './Hint';

function RuleSetTable({ game }: { game: string }): ReactElement {
  const { value: module, error } = useGameModule(game);
  if (!module) return <Interlude problem={error} />;
  const Screen = module.openHanded ? NoCurtain : Curtain;
  return (
    <GameGuide module={module}>
      <Screen>
        <WithHint scale={module.pointScale ?? CELL}>
          <module.Table />
          <RealDice looks={module.dice} />
        </WithHint>
      </Screen>
    </GameGuide>
  );
}

/** The socket waits for the browser's cookie, so that the server can add the game to its list. */
function useOpen(session: Session): void {
  useEffect(() => {
    let close: (() => void) | undefined;
    let isWanted = true;
    const open = (): void => {
      if (isWanted) close = session.open();
    };
    knownBrowser().then(open, open);
    return () => {
      isWanted = false;
      close?.();
    };
  }, [session]);
}

export function GamePage({ id, publicOnly }: { id: string; publicOnly?: boolean }): ReactElement {
  const [session] = useState(() => new Session(id, { key: keyInHand(), publicOnly }));
  useOpen(session);
  const key = useStore(session.store, (state) => state.admitted?.key);
  useEffect(() => {
    if (key !== undefined && !publicOnly) keepKey(key);
  }, [key, publicOnly]);
  const link = useStore(session.store, (state) => state.link);
  const outage = useStore(session.store, (state) => state.outage);
  const game = useStore(session.store, (state) => state.settled && state.welcome?.scenario.game);
  const packs = useStore(session.store, (state) => state.welcome?.packs);

  if (link === 'unavailable') return <Interlude problem={outage ?? 'This game is gone.'} />;
  if (!game)
    return (
      <Interlude problem={link === 'offline' ? `${outage ?? 'The server is out of reach.'} Trying again…` : null} />
    );
  return (
    <SessionContext value={session}>
      <Company>
        <UnderPacks game={game} packs={packs}>
          <RuleSetTable game={game} />
        </UnderPacks>
      </Company>
    </SessionContext>
  );
}
