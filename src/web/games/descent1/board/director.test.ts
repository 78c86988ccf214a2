import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cellAt } from '../../../../grid/cell';
import { Director } from './director';
import { Stage } from './stage';
import { heroAt, monsterAt, sceneWith, viewWith } from './testing/views';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const step = (figure, from, to) => ({ type: 'moved', figure, from: cellAt(from, 2), to: cellAt(to, 2), how: 'walk' });

const ambush = {
  events: [
    { type: 'spawned', figures: ['beast'] },
    step('beast', 5, 4),
    step('beast', 4, 3),
    { type: 'wounded', figure: 'hero', amount: 3 },
  ],
  view: viewWith({ heroes: [{ ...heroAt(cellAt(2, 2)), wounds: 3 }], monsters: [monsterAt('beast', cellAt(3, 2))] }),
};

function theatre(scene = sceneWith()) {
  const stage = new Stage(scene);
  return { stage, director: new Director(stage, { follow: () => false, frame: () => undefined }) };
}

test('each event shows the table as it was then, and the frame ends on its own view', async () => {
  const { stage, director } = theatre();
  const seen = [];
  const played = director.play(ambush, async () => {
    const { scene } = stage.now();
    seen.push([scene.figure('beast').at, scene.figure('hero').wounds]);
  });
  await vi.runAllTimersAsync();
  await played;
  expect(seen).toEqual([
    [cellAt(5, 2), 0],
    [cellAt(4, 2), 0],
    [cellAt(3, 2), 0],
    [cellAt(3, 2), 3],
  ]);
  expect(stage.now()).toMatchObject({ playing: false, flourishes: [] });
  expect(stage.now().scene.state).toBe(ambush.view);
});

test('playing leaves the view that it started from untouched', async () => {
  const scene = sceneWith();
  const played = theatre(scene).director.play(ambush, async () => undefined);
  await vi.runAllTimersAsync();
  await played;
  expect(scene.state).toEqual(viewWith());
});

test('skipping needs no more time and loses no event, and the next frame is played in full', async () => {
  const { stage, director } = theatre();
  const heard = [];
  const played = director.play(ambush, async (event) => heard.push(event));
  await vi.advanceTimersByTimeAsync(1);
  director.skip();
  await played;
  expect(heard).toEqual(ambush.events);
  expect(stage.now().scene.state).toBe(ambush.view);

  void director.play({ events: [step('beast', 3, 4)], view: ambush.view }, async () => undefined);
  await vi.advanceTimersByTimeAsync(1);
  expect(stage.now().playing).toBe(true);
});

test('at instant speed nothing waits', async () => {
  const { stage, director } = theatre();
  director.setSpeed(Number.POSITIVE_INFINITY);
  await director.play(ambush, async () => undefined);
  expect(vi.getTimerCount()).toBe(0);
  expect(stage.now().scene.state).toBe(ambush.view);
});

test('a failure in the page still leaves the board on the end of the frame', async () => {
  const { stage, director } = theatre();
  director.setSpeed(Number.POSITIVE_INFINITY);
  await expect(director.play(ambush, () => Promise.reject(new Error('No dice')))).rejects.toThrow('No dice');
  expect(stage.now().playing).toBe(false);
  expect(stage.now().scene.state).toBe(ambush.view);
});
