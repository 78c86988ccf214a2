import './play.css';
import { lazy, type ReactElement, Suspense, useRef, useState } from 'react';
import { isCampaign } from '../../../../games/descent1/campaign/table';
import type { View } from '../../../../games/descent1/model/state';
import { Interlude } from '../../../shell/Interlude';
import { SPEEDS, usePreferences } from '../../../shell/preferences';
import { useSession, useSessionState } from '../../../shell/session/context';
import { useUndoKey } from '../../../shell/table/Controls';
import { Notices } from '../../../shell/table/Notices';
import type { BoardHandle } from '../board/props';
import { content } from '../in-use';
import { WhatNext } from '../lesson/WhatNext';
import { DeckBuilder } from '../overlord/DeckBuilder';
import { Market } from '../town/Market';
import { PlayContext } from './context';
import { DungeonScreen } from './DungeonScreen';
import { Ending } from './Ending';
import { Hud } from './Hud';
import { Overlays } from './Overlays';
import { type DungeonSession, usePlayState } from './use-play-state';
import { useStage } from './use-stage';

const CampaignTable = lazy(async () => ({ default: (await import('../campaign/CampaignTable')).CampaignTable }));
const Coach = lazy(async () => ({ default: (await import('../lesson/Coach')).Coach }));

function QuestTable(): ReactElement {
  const session = useSession() as DungeonSession;
  const play = usePlayState(session, content);
  const { playing, decision, trading } = play;
  const outcome = useSessionState(({ settled }) => settled?.outcome);
  const preferredSpeed = usePreferences((preferences) => SPEEDS[preferences.speed]);
  const speed = trading ? SPEEDS.instant : preferredSpeed;
  const board = useRef<BoardHandle>(null);
  const spectacle = useStage(session, board, speed);
  useUndoKey();
  const isLesson = useSessionState(({ welcome }) => welcome?.scenario.teaches === true);
  const [coached, setCoached] = useState<string>();
  const coach = <Suspense>{isLesson && <Coach onPoint={setCoached} />}</Suspense>;
  const cover = trading ? <Market /> : decision?.topic === 'treachery' ? <DeckBuilder /> : undefined;
  return (
    <PlayContext value={play}>
      <main className="table">
        <Hud />
        <DungeonScreen
          board={board}
          spectacle={spectacle}
          speed={speed}
          cover={cover}
          coach={coach}
          coached={coached}
        />
        {outcome && !playing && <Ending outcome={outcome} next={isLesson ? <WhatNext /> : undefined} />}
      </main>
      <Notices />
      <Overlays />
    </PlayContext>
  );
}

/** The game screen. A campaign's is fetched only when one is opened. */
export function Table(): ReactElement {
  if (!useSessionState(({ view }) => isCampaign(view as View))) return <QuestTable />;
  return (
    <Suspense fallback={<Interlude problem={null} />}>
      <CampaignTable />
    </Suspense>
  );
}
