import { parse } from 'yaml';
import { OVERLORD } from '../../../../games/descent2/model/state';
import { type QuestFile, questSchema } from '../../../../games/descent2/quest/schema';
import type { Format } from '../../../editor/format';
import { gridSurface } from '../../../editor/grid/surface';
import { fieldsOf, listOf, textOf, valueAt } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import { BOT } from '../setup/seating';
import { BLANK_SECOND_EDITION } from './blanks';
import { brushesFor } from './brushes';
import { Picture } from './Picture';
import { Sheet } from './Sheet';
import { surveyOf } from './survey';
import { sightFrom, thingAt } from './things';
import { vocabulary } from './vocabulary';

const MOST_ENCOUNTERS = 2;

export const secondEditionFormat: Format = {
  schema: questSchema,
  vocabulary,
  advice: [
    [
      /Mark at least (\d+) spaces with "E", .*/,
      'The heroes need $1 spaces to start on. Use the Heroes start tool, under Places.',
    ],
  ],
  parts({ text, data }) {
    const encounters = listOf(data.encounters);
    const fresh = (): unknown => ({
      ...fieldsOf(valueAt(parse(BLANK_SECOND_EDITION), ['encounters', 0])),
      name: 'The Next Encounter',
    });
    return {
      names: encounters.map((encounter) => textOf(fieldsOf(encounter).name)),
      ...(encounters.length < MOST_ENCOUNTERS
        ? { add: () => withValue(text, ['encounters'], [...encounters, fresh()]) }
        : { remove: (part) => withValue(text, ['encounters', part], undefined) }),
    };
  },
  surface(draft, part) {
    const survey = surveyOf(draft, part);
    return gridSurface(survey.chart, {
      picture: <Picture survey={survey} />,
      brushes: brushesFor(survey),
      paint: (dabs) => survey.chart.paint(dabs),
      thingAt: (spot) => thingAt(survey, spot),
      sight: (from) => sightFrom(survey, from),
    });
  },
  panels(_, part) {
    const path = ['encounters', part];
    return [
      {
        name: 'Story',
        sections: [
          { title: 'The quest', path: [], fields: ['title', 'id', 'act'] },
          { title: 'This encounter', path, fields: ['name', 'setting', 'story', 'goal', 'rules', 'endings'] },
          { title: 'In a campaign', path: [], fields: ['route', 'rewards', 'origin'] },
        ],
      },
      { name: 'Forces', sections: [{ path, fields: ['groups', 'figures', 'tokens'] }] },
      {
        name: 'Rules',
        sections: [{ path, fields: ['rounds', 'timeUp', 'needs', 'objectives', 'triggers', 'unique', 'influence'] }],
      },
    ];
  },
  sheet: (value) => <Sheet quest={value as QuestFile} />,
  game: ({ id, files }) => ({ scenario: id, files, holders: { [OVERLORD]: BOT } }),
};
