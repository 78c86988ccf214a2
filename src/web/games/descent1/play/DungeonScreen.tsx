import { type ReactElement, type ReactNode, type RefObject, useMemo } from 'react';
import type { FigureId } from '../../../../games/descent1/model/state';
import type { Cell } from '../../../../grid/cell';
import { useScreen, useSession } from '../../../shell/session/context';
import { SkipButton } from '../../../shell/table/Controls';
import { useInsets } from '../../../shell/table/compact';
import { Log } from '../../../shell/table/Log';
import { foldOpenPanel, useFold } from '../../../shell/table/use-fold';
import { useSize } from '../../../ui/use-size';
import { Bar } from '../bar/Bar';
import { CardChoices } from '../bar/CardChoices';
import { type BoardHandle, DungeonBoard } from '../board/DungeonBoard';
import { DiceTray } from '../dice/DiceTray';
import { OverlordHand } from '../overlord/OverlordHand';
import { Banner } from './Banner';
import { usePlay } from './context';
import { DrawnCards, newsAmong } from './DrawnCards';
import { Hand } from './Hand';
import { InPlay } from './InPlay';
import { dungeonLogLine } from './log-line';
import { marchTo } from './march';
import { hasPlace, isBarred, subjectOf } from './options';
import { Party } from './Party';
import type { DungeonSession } from './use-play-state';
import { useStage } from './use-stage';

const HUD_HEIGHT = 54;
const GAP = 8;
const DRAWN_CARD_WIDTH = 270;
/** On a narrower screen the log starts folded. */
const ROOM_FOR_LOG = 1200;

export interface ScreenProps {
  board: RefObject<BoardHandle | null>;
  spectacle: ReturnType<typeof useStage>;
  speed: number;
  /** A screen that lies over the board, such as a shop. */
  cover: ReactElement | undefined;
}

interface DungeonScreenProps extends ScreenProps {
  /** What a campaign adds above the board, under the party and to the bar. */
  strip?: ReactNode;
  aside?: ReactNode;
  buttons?: ReactNode;
  /** A lesson's, just above the bar. */
  coach?: ReactNode;
  /** The key of the option that the coach points at, for the board to preview and keep in view. */
  coached?: string | undefined;
}

/** The board, and everything around it. */
export function DungeonScreen({
  board,
  spectacle,
  speed,
  cover,
  strip,
  aside,
  buttons,
  coach,
  coached,
}: DungeonScreenProps): ReactElement {
  const session = useSession() as DungeonSession;
  const play = usePlay();
  const { scene, busy, playing, decision, decisions, layout, group, pointing } = play;
  const { roll, drawn, putAway, banner, passedTo } = spectacle;
  const news = newsAmong(drawn, scene.state, useScreen());
  const hasNews = news.length > 0;

  const [partyFolded, toggleParty] = useFold('party');
  const [logFolded, toggleLog] = useFold('log', innerWidth < ROOM_FOR_LOG);
  const [leftRef, left] = useSize();
  const [rightRef, right] = useSize();
  const [barRef, bar] = useSize();
  const [powersRef, powers] = useSize();
  const insets = useInsets(
    {
      top: HUD_HEIGHT,
      left: left.width + GAP,
      right: hasNews ? DRAWN_CARD_WIDTH + GAP : logFolded ? 0 : right.width + GAP,
      bottom: bar.height + GAP,
    },
    powers.height,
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
    foldOpenPanel();
    if (id === decision?.seat && decision.topic === 'next') return;
    pickFigure(id);
  };
  const pickSpace = (cell: Cell): void => {
    if (pointing) pointing.onSpace(cell);
    else if (!busy) void marchTo(session, play, cell);
  };

  return (
    <>
      <div className="table-top" inert={cover !== undefined}>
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
          coached={choices.find(({ key }) => key === coached)}
          speed={speed}
          insets={insets}
          onChoose={play.choose}
          onFigure={pickFigure}
          onSpace={pickSpace}
        />
        <div className="table-panels">
          <div ref={leftRef} className="table-left">
            <Party acting={acting} folded={partyFolded} onToggle={toggleParty} onPick={pickPortrait} />
            {aside}
            <Hand />
            <DiceTray roll={roll} />
          </div>
          <div className="table-middle">
            <div ref={powersRef}>
              {strip}
              <InPlay />
            </div>
            <Banner banner={banner} />
            <span className="spacer" />
            {!playing && !cover && play.overlay?.type !== 'sheet' && <CardChoices />}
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
            {coach}
            <Bar passedTo={passedTo} buttons={buttons} />
          </div>
        </div>
      </div>
      {cover}
    </>
  );
}
