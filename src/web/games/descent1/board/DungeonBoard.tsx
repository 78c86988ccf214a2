import './dungeon-board.css';
import {
  type CSSProperties,
  type ReactElement,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Choice } from '../../../../games/descent1/model/actions';
import { Camera } from '../../../board/camera';
import { Flourishes } from '../../../board/Flourishes';
import { Scenery } from '../../../board/scenery/Scenery';
import { Paints } from '../../../board/Token';
import { gridGround } from '../../../board/use-cursor';
import { Layer, Viewport } from '../../../board/Viewport';
import { Camp, Reinforcements } from './Camp';
import { Director } from './director';
import { Features, Wind } from './Features';
import { FigureToken } from './FigureToken';
import { HiddenAreas } from './HiddenAreas';
import { HoverCard } from './HoverCard';
import { useInput } from './input';
import { boxOfFigure, floorPlanOf, whereaboutsOf } from './layout';
import { Movers } from './Movers';
import { LitFloor, Targets } from './Offers';
import { AttackLines, KillChances, Preview } from './Preview';
import type { DungeonBoardProps } from './props';
import { figureSpotId, placesOf, type Spots, spotsOf } from './spots';
import { Stage } from './stage';
import { isOutdoors } from './states';
import { extentOf, useFollowing } from './use-following';

export type { BoardHandle, DungeonBoardProps } from './props';

const NO_SPOTS: Spots = new Map();

/** Fills its nearest positioned ancestor. It is handed the options, and reports which one the player meant. */
export function DungeonBoard({ ref, ...props }: DungeonBoardProps): ReactElement {
  const { scene: given, choices, barred, suggested, weapon, speed, insets } = props;
  const [camera] = useState(() => new Camera());
  const [stage] = useState(() => new Stage(given));
  const [director] = useState(() => new Director(stage, camera));
  const { scene, playing, mover, strideMs, gestures, flourishes, aim } = useSyncExternalStore(
    stage.subscribe,
    stage.now,
  );
  useLayoutEffect(() => director.show(given), [director, given]);
  useLayoutEffect(() => director.setSpeed(speed), [director, speed]);
  useImperativeHandle(
    ref,
    () => ({
      play: (frame, onEvent) => director.play(frame, onEvent),
      skip: () => director.skip(),
      focus(id) {
        const shown = stage.now().scene;
        const box = whereaboutsOf(shown, shown.figure(id));
        if (box) camera.centre(box);
      },
    }),
    [camera, director, stage],
  );

  // Options belong to the page's scene, and mean nothing while another is showing.
  const live = !playing && scene === given;
  const actor = scene.figure(playing ? mover : props.actor);
  const spots = useMemo(
    () => (live ? spotsOf(scene, { choices, barred, actor, weapon, suggested }) : NO_SPOTS),
    [live, scene, choices, barred, actor, weapon, suggested],
  );
  const { attention, awaitsTap, onHover, onTap } = useInput(scene, spots, props);
  const meant = (choice: Choice | undefined): Choice | undefined =>
    choice && (props.meanings.get(choice.key) ?? choice);
  const subject = props.coached ?? props.subject;
  const considered = live ? meant(props.preview ?? attention?.choice ?? subject) : undefined;
  const about = live && subject ? placesOf(scene, actor, subject.action)[0] : undefined;
  const outdoors = isOutdoors(scene.state);
  const home = live ? ((props.coached ? undefined : about?.box) ?? boxOfFigure(scene, actor)) : undefined;
  const ground = gridGround(home, (cell) => scene.board.grid.has(cell));
  useFollowing(camera, { scene, actor, about, spots, playing: !live, insets, speed });

  return (
    <div className="board" style={{ '--pace': 1 / speed } as CSSProperties} data-playing={playing}>
      <Viewport
        camera={camera}
        insets={insets}
        extent={extentOf(scene)}
        ground={ground}
        onHover={onHover}
        onTap={onTap}
      >
        <Scenery plan={useMemo(() => floorPlanOf(scene.board, outdoors), [scene.board, outdoors])} />
        <Paints />
        <Layer>
          <HiddenAreas scene={scene} />
          {outdoors && <Camp scene={scene} />}
          <LitFloor scene={scene} spots={spots} />
          <Features scene={scene} />
          {outdoors && <Reinforcements scene={scene} />}
          <Movers scene={scene} strideMs={strideMs} />
        </Layer>
        <Wind scene={scene} />
        {scene.figures.map((figure) => {
          const box = boxOfFigure(scene, figure);
          return (
            box && (
              <FigureToken
                key={figure.id}
                scene={scene}
                figure={figure}
                box={box}
                acting={figure === actor}
                strideMs={strideMs}
                gesture={gestures[figure.id]}
                choice={spots.get(figureSpotId(figure.id))?.choice}
              />
            )
          );
        })}
        <div className="dungeon-overlay">
          <Layer>
            {aim && <AttackLines plan={aim.plan} area={aim.area} />}
            {considered && <Preview scene={scene} actor={actor} choice={considered} />}
            <Targets scene={scene} spots={spots} suggested={suggested} pointed={attention?.spot.id} />
            {considered && actor && <KillChances scene={scene} actor={actor} choice={considered} />}
          </Layer>
        </div>
        <div className="dungeon-foreground">
          <Flourishes shown={flourishes} />
        </div>
      </Viewport>
      {live && attention && (
        <HoverCard
          scene={scene}
          camera={camera}
          actor={actor}
          attention={{ ...attention, choice: meant(attention.choice) }}
          awaitsTap={awaitsTap}
        />
      )}
    </div>
  );
}
