import './map.css';
import { type ReactElement, type Ref, useLayoutEffect, useState } from 'react';
import { encounterChance, isOnMap, waysFrom } from '../../../../../games/descent1/campaign/overland/trails';
import { placeOf, realmOf } from '../../../../../games/descent1/campaign/realm';
import { campaignOf, PARTY } from '../../../../../games/descent1/campaign/table';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { percent } from '../../../../../kernel/words';
import { Callout } from '../../../../board/Callout';
import { Camera, type Insets } from '../../../../board/camera';
import { LEAST_ZOOM } from '../../../../board/framing';
import type { Pointing } from '../../../../board/gestures';
import { Paints } from '../../../../board/Token';
import { Layer, Viewport } from '../../../../board/Viewport';
import { useIsCompact } from '../../../../shell/table/compact';
import { useSize } from '../../../../ui/use-size';
import type { BoardHandle } from '../../board/props';
import { isBarred } from '../../play/options';
import type { Deed } from '../deeds';
import { PawnNotes, PlaceNotes, TrailNotes } from './Gazetteer';
import { Land } from './Land';
import { Pawns, standOf } from './Pawns';
import { PlaceMark } from './PlaceMark';
import { EXTENT, pointOf, squareAt } from './survey';
import { shieldSpotOf, Trails } from './Trails';
import { useJourneys } from './use-journeys';

interface TerrinothProps {
  ref: Ref<BoardHandle>;
  scene: Scene;
  /** By place, what a click on it does. */
  deeds: ReadonlyMap<string, Deed>;
  /** The party or the lieutenant whose move it is. */
  inHand: string | undefined;
  speed: number;
  insets: Insets;
  onChoose: (key: string) => void;
  onPawn: (who: string) => void;
}

/** All of the map is too small to tap on a phone, which shows this much of it round the piece in hand. */
const NEIGHBOURHOOD = 460;

interface Attention {
  kind: string;
  id: string;
  /** A finger has asked about it, and a second tap acts. */
  tapped?: boolean;
}

function spotAt(pointing: Pointing | undefined): Attention | undefined {
  const [kind, id] = pointing?.element.closest('[data-spot]')?.getAttribute('data-spot')?.split(':') ?? [];
  return kind && id ? { kind, id } : undefined;
}

function Outlook(props: { scene: Scene; deed: Deed; tapped: boolean }): ReactElement {
  const { scene, deed, tapped } = props;
  if (isBarred(deed)) return <footer className="problem">{deed.reason}</footer>;
  const { does, place } = deed.action;
  const isJourney = does === 'travel' && !campaignOf(scene.state).delve;
  const way = isJourney && waysFrom(scene, campaignOf(scene.state).party).find(({ to }) => to === place);
  return (
    <footer>
      <b>{deed.label}.</b> {way && `${percent(encounterChance(scene, way.trail))} chance of an encounter. `}
      {tapped && 'Tap again to do it.'}
    </footer>
  );
}

/** The overland map. It is handed what each place would do, and reports which was meant. */
export function Terrinoth({
  ref,
  scene,
  deeds,
  inHand,
  speed,
  insets,
  onChoose,
  onPawn,
}: TerrinothProps): ReactElement {
  const realm = realmOf(scene);
  const [camera] = useState(() => new Camera({ least: LEAST_ZOOM, most: 0.9 }));
  const [attention, attend] = useState<Attention>();
  const { places, strideMs } = useJourneys(ref, scene, speed);
  const [windowRef, { width, height }] = useSize();
  const home = useIsCompact() ? places[inHand ?? PARTY] : undefined;
  const centre = home === undefined ? undefined : placeOf(scene, home);
  useLayoutEffect(() => {
    camera.keepClearOf(insets);
    camera.frame(centre ? squareAt(pointOf(centre), NEIGHBOURHOOD) : EXTENT, 0);
  }, [camera, insets, width, height, centre]);

  const isAttended = (spot: Attention | undefined): boolean =>
    spot?.kind === attention?.kind && spot?.id === attention?.id;
  const hover = (pointing: Pointing | undefined): void => {
    if (!isAttended(spotAt(pointing))) attend(spotAt(pointing));
  };
  const tap = (pointing: Pointing, byTouch: boolean): void => {
    const spot = spotAt(pointing);
    const deed = spot?.kind === 'place' ? deeds.get(spot.id) : undefined;
    if (spot?.kind === 'pawn') onPawn(spot.id);
    if (deed && !isBarred(deed) && (!byTouch || isAttended(spot))) {
      attend(undefined);
      onChoose(deed.key);
    } else attend(spot && { ...spot, tapped: byTouch });
  };
  const isOpen = (place: string): boolean => {
    const deed = deeds.get(place);
    return deed !== undefined && !isBarred(deed);
  };

  const { kind, id = '', tapped = false } = attention ?? {};
  const trail = kind === 'trail' ? realm.trails[Number(id)] : undefined;
  const deed = kind === 'place' ? deeds.get(id) : undefined;
  const point =
    kind === 'place'
      ? pointOf(placeOf(scene, id))
      : trail
        ? shieldSpotOf(realm, trail)
        : places[id] && standOf(scene, places, id);
  const subject = point && squareAt(point, kind === 'place' ? 90 : 40);

  return (
    <div ref={windowRef} className="board terrinoth">
      <Viewport
        camera={camera}
        insets={insets}
        extent={EXTENT}
        ground={{
          moves: 'things',
          home: inHand !== undefined && places[inHand] ? standOf(scene, places, inHand) : undefined,
        }}
        onHover={hover}
        onTap={tap}
      >
        <Land realm={realm} />
        <Paints />
        <Layer>
          <Trails scene={scene} from={places[inHand ?? '']} leadsTo={isOpen} />
          {Object.values(realm.places).map(
            (place) =>
              isOnMap(scene, place.id) && (
                <PlaceMark key={place.id} scene={scene} place={place} deed={deeds.get(place.id)} />
              ),
          )}
          <Pawns scene={scene} places={places} inHand={inHand} strideMs={strideMs} />
        </Layer>
      </Viewport>
      {subject && (
        <Callout
          camera={camera}
          subject={subject}
          spare={subject}
          bystanders={[...deeds.keys()].map((place) => squareAt(pointOf(placeOf(scene, place)), 60))}
        >
          <div className="gazetteer">
            {kind === 'place' && <PlaceNotes scene={scene} id={id} />}
            {kind === 'pawn' && <PawnNotes scene={scene} who={id} />}
            {trail && <TrailNotes scene={scene} trail={trail} />}
            {deed && <Outlook scene={scene} deed={deed} tapped={tapped} />}
          </div>
        </Callout>
      )}
    </div>
  );
}
