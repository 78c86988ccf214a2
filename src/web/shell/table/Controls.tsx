import type { ReactElement } from 'react';
import { capitalised } from '../../../kernel/words';
import { Button } from '../../ui/Button';
import { isKeyboardInUse } from '../../ui/focus';
import { useKey } from '../../ui/use-key';
import { useIsPlayer } from '../company/use-company';
import { SPEEDS, type Speed, usePreferences } from '../preferences';
import { useSession, useSessionState } from '../session/context';

const UNDO_TIPS = {
  none: undefined,
  free: 'Take back your last move (Ctrl+Z).',
  'past-chance': 'This takes back a roll or a draw too (Ctrl+Z).',
  consent: 'Ask the others to take back the last move (Ctrl+Z).',
};

export function UndoButton(): ReactElement | null {
  const session = useSession();
  const undo = useSessionState(({ settled }) => settled?.undo ?? 'none');
  if (!useIsPlayer()) return null;
  return (
    <Button
      icon="anticlockwise-rotation"
      barred={undo === 'none' ? 'There is nothing to take back.' : undefined}
      tip={UNDO_TIPS[undo]}
      onClick={() => session.undo()}
    >
      Undo
    </Button>
  );
}

export function useUndoKey(): void {
  const session = useSession();
  const possible = useSessionState(({ settled }) => settled !== null && settled.undo !== 'none');
  useKey('ctrl+z', possible ? () => session.undo() : undefined);
}

export function SkipButton(): ReactElement {
  const session = useSession();

  return (
    <Button
      icon="fast-forward-button"
      tip="Jump to the end of what is happening (Space)."
      onClick={() => session.skip()}
    >
      Skip
    </Button>
  );
}

export function SpeedSelect(): ReactElement {
  const speed = usePreferences((preferences) => preferences.speed);
  return (
    <select
      aria-label="Speed"
      value={speed}
      onChange={({ target }) => {
        usePreferences.setState({ speed: target.value as Speed });
        // Left with the focus after a click, it would swallow the page's shortcuts.
        if (!isKeyboardInUse()) target.blur();
      }}
    >
      {Object.keys(SPEEDS).map((name) => (
        <option key={name} value={name}>
          {name === 'normal' ? 'Normal speed' : capitalised(name)}
        </option>
      ))}
    </select>
  );
}
