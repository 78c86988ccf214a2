import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { answersInFocus, firstLive, focusAnswers, focusByKey, stepAmongAnswers, WAYS } from '../../ui/focus';
import { isTyping, useKey, useShortcuts } from '../../ui/use-key';
import { usePreferences } from '../preferences';
import { useSession } from '../session/context';
import { SettingsButton } from '../settings/Settings';
import { SpeedSelect, UndoButton } from './Controls';
import { HintButton } from './Hint';
import { ReferenceButton } from './Menu';
import { useChimes } from './use-chimes';
import { useNarration } from './use-narration';

function MuteButton(): ReactElement {
  const muted = usePreferences((preferences) => preferences.muted);
  const toggle = (): void => usePreferences.setState({ muted: !muted });
  useKey('m', toggle, 'Mute the sound, or bring it back');
  return (
    <Button
      className="spare"
      icon={muted ? 'speaker-off' : 'speaker'}
      aria-label="Mute"
      aria-pressed={muted}
      tip={muted ? 'Bring the sound back (M).' : 'Mute the sound (M).'}
      onClick={toggle}
    />
  );
}

function focusLog(): void {
  firstLive('.log.folded > h2 button')?.click();
  requestAnimationFrame(() => focusByKey(firstLive('.log-lines')));
}

function useTableKeys(): void {
  const session = useSession();
  useShortcuts([
    { keys: ['a'], does: 'Go to the answers', run: focusAnswers },
    {
      keys: Object.keys(WAYS),
      does: 'Among the answers, go to the nearest button that way',
      run: stepAmongAnswers,
      claims: () => Boolean(answersInFocus()) && !isTyping(),
      repeats: true,
    },
    { keys: [' '], does: 'Skip to the end of what is happening', run: () => session.skip() },
    { keys: ['l'], does: 'Go to the log', run: focusLog, applies: () => firstLive('.log') !== undefined },
  ]);
}

/** The controls at the end of every game's top strip. `weighty` has the types of event that are most worth hearing of. */
export function HudControls({ weighty }: { weighty: readonly string[] }): ReactElement {
  useTableKeys();
  useNarration(weighty);
  useChimes();
  return (
    <>
      <UndoButton />
      <HintButton />
      <SpeedSelect />
      <MuteButton />
      <SettingsButton className="spare" />
      <ReferenceButton />
    </>
  );
}
