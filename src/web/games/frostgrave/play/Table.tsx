import './play.css';
import { type ReactElement, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { must } from '../../../../kernel/lists';
import { Camera } from '../../../board/camera';
import { SPEEDS, usePreferences } from '../../../shell/preferences';
import { useSession } from '../../../shell/session/context';
import { SkipButton, useUndoKey } from '../../../shell/table/Controls';
import { useInsets } from '../../../shell/table/compact';
import { Log } from '../../../shell/table/Log';
import { Menu } from '../../../shell/table/Menu';
import { Notices } from '../../../shell/table/Notices';
import { useFold } from '../../../shell/table/use-fold';
import { useSize } from '../../../ui/use-size';
import { BattleBoard } from '../board/BattleBoard';
import { Director } from '../board/director';
import { boxOf } from '../board/scale';
import { Referee } from '../referee/Referee';
import { Between, isBetweenGames } from '../warband/Between';
import { Bands } from './Bands';
import { Bar } from './Bar';
import type { BattleSession } from './carry-out';
import { PlayContext, usePlay } from './context';
import { DiceTray } from './DiceTray';
import { Ending } from './Ending';
import { FigureSheet } from './FigureSheet';
import { Hud } from './Hud';
import { InPlay } from './InPlay';
import { Latest } from './Latest';
import { actorIn } from './scenes';
import { usePlayState } from './use-play-state';

const HUD_HEIGHT = 54;
const GAP = 8;
/** On a narrower screen the log starts folded. */
const ROOM_FOR_LOG = 1200;
/** A base is a small thing on so wide a table, so the camera stands further back than in a dungeon. */
const COMFORT = { least: 0.52, most: 0.7 };

const plainLine = (): undefined => undefined;

function Overlays({ between }: { between: boolean }): ReactElement | undefined {
  const { scene, overlay, show } = usePlay();
  const close = (): void => show(undefined);
  if (overlay?.type === 'menu') return <Menu referee={<Referee betweenGames={between} />} onClose={close} />;
  const figure = [...scene.figures, ...scene.field.reserve].find(({ id }) => id === overlay?.figure);
  return figure && <FigureSheet scene={scene} figure={figure} onClose={close} />;
}

/** The game screen: the table, and everything around it. */
export function Table(): ReactElement {
  const session = useSession() as BattleSession;
  const [camera] = useState(() => new Camera(COMFORT));
  const [director] = useState(() => new Director(session, camera));
  const showing = useSyncExternalStore(director.stage.subscribe, director.stage.now);
  const view = useStore(session.store, (state) => must(state.view, 'view'));
  const settled = useStore(session.store, (state) => must(state.settled, 'update'));
  const playing = useStore(session.store, (state) => state.playing);
  const play = usePlayState(session, showing.frame?.over === view ? showing.frame.view : view);
  const between = isBetweenGames(view, settled.decisions);
  const preferredSpeed = usePreferences((preferences) => SPEEDS[preferences.speed]);
  const speed = between ? SPEEDS.instant : preferredSpeed;
  useLayoutEffect(() => director.setSpeed(speed), [director, speed]);
  useEffect(() => session.showOn(director), [session, director]);
  useUndoKey();

  const [logFolded, toggleLog] = useFold('log', innerWidth < ROOM_FOR_LOG);
  const [leftRef, left] = useSize();
  const [rightRef, right] = useSize();
  const [barRef, bar] = useSize();
  const insets = useInsets({
    top: HUD_HEIGHT,
    left: left.width + GAP,
    right: logFolded ? 0 : right.width + GAP,
    bottom: bar.height && bar.height + GAP,
  });

  const { dice, banner } = showing;
  const passed = playing && showing.passed?.since === settled ? showing.passed : undefined;
  const acting = passed ? passed.figure?.id : (play.asked?.tool?.action.aim?.placing ?? actorIn(play.scene)?.id);
  return (
    <PlayContext value={play}>
      <main className="table battle">
        <Hud />
        <div className="table-top" inert={between}>
          <BattleBoard camera={camera} insets={insets} speed={speed} showing={showing} acting={acting} />
          <div className="table-panels">
            <div ref={leftRef} className="table-left">
              <Bands acting={acting} onLook={(figure) => camera.follow(boxOf({ ...figure, radius: 300 }))} />
            </div>
            <div className="table-middle">
              <InPlay />
              {dice && <DiceTray key={dice.serial} dice={dice} />}
              {banner && (
                <p key={banner.serial} className="banner" aria-hidden>
                  {banner.text}
                </p>
              )}
            </div>
            <div ref={rightRef} className="table-right">
              <Log special={plainLine} folded={logFolded} onToggle={toggleLog} />
              {logFolded && <Latest />}
            </div>
            <div ref={barRef} className="table-bottom">
              {playing && (
                <div className="skip">
                  <SkipButton />
                </div>
              )}
              {!between && <Bar passed={passed} />}
            </div>
          </div>
        </div>
        {between && <Between />}
        {settled.outcome && !playing && <Ending outcome={settled.outcome} isLeague={between} />}
      </main>
      <Notices />
      <Overlays between={between} />
    </PlayContext>
  );
}
