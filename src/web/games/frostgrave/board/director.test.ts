import { expect, test, vi } from 'vitest';
import { table } from '../../../../games/frostgrave/testing/table';
import { Director } from './director';

function killingCharge() {
  const play = table({ ann: { is: 'thug', at: [10, 20] }, bob: { is: 'thug', at: [10, 15], side: 'blue', health: 3 } });
  const before = play.activate('ann').view();
  const [view, earlier] = [structuredClone(before), play.events.length];
  play.answer('engage:bob').roll(15, 1).answer('fight:bob');
  const director = new Director({ store: { getState: () => ({ view }) } }, { follow: () => false });
  return { director, frame: { events: play.events.slice(earlier), view: play.view() } };
}

test('a frame is shown in order: the walk, the dice, the wound and the fall', async () => {
  vi.useFakeTimers();
  const { director, frame } = killingCharge();
  const shown = {};
  const playing = director.play(frame, ({ type }) => {
    const { frame: part, dice } = director.stage.now();
    const find = (name) => part.view.field.figures.find(({ id }) => id === name);
    shown[type] ??= [find('ann').at.y, dice?.rolls[0].die, find('bob')?.health];
  });
  await vi.runAllTimersAsync();
  await playing;
  vi.useRealTimers();
  expect(shown).toMatchObject({
    moved: [1602, undefined, 3],
    rolled: [1602, 15, 3],
    harmed: [1602, 15, 0],
    fell: [1602, 15, undefined],
  });
});

test('a skipped frame waits for nothing, and still logs every event', async () => {
  vi.useFakeTimers();
  const { director, frame } = killingCharge();
  const logged = [];
  const playing = director.play(frame, (event) => logged.push(event));
  director.skip();
  await playing;
  vi.useRealTimers();
  expect(logged).toEqual(frame.events);
});

test.each([
  ['Miss', [2, 19]],
  ['No harm', [6, 1]],
])('a shot that does nothing floats the word %s', async (word, dice) => {
  vi.useFakeTimers();
  const play = table({ ann: { is: 'archer', at: [10, 20] }, bob: { is: 'thug', at: [10, 15], side: 'blue' } });
  const [view, earlier] = [structuredClone(play.activate('ann').view()), play.events.length];
  play.roll(...dice).answer('shoot:bow:bob');
  const director = new Director({ store: { getState: () => ({ view }) } }, { follow: () => false });
  const flourish = vi.spyOn(director.stage, 'flourish');
  const playing = director.play({ events: play.events.slice(earlier), view: play.view() }, () => undefined);
  await vi.runAllTimersAsync();
  await playing;
  vi.useRealTimers();
  expect(flourish.mock.calls.flatMap(([{ text }]) => text ?? [])).toEqual([word]);
});
