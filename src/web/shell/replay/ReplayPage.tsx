import './replay.css';
import { type CSSProperties, type ReactElement, useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../kernel/decision';
import { useSize } from '../../ui/use-size';
import { readFrames, readReplay } from '../api';
import { useGameModule } from '../game-module';
import { Interlude } from '../Interlude';
import { UnderPacks } from '../packs/UnderPacks';
import { keyInHand } from '../route';
import { SessionContext } from '../session/context';
import { OwnMenuContext } from '../table/Menu';
import { toastError } from '../toasts';
import { useLoaded } from '../use-loaded';
import { Projector } from './projector';
import { ReplayBar } from './ReplayBar';
import { ReplayMenu } from './ReplayMenu';
import { Reel } from './reel';
import { sameMoment } from './viewpoints';

const OWN_MENU = { Menu: ReplayMenu };

/** With an `earlier` one, it starts where that stands. */
async function projectorFor(id: string, seats?: Seat[], earlier?: Projector): Promise<Projector> {
  const key = keyInHand();
  const replay = await readReplay(id, seats, key);
  const reel = new Reel(replay, (cursor) => readFrames(id, cursor, replay.shown, key));
  const start = earlier ? sameMoment(earlier.store.getState().frame, earlier.replay, replay) : 0;
  await reel.logUpTo(start);
  return new Projector(id, replay, reel, start);
}

function Screening({ first }: { first: Projector }): ReactElement {
  const [projector, setProjector] = useState(first);
  const { session, replay } = projector;
  useEffect(() => session.open(), [session]);
  const isShown = useStore(session.store, ({ settled }) => settled !== null);
  const cuts = useStore(projector.store, (state) => state.cuts);
  const { value: module, error } = useGameModule(replay.scenario.game);
  const [barRef, bar] = useSize();
  const lookAs = (seats: Seat[]): void =>
    void projectorFor(session.id, seats, projector).then(setProjector, toastError);
  if (!module) return <Interlude problem={error} />;
  return (
    <SessionContext value={session}>
      <OwnMenuContext value={OWN_MENU}>
        <div className="replaying" style={{ '--replay-bar': `${bar.height}px` } as CSSProperties}>
          <UnderPacks game={replay.scenario.game} packs={replay.packs}>
            {isShown && bar.height > 0 && <module.Table key={cuts} />}
          </UnderPacks>
          <ReplayBar ref={barRef} projector={projector} onViewpoint={lookAs} />
        </div>
      </OwnMenuContext>
    </SessionContext>
  );
}

export function ReplayPage({ id }: { id: string }): ReactElement {
  const { value: projector, error } = useLoaded(useCallback(() => projectorFor(id), [id]));
  return projector ? <Screening first={projector} /> : <Interlude problem={error} />;
}
