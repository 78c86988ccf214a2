import { expect, test } from 'vitest';
import { content } from '../../../../games/frostgrave/content';
import { pointOf } from '../../../../games/frostgrave/testing/play';
import { table } from '../../../../games/frostgrave/testing/table';
import { forecastOf } from './forecast';
import { planAt, suggestedShape } from './plans';
import { faultOf, soleChoice, toolInHand, toolsOf } from './tools';

function pointAt(play, at, inHand?) {
  const { scene, decision } = play;
  const tools = toolsOf(scene, decision);
  const plan = planAt({ scene, decision, tools, tool: tools.find(({ label }) => label === inHand) }, pointOf(at));
  return { ...plan, ...(plan && forecastOf(scene, plan)) };
}

function click(play, at, inHand?) {
  const { answer, sequel } = pointAt(play, at, inHand);
  play.answer(answer);
  return sequel ? play.answer(sequel) : play;
}

const chancesOf = ({ chances }) => Object.fromEntries(chances.map(({ name, chance }) => [name, chance]));

test('a click goes one move or two, and further off says how far short it is', () => {
  const play = table({ ann: { is: 'thug', at: [10, 20] } }).activate('ann');
  expect(pointAt(play, [10, 15])).toMatchObject({
    answer: 'move@1000,1500',
    notes: expect.arrayContaining(['It takes 5″.']),
  });
  expect(pointAt(play, [10, 9]).fault).toBe('That is 2″ short: ann can move 6″, and then 3″.');
  expect(click(play, [10, 11.5]).at('ann')).toEqual([10, 11.5, 0]);
});

test('a click on a treasure walks there and picks it up, or only walks if that takes both moves', () => {
  const arranged = () =>
    table(
      { ann: { is: 'thug', at: [10, 20] } },
      {
        treasures: [
          [10, 15],
          [18, 20],
        ],
      },
    ).activate('ann');
  expect(click(arranged(), [10, 15]).log).toContain('ann picks up a treasure.');
  const far = click(arranged(), [18, 20]);
  expect(far.at('ann')[0]).toBeCloseTo(17.08);
  expect(far.log).not.toContain('ann picks up a treasure.');
});

test('a click on an enemy charges and fights, with the odds of that fight', () => {
  const play = table({ ann: { is: 'thug', at: [10, 20] }, bob: { is: 'thug', at: [10, 15], side: 'blue' } }).activate(
    'ann',
  );
  expect(chancesOf(pointAt(play, [10, 15]))).toMatchObject({ 'to hit': 0.525, 'to be hit': 0.525 });
  expect(click(play.roll(15, 1), [10, 15]).health('bob')).toBe(3);
});

test('an archer shoots instead, and is told of the cover', () => {
  const figures = { ann: { is: 'archer', at: [10, 20] }, bob: { is: 'thug', at: [10, 15], side: 'blue' } };
  const play = table(figures, { pieces: [{ kind: 'wall', box: [8, 15.6, 4, 0.4], height: 0.6 }] }).activate('ann');
  const plan = pointAt(play, [10, 15]);
  expect(plan.answer).toBe('shoot:bow:bob');
  expect(plan.notes).toContain('bob rolls +4 (+2 Fight, +2 light cover).');
  expect(chancesOf(plan)['to hit']).toBe(153 / 400);
});

test('a gun warns that it may misfire, and a bow does not', () => {
  const warnings = (is) => {
    const figures = { ann: { is, at: [10, 20] }, bob: { is: 'thug', at: [10, 15], side: 'blue' } };
    return pointAt(table(figures).activate('ann'), [10, 15]).warnings;
  };
  expect([warnings('musketeer'), warnings('archer')]).toEqual([['A natural 1 misfires.'], []]);
});

test('a move warns of the enemy who can force combat on it', () => {
  const play = table({ ann: { is: 'thug', at: [10, 20] }, bob: { is: 'thug', at: [11.5, 16], side: 'blue' } }).activate(
    'ann',
  );
  expect(pointAt(play, [10, 16]).warnings).toEqual(['bob may force combat.']);
});

test('only a figure that carries treasure leaves by a click beyond the edge', () => {
  const beyond = (laden) => pointAt(table({ ann: { is: 'thug', at: [10, 34], laden } }).activate('ann'), [10, 36.4]);
  expect(beyond(true).answer).toBe('leave');
  expect(beyond(false).fault).toBe('That is off the table.');
});

test('a spell is one tool for all of its targets, and says why another is none', () => {
  const figures = {
    wiz: { is: 'wizard', at: [10, 20], spells: ['elemental-bolt'] },
    bob: { is: 'thug', at: [10, 10], side: 'blue' },
    cat: { is: 'thug', at: [20, 20], side: 'blue' },
  };
  const play = table(figures, { pieces: [{ kind: 'masonry', box: [15, 17, 1, 6] }] }).activate('wiz');
  expect(chancesOf(pointAt(play, [10, 10], 'Elemental Bolt'))['to cast']).toBe(0.45);
  expect(pointAt(play, [20, 20], 'Elemental Bolt').fault).toBe('wiz cannot see cat.');
});

test('a spell that covers an area names who is in it, and warns of friends', () => {
  const figures = {
    wiz: { is: 'wizard', at: [10, 20], spells: ['grenade', 'mud'] },
    ann: { is: 'thug', at: [11, 12] },
    bob: { is: 'thug', at: [9, 12], side: 'blue' },
    cat: { is: 'thug', at: [7, 12], side: 'blue' },
  };
  const play = table(figures).activate('wiz');
  const mud = pointAt(play, [10.5, 12], 'Mud');
  expect(mud.notes).toContain('Within it: bob, cat.');
  expect(mud.warnings).toEqual(['Your own are within it: ann.']);
  // +3 against +2 wins 210 of 400 pairs of dice, and only a roll of 17 or more gets 10 past Armour 10.
  const { notes, warnings } = pointAt(play, [10, 12], 'Grenade');
  expect(notes.slice(-2)).toEqual(['Once it goes off, it catches 2 figures.', 'bob: 53% to hit, 19% to kill.']);
  expect(warnings).toEqual(['Your own ann: 53% to hit, 19% to kill.']);
});

test.each([
  ['Elemental Ball', { is: 'wizard', spells: ['elemental-ball'] }],
  ['Blunderbuss', { is: 'coachman' }],
])('%s gives the odds against those beside its target', (tool, shooter) => {
  const figures = {
    ann: { ...shooter, at: [10, 20] },
    bob: { is: 'thug', at: [10, 12], side: 'blue' },
    cat: { is: 'thug', at: [11.5, 12], side: 'blue' },
    dan: { is: 'thug', at: [16, 12], side: 'blue' },
  };
  const { notes } = pointAt(table(figures).activate('ann'), [10, 12], tool);
  expect(notes.slice(-2)).toEqual(['It also catches 1 figure.', expect.stringMatching(/^cat: \d+% to hit/)]);
});

test('a rider is warned of stumbling on rough ground, and one on foot is not', () => {
  const warnings = (items, to) => {
    const pieces = [{ kind: 'rubble', box: [5, 17, 10, 1] }];
    return pointAt(table({ ann: { is: 'thug', at: [10, 20], items } }, { pieces }).activate('ann'), to).warnings;
  };
  expect(warnings(['horse'], [10, 16])).toEqual(['Rough ground: 30% that the horse stumbles and throws its rider.']);
  expect(warnings(['horse'], [10, 23])).toEqual([]);
  expect(warnings([], [10, 16])).toEqual([]);
});

test('a click on a target that a spell has several ways with narrows the choice to those', () => {
  const figures = {
    wiz: { is: 'wizard', at: [10, 20], spells: ['enchant-weapon'] },
    ann: { is: 'archer', at: [12, 20] },
  };
  const play = table(figures).activate('wiz');
  const { tool, fault } = pointAt(play, [12, 20], 'Enchant Weapon');
  const { choices } = toolInHand(toolsOf(play.scene, play.decision), tool);
  expect(fault).toBeUndefined();
  expect(choices.length).toBeGreaterThan(1);
  expect(choices.map(({ key }) => key)).toEqual(play.keys.filter((key) => key.startsWith('cast:enchant-weapon:ann')));
});

test('a click on the warband’s own horse walks there and mounts it', () => {
  const figures = { ann: { is: 'thug', at: [10, 20], items: ['horse'] }, bob: { is: 'thug', at: [14, 20] } };
  const play = table(figures).activate('ann').answer('dismount').answer('end').activate('bob');
  const { x, y } = play.scene.figures.find(({ profile }) => profile === 'horse').at;
  expect(click(play, [x / 100, y / 100]).log).toContain('bob mounts.');
});

test('a rider who makes for a treasure is told that he must dismount', () => {
  const play = table({ ann: { is: 'thug', at: [10, 20], items: ['horse'] } }, { treasures: [[10, 16]] });
  expect(pointAt(play.activate('ann'), [10, 16]).warnings).toEqual(['ann must dismount to pick up treasure.']);
});

test('the odds of seizing a ridden horse go by its Will, and not by its rider’s', () => {
  const works = (is) => {
    const wiz = { is: 'wizard', at: [10, 20], spells: ['control-animal'] };
    const play = table({ wiz, bob: { is, at: [10, 15], side: 'blue', items: ['horse'] } }).activate('wiz');
    return chancesOf(pointAt(play, [10, 15], 'Control Animal'))['to beat its Will too'];
  };
  expect(works('thug')).toBeGreaterThan(0);
  expect(works('wizard')).toBe(works('thug'));
});

test('Dispel shows the one thing that it could end before it is cast', () => {
  const wiz = { is: 'wizard', at: [10, 20], spells: ['mud'] };
  const play = table({ wiz, app: { is: 'wizard', at: [14, 20], spells: ['dispel'] } }).activate('wiz');
  click(play.roll(20), [10, 12], 'Mud').answer('end').activate('app');
  const dispel = toolsOf(play.scene, play.decision).find(({ label }) => label === 'Dispel');
  expect(dispel.choices).toHaveLength(1);
  expect(soleChoice(dispel)).toBeUndefined();
});

test('a wall is shown as it would lie, and no click on the table picks its lie unseen', () => {
  const play = table({ wiz: { is: 'wizard', at: [10, 20], spells: ['wall'] } }).activate('wiz');
  click(play.roll(20), [10, 17], 'Wall');
  const { outline } = suggestedShape(play).action;
  expect(pointAt(play, [10, 17]).answer).toBeUndefined();
  expect(play.answer(play.decision.suggested).scene.field.terrain.pieces.at(-1).outline).toEqual(outline);
});

test('every spell and item is a tool that can be used or says why not, and no click with it is refused', () => {
  const spells = Object.keys(content.spells).filter((id) => content.spells[id].casting);
  // Whoever bears a banner cannot cast.
  const items = Object.keys(content.gear).filter(
    (id) => ['potion', 'item', 'arrow'].includes(content.gear[id].kind) && !id.startsWith('banner'),
  );
  const figures = {
    wiz: { is: 'wizard', at: [10, 20], spells, items: ['bow', ...items] },
    ann: { is: 'archer', at: [11, 20], health: 5 },
    bob: { is: 'thug', at: [10, 14], side: 'blue' },
    zed: { is: 'zombie', at: [14, 18], side: null },
  };
  const play = table(figures, {
    treasures: [[7, 18]],
    pieces: [{ kind: 'wall', box: [5, 22, 4, 0.5], height: 2 }],
  }).activate('wiz');
  const tools = toolsOf(play.scene, play.decision);
  const offered = tools.flatMap(({ choices, aimed }) => [...choices, ...(aimed ? [aimed] : [])]).map(({ key }) => key);
  expect(offered.toSorted()).toEqual(play.keys.filter((key) => key !== 'end').toSorted());

  const places = [
    [10, 20],
    [11, 20],
    [10, 14],
    [14, 18],
    [7, 18],
    [9, 17],
    [7, 22.1],
    [30, 5],
  ];
  const answers = tools
    .filter((tool) => !faultOf(tool))
    .flatMap(({ label }) => places.flatMap((at) => pointAt(play, at, label).answer ?? []));
  expect(answers.length).toBeGreaterThan(spells.length);
  expect(answers.filter((answer) => play.refusal(answer))).toEqual([]);
});
