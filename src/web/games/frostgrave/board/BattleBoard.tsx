import './battle-board.css';
import { type ReactElement, useMemo } from 'react';
import { distance, INCH, type Point } from '../../../../games/frostgrave/geometry/point';
import type { Camera, Insets } from '../../../board/camera';
import { Flourishes } from '../../../board/Flourishes';
import type { Pointing } from '../../../board/gestures';
import { Paints } from '../../../board/Token';
import type { Ground } from '../../../board/use-cursor';
import { Layer, Viewport } from '../../../board/Viewport';
import { useScoped } from '../../../ui/use-scoped';
import { usePlay } from '../play/context';
import { forecastOf } from '../play/forecast';
import { planAt, planFor, suggestedShape } from '../play/plans';
import { targetsOf } from '../play/targets';
import type { Showing } from './director';
import { FigureToken } from './FigureToken';
import { HoverCard } from './HoverCard';
import { LitAreas } from './LitAreas';
import { Markers } from './Markers';
import { Offers } from './Offers';
import { Paths, Preview } from './Preview';
import { toMap, toTable } from './scale';
import { Backdrop } from './scenery/Backdrop';
import { thingAt } from './things';
import { extentOf, useFollowing } from './use-following';

/** A second tap this near the first confirms it. */
const SAME_TAP = 70;

interface BattleBoardProps {
  camera: Camera;
  insets: Insets;
  speed: number;
  showing: Showing;
  acting: string | undefined;
}

/** Fills its nearest positioned ancestor. A mouse points and clicks; a finger taps to look, and again to act. */
export function BattleBoard({ camera, insets, speed, showing, acting }: BattleBoardProps): ReactElement {
  const play = usePlay();
  const { scene, busy, pointing, considered } = play;
  const asked = busy || pointing ? undefined : play.asked;
  const [attention, attend] = useScoped<{ point: Point; tapped: boolean }>(
    `${asked?.decision.id ?? ''} ${asked?.tool?.id ?? ''}`,
  );
  useFollowing(camera, { scene, asked, topic: play.asked?.decision.topic, insets, speed });

  const targets = useMemo(() => (asked ? targetsOf(asked) : []), [asked]);
  const choices = useMemo(() => new Map(targets.map(({ thing, choice }) => [thing.id, choice])), [targets]);
  const { plan, forecast } = useMemo(() => {
    if (!asked) return {};
    const pointed = attention ? planAt(asked, attention.point) : considered && planFor(asked.scene, considered);
    const meant = pointed ?? suggestedShape(asked);
    return { plan: meant, forecast: meant && forecastOf(asked.scene, meant) };
  }, [asked, attention, considered]);

  const hover = (under: Pointing | undefined): void => {
    const point = under && toTable(under.point);
    const isOn = point && scene.board.isOnTable(point, -INCH);
    attend(isOn ? { point, tapped: false } : undefined);
  };
  const tap = (under: Pointing, byTouch: boolean): void => {
    const tapped = toTable(under.point);
    pointing?.onPoint(tapped);
    if (pointing ?? busy) return;
    const isAgain = byTouch && attention?.tapped === true && distance(attention.point, tapped) <= SAME_TAP;
    const point = isAgain ? attention.point : tapped;
    const meant = asked && planAt(asked, point);
    const figure = scene.find(thingAt(scene, point)?.id);
    const isMerePick = meant && !meant.sequel && (meant.tool !== undefined || meant.action.type === 'activate');
    if (byTouch && !isAgain && !isMerePick) attend({ point, tapped: true });
    else if (meant) play.follow(meant);
    else if (figure) play.show({ type: 'sheet', figure: figure.id });
    else attend(undefined);
  };

  const tokens = useMemo(
    () =>
      scene.figures.map((figure) => (
        <FigureToken
          key={figure.id}
          scene={scene}
          figure={figure}
          acting={figure.id === acting}
          strideMs={showing.strideMs}
          choice={choices.get(figure.id)}
        />
      )),
    [scene, acting, showing.strideMs, choices],
  );
  const markers = useMemo(() => <Markers scene={scene} choices={choices} />, [scene, choices]);

  const actor = asked && scene.find(acting);
  const ground: Ground = {
    moves: 'freely',
    home: actor && toMap(actor.at),
    describe: (point) => (scene.board.isOnTable(toTable(point), 0) ? 'Open ground' : 'Off the table'),
  };

  return (
    <div className="board battle-board" data-aiming={Boolean(plan?.answer ?? pointing)}>
      <Viewport camera={camera} insets={insets} extent={extentOf(scene)} ground={ground} onHover={hover} onTap={tap}>
        <Backdrop terrain={scene.field.terrain} scenery={scene.field.scenery} />
        <Paints />
        <Layer>
          {asked && <LitAreas asked={asked} />}
          {markers}
          {plan && forecast && <Paths plan={plan} forecast={forecast} />}
        </Layer>
        {tokens}
        <Layer>
          {asked && <Offers asked={asked} targets={targets} marked={play.marked.join(' ')} />}
          {asked && plan && forecast && <Preview scene={asked.scene} plan={plan} forecast={forecast} />}
        </Layer>
        <Flourishes shown={showing.flourishes} />
      </Viewport>
      {attention && !play.overlay && (
        <HoverCard
          scene={scene}
          camera={camera}
          point={attention.point}
          plan={plan?.action.outline ? undefined : plan}
          forecast={forecast}
          awaitsTap={attention.tapped}
        />
      )}
    </div>
  );
}
