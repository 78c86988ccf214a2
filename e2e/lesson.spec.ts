import { heard, press, use } from './keys';
import { coach, followCoach, middleOfRing, ring } from './lesson-player';
import { bar, button, watchForErrors } from './player';
import { expect, test } from './support';

const TAUGHT = [
  'Move.',
  'Open the door.',
  'Loot the chest.',
  'Light the glyph.',
  'Place an order.',
  'Spend your surges.',
];
const MOST_PRESSES = 20;

test.use({ guides: true });
test.setTimeout(300_000);

async function expectAllTaught(page, titles) {
  expect(titles).toEqual(expect.arrayContaining([...TAUGHT, 'Bring him down.']));
  await expect(
    page.getByRole('region', { name: 'The ending' }).getByRole('heading', { name: 'Victory' }),
  ).toBeVisible();
}

/** How far the middle of the coach's ring lies from the middle of something else. */
const offsetFrom = (page, selector) =>
  page.evaluate((selector) => {
    const [from, to] = [selector, '.coach-pointer'].map((each) => document.querySelector(each).getBoundingClientRect());
    return { x: to.x + to.width / 2 - from.x - from.width / 2, y: to.y + to.height / 2 - from.y - from.height / 2 };
  }, selector);

/** Presses whichever key `keyFor` names until `selector` is inside the ring. */
async function steer(page, selector, keyFor) {
  for (let presses = 0; ; presses++) {
    expect(presses).toBeLessThan(MOST_PRESSES);
    await middleOfRing(page);
    const offset = await offsetFrom(page, selector);
    if (Math.hypot(offset.x, offset.y) < 8) return;
    await page.keyboard.press(keyFor(offset));
  }
}

const arrowFor = ({ x, y }) =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? 'ArrowRight' : 'ArrowLeft') : y > 0 ? 'ArrowDown' : 'ArrowUp';

/** Presses just the keys that the coach names. */
async function obey(page, instruction) {
  const key = /^Press ([ABT]) /.exec(instruction)[1].toLowerCase();
  await press(page, key);
  if (key === 'a') await steer(page, ':focus', arrowFor);
  if (key === 't') await steer(page, '.board-cursor rect', () => 't');
  if (key === 'b')
    for (const [, count, way] of instruction.matchAll(/(\d+) (left|right|up|down)/g))
      await press(page, ...Array(Number(count)).fill(`Arrow${way[0].toUpperCase()}${way.slice(1)}`));
  await press(page, 'Enter');
}

test('the guided dungeon is finished by keyboard alone, and a screen reader hears the coach', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await use(button(page, 'Learn to play'));
  await expect(heard(page, 'coach')).toContainText(/^Declare an action\..*go to “Advance” with the arrow keys/);
  await expectAllTaught(page, await followCoach(page, ({ instruction }) => obey(page, instruction)));

  await use(button(page, 'Play Descent Quest'));
  await expect(page.getByRole('complementary', { name: 'Guide: Descent Quest' })).toBeVisible();
  expect(errors).toEqual([]);
});

async function tapRing(page) {
  const { x, y } = await middleOfRing(page);
  await page.touchscreen.tap(x, y);
}

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test('the guided dungeon is finished by touch', async ({ page }) => {
    const errors = watchForErrors(page);
    await page.goto('/');
    await button(page, 'Learn to play').tap();
    const titles = await followCoach(page, async ({ instruction, onBoard }) => {
      expect(instruction).toMatch(/^Tap /);
      const shown = await ring(page).elementHandle();
      await tapRing(page);
      if (!onBoard) return;
      await expect(page.locator('.board-callout')).toContainText('Tap again');
      await tapRing(page);
      // A card that leaves the screen moves the camera, and a tap at that moment only shows the space next door.
      await shown.waitForElementState('hidden', { timeout: 5000 }).catch(() => tapRing(page));
    });
    await expectAllTaught(page, titles);
    expect(errors).toEqual([]);
  });
});

test('the coach keeps its place through an undo, a reload and a detour', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Learn to play').click();
  await button(bar(page), /^Advance/).click();
  await expect(coach(page)).toContainText('Point at the marked space');
  const { x, y } = await middleOfRing(page);
  await page.mouse.click(x, y);
  await expect(coach(page)).toContainText('Open the door.');
  await page.reload();
  await expect(coach(page)).toContainText('Open the door.');
  await button(page, 'Undo').click();
  await expect(coach(page)).toContainText('The blue spaces');
  await button(bar(page), /^Go to town/).click();
  await expect(coach(page)).toContainText('Click “End the turn”.');
  await button(bar(page), 'End all turns').click();
  await expect(coach(page)).toContainText('Click “Advance”.');
  await button(bar(page), /^Advance/).click();
  await expect(coach(page)).toContainText('Come back from town.');
  await expect(ring(page)).toBeVisible();
});
