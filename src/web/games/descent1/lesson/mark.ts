import type { Choice } from '../../../../games/descent1/model/actions';
import { type Cell, xOf, yOf } from '../../../../grid/cell';
import { placesOf } from '../board/spots';
import type { Play } from '../play/context';
import type { Device } from './use-device';

/** The thing on the screen that picks the coach's option. */
export interface Mark {
  selector: string;
  name: string;
  onBoard: boolean;
  /** How a keyboard gets to it. */
  keys: string;
}

const NAMES: Partial<Record<Choice['action']['type'], string>> = { door: 'the door', chest: 'the chest' };

function arrowsBetween(from: Cell, to: Cell): string {
  const part = (by: number, less: string, more: string): string[] =>
    by === 0 ? [] : [`${Math.abs(by)} ${by < 0 ? less : more}`];
  return [...part(xOf(to) - xOf(from), 'left', 'right'), ...part(yOf(to) - yOf(from), 'up', 'down')].join(' and ');
}

export function markOf({ scene, actor, layout }: Play, { key, label, action }: Choice): Mark {
  const [place] = layout.board.some((option) => option.key === key) ? placesOf(scene, actor, action) : [];
  if (!place) {
    const name = `“${label}”`;
    const keys = `Press A for the answers, go to ${name} with the arrow keys`;
    return { selector: `[data-option="${CSS.escape(key)}"]`, name, onBoard: false, keys };
  }
  const name = place.figure ? `the marked ${scene.nameOf(place.figure)}` : (NAMES[action.type] ?? 'the marked space');
  const keys =
    action.type === 'move' && actor?.at
      ? `Press B for the board, go ${arrowsBetween(actor.at, action.to)} with the arrow keys`
      : `Press T until the cursor is on ${name}`;
  return { selector: `.board-hit[data-spot="${place.id}"]`, name, onBoard: true, keys };
}

export function instructionFor({ name, onBoard, keys }: Mark, device: Device): string {
  switch (device) {
    case 'mouse':
      return onBoard ? `Point at ${name} to see what will happen, and click.` : `Click ${name}.`;
    case 'touch':
      return onBoard ? `Tap ${name} to see what will happen, and again to do it.` : `Tap ${name}.`;
    case 'keyboard':
      return `${keys}, and press Enter.`;
  }
}
