import './campaign.css';
import './sheet/campaign-sheet.css';
import { type ReactElement, useRef } from 'react';
import { campaignOf } from '../../../../games/descent1/campaign/table';
import { townOf } from '../../../../games/descent1/campaign/town/town-phase';
import { SPEEDS, usePreferences } from '../../../shell/preferences';
import { useSession, useSessionState } from '../../../shell/session/context';
import { useUndoKey } from '../../../shell/table/Controls';
import { Notices } from '../../../shell/table/Notices';
import { useKey } from '../../../ui/use-key';
import type { BoardHandle } from '../board/props';
import { ContentContext } from '../cards/content';
import { DeckBuilder } from '../overlord/DeckBuilder';
import { type Play, PlayContext, usePlay } from '../play/context';
import { DungeonScreen } from '../play/DungeonScreen';
import { Overlays } from '../play/Overlays';
import { type DungeonSession, usePlayState } from '../play/use-play-state';
import { useStage } from '../play/use-stage';
import { CampaignCorrections } from './CampaignCorrections';
import { CampaignEnding } from './CampaignEnding';
import { CampaignHud } from './CampaignHud';
import { FightStrip } from './fight/FightStrip';
import { HandOver } from './fight/HandOver';
import { TownButtons } from './fight/TownButtons';
import { realmContent } from './in-use';
import { OverlandScreen } from './OverlandScreen';
import { Armoury } from './overlord/Armoury';
import { Council } from './overlord/Council';
import { isPick, Picks } from './Picks';
import { CampaignSheet } from './sheet/CampaignSheet';
import { TownScreen } from './town/TownScreen';

/** The screen of its own that the open decision is answered in, if it has one. */
function coverFor({ scene, decision, actor }: Play): ReactElement | undefined {
  const { topic = '' } = decision ?? {};
  const town = townOf(scene.state);
  if (topic === 'treachery') return <DeckBuilder />;
  if (topic === 'council') return <Council />;
  if (topic === 'arming') return <Armoury />;
  if (isPick(topic)) return <Picks />;
  const isSitedOnMap = topic === 'site-rumor' && !campaignOf(scene.state).fight;
  return town && actor?.kind === 'hero' && !isSitedOnMap ? <TownScreen town={town} hero={actor} /> : undefined;
}

/** Enter takes the suggested answer, as the bar does. On the overland map a screen takes the bar's place. */
function CoverKeys(): null {
  const { suggested, busy, overlay, answer } = usePlay();
  useKey('enter', suggested === undefined || busy || overlay ? undefined : () => answer(suggested));
  return null;
}

/** A campaign's game screen: the overland map, or the board while there is a fight. */
export function CampaignTable(): ReactElement {
  const session = useSession() as DungeonSession;
  const play = usePlayState(session, realmContent);
  const outcome = useSessionState(({ settled }) => settled?.outcome);
  const preferredSpeed = usePreferences((preferences) => SPEEDS[preferences.speed]);
  const { fight, delve, week } = campaignOf(play.scene.state);
  const cover = coverFor(play);
  // Nothing behind a screen can be watched, so it is not waited for.
  const speed = cover ? SPEEDS.instant : preferredSpeed;
  const board = useRef<BoardHandle>(null);
  const spectacle = useStage(session, board, speed);
  useUndoKey();

  const screen = { board, spectacle, speed, cover };
  return (
    <ContentContext value={realmContent}>
      <PlayContext value={play}>
        <main className="table">
          <CampaignHud />
          {fight ? (
            <DungeonScreen
              key={`${week} ${delve?.depth} ${fight.level}`}
              {...screen}
              strip={<FightStrip />}
              aside={<HandOver />}
              buttons={<TownButtons />}
            />
          ) : (
            <OverlandScreen {...screen} />
          )}
          {cover && !fight && <CoverKeys />}
          {outcome && !play.playing && <CampaignEnding outcome={outcome} />}
        </main>
        <Notices />
        <Overlays corrections={<CampaignCorrections />} />
        {play.overlay?.type === 'campaign' && <CampaignSheet onClose={() => play.show(undefined)} />}
      </PlayContext>
    </ContentContext>
  );
}
