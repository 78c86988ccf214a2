import './play.css';
import { type ReactElement, useState } from 'react';
import { Camera } from '../../../board/camera';
import { useSession, useSessionState } from '../../../shell/session/context';
import { SkipButton, useUndoKey } from '../../../shell/table/Controls';
import { useInsets, useIsCompact } from '../../../shell/table/compact';
import { Log } from '../../../shell/table/Log';
import { Notices } from '../../../shell/table/Notices';
import { useFold } from '../../../shell/table/use-fold';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { useSize } from '../../../ui/use-size';
import { QuestBoard } from '../board/QuestBoard';
import { Chronicle } from '../campaign/Chronicle';
import { CityMap } from '../campaign/CityMap';
import { Outfitting } from '../campaign/Outfitting';
import { SheetDialog } from '../cards/Sheet';
import { Bar } from './Bar';
import { CardChoices, Hand, HandPanel } from './CardChoices';
import { PlayContext, type QuestSession, usePlayState } from './context';
import { DiceTray } from './DiceTray';
import { Ending } from './Ending';
import { Hud } from './Hud';
import { Party } from './Party';
import { useStage } from './use-stage';

const HUD_HEIGHT = 54;
const GAP = 8;
/** On a narrower screen the log starts folded. */
const ROOM_FOR_LOG = 1200;
/** Most maps then fit the window whole. */
const ZOOMS = { least: 0.58, most: 1 };

/** Every line is shown as the shell shows it. */
const plainly = (): undefined => undefined;

export function Table(): ReactElement {
  const session = useSession() as QuestSession;
  const play = usePlayState(session);
  const { game, view, playing, sheet } = play;
  const outcome = useSessionState(({ settled }) => settled?.outcome);
  const [camera] = useState(() => new Camera(ZOOMS));
  const showing = useStage(session, camera, game.content);
  const { banner, rolls, tales } = showing;
  useUndoKey();
  const isCompact = useIsCompact();
  const [logFolded, toggleLog] = useFold('log', innerWidth < ROOM_FOR_LOG);
  const [leftRef, left] = useSize();
  const [rightRef, right] = useSize();
  const [barRef, bar] = useSize();
  const isRightClear = logFolded && tales.length === 0;
  const insets = useInsets({
    top: HUD_HEIGHT,
    left: left.width + GAP,
    right: isRightClear ? 0 : right.width + GAP,
    bottom: bar.height && bar.height + GAP,
  });
  return (
    <PlayContext value={play}>
      <main className="table d2-table">
        <Hud />
        <div className="table-top">
          {view.field && !play.isOnTheRoad ? (
            <QuestBoard
              key={`${view.field.quest} ${view.field.encounter}`}
              camera={camera}
              insets={insets}
              showing={showing}
            />
          ) : (
            <CityMap insets={insets} />
          )}
          <div className="table-panels">
            <div ref={leftRef} className="table-left">
              <Party />
              {isCompact && <HandPanel />}
              {!view.field && view.campaign && <Chronicle />}
              <DiceTray rolls={rolls} />
            </div>
            <div className="table-middle">
              {banner && (
                <p key={banner.serial} className={classes('banner', banner.grim && 'grim')} aria-hidden>
                  {banner.text}
                </p>
              )}
              <Outfitting />
              <CardChoices />
            </div>
            <div ref={rightRef} className="table-right">
              {tales.length > 0 && (
                <section className="d2-tales" aria-label="The story">
                  <div>
                    {tales.map((tale, place) => (
                      <p key={place}>{tale}</p>
                    ))}
                  </div>
                  <Button size="small" onClick={showing.putAway}>
                    Put away
                  </Button>
                </section>
              )}
              <Log special={plainly} folded={logFolded} onToggle={toggleLog} />
            </div>
            <div ref={barRef} className="table-bottom">
              {playing && (
                <div className="skip">
                  <SkipButton />
                </div>
              )}
              {!isCompact && <Hand />}
              <Bar />
            </div>
          </div>
        </div>
        {outcome && !playing && <Ending outcome={outcome} />}
      </main>
      <Notices />
      {sheet && <SheetDialog game={game} figure={sheet} onClose={() => play.showSheet(undefined)} />}
    </PlayContext>
  );
}
