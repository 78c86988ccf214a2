import './play.css';
import { type ReactElement, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import type { FigureId } from '../../../../games/descent1/model/state';
import type { Cell } from '../../../../grid/cell';
import { SPEEDS, useFold, usePreferences } from '../../../shell/preferences';
import { useScreen, useSession } from '../../../shell/session/context';
import { SkipButton, useUndoKey } from '../../../shell/table/Controls';
import { Log } from '../../../shell/table/Log';
import { Notices } from '../../../shell/table/Notices';
import { classes } from '../../../ui/classes';
import { useSize } from '../../../ui/use-size';
import { Bar } from '../bar/Bar';
import { CardChoices } from '../bar/CardChoices';
import { type BoardHandle, DungeonBoard } from '../board/DungeonBoard';
import { DiceTray } from '../dice/DiceTray';
import { DeckBuilder } from '../overlord/DeckBuilder';
import { OverlordHand } from '../overlord/OverlordHand';
import { Market } from '../town/Market';
import { PlayContext } from './context';
import { DrawnCards, newsAmong } from './DrawnCards';
import { Ending } from './Ending';
import { Hand } from './Hand';
import { Hud } from './Hud';
import { InPlay } from './InPlay';
import { dungeonLogLine } from './log-line';
import { marchTo } from './march';
import { Overlays } from './Overlays';
import { hasPlace, isBarred, subjectOf } from './options';
import { Party } from './Party';
import { type DungeonSession, usePlayState } from './use-play-state';
import { useStage } from './use-stage';

const HUD_HEIGHT = 54;
const GAP = 8;
const DRAWN_CARD_WIDTH = 270;
/** On a narrower screen the log starts folded. */
const ROOM_FOR_LOG = 1200;

/** The game screen: the board, and everything around it. */
export function Table(): ReactElement {
  const session = useSession() as DungeonSession;
  const play = usePlayState(session);
  const { scene, busy, playing, decision, decisions, layout, group, pointing, trading } = play;
  const outcome = useStore(session.store, (state) => state.settled?.outcome);
  const preferredSpeed = usePreferences((preferences) => SPEEDS[preferences.speed]);
  const building = decision?.topic === 'treachery';
  const speed = trading ? SPEEDS.instant : preferredSpeed;
  const board = useRef<BoardHandle>(null);
  const { roll, drawn, putAway, banner, passedTo } = useStage(session, board, speed);
  const news = newsAmong(drawn, scene.state, useScreen());
  const hasNews = news.length > 0;
  useUndoKey();

  const [partyFolded, toggleParty] = useFold('party');
  const [logFolded, toggleLog] = useFold('log', innerWidth < ROOM_FOR_LOG);
  const [leftRef, left] = useSize();
  const [rightRef, right] = useSize();
  const [barRef, bar] = useSize();
  const [powersRef, powers] = useSize();
  const insets = useMemo(
    () => ({
      top: HUD_HEIGHT + powers.height,
      left: left.width + GAP,
      right: hasNews ? DRAWN_CARD_WIDTH + GAP : logFolded ? 0 : right.width + GAP,
      bottom: bar.height + GAP,
    }),
    [left.width, right.width, bar.height, powers.height, logFolded, hasNews],
  );

  const boardIsLive = !busy && !pointing;
  const { choices, barred } = useMemo(() => {
    const placed = boardIsLive ? (group?.options.filter(hasPlace) ?? layout.board) : [];
    return { choices: placed.filter((option) => !isBarred(option)), barred: placed.filter(isBarred) };
  }, [boardIsLive, group, layout]);

  const acting = passedTo ? passedTo.figure : play.actor?.id;
  const isWaitingToAct = (id: FigureId): boolean => id !== decision?.seat && decisions.some(({ seat }) => seat === id);
  const pickFigure = (id: FigureId): void => {
    if (isWaitingToAct(id)) play.pickSeat(id);
    else play.show({ type: 'sheet', figure: id });
  };
  const pickPortrait = (id: FigureId): void => {
    board.current?.focus(id);
    if (id === decision?.seat && decision.topic === 'next') return;
    pickFigure(id);
  };
  const pickSpace = (cell: Cell): void => {
    if (pointing) pointing.onSpace(cell);
    else if (!busy) void marchTo(session, play, cell);
  };

  return (
    <PlayContext value={play}>
      <main className="table">
        <Hud />
        <div className="table-top" inert={trading || building}>
          <DungeonBoard
            ref={board}
            scene={scene}
            choices={choices}
            barred={barred}
            meanings={play.meanings}
            suggested={play.suggested}
            actor={acting}
            weapon={play.weapon}
            preview={boardIsLive ? play.preview : undefined}
            subject={boardIsLive ? subjectOf(decision) : undefined}
            speed={speed}
            insets={insets}
            onChoose={play.choose}
            onFigure={pickFigure}
            onSpace={pickSpace}
          />
          <div className="table-panels">
            <div ref={leftRef} className="table-left">
              <Party acting={acting} folded={partyFolded} onToggle={toggleParty} onPick={pickPortrait} />
              <Hand />
              <DiceTray roll={roll} />
            </div>
            <div className="table-middle">
              <div ref={powersRef}>
                <InPlay />
              </div>
              {banner && (
                <p key={banner.serial} className={classes('banner', banner.grim && 'grim')} aria-hidden>
                  {banner.text}
                </p>
              )}
              <span className="spacer" />
              {!playing && !trading && play.overlay?.type !== 'sheet' && <CardChoices />}
            </div>
            <div ref={rightRef} className="table-right">
              <Log special={dungeonLogLine} folded={logFolded} onToggle={toggleLog} />
              <DrawnCards drawn={news} putAway={putAway} />
            </div>
            <div ref={barRef} className="table-bottom">
              {playing && (
                <div className="skip">
                  <SkipButton />
                </div>
              )}
              <OverlordHand />
              <Bar passedTo={passedTo} />
            </div>
          </div>
        </div>
        {trading && <Market />}
        {building && <DeckBuilder />}
        {outcome && !playing && <Ending outcome={outcome} />}
      </main>
      <Notices />
      <Overlays />
    </PlayContext>
  );
}
