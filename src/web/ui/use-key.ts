import { useEffect, useEffectEvent } from 'react';

const TYPING = 'input, select, textarea';
const PRESSABLE = 'button, a, summary, [role="button"], [role="dialog"]';

function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? 'ctrl+' : ''}${altKey ? 'alt+' : ''}${shiftKey ? 'shift+' : ''}${key.toLowerCase()}`;
}

/** A control reached by keyboard keeps its own Enter and Space. One that was merely clicked does not. */
let reachedByKeyboard = false;
addEventListener('keydown', ({ key }) => (reachedByKeyboard ||= key === 'Tab'), true);
addEventListener('pointerdown', () => (reachedByKeyboard = false), true);

function belongsToTarget({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(TYPING)) return true;
  if (key !== 'Enter' && key !== ' ' && key !== 'Escape') return false;
  return target.closest(reachedByKeyboard && key !== 'Escape' ? PRESSABLE : '[role="dialog"]') !== null;
}

/** A shortcut for the whole page, such as `enter` or `ctrl+z`. It is off while there is no action. */
export function useKey(name: string, action: (() => void) | undefined): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (!action || event.repeat || event.defaultPrevented || nameOf(event) !== name || belongsToTarget(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
