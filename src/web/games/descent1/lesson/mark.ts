import type { Choice } from '../../../../games/descent1/model/actions';
import { placesOf } from '../board/spots';
import type { Play } from '../play/context';
import type { Device } from './use-device';

/** The thing on the screen that picks the coach's option. */
export interface Mark {
  selector: string;
  name: string;
  onBoard: boolean;
}

const NAMES: Partial<Record<Choice['action']['type'], string>> = { door: 'the door', chest: 'the chest' };

export function markOf({ scene, actor, layout }: Play, { key, label, action }: Choice): Mark {
  const [place] = layout.board.some((option) => option.key === key) ? placesOf(scene, actor, action) : [];
  if (!place) return { selector: `[data-option="${CSS.escape(key)}"]`, name: `“${label}”`, onBoard: false };
  // A figure's glow makes its group far larger than the part that takes a click.
  const selector = `.board-hit[data-spot="${place.id}"]`;
  const name = place.figure ? `the marked ${scene.nameOf(place.figure)}` : (NAMES[action.type] ?? 'the marked space');
  return { selector, name, onBoard: true };
}

export function instructionFor({ name, onBoard }: Mark, device: Device): string {
  switch (device) {
    case 'mouse':
      return onBoard ? `Point at ${name} to see what will happen, and click.` : `Click ${name}.`;
    case 'touch':
      return onBoard ? `Tap ${name} to see what will happen, and again to do it.` : `Tap ${name}.`;
    case 'keyboard':
      return onBoard ? `Tab to the map, arrow to ${name} and press Enter.` : `Tab to ${name} and press Enter.`;
  }
}
