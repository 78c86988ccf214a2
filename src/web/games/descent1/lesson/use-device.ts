import { useEffect, useState } from 'react';
import { isKeyboardInUse } from '../../../ui/focus';

export type Device = 'mouse' | 'touch' | 'keyboard';

const STEERING_KEYS = /^(Tab|Enter|Arrow.*|[abt])$/;

function likelyDevice(): Device {
  if (isKeyboardInUse()) return 'keyboard';
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
}

/** What the person last played with. A press counts once it is over, so that nothing moves under a finger. */
export function useDevice(): Device {
  const [device, setDevice] = useState(likelyDevice);
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    addEventListener('pointerup', ({ pointerType }) => setDevice(pointerType === 'touch' ? 'touch' : 'mouse'), options);
    addEventListener('keydown', ({ key }) => STEERING_KEYS.test(key) && setDevice('keyboard'), options);
    return () => stop.abort();
  }, []);
  return device;
}
