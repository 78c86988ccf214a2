import { memo, type ReactElement, useEffect, useRef } from 'react';
import { EFFECTS } from '../../../../games/descent1/model/keywords';
import type { Figure, Monster } from '../../../../games/descent1/model/state';
import { hasFinished } from '../../../../games/descent1/rules/phases';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { cardName } from '../../../../games/descent1/text/names';
import { Icon } from '../../../art/Icon';
import { type Box, CELL, middleOf } from '../../../board/geometry';
import { Badge, type Metal, NamePlate, paintOf, type Reach, rimOf, Token, WoundBadge } from '../../../board/Token';
import { lookOf } from '../cards/looks';
import { content } from '../in-use';
import { emblemOf } from './emblems';
import { boxOfFigure, loadsOf, swallowedBy } from './layout';
import { figureSpotId } from './spots';
import type { Gesture } from './stage';
import { statesOf } from './states';

const FAMILIAR_SCALE = 0.52;
/** Around the edge of a space, and last the corner where a figure that shares it shows its wounds. */
const PERCHES = ['-19 19', '-19 -19', '19 -19', '0 22', '-22 0', '0 -22', '22 0', '19 19'];
const SWALLOWED_SCALE = 0.72;

const isVillager = ({ card }: Figure): boolean => content.monsters[card]?.bystander === true;

function metalOf(figure: Figure): Metal {
  if (figure.kind === 'hero' && figure.charmed) return 'spirit';
  if (figure.kind !== 'monster' || isVillager(figure)) return 'gold';
  if (figure.owner !== undefined) return 'spirit';
  return figure.master ? 'blood' : 'iron';
}

function colourOf(figure: Figure): string {
  const { hue } = emblemOf(figure.card);
  if (figure.kind === 'hero' && figure.charmed) return 'hsl(268 50% 30%)';
  if (figure.kind !== 'monster' || isVillager(figure) || figure.card === 'ice-pillar') return `hsl(${hue} 62% 36%)`;
  if (figure.owner !== undefined) return 'hsl(268 50% 30%)';
  return figure.master ? 'hsl(2 68% 27%)' : `hsl(${hue} 14% 20%)`;
}

function keyframesOf({ kind, toward = { x: 0, y: 0 } }: Gesture): Keyframe[] {
  const nudge = (x: number, y = 0): Keyframe => ({ translate: `${x}px ${y}px` });
  if (kind === 'lunge') return [nudge(0), nudge(-toward.x / 4, -toward.y / 4), nudge(toward.x, toward.y), nudge(0)];
  if (kind === 'flinch') return [0, -6, 5, -3, 0].map((x) => nudge(x));
  if (kind === 'leap') return [{ scale: 1 }, { scale: 1.35 }, { scale: 1 }];
  return [{ opacity: 1 }, { opacity: 0, scale: 0.4, rotate: '50deg' }];
}

function labelOf(scene: Scene, figure: Figure, woundsLeft: number): string {
  const meal = swallowedBy(scene, figure);
  return [
    scene.nameOf(figure),
    figure.kind === 'monster' && figure.leader && 'the leader',
    figure.kind === 'monster' && figure.owner !== undefined && !isVillager(figure) && 'animated',
    figure.kind === 'hero' && figure.charmed && 'charmed',
    figure.kind !== 'familiar' && `${woundsLeft} of ${scene.rank(figure, 'maxWounds')} wounds left`,
    ...EFFECTS.map((effect) => (figure.tokens[effect] ?? 0) > 0 && cardName(scene.content, effect)),
    figure.kind === 'hero' && figure.order && `${cardName(scene.content, figure.order)} order`,
    meal && `has swallowed ${scene.nameOf(meal)}`,
    ...(figure.kind === 'hero' ? loadsOf(scene, figure) : []).map((id) => `carries ${cardName(scene.content, id)}`),
    ...statesOf(scene, figure).map(({ name }) => name.toLowerCase()),
    hasFinished(scene.state, figure) && 'has acted',
  ]
    .filter(Boolean)
    .join(', ');
}

interface FaceProps {
  figure: Figure;
  reachX: number;
  reachY: number;
  most: number;
  left: number;
}

/** Memoised, since a step of one figure gives every other a new scene. */
const Face = memo(function Face({ figure, reachX, reachY, most, left }: FaceProps): ReactElement {
  const reach: Reach = { x: reachX, y: reachY };
  const monster = figure.kind === 'monster' ? figure : undefined;
  const token = {
    reach,
    icon: emblemOf(figure.tokens.monkey ? 'monkey' : figure.card).icon,
    colour: colourOf(figure),
    metal: metalOf(figure),
  };
  if (figure.kind === 'familiar') return <Token {...token} />;
  // Badges sit on the rim, which on a wide base is well inside the corner.
  const tuck = Math.min(reachX, reachY) > 32 ? 21 : 11;
  const effects = EFFECTS.filter((effect) => figure.tokens[effect]);
  const pitch = Math.min(17, (2 * (reachY - tuck)) / Math.max(1, effects.length - 1));
  return (
    <>
      {monster?.name !== undefined && <path d={rimOf(reach, 1)} fill="none" stroke={paintOf('gold')} strokeWidth="3" />}
      <Token
        {...token}
        spiked={monster?.master ?? false}
        health={most > 0 ? left / most : undefined}
        healthColour={monster ? '#ff7b5e' : '#72ea86'}
      />
      {monster?.leader && (
        <Icon
          name="crown"
          size={30}
          x={-15}
          y={-reachY - 14}
          fill={paintOf('gold')}
          stroke="#000"
          strokeWidth={36}
          paintOrder="stroke"
        />
      )}
      {effects.map((effect, index) => (
        <Badge
          key={effect}
          x={tuck - reachX - 2}
          y={tuck - reachY + index * pitch}
          count={figure.tokens[effect] ?? 0}
          {...emblemOf(effect)}
        />
      ))}
      {figure.kind === 'hero' && figure.order && (
        <Badge x={reachX - 10} y={10 - reachY} square {...emblemOf(figure.order)} />
      )}
      {figure.kind === 'hero' && figure.charmed && <Badge x={0} y={4 - reachY} square icon="puppet" hue={272} />}
      {monster?.owner !== undefined && !isVillager(monster) && (
        <Badge x={reachX - tuck} y={tuck - reachY} square icon="raise-zombie" hue={272} />
      )}
      <WoundBadge x={reachX - tuck} y={reachY - tuck} wounds={left} />
      {monster?.name !== undefined && <NamePlate y={reachY + 11}>{monster.name}</NamePlate>}
    </>
  );
});

/** A monster that is not on the map yet, where it would stand. */
export function Phantom({ scene, monster }: { scene: Scene; monster: Monster }): ReactElement | null {
  const box = boxOfFigure(scene, monster);
  if (!box) return null;
  const { x, y } = middleOf(box);
  const reach = { x: box.width / 2, y: box.height / 2 };
  return (
    <g transform={`translate(${x} ${y})`} pointerEvents="none">
      <Token
        reach={reach}
        icon={emblemOf(monster.card).icon}
        colour={colourOf(monster)}
        metal={metalOf(monster)}
        spiked={monster.master}
      />
      {monster.name !== undefined && <NamePlate y={reach.y + 11}>{monster.name}</NamePlate>}
    </g>
  );
}

/** Who is inside a monster, or what a hero is carrying. */
function Cargo({ scene, figure, reach }: { scene: Scene; figure: Figure; reach: Reach }): ReactElement | null {
  const load = figure.kind === 'hero' ? loadsOf(scene, figure)[0] : figure.kind === 'monster' && figure.carrying;
  if (load) return <Badge x={10 - reach.x} y={reach.y - 10} square icon={lookOf(load).icon} hue={40} />;
  const meal = swallowedBy(scene, figure);
  if (!meal) return null;
  const most = scene.rank(meal, 'maxWounds');
  return (
    <g transform={`translate(${30 - reach.x} ${reach.y - 30}) scale(${SWALLOWED_SCALE})`}>
      <Face figure={meal} reachX={CELL / 2} reachY={CELL / 2} most={most} left={Math.max(0, most - meal.wounds)} />
    </g>
  );
}

/** Down the right of the rim, under any order or owner's badge. */
function States({ scene, figure, reach }: { scene: Scene; figure: Figure; reach: Reach }): ReactElement {
  const tuck = Math.min(reach.x, reach.y) > 32 ? 19 : 8;
  const first = figure.kind === 'monster' && figure.owner === undefined ? 0 : 1;
  return (
    <>
      {statesOf(scene, figure).map(({ name, icon, hue, count }, index) => (
        <Badge
          key={name}
          x={reach.x - tuck}
          y={tuck - reach.y + (first + index) * 19}
          square
          icon={icon}
          hue={hue}
          count={count ?? 1}
        />
      ))}
    </>
  );
}

interface FigureTokenProps {
  scene: Scene;
  figure: Figure;
  box: Box;
  acting: boolean;
  strideMs: number;
  gesture: Gesture | undefined;
  /** The option that a click on it chooses. */
  choice: { key: string; label: string } | undefined;
}

export function FigureToken({ scene, figure, box, acting, strideMs, gesture, choice }: FigureTokenProps): ReactElement {
  const body = useRef<SVGSVGElement>(null);
  useEffect(() => {
    if (!gesture || document.documentElement.hasAttribute('data-still')) return;
    const motion = body.current?.animate(keyframesOf(gesture), { duration: gesture.ms, fill: 'forwards' });
    return () => motion?.cancel();
  }, [gesture]);

  const reach = { x: box.width / 2, y: box.height / 2 };
  const most = scene.rank(figure, 'maxWounds');
  const left = Math.max(0, most - figure.wounds);
  const label = labelOf(scene, figure, left);
  const { x, y } = middleOf(box);
  // Familiars keep to the corners of a space, which they may share.
  const perch = scene.state.familiars.filter(({ at }) => at === figure.at).findIndex(({ id }) => id === figure.id);
  const small = perch < 0 ? undefined : `translate(${PERCHES[perch % PERCHES.length]}) scale(${FAMILIAR_SCALE})`;
  const isOverlordsTurn = scene.state.overlord !== null && scene.state.phases.some(({ type }) => type === 'monsters');
  const isDue = isOverlordsTurn ? figure.kind === 'monster' && !scene.withHeroes(figure) : scene.withHeroes(figure);
  const done = isDue && hasFinished(scene.state, figure) && !acting;
  return (
    <div
      className="dungeon-figure"
      style={{
        transform: `translate(${x}px, ${y}px)`,
        transitionDuration: `${strideMs}ms`,
        zIndex: perch >= 0 ? 4 : acting ? 2 : 1,
      }}
    >
      <svg ref={body} className="board-layer">
        <g
          transform={small}
          role="button"
          aria-label={choice ? `${choice.label}. ${label}` : label}
          aria-current={acting || undefined}
          data-figure={figure.id}
          data-spot={figureSpotId(figure.id)}
        >
          {acting && <ellipse rx={reach.x + 26} ry={reach.y + 26} fill="url(#board-warm-glow)" />}
          {acting && <path d={rimOf(reach, -1)} fill="none" stroke="#fff6d0" strokeWidth="2.5" />}
          <Face figure={figure} reachX={reach.x} reachY={reach.y} most={most} left={left} />
          <States scene={scene} figure={figure} reach={reach} />
          <Cargo scene={scene} figure={figure} reach={reach} />
          {done && <path d={rimOf(reach, 3)} fill="#0a0a1066" />}
          {done && <path className="dungeon-done" d="M-8 0l6 6l11-13" transform={`translate(0 ${8 - reach.y})`} />}
          <path
            className="board-hit"
            d={rimOf(reach, 1)}
            data-spot={figureSpotId(figure.id)}
            data-choice={choice?.key}
            data-piece
            data-target={choice && true}
          />
        </g>
      </svg>
    </div>
  );
}
