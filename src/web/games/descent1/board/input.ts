import { useState } from 'react';
import type { Choice } from '../../../../games/descent1/model/actions';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { cellUnder } from '../../../board/geometry';
import type { PointerHandlers, Pointing } from '../../../board/gestures';
import type { DungeonBoardProps } from './props';
import {
  doorSpotId,
  figureSpotId,
  type Place,
  placeOfCell,
  placeOfDoor,
  placeOfFigure,
  type Spot,
  type Spots,
} from './spots';

/** What the player is pointing at, and what a click there would choose. */
export interface Attention {
  spot: Spot;
  choice: Choice | undefined;
}

/** An attention by name, which outlives the scene that it was made in. */
interface Mark {
  id: string;
  key: string | undefined;
}

function placeNamed(scene: Scene, id: string): Place | undefined {
  const door = scene.state.map.doors.find((candidate) => doorSpotId(candidate.id) === id);
  if (door) return placeOfDoor(door);
  if (id.startsWith('cell:')) return placeOfCell(Number(id.slice('cell:'.length)));
  return placeOfFigure(
    scene,
    scene.figures.find((figure) => figureSpotId(figure.id) === id),
  );
}

function markAt(scene: Scene, { element, point }: Pointing): Mark | undefined {
  const tagged = element.closest<SVGElement>('[data-spot]')?.dataset;
  if (tagged?.spot !== undefined) return { id: tagged.spot, key: tagged.choice };
  const cell = cellUnder(point);
  return cell !== undefined && scene.board.grid.has(cell) ? { id: placeOfCell(cell).id, key: undefined } : undefined;
}

function attentionOn(scene: Scene, spots: Spots, mark: Mark | undefined): Attention | undefined {
  const place = mark && placeNamed(scene, mark.id);
  if (!mark || !place) return undefined;
  const spot = spots.get(mark.id) ?? { ...place, extras: [], barred: [] };
  return { spot, choice: spot.extras.find(({ key }) => key === mark.key) ?? spot.choice };
}

const sameMark = (a: Mark | undefined, b: Mark | undefined): boolean => a?.id === b?.id && a?.key === b?.key;

interface Input extends PointerHandlers {
  attention: Attention | undefined;
  /** A finger has picked it, and another tap confirms. */
  awaitsTap: boolean;
}

/** A mouse previews by hovering and acts with a click. A finger previews with one tap and acts with a second. */
export function useInput(
  scene: Scene,
  spots: Spots,
  { onChoose, onFigure, onSpace }: Pick<DungeonBoardProps, 'onChoose' | 'onFigure' | 'onSpace'>,
): Input {
  const [held, hold] = useState<{ mark?: Mark | undefined; tapped?: boolean }>({});
  return {
    attention: attentionOn(scene, spots, held.mark),
    awaitsTap: held.tapped ?? false,
    onHover(pointing) {
      const mark = pointing && markAt(scene, pointing);
      hold((before) => (sameMark(before.mark, mark) ? before : { mark }));
    },
    onTap(pointing, byTouch) {
      const mark = markAt(scene, pointing);
      const confirmed = !byTouch || sameMark(held.mark, mark);
      hold(confirmed ? {} : { mark, tapped: true });
      const attention = attentionOn(scene, spots, mark);
      if (!confirmed || !attention) return;
      const { choice, spot } = attention;
      const cell = spot.door?.cells[0] ?? spot.cell;
      if (choice) onChoose(choice.key);
      else if (spot.figure) onFigure(spot.figure.id);
      else if (cell !== undefined) onSpace(cell);
    },
  };
}
