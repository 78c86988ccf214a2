import type { ReactElement, RefObject } from 'react';
import { isLive, WAYS } from '../ui/focus';
import { showKeys, THE_CAMERA } from '../ui/KeyList';
import { type Shortcut, useShortcuts } from '../ui/use-key';
import type { Camera, Insets } from './camera';
import type { Box } from './geometry';

const ZOOM_STEP = 1.3;
const PAN_PIXELS = 80;
const KEYBOARD = 'M2.5 5.5h15v9h-15zM6 8.5h0M10 8.5h0M14 8.5h0M7 11.8h6';

interface CameraControlsProps {
  view: RefObject<HTMLElement | null>;
  camera: Camera;
  insets: Insets;
  extent: Box;
}

/** The buttons in a map's corner, and their keys. */
export function CameraControls({ view, camera, insets, extent }: CameraControlsProps): ReactElement {
  const moves = [
    { does: 'Zoom in', keys: ['+', '='], icon: 'M10 4v12M4 10h12', run: () => camera.zoomBy(ZOOM_STEP) },
    { does: 'Zoom out', keys: ['-'], icon: 'M4 10h12', run: () => camera.zoomBy(1 / ZOOM_STEP) },
    {
      does: 'Show the whole map',
      keys: ['0'],
      icon: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4',
      run: () => camera.survey(extent),
    },
  ];
  const pan: Shortcut = {
    keys: Object.keys(WAYS).map((arrow) => `ctrl+${arrow}`),
    does: 'Pan',
    run(key) {
      const { x = 0, y = 0 } = WAYS[key.replace('ctrl+', '')] ?? {};
      camera.pan(-x * PAN_PIXELS, -y * PAN_PIXELS);
    },
  };
  useShortcuts(
    [pan, ...moves].map((move) => ({
      ...move,
      group: THE_CAMERA,
      repeats: true,
      applies: () => isLive(view.current),
    })),
  );
  return (
    <div className="board-zoom" style={{ right: insets.right + 10, bottom: insets.bottom + 10 }}>
      {[{ does: 'Keys', keys: ['?'], icon: KEYBOARD, run: showKeys }, ...moves].map(({ does, keys, icon, run }) => (
        <button key={does} type="button" aria-label={does} title={`${does} (${keys[0] ?? ''})`} onClick={run}>
          <svg viewBox="0 0 20 20" aria-hidden>
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}
