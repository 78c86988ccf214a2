import type { ReactElement } from 'react';
import type { Action, Choice } from '../../../../games/descent1/model/actions';
import type { AttackType } from '../../../../games/descent1/model/keywords';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { boxOfCell, grown, middleOf } from '../../../board/geometry';
import { Region, Reticle, type Tint, Warning } from '../../../board/highlights';
import { describeDoor } from './describe';
import { placeOfDoor, priceOf, type Spot, type Spots } from './spots';

export const ATTACK_ICONS: Record<AttackType, IconName> = {
  melee: 'crossed-swords',
  ranged: 'bow-arrow',
  magic: 'magic-swirl',
};

const FLOOR_TINTS = ['aim', 'costly', 'free', 'pick', 'dark', 'barred'] as const;
/** With more buttons than this, those of a crowded kind show only on the spot that is pointed at. */
const MOST_BUTTONS = 6;
/** So many spaces offer these that stepping through targets passes them by. */
const ORDINARY: readonly Action['type'][] = ['move', 'attack'];

function tintOf({ action }: Choice, onFigure: boolean): Tint {
  if (action.type === 'attack') return onFigure ? 'harm' : 'aim';
  if (action.type === 'move') return action.price.fatigue > 0 ? 'costly' : 'free';
  return action.type === 'spawn' ? 'dark' : 'pick';
}

function tintOfSpot({ choice, figure, door, barred, extras }: Spot): Tint | undefined {
  if (choice) return tintOf(choice, figure !== undefined);
  // Most of the map is barred to a spawn. Each space says why when it is pointed at.
  if (barred[0]?.action.type === 'spawn') return undefined;
  return barred.length > 0 && extras.length === 0 && !door?.open ? 'barred' : undefined;
}

/** The lit spaces, under the figures. */
export function LitFloor({ scene, spots }: { scene: Scene; spots: Spots }): ReactElement {
  const all = [...spots.values()];
  return (
    <g aria-hidden>
      {FLOOR_TINTS.map((tint) => (
        <Region
          key={tint}
          tint={tint}
          isBare={(cell) => scene.board.terrainAt(cell) !== undefined}
          cells={all.flatMap((spot) => (tintOfSpot(spot) === tint ? (spot.cell ?? []) : []))}
        />
      ))}
      {all.map(({ id, box, cell, choice }) => {
        const price = choice && cell !== undefined ? priceOf(choice.action) : undefined;
        return (
          price && (
            <g key={id}>
              {price.fatigue > 0 && (
                <g className="dungeon-fatigue" transform={`translate(${box.x + 14} ${box.y + 50})`}>
                  <path d="M0-7C3-2 4.5 0 4.5 2.5A4.5 4.5 0 0 1-4.5 2.5C-4.5 0-3-2 0-7Z" />
                  <text x="6" y="6.5">
                    {price.fatigue}
                  </text>
                </g>
              )}
              {price.risk > 0 && <Warning x={box.x + 49} y={box.y + 16} />}
            </g>
          )
        );
      })}
    </g>
  );
}

function iconOf(action: Action): IconName {
  if (action.type === 'attack') return ATTACK_ICONS[action.plan.type];
  const icons: Partial<Record<Action['type'], IconName>> = {
    move: 'footprint',
    spawn: 'anticlockwise-rotation',
    'to-town': 'house',
    door: 'wooden-door',
    take: 'grab',
    chest: 'locked-chest',
  };
  return icons[action.type] ?? 'rune-stone';
}

function Buttons({ spot, choices }: { spot: Spot; choices: readonly Choice[] }): ReactElement {
  const { box } = spot;
  // They keep to a door's post or a space's top edge, clear of whoever stands there.
  const post = box.width > box.height ? { x: box.x - 4, y: middleOf(box).y } : { x: middleOf(box).x, y: box.y - 4 };
  const first = spot.door ? post : { x: box.x + box.width - 8, y: box.y + 6 };
  return (
    <>
      {choices.map(({ key, label, action }, index) => (
        <g key={key} className="dungeon-button" transform={`translate(${first.x - index * 28} ${first.y})`}>
          <circle r="13" />
          <Icon name={iconOf(action)} size={17} x={-8.5} y={-8.5} />
          <circle
            className="board-hit"
            r="16"
            role="button"
            aria-label={label}
            data-target="last"
            data-spot={spot.id}
            data-choice={key}
          />
        </g>
      ))}
    </>
  );
}

interface TargetsProps {
  scene: Scene;
  spots: Spots;
  suggested: string | undefined;
  /** The id of the spot that is pointed at. */
  pointed: string | undefined;
}

/** What can be clicked, over the figures. Figures take their own clicks. */
export function Targets({ scene, spots, suggested, pointed }: TargetsProps): ReactElement {
  const all = [...spots.values()];
  const spaces = all.filter(({ cell, choice }) => cell !== undefined && choice);

  const advised = spaces.find(({ choice }) => choice?.action.type === 'cell' && choice.key === suggested);
  const extras = all.flatMap((spot) => spot.extras);
  const standsOut = ({ action }: Choice): boolean =>
    (action.type !== 'attack' || action.plan.area !== undefined) &&
    extras.filter((other) => other.action.type === action.type).length <= MOST_BUTTONS;
  return (
    <>
      {all.map((spot) => {
        const tint = spot.cell === undefined ? tintOfSpot(spot) : undefined;
        return (
          tint && (
            <Reticle
              key={spot.id}
              box={spot.door ? grown(spot.box, 5) : spot.box}
              tint={tint}
              strong={spot.id === pointed}
            />
          )
        );
      })}
      {advised && <Reticle box={advised.box} tint="pick" />}
      {scene.state.markers.map(
        ({ cell }, index) =>
          !scene.figureAt(cell) && (
            <rect key={index} {...boxOfCell(cell)} className="board-hit board-stop" data-token />
          ),
      )}
      {spaces.map(({ id, box, choice }) => (
        <rect
          key={id}
          {...box}
          className="board-hit"
          role="button"
          data-target={choice && !ORDINARY.includes(choice.action.type) ? true : undefined}
          aria-label={choice?.label}
          data-spot={id}
          data-choice={choice?.key}
        />
      ))}
      {scene.state.map.doors
        .filter((door) => !door.open)
        .map((door) => {
          const { id, box } = placeOfDoor(door);
          const choice = spots.get(id)?.choice;
          return (
            <rect
              key={id}
              {...box}
              className="board-hit"
              role="button"
              data-target
              aria-label={choice?.label ?? describeDoor(scene, door).name}
              data-spot={id}
              data-choice={choice?.key}
            />
          );
        })}
      {all.map((spot) => (
        <Buttons
          key={spot.id}
          spot={spot}
          choices={spot.id === pointed ? spot.extras : spot.extras.filter(standsOut)}
        />
      ))}
    </>
  );
}
