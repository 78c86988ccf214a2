import './layout.css';
import './table.css';
import { type ReactElement, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useGameModule } from '../game-module';
import { Interlude } from '../Interlude';
import { SessionContext } from '../session/context';
import { Session } from '../session/session';
import { Curtain, NoCurtain } from './Curtain';

function RuleSetTable({ game }: { game: string }): ReactElement {
  const { value: module, error } = useGameModule(game);
  if (!module) return <Interlude problem={error} />;
  const Screen = module.openHanded ? NoCurtain : Curtain;
  return (
    <Screen>
      <module.Table />
    </Screen>
  );
}

export function GamePage({ id }: { id: string }): ReactElement {
  const [session] = useState(() => new Session(id));
  useEffect(() => session.open(), [session]);
  const link = useStore(session.store, (state) => state.link);
  const refusal = useStore(session.store, (state) => state.refusal);
  const game = useStore(session.store, (state) => state.settled && state.welcome?.scenario.game);

  if (link === 'unavailable') return <Interlude problem={refusal ?? 'This game is gone.'} />;
  if (!game) return <Interlude problem={link === 'offline' ? 'The server is out of reach. Trying again…' : null} />;
  return (
    <SessionContext value={session}>
      <RuleSetTable game={game} />
    </SessionContext>
  );
}
