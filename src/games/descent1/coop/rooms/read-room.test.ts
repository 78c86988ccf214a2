import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { content } from '../../content';
import { doorstep, openDoor, roomFile } from '../../testing/quest';
import { builtInFiles, contentFor } from '../files';
import { roomsOfKind } from '../library';
import { descentQuest, withUserRoom } from '../scenario';
import { readRoom } from './read-room';

const faultsIn = (text) =>
  readRoom(content, text).faults.map(({ line, column, message }) => `${line}:${column} ${message}`);
const room = (map, rest, kind) => roomFile('mine', map, rest, kind);
const PLAIN = 'XX\n..\nEE';

describe('the built-in files', () => {
  it('are all listed, under their own ids', () => {
    const onDisk = readdirSync('content/descent-quest', { recursive: true }).flatMap(
      (path) => /([\w-]+)\.yaml$/.exec(path)?.[1] ?? [],
    );
    expect(Object.keys(builtInFiles).sort()).toEqual(onDisk.sort());
    expect(Object.keys(contentFor().library.rooms).sort()).toEqual(onDisk.sort());
  });

  it('fill the decks', () => {
    const { library } = contentFor();
    const sizes = [
      roomsOfKind(library, 'dungeon-card'),
      ...[library.spawns, library.events, library.doors].map(Object.keys),
    ].map((deck) => deck.length);
    [24, 24, 36, 14].forEach((least, deck) => expect(sizes[deck]).toBeGreaterThanOrEqual(least));
  });
});

describe('a faulty file', () => {
  it('gets all its faults at once, each with its line, column, cause and fix', () => {
    const rest = [
      'legend:',
      '  K: { monster: ogr }',
      '  k: { monster: ogre }',
      'setting: cavern',
      'trigers: []',
      'triggers:',
      '  - when: hero-enters',
      '    at: alter',
      '    do: [{ threat: 2 }]',
    ];
    expect(faultsIn(room('XX.\nK?k\nEE.', rest.join('\n')))).toEqual([
      '8:4 "?" means nothing here. Add it to the legend, or draw "." for floor.',
      '8:5 The base of "k" (Ogre) is 2x2. Draw "k" on each of its spaces.',
      '11:17 "monster" cannot be "ogr". Did you mean "ogre"?',
      '13:10 "setting" cannot be "cavern". Did you mean "cave"?',
      '14:1 There is no field "trigers" here. Did you mean "triggers"?',
      '17:9 There is no mark "alter". Use one of: start.',
    ]);
  });

  it.each([
    ['', 'Write the fields of a scenario'],
    ['- a list', 'Write the fields of a scenario'],
    ['a: 1\na: 2', '2:1 Map keys must be unique. Remove or rename'],
    ['a:\n\tb: 1', '2:1 Tabs are not allowed as indentation. Indent with spaces.'],
    [`${room(PLAIN)}\n---\n${room(PLAIN)}`, 'A file holds one scenario'],
    [room(PLAIN).replace('title: mine\n', ''), '"title" is missing'],
    [room(PLAIN).replace('format: 1', 'format: 2'), '"format" cannot be "2"'],
    [room('XX\n..'), 'exactly one way in'],
    [room('X..\n...\nEE.'), 'A doorway is two "X"'],
    [room('XX\n~~\nEE'), 'Nobody can walk to this part'],
    [room('XX\nRR\nEE'), 'Nobody can walk to this part'],
    [room('XX\n>.\nEE'), '">" needs exactly two ends'],
    [room(`${'.'.repeat(40)}\nEE`), 'from 1 to 30 spaces'],
    [room('..\nEE', 'goal: Win.', 'objective'), 'Nothing wins this objective'],
    [room('XX\nk.\nEE', 'legend: { k: { master: true } }'), '"master" describes a monster'],
    [room(PLAIN, 'triggers: [{ when: revealed, do: [{ threat: 1, calm: 1 }] }]'), 'exactly one verb'],
    [room(PLAIN, 'triggers: [{ when: revealed, every: 2, do: [] }]'), '"every" does nothing for "revealed"'],
    [
      room(PLAIN, 'triggers: [{ when: round-start, after: frist, do: [] }, { id: first, when: revealed, do: [] }]'),
      'Did you mean "first"?',
    ],
    [room(PLAIN, 'triggers: [{ when: revealed, do: [{ threat: lots }] }]'), '"threat" must be a number'],
    [room(PLAIN, 'triggers: &a [{ when: revealed, do: &b [{ roll: { blank: *b } }] }]'), 'nested too deeply'],
  ])('names the cause (%#)', (text, fault) => {
    expect(faultsIn(text).join('\n')).toContain(fault);
  });

  it('never throws, whatever is cut out of a good one or put into it', () => {
    const mangled = fc
      .tuple(
        fc.constantFrom(...Object.values(builtInFiles)),
        fc.nat(1500),
        fc.nat(40),
        fc.constantFrom('', ':', '\n', '- ', '{', '__proto__', '*a', '9'),
      )
      .map(
        ([text, at, length, filler]) =>
          text.slice(0, at % text.length) + filler + text.slice((at % text.length) + length),
      );
    fc.assert(
      fc.property(mangled, (text) => {
        const { room: read, faults } = readRoom(content, text);
        expect(faults.length > 0).toBe(read === undefined);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe("a user's file", () => {
  const text = builtInFiles['lair-of-horgrim'];

  it('reads the same with a byte-order mark and Windows line endings', () => {
    expect(readRoom(content, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(readRoom(content, text));
  });

  it('takes the place of the built-in objectives', () => {
    const { files } = withUserRoom(text.replace('id: lair-of-horgrim', 'id: my-lair'));
    const { choices } = descentQuest(files).settings.find(({ key }) => key === 'objective');
    expect(choices.map(({ value }) => value)).toEqual(['random', 'my-lair']);
  });

  it('is stopped by name when its triggers set each other off for ever', () => {
    const teleport = '[{ teleport: { who: hero, to: spot } }]';
    const rest = `legend: { p: { mark: spot } }\ntriggers: [{ when: revealed, do: ${teleport} }, { id: loop, when: hero-enters, do: ${teleport} }]`;
    expect(() => openDoor(doorstep({ room: 'mine', files: { mine: room('XX\np.\nEE', rest) } }))).toThrow(
      'Trigger loop of mine keeps setting itself off',
    );
  });
});
