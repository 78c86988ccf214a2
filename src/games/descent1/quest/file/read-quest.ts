import { z } from 'zod';
import { memoized } from '../../../../kernel/memo';
import type { Fault } from '../../../../script/fault';
import { fields, whole } from '../../../../script/fields';
import type { Content } from '../../model/cards';
import { COOP_VERBS } from '../../script/effect';
import { goalLine, HEADING } from '../../script/schema';
import type { Quest, QuestFile } from './quest';
import { type Form, piecesFor, planLegend, readPlan } from './read-plan';
import { checkWinnable } from './winnable';

export const questForm = memoized((content: Content): Form<QuestFile> => {
  const pieces = piecesFor(content, COOP_VERBS);
  const few = whole(0, 20).optional();
  const chests = z
    .array(
      fields({
        curses: few,
        conquest: few,
        coins: whole(0, 5000).optional(),
        treasure: whole(0, 5).optional(),
        feats: whole(0, 5).optional(),
      }),
    )
    .max(12)
    .optional();
  const schema = fields({
    ...HEADING,
    kind: z.literal('quest'),
    goal: goalLine,
    conquest: whole(1, 50),
    treachery: fields({ event: few, trap: few, monster: few }).optional(),
    chests: fields({ copper: chests, silver: chests, gold: chests }).optional(),
    ...pieces.layout,
  });
  const deciding = z.object(schema.pick({ chests: true, legend: true, reserves: true, areas: true }).shape);
  return {
    pieces,
    schema,
    standard: () => planLegend(content),
    check(loose, drawing, plan, complain) {
      // A part that could not be read may be the very key or trigger that seems to be missing.
      const parts = deciding.safeParse(loose).data;
      if (parts) checkWinnable(content, parts, drawing, plan, complain);
    },
  };
});

export function readQuest(content: Content, text: string): { quest?: Quest; faults: Fault[] } {
  const { read, faults } = readPlan(content, text, questForm(content));
  return read ? { quest: read, faults } : { faults };
}
