import { minBy } from '../../kernel/lists';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex="0"]';
/** Where a game's question is answered. What covers the table comes before its bar. */
const ANSWERING = ['.curtain', '.ending', 'section.roll', '.stall', '.band-screen', '.prompt-bar'];

let byKeyboard = false;

/** The focus was last moved by a key, and not by a click. */
export const isKeyboardInUse = (): boolean => byKeyboard;

export const isLive = (element: Element | null | undefined): element is HTMLElement =>
  element?.isConnected === true && !element.closest('[inert]');

export const firstLive = (selector: string, within: ParentNode = document): HTMLElement | undefined =>
  [...within.querySelectorAll<HTMLElement>(selector)].find(isLive);

/** It works on any element, whether or not Tab stops there. */
export function focusByKey(element: HTMLElement | null | undefined): void {
  if (!element) return;
  byKeyboard = true;
  if (!element.matches(`${CONTROLS}, [tabindex]`)) element.tabIndex = -1;
  element.focus();
}

const placeOfAnswers = (within: ParentNode): HTMLElement | undefined =>
  ANSWERING.map((selector) => firstLive(selector, within)).find(Boolean);

/** Goes to the suggested answer, or else to the first. */
export function focusAnswers(): void {
  const place = placeOfAnswers(document);
  if (!place) return;
  const cards = firstLive('[aria-label="Cards to choose from"] button');
  const first = firstLive('.prompt-answers button, .prompt-closing button', place) ?? firstLive(CONTROLS, place);
  focusByKey(firstLive('[data-suggested]') ?? cards ?? first ?? place);
}

export const WAYS: Readonly<Record<string, { x: number; y: number }>> = {
  arrowleft: { x: -1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowright: { x: 1, y: 0 },
  arrowdown: { x: 0, y: 1 },
};

interface Placed {
  x: number;
  y: number;
}

/** Of some things, the nearest that lies one of `WAYS` from a point. Straight ahead counts as nearer. */
export function nearestToward<Thing>(
  from: Placed,
  way: Placed,
  things: readonly Thing[],
  placeOf: (thing: Thing) => Placed,
): Thing | undefined {
  const ahead = things.flatMap((thing) => {
    const { x, y } = placeOf(thing);
    const along = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return along > 6 ? [{ thing, cost: along + 3 * aside }] : [];
  });
  return minBy(ahead, ({ cost }) => cost)?.thing;
}

function centreOf(element: Element): Placed {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The bar, shop or spread of cards that has the focus. */
export const answersInFocus = (): Element | null | undefined =>
  document.activeElement?.closest([...ANSWERING, '.d2-spread', '.card-choices'].join());

export function stepAmongAnswers(arrow: string): void {
  const [place, from, way] = [answersInFocus(), document.activeElement, WAYS[arrow]];
  if (!place || !from || !way) return;
  const controls = [...place.querySelectorAll<HTMLElement>('button, a[href]')].filter(
    (control) => control.offsetWidth > 0,
  );
  focusByKey(from === place ? controls[0] : nearestToward(centreOf(from), way, controls, centreOf));
}

/** `trail` is what had the focus, and all that it lay within. */
function refocus(trail: readonly Element[]): void {
  const wasIn = (selector: string): boolean => trail.some((each) => each.matches(selector));
  // A dialog sees to its own focus, and gives it back as it closes.
  if (wasIn('.veil') || document.querySelector('.veil')) return;
  const left = trail.filter(isLive).find((each) => each.offsetWidth > 0 && each.closest('main'));
  const board = wasIn('.board-view') ? firstLive('.board-view') : undefined;
  const answers = left?.closest<HTMLElement>('.prompt-bar') ?? placeOfAnswers(left ?? document);
  focusByKey(board ?? answers ?? left ?? firstLive('main'));
}

/**
 * A button often vanishes once it is pressed, and the browser then drops the focus. This hands it on to the nearest
 * place that is left, for as long as the keyboard is in use.
 */
export function keepFocus(): void {
  let trail: Element[] = [];
  addEventListener('keydown', ({ key }) => (byKeyboard ||= key === 'Tab'), true);
  addEventListener('pointerdown', () => (byKeyboard = false), true);
  addEventListener('focusin', (event) => (trail = event.composedPath().filter((each) => each instanceof Element)));
  new MutationObserver(() => {
    const [last] = trail;
    const isHeld = document.activeElement !== document.body && isLive(document.activeElement);
    if (byKeyboard && last && !isHeld && !isLive(last)) refocus(trail);
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['inert'] });
}
