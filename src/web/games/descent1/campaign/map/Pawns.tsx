import type { ReactElement } from 'react';
import { itemsWith } from '../../../../../games/descent1/campaign/overland/quest-items';
import { lieutenantOf, placeOf } from '../../../../../games/descent1/campaign/realm';
import { PARTY } from '../../../../../games/descent1/campaign/table';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { must } from '../../../../../kernel/lists';
import type { Point } from '../../../../board/geometry';
import { Badge, Token } from '../../../../board/Token';
import { emblemOf } from '../../board/emblems';
import { pictureOf } from '../looks';
import { pointOf } from './survey';

const REACH = { x: 32, y: 32 };

interface PawnsProps {
  scene: Scene;
  /** Where the party and each lieutenant is shown. */
  places: Readonly<Record<string, string>>;
  inHand: string | undefined;
  strideMs: number;
}

/** The party stands to the left of its place, and lieutenants in a row to the right. */
export function standOf(scene: Scene, places: PawnsProps['places'], who: string): Point {
  const at = must(places[who], `where ${who} is`);
  const rank = Object.keys(places)
    .filter((other) => other !== PARTY && places[other] === at)
    .indexOf(who);
  const { x, y } = pointOf(placeOf(scene, at));
  return { x: who === PARTY ? x - 60 : x + 60 + rank * 40, y: y - 32 };
}

export function Pawns({ scene, places, inHand, strideMs }: PawnsProps): ReactElement {
  return (
    <>
      {Object.entries(places).map(([who, at]) => {
        const { x, y } = standOf(scene, places, who);
        const isParty = who === PARTY;
        const [carried] = itemsWith(scene, who);
        return (
          <g
            key={who}
            className="pawn"
            style={{ transform: `translate(${x}px, ${y}px) scale(1.15)`, transitionDuration: `${strideMs}ms` }}
            role="button"
            aria-label={`${isParty ? 'The party' : lieutenantOf(scene, who).name}, at ${placeOf(scene, at).name}`}
            aria-current={who === inHand || undefined}
            data-spot={`pawn:${who}`}
          >
            {who === inHand && <circle r="58" fill="url(#board-warm-glow)" />}
            <Token
              reach={REACH}
              icon={isParty ? 'three-friends' : emblemOf(who).icon}
              colour={isParty ? 'hsl(214 70% 38%)' : 'hsl(2 68% 27%)'}
              metal={isParty ? 'gold' : 'blood'}
              spiked={!isParty}
            />
            {carried && <Badge x={22} y={22} icon={pictureOf(carried, 'cut-diamond')} hue={290} />}
            <circle className="board-hit" r="33" data-piece />
          </g>
        );
      })}
    </>
  );
}
