import './quest-board.css';
import { type ReactElement, useEffect, useEffectEvent, useMemo } from 'react';
import type { ErrandOrders } from '../../../../games/descent2/errands';
import type { Choice } from '../../../../games/descent2/model/action';
import { OFF_MAP } from '../../../../games/descent2/model/state';
import { pathTo } from '../../../../games/descent2/rules/routes';
import { stopsInTurn } from '../../../../games/descent2/rules/strides';
import type { Cell } from '../../../../grid/cell';
import { Callout } from '../../../board/Callout';
import type { Camera, Insets } from '../../../board/camera';
import { Flourishes } from '../../../board/Flourishes';
import { boxAround, boxOfCells, CELL, centreOf, grown, middleOf, type Point } from '../../../board/geometry';
import type { Pointing } from '../../../board/gestures';
import { Region, Reticle, SightLine, type Tint, Trail } from '../../../board/highlights';
import { Paints } from '../../../board/Token';
import { gridGround } from '../../../board/use-cursor';
import { Layer, Viewport } from '../../../board/Viewport';
import { useScoped } from '../../../ui/use-scoped';
import { aimedIn, optionsOf } from '../play/choices';
import { usePlay } from '../play/context';
import type { Showing } from '../play/use-stage';
import { type Approach, approachTo } from './approach';
import { FigureToken } from './FigureToken';
import { Fixtures, Ground, Markers } from './Fixtures';
import { factsOf, HoverCard } from './HoverCard';
import { attackOf, baseOf, boxOfFigure, figuresOnMap, marchTo, meaningOf, type Spot, spotsOf } from './spots';

function tintOf({ action: { type, fatigue, risk } }: Choice): Tint {
  if (type !== 'go') return 'pick';
  return risk ? 'harm' : fatigue ? 'costly' : 'free';
}

const TINTS: readonly Tint[] = ['free', 'costly', 'harm', 'pick'];

function Lights({ spots }: { spots: readonly Spot[] }): ReactElement {
  const lit = (tint: Tint): Cell[] =>
    spots.flatMap(({ cell, choices }) => {
      const bases = choices.filter(baseOf).map(tintOf);
      return cell !== undefined && TINTS.find((each) => bases.includes(each)) === tint ? cell : [];
    });
  return (
    <>
      {TINTS.map((tint) => (
        <Region key={tint} cells={lit(tint)} tint={tint} />
      ))}
    </>
  );
}

function Handle({
  spot: { id, box, figure, choices },
  isFixture,
  isActing,
}: {
  spot: Spot;
  isFixture: boolean;
  isActing: boolean;
}): ReactElement {
  const first = choices.find((choice) => !baseOf(choice)) ?? choices[0];
  const label = first?.label ?? figure?.name;
  const access = label === undefined ? { style: { cursor: 'inherit' } } : { role: 'button', 'aria-label': label };
  const isTarget = (isFixture && isActing) || (first !== undefined && first.action.type !== 'go');
  return (
    <rect
      className="board-hit"
      {...box}
      {...access}
      data-spot={id}
      data-choice={first?.key}
      data-target={isTarget || undefined}
      data-piece={figure && true}
      data-token={isFixture || undefined}
    />
  );
}

interface QuestBoardProps {
  camera: Camera;
  insets: Insets;
  showing: Showing;
}

export function QuestBoard({ camera, insets, showing }: QuestBoardProps): ReactElement {
  const play = usePlay();
  const { game, view, decision, decisions, mode, turn, actor, answer, chooseAmong, chooseBoth, showSheet } = play;
  const isNext = decision?.topic === 'next';
  const spots = useMemo(
    () =>
      spotsOf(
        game,
        aimedIn(
          isNext ? decisions.flatMap(optionsOf) : optionsOf(decision?.kind === 'one' ? decision : undefined),
          mode,
        ),
      ),
    [game, isNext, decisions, decision, mode],
  );
  const isActing = decision?.topic === 'act';
  const stops = useMemo(
    () => (isActing && actor && turn ? stopsInTurn(game, actor, turn) : []),
    [isActing, game, actor, turn],
  );
  const [hover, setHover] = useScoped<{ id: string | null | undefined; point: Point; tapped?: boolean }>(decision?.id);
  const { layout } = game.board;
  const extent = useMemo(() => grown(boxOfCells(layout.cells), CELL / 2), [layout]);

  const survey = useEffectEvent(() => camera.frame(extent, 0));
  const lookAtChoices = useEffectEvent(() => {
    const offered = spots.filter(({ choices }) => choices.length > 0).map(({ box }) => box);
    const subject = isActing && actor ? boxOfFigure(actor) : offered[0];
    if (subject)
      camera.follow(grown(subject, CELL / 2), [extent, boxAround([subject, ...offered]), grown(subject, 3 * CELL)]);
  });
  const isMeasured = insets.bottom > 0;
  useEffect(() => camera.keepClearOf(insets), [camera, insets]);
  useEffect(() => survey(), [layout, isMeasured]);
  useEffect(() => lookAtChoices(), [decision?.id, mode, insets]);

  const idUnder = ({ element }: Pointing): string | null => element.getAttribute('data-spot');
  const meaning = (spot: Spot, point: Point): Choice[] => meaningOf(game, actor, spot, point, mode === undefined);
  const approach = (spot: Spot): Approach | undefined =>
    isActing && actor && mode === undefined && spot.choices.every(baseOf)
      ? approachTo(game, actor, optionsOf(decision), spot)
      : undefined;
  const march = (spot: Spot): ErrandOrders | undefined => (play.canMarch ? marchTo(game, spot) : undefined);
  const tap = (pointing: Pointing, byTouch: boolean): void => {
    const spot = spots.find(({ id }) => id === idUnder(pointing));
    if (!spot || (byTouch && hover?.id !== spot.id)) {
      setHover({ id: spot?.id, point: pointing.point, tapped: byTouch });
      return;
    }
    const choices = meaning(spot, pointing.point);
    const way = approach(spot);
    const orders = march(spot);
    if (way) void chooseBoth(way.walk, way.deed);
    else if (orders) play.errand(orders);
    else if (!choices[0]) showSheet(spot.figure?.id);
    else if (isNext)
      answer(
        choices[0].key,
        decisions.find(({ seat }) => seat === spot.figure?.id),
      );
    else chooseAmong(choices);
  };

  const spot = spots.find(({ id }) => id === hover?.id);
  const way = spot && approach(spot);
  const choices = way ? [way.walk] : spot && hover ? meaning(spot, hover.point) : [];
  const [choice] = choices;
  const marches = spot !== undefined && !way && march(spot) !== undefined;
  const attack = choice && attackOf(game, actor, choice);
  const base = choice && baseOf(choice);
  const stop = stops.find(({ pose }) => pose === choice?.action.pose);
  const path = stop ? pathTo(stop) : [];
  // A click on a shut door or a token walks there, so they are worth stepping to from any distance.
  const isFixture = ({ door, cell }: Spot): boolean =>
    door === undefined
      ? game.field.tokens.some((token) => token.cell === cell && token.carrier === null)
      : !game.field.doors[door]?.open;
  const walked = showing.walked.since === view ? showing.walked.boxes : {};
  return (
    <div className="board">
      <Viewport
        camera={camera}
        insets={insets}
        extent={extent}
        ground={gridGround(decision && actor && actor.pose !== OFF_MAP ? boxOfFigure(actor) : undefined, (cell) =>
          layout.cells.includes(cell),
        )}
        onHover={(pointing) => setHover(pointing && { id: idUnder(pointing), point: pointing.point })}
        onTap={tap}
      >
        <Paints />
        <Ground game={game} />
        <Layer>
          <Lights spots={spots} />
          <Fixtures game={game} />
          <Markers game={game} covered={false} />
          {figuresOnMap(game).map((figure) => (
            <FigureToken
              key={figure.id}
              game={game}
              figure={figure}
              box={walked[figure.id] ?? boxOfFigure(figure)}
              strideMs={showing.strideMs}
              isActing={figure === actor}
            />
          ))}
          <Markers game={game} covered />
          {spots
            .filter((each) => each.choices.some((offered) => !baseOf(offered)))
            .map(({ id, box, figure }) => (
              <Reticle
                key={id}
                box={box}
                tint={figure && actor && figure.side !== actor.side ? 'harm' : 'pick'}
                strong={id === spot?.id}
              />
            ))}
          {choice && base && (
            <Trail points={path.length > 0 ? path.map(centreOf) : [middleOf(base)]} end={base} tint={tintOf(choice)} />
          )}
          {attack && spot && <SightLine from={boxOfFigure(attack.attacker)} to={spot.box} />}
          {spots.map((each) => (
            <Handle key={each.id} spot={each} isFixture={isFixture(each)} isActing={isActing} />
          ))}
        </Layer>
        <Flourishes shown={showing.flourishes} />
      </Viewport>
      {spot && (marches || (choice ?? spot.figure ?? factsOf(game, spot)[0])) && (
        <Callout
          camera={camera}
          subject={base ?? spot.box}
          spare={boxAround([spot.box, ...(choice && actor ? [boxOfFigure(actor)] : [])])}
          bystanders={figuresOnMap(game).map(boxOfFigure)}
        >
          <HoverCard
            game={game}
            spot={spot}
            choices={choices}
            attack={attack}
            sequel={way?.deed}
            marches={marches}
            awaitsTap={hover?.tapped === true}
          />
        </Callout>
      )}
    </div>
  );
}
