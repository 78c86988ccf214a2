import type { ReactElement } from 'react';
import type { Link, Task, View } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { SIDES } from '../../../../grid/cell';
import { Icon } from '../../../art/Icon';
import { boxOfCells, centreOf } from '../../../board/geometry';
import { Tag } from '../../../board/highlights';
import { outlineOf } from '../../../board/outline';
import { chanceAt, spread } from '../../../board/scenery/chance';
import { Doors } from './Doors';
import { describeMarker, numeralOf, progressOf } from './describe';
import { markersIn } from './foresight';
import { Markers } from './Markers';

function LinkEnds({ link, index }: { link: Link; index: number }): ReactElement {
  const colour = `hsl(${(48 + index * 137) % 360} 85% 68%)`;
  return (
    <>
      {link.ends.map((cells) => {
        const { x, y } = boxOfCells(cells);
        return (
          <g key={cells.join()} role="img" aria-label={`${link.kind} ${numeralOf(index)}`}>
            <path d={outlineOf(cells, 2, 7)} fill="none" stroke={colour} strokeWidth="2.5" />
            <circle cx={x + 11} cy={y + 11} r="11" fill="#120d0a" stroke={colour} strokeWidth="2" />
            <text className="board-name" x={x + 11} y={y + 15.5} style={{ fill: colour }}>
              {numeralOf(index)}
            </text>
          </g>
        );
      })}
    </>
  );
}

function TaskSpaces({ task }: { task: Task }): ReactElement {
  const { x, y, width, height } = boxOfCells(task.cells.slice(0, 1));
  const progress = `${progressOf(task)}/${task.difficulty}`;
  return (
    <g role="img" aria-label={`${task.name}: ${progress}`}>
      <path
        d={outlineOf(task.cells, 3, 8)}
        fill="#ffd76a1c"
        stroke="#ffd76a"
        strokeWidth="2"
        strokeDasharray="3 5"
        strokeLinecap="round"
      />
      <Icon
        name="sands-of-time"
        size={20}
        x={x + 4}
        y={y + 5}
        fill="#ffd76a"
        stroke="#000"
        strokeWidth={60}
        paintOrder="stroke"
      />
      <Tag x={x + width / 2} y={y + height - 4} tint="costly">
        {progress}
      </Tag>
    </g>
  );
}

/** What lies on the floor but is not baked into it. */
export function Features({ scene }: { scene: Scene<View> }): ReactElement {
  const { map, tasks } = scene.state;
  return (
    <>
      {map.links.map((link, index) => (
        <LinkEnds key={link.ends.join()} link={link} index={index} />
      ))}
      <Markers markers={markersIn(scene.state)} nameOf={(marker) => describeMarker(scene, marker).name} />
      {tasks.map((task) => (
        <TaskSpaces key={task.id} task={task} />
      ))}
      <Doors doors={map.doors} />
    </>
  );
}

/** Streaks that drift across a windy area. Their heads show the way even when they are still. */
export function Wind({ scene }: { scene: Scene }): ReactElement | null {
  const { wind } = scene.state.story;
  if (!wind) return null;
  const streaks = scene.board.cellsIn(wind.area).flatMap((cell) => {
    const { x, y } = centreOf(cell);
    const chance = chanceAt(x, y, 'wind');
    return chance() < 0.25 ? [{ cell, left: x, top: y + spread(chance, 20), delay: chance() * -2 }] : [];
  });
  return (
    <div
      role="img"
      aria-label={`Wind toward the ${['north', 'east', 'south', 'west'][SIDES.indexOf(wind.toward)] ?? ''}`}
    >
      {streaks.map(({ cell, left, top, delay }) => (
        <div
          key={cell}
          className="dungeon-wind"
          style={{ left, top, rotate: `${SIDES.indexOf(wind.toward) * 90 - 90}deg` }}
        >
          <svg viewBox="0 0 72 16" style={{ animationDelay: `${delay}s` }} aria-hidden>
            <path d="M2 8Q18 3 34 8T69 8M62 3l7 5l-7 5M14 13q10-2 20 0" />
          </svg>
        </div>
      ))}
    </div>
  );
}
