import { type ReactElement, useEffect, useLayoutEffect } from 'react';
import { setVolume, wakeSpeaker } from '../../sound/speaker';
import { KeyList } from '../../ui/KeyList';
import { Speech } from '../../ui/speech';
import { usePreferences } from '../preferences';
import { Settings } from './Settings';

/** The style sheets go by `data-still` on the root. */
function useMotion(): void {
  const motion = usePreferences((preferences) => preferences.motion);
  useLayoutEffect(() => {
    const device = matchMedia('(prefers-reduced-motion: reduce)');
    const apply = (): void =>
      void document.documentElement.toggleAttribute(
        'data-still',
        motion === 'system' ? device.matches : motion === 'reduced',
      );
    apply();
    device.addEventListener('change', apply);
    return () => device.removeEventListener('change', apply);
  }, [motion]);
}

function useSpeaker(): void {
  const volume = usePreferences((preferences) => (preferences.muted ? 0 : preferences.volume));
  useLayoutEffect(() => setVolume(volume), [volume]);
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['click', 'keyup']) addEventListener(type, wakeSpeaker, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}

/** What every page has: the settings and their effects, the list of keys, and a voice for screen readers. */
export function Aids(): ReactElement {
  useMotion();
  useSpeaker();
  return (
    <>
      <Settings />
      <KeyList />
      <Speech />
    </>
  );
}
