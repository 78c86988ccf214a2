import type { Page } from '@playwright/test';

/** How to walk one rule set's figures about. */
export interface Walk {
  game: { scenario: string; holders: Record<string, string> };
  /** The topic of the question in which a figure may move. */
  topic: string;
  /** The acting figure's token. */
  token: string;
  /** The spaces to click. With none, points round the token are tried. */
  spaces?: string;
  /** What the pointer's card says of a plain move. */
  card: RegExp;
}

interface Point {
  x: number;
  y: number;
}

const MOVES_A_TURN = 2;
/** The pointer rests this long before it clicks, as a person's does. */
const DWELL_MS = 250;
/** A move that is never shown counts as this long. */
const GIVE_UP_MS = 5000;
const LONGEST_WAIT_MS = 60_000;

/** Runs in the page. The time from the next click to the end of the first frame that has the token out of its place. */
function timeNextClick(token: Element, giveUpMs: number): { ms: Promise<number> } {
  const placeOf = (): string => `${getComputedStyle(token).transform} ${getComputedStyle(token).translate}`;
  const before = placeOf();
  const ms = new Promise<number>((resolve) => {
    const watch = (clickedAt: number): void => {
      if (placeOf() === before && performance.now() - clickedAt < giveUpMs) {
        requestAnimationFrame(() => watch(clickedAt));
        return;
      }
      // A message posted as a frame starts is delivered once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - clickedAt);
      port2.postMessage(null);
    };
    addEventListener('pointerup', ({ timeStamp }) => requestAnimationFrame(() => watch(timeStamp)), {
      once: true,
      capture: true,
    });
  });
  return { ms };
}

/** Runs in the page. The places to try, once the camera is still, that no panel covers. */
async function placesToTry(token: Element, spaces: string | undefined): Promise<Point[]> {
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(
    token
      .closest('.board-world')
      ?.getAnimations()
      .map(({ finished }) => finished) ?? [],
  );
  const middleOf = (element: Element): Point => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const { x, y } = middleOf(token);
  const around = Array.from({ length: 12 }, (_, turn) => ({
    x: x + 90 * Math.cos((turn * Math.PI) / 6),
    y: y + 90 * Math.sin((turn * Math.PI) / 6),
  }));
  const places = spaces === undefined ? around : [...document.querySelectorAll(spaces)].map(middleOf);
  return places.filter((place) => document.elementFromPoint(place.x, place.y)?.closest('.board-view'));
}

/** Clicks one lit place, and gives the time that the board took. With no place to go, it gives none. */
async function timeMove(page: Page, walk: Walk, serial: number): Promise<number | undefined> {
  const token = await page.locator(walk.token).elementHandle();
  const places = await token.evaluate(placesToTry, walk.spaces);
  for (const attempt of places.slice(0, 6).keys()) {
    const { x, y } = places[(serial * 7 + attempt * 5) % places.length] ?? { x: 0, y: 0 };
    await page.mouse.move(x, y);
    await page.waitForTimeout(DWELL_MS);
    if (!walk.card.test((await page.locator('.board-callout').allInnerTexts()).join())) continue;
    const timing = await token.evaluateHandle(timeNextClick, GIVE_UP_MS);
    await page.mouse.click(x, y);
    return timing.evaluate(({ ms }) => ms);
  }
  return undefined;
}

/** The next question's topic, skipping whatever is played before it. There is none once the game is over. */
async function nextTopic(page: Page): Promise<string | undefined> {
  const asked = page.locator('.prompt-bar[data-topic], .band-screen, .ending').first();
  for (const since = Date.now(); !(await asked.isVisible()); ) {
    if (Date.now() - since > LONGEST_WAIT_MS) throw new Error('The page has asked nothing for a minute.');
    await page.keyboard.press('Space');
    await page.waitForTimeout(100);
  }
  const isOver = (await page.locator('.band-screen, .ending').count()) > 0;
  return isOver ? undefined : ((await asked.getAttribute('data-topic')) ?? undefined);
}

async function answerOtherwise(page: Page, isMoving: boolean): Promise<void> {
  const bar = page.locator('.prompt-bar');
  const wanted = bar.getByRole('button', { name: isMoving ? /^End/ : /^(Set up for me|Run)/, disabled: false });
  await ((await wanted.count()) > 0 ? wanted.first().click() : page.keyboard.press('Enter'));
}

/** Plays the game that a page has open, at normal speed, until it ends or `wanted` moves have been timed. */
export async function timeMoves(page: Page, walk: Walk, wanted: number): Promise<number[]> {
  const times: number[] = [];
  let moves = 0;
  for (let topic = await nextTopic(page); topic && times.length < wanted; topic = await nextTopic(page)) {
    const isMoving = topic === walk.topic;
    const ms = isMoving && moves < MOVES_A_TURN ? await timeMove(page, walk, times.length) : undefined;
    moves = ms === undefined ? 0 : moves + 1;
    if (ms === undefined) await answerOtherwise(page, isMoving);
    else times.push(ms);
    await page.waitForTimeout(50);
  }
  return times;
}
