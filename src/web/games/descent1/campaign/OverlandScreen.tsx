import { type ReactElement, useMemo } from 'react';
import { PARTY } from '../../../../games/descent1/campaign/table';
import { useScreen } from '../../../shell/session/context';
import { SkipButton } from '../../../shell/table/Controls';
import { useInsets, useIsCompact } from '../../../shell/table/compact';
import { Log } from '../../../shell/table/Log';
import { useFold } from '../../../shell/table/use-fold';
import { useScoped } from '../../../ui/use-scoped';
import { useSize } from '../../../ui/use-size';
import { CardChoices } from '../bar/CardChoices';
import { DiceTray } from '../dice/DiceTray';
import { Banner } from '../play/Banner';
import { usePlay } from '../play/context';
import { DrawnCards, newsAmong } from '../play/DrawnCards';
import type { ScreenProps } from '../play/DungeonScreen';
import { dungeonLogLine } from '../play/log-line';
import { isFree } from '../play/options';
import { Party } from '../play/Party';
import { awaitingOrders, deedsByPlace } from './deeds';
import { Terrinoth } from './map/Terrinoth';
import { News } from './News';
import { OverlandBar } from './OverlandBar';
import { Armoury } from './overlord/Armoury';

const INSETS = { top: 62, bottom: 104, gap: 12 };
/** On a narrower screen the log starts folded. */
const ROOM_FOR_LOG = 1600;

/** Terrinoth, and everything around it. */
export function OverlandScreen({ board, spectacle, speed, cover }: ScreenProps): ReactElement {
  const play = usePlay();
  const { scene, busy, playing, decision, options, show } = play;
  const [partyFolded, toggleParty] = useFold('party');
  const [logFolded, toggleLog] = useFold('overland-log', innerWidth < ROOM_FOR_LOG);
  const [leftRef, left] = useSize();
  const [rightRef, right] = useSize();
  const [barRef, bar] = useSize();
  const isCompact = useIsCompact();
  const insets = useInsets({
    top: INSETS.top,
    bottom: isCompact ? bar.height + INSETS.gap : INSETS.bottom,
    left: left.width + INSETS.gap,
    right: logFolded ? 0 : right.width + INSETS.gap,
  });

  const isDarkWeek = decision?.topic === 'dark-week';
  const [picked, pickLieutenant] = useScoped<string>(decision?.id);
  const [isBuying, setBuying] = useScoped<boolean>(decision?.id);
  const lieutenant = isDarkWeek ? (picked ?? awaitingOrders(options)[0]) : undefined;
  const deeds = useMemo(() => deedsByPlace(busy ? [] : options, lieutenant), [busy, options, lieutenant]);
  const screen = cover ?? (isBuying && <Armoury onLeave={() => setBuying(false)} />);
  const news = newsAmong(spectacle.drawn, scene.state, useScreen());

  return (
    <>
      <div className="table-top" inert={Boolean(screen)}>
        <Terrinoth
          ref={board}
          scene={scene}
          deeds={deeds}
          inHand={lieutenant ?? (decision && isFree(decision.topic) ? PARTY : undefined)}
          speed={speed}
          insets={insets}
          onChoose={play.choose}
          onPawn={(who) => who !== PARTY && pickLieutenant(who)}
        />
        <div className="table-panels">
          <div ref={leftRef} className="table-left">
            <Party
              acting={undefined}
              folded={partyFolded}
              onToggle={toggleParty}
              onPick={(figure) => show({ type: 'sheet', figure })}
            />
            {!partyFolded && <News />}
            <div className="overland-draws">
              <DrawnCards drawn={news} putAway={spectacle.putAway} />
              <DiceTray roll={spectacle.roll} />
            </div>
          </div>
          <div className="table-middle">
            <Banner banner={spectacle.banner} />
            <span className="spacer" />
            {!playing && !screen && play.overlay?.type !== 'sheet' && <CardChoices />}
          </div>
          <div ref={rightRef} className="table-right">
            <Log special={dungeonLogLine} folded={logFolded} onToggle={toggleLog} />
          </div>
          <div ref={barRef} className="table-bottom">
            {playing && (
              <div className="skip">
                <SkipButton />
              </div>
            )}
            {!screen && (
              <OverlandBar lieutenant={lieutenant} onLieutenant={pickLieutenant} onArmoury={() => setBuying(true)} />
            )}
          </div>
        </div>
      </div>
      {screen}
    </>
  );
}
