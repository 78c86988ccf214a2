import type { Advice } from '../../../editor/format';

export const ADVICE: Advice = [
  [/Draw an area's digit on its floor\./, 'Click it with the New area tool.'],
  [
    /Draw its digit there, or remove it\./,
    'Place it with its tool under Doors and areas, or remove it in the Areas tab.',
  ],
  [/Give a trigger a "win"\./, 'In the Areas tab, add a trigger with the effect “The heroes win”.'],
  [
    /Give a monster "leader: true", or a trigger a "win"\./,
    'Tick a monster’s Leader box, or add a trigger with the effect “The heroes win”.',
  ],
  [/Give a monster "leader: true"\./, 'Place a monster, and tick its Leader box in the Selected tab.'],
  [/Draw "@" for it\./, 'Place it with the Start tool, under Things.'],
  [/Draw "EE" on its edge\./, 'Click the outer edge with the Way in tool.'],
  [/Draw "XX" on its edge\./, 'Click the outer edge with the Way on tool.'],
  [/Remove the "[EX]"\./, 'Take that doorway off with the Clear tool.'],
  [
    /A doorway is two "[EX]" side by side along the outer edge of the map\..*/,
    'A doorway must be on the outer edge of the map. Drag it there with the Select tool.',
  ],
  [/"." \(([\w-]+)\)\. Draw them\./, 'spaces of $1. Its tool is under Marks.'],
  [/List a group "A"\./, 'Add a group A in the Setup tab.'],
  [/under "chests"\. List another,/, 'in the Setup tab. Add another there,'],
];
