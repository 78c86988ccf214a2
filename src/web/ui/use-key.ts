import { type RefObject, useLayoutEffect, useRef } from 'react';
import { isKeyboardInUse } from './focus';

export interface Shortcut {
  /** Names such as `h`, `enter`, `shift+t` or `ctrl+z`, where `ctrl` is also a Mac's Command key. */
  keys: readonly string[];
  /** Its line in the list of keys. */
  does: string;
  /** Its heading in that list. */
  group?: string;
  /** With none, it is listed but does nothing just now. */
  run: ((key: string) => void) | undefined;
  /** It is neither listed nor obeyed while this is false. */
  applies?: () => boolean;
  /** It acts only while this holds, and then before any other shortcut and whatever has the focus. */
  claims?: () => boolean;
  /** Holding the key down does it again and again. */
  repeats?: boolean;
}

const TYPING = 'input:not([type="checkbox"], [type="radio"]), select, textarea';
const PRESSABLE = 'button, a, input, summary, [role="button"], [role="dialog"]';

const mounted = new Set<RefObject<readonly Shortcut[]>>();

export const shortcutsInForce = (): Shortcut[] =>
  [...mounted].flatMap(({ current }) => current).filter(({ applies }) => applies?.() ?? true);

export function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Whether a sign or a digit takes Shift depends on the keyboard.
  const isShifted = shiftKey && !/^[^a-z ]$/i.test(key);
  return `${ctrlKey || metaKey ? 'ctrl+' : ''}${altKey ? 'alt+' : ''}${isShifted ? 'shift+' : ''}${key.toLowerCase()}`;
}

export const isTyping = (): boolean => document.activeElement?.matches(TYPING) === true;

/** A control reached by keyboard keeps its own Enter and Space. One that was merely clicked does not. */
function belongsToTarget({ key, target }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof Element)) return false;
  if (isTyping()) return true;
  if (target.closest('[role="dialog"]')) return name !== 'ctrl+z';
  return (key === 'Enter' || key === ' ') && isKeyboardInUse() && target.closest(PRESSABLE) !== null;
}

function press(event: KeyboardEvent): void {
  // A form that the browser fills in sends key events with no key.
  if (event.defaultPrevented || !event.key) return;
  const name = nameOf(event);
  const bound = shortcutsInForce().filter(({ keys, run }) => run && keys.includes(name));
  const shortcut =
    bound.find(({ claims }) => claims?.()) ??
    (belongsToTarget(event, name) ? undefined : bound.find(({ claims }) => !claims));
  if (!shortcut) return;
  event.preventDefault();
  if (shortcut.repeats ?? !event.repeat) shortcut.run?.(name);
}

/** Shortcuts for the whole page, for as long as their component is there. The list of keys is made from these. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  useLayoutEffect(() => {
    latest.current = shortcuts;
  });
  useLayoutEffect(() => {
    addEventListener('keydown', press);
    mounted.add(latest);
    return () => void mounted.delete(latest);
  }, []);
}

const USUAL: Readonly<Record<string, string>> = {
  enter: 'Take the suggested answer, which is marked ↵',
  escape: 'Cancel',
  'ctrl+z': 'Undo',
};

type Action = (() => void) | undefined;

/** One shortcut. It is off while there is no action. */
export function useKey(name: 'enter' | 'escape' | 'ctrl+z', action: Action): void;
export function useKey(name: string, action: Action, does: string): void;
export function useKey(name: string, action: Action, does = USUAL[name] ?? ''): void {
  useShortcuts([{ keys: [name], does, run: action && (() => action()) }]);
}
