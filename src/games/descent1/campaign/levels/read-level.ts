import { z } from 'zod';
import { UNREACHABLE } from '../../../../grid/grid';
import { memoized } from '../../../../kernel/memo';
import type { Fault } from '../../../../script/fault';
import { fields, prose, whole } from '../../../../script/fields';
import type { Content } from '../../model/cards';
import { type Complain, cellOf, type Plan } from '../../quest/file/plan';
import { START } from '../../quest/file/quest';
import { reachOf } from '../../quest/file/reach';
import { type Form, piecesFor, planLegend, readPlan } from '../../quest/file/read-plan';
import { checkReach, checkSummons } from '../../quest/file/winnable';
import type { Drawing } from '../../script/drawing';
import { COOP_VERBS, everyEffect, LEVEL_VERBS } from '../../script/effect';
import type { LegendEntry } from '../../script/legend';
import { effectsSchema, flag, goalLine, HEADING } from '../../script/schema';
import { BOXES, DUNGEON_MARKS, LEVEL_DECKS, type Level, type LevelDeck, type LevelFile, OUTDOOR_MARKS } from './level';

const PARTY = 4;

/** The fewest spaces that must bear each mark. */
const NEEDED: Record<LevelDeck, Record<string, number>> = {
  dungeon: { portal: 1 },
  rumor: { portal: 1 },
  legendary: { portal: 1 },
  lair: { avatar: 6 },
  outdoors: { bedroll: PARTY - 1, 'dead-end': PARTY, exit: 2 },
};

const legendOf = (marks: Readonly<Record<string, string>>): Record<string, LegendEntry> =>
  Object.fromEntries(Object.entries(marks).map(([letter, mark]) => [letter, { mark }]));

type Parts = Pick<LevelFile, 'deck' | 'keyless' | 'minions' | 'rumor' | 'reserves'>;

function checkLevel(content: Content, file: Parts, drawing: Drawing, plan: Plan, complain: Complain): void {
  const { spots, meanings, monsters } = drawing;
  const { deck } = file;
  const start = spots.find(({ letter }) => letter === START);
  const isLed = [...monsters.map(({ entry }) => entry), ...(file.reserves ?? [])].some(({ leader }) => leader);
  const needsLeader = deck !== 'outdoors' && deck !== 'lair';
  checkSummons(content, file, plan, complain);
  if (needsLeader && !isLed) complain(['map'], 'A level needs a leader. Give a monster "leader: true".');
  if (deck === 'dungeon' && !file.minions?.A) complain(['minions'], 'A level needs minions. List a group "A".');
  if ((deck === 'rumor') !== (file.rumor !== undefined))
    complain(['deck'], 'A level of the "rumor" deck has a "rumor", and no other does. Change one of the two.');
  const pays = plan.areas.some(({ triggers = [] }) =>
    triggers.some((trigger) => [...everyEffect(trigger.do)].some(([{ reward }]) => reward)),
  );
  if (pays !== (file.rumor?.byTrigger === true))
    complain(
      [file.rumor ? 'rumor' : 'areas'],
      'A rumor with "byTrigger" needs a trigger with "reward", and no other level has one. Change one of the two.',
    );
  if (!start) return;
  const reach = reachOf(content, plan, cellOf(start), { heroes: PARTY, leadersHold: file.keyless ? undefined : 'red' });
  checkReach(drawing, plan, reach, complain);
  for (const [mark, count] of Object.entries(NEEDED[deck])) {
    const drawn = spots.filter(({ letter }) => meanings[letter]?.mark === mark);
    const [letter = ''] =
      Object.entries({ ...DUNGEON_MARKS, ...OUTDOOR_MARKS }).find(([, each]) => each === mark) ?? [];
    if (drawn.length < count) complain(['map'], `It needs ${count} or more "${letter}" (${mark}). Draw them.`);
    for (const spot of drawn)
      if (reach.steps(cellOf(spot)) === UNREACHABLE)
        complain(spot, `Nobody can walk to this ${mark}. Clear a way to it.`);
  }
}

export const levelForm = memoized((content: Content): Form<LevelFile> => {
  const without = [...COOP_VERBS, 'win'] as const;
  const pieces = piecesFor(content, without, LEVEL_VERBS);
  const effects = effectsSchema(content, without, LEVEL_VERBS);
  const kinds = Object.values(content.monsters).flatMap(({ id, figures }) =>
    figures[0] > 0 ? [id, `master-${id}`] : [],
  );
  const group = fields(Object.fromEntries(kinds.map((kind) => [kind, whole(1, 12).optional()]))).optional();
  const schema = fields({
    ...HEADING,
    kind: z.literal('level'),
    deck: z.enum(LEVEL_DECKS),
    number: whole(1, 999).optional(),
    box: z.enum(BOXES).optional(),
    goal: goalLine.optional(),
    keyless: flag,
    minions: fields({ A: group, B: group, C: group, D: group }).optional(),
    rumor: fields({
      heard: prose,
      distance: whole(0, 4),
      first: effects.optional(),
      reward: effects,
      byTrigger: flag,
    }).optional(),
    ambush: z.array(z.enum(['blank', 'surge', 'enhancement'])).optional(),
    ...pieces.layout,
  });
  const deciding = z.object(
    schema.pick({ deck: true, keyless: true, minions: true, rumor: true, legend: true, reserves: true, areas: true })
      .shape,
  );
  const indoors = {
    ...planLegend(content),
    ...legendOf(DUNGEON_MARKS),
    C: { chest: 'copper' },
    K: { door: 'red', mark: DUNGEON_MARKS[','] },
  } as const;
  const outdoors = { ...planLegend(content), ...legendOf(OUTDOOR_MARKS) };
  return {
    pieces,
    schema,
    labelsOptional: true,
    tags: ({ deck }) => (deck === 'lair' ? ['avatar'] : []),
    standard: ({ deck }) => (deck === 'outdoors' ? outdoors : indoors),
    check(loose, drawing, plan, complain) {
      const parts = deciding.safeParse(loose).data;
      if (parts) checkLevel(content, parts, drawing, plan, complain);
    },
  };
});

export function readLevel(content: Content, text: string): { level?: Level; faults: Fault[] } {
  const { read, faults } = readPlan(content, text, levelForm(content));
  return read ? { level: read, faults } : { faults };
}
