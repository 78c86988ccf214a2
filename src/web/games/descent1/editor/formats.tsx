import { levelForm } from '../../../../games/descent1/campaign/levels/read-level';
import { roomLegend } from '../../../../games/descent1/coop/rooms/read-map';
import { schemasFor } from '../../../../games/descent1/coop/rooms/read-room';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { Form } from '../../../../games/descent1/quest/file/read-plan';
import { questForm } from '../../../../games/descent1/quest/file/read-quest';
import type { NewGame } from '../../../../match/protocol';
import type { Draft, Format, Panel, Playable } from '../../../editor/format';
import { Chart } from '../../../editor/grid/chart';
import { gridSurface } from '../../../editor/grid/surface';
import { fieldsOf, textOf } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import { headingOf } from '../../../editor/text/heading';
import { realmContent } from '../campaign/in-use';
import { content } from '../in-use';
import { ADVICE } from './advice';
import { brushesFor } from './brushes';
import { Picture } from './Picture';
import { paint, withChestsListed } from './painting';
import { Sheet } from './Sheet';
import { sightFrom } from './sight';
import { type Dialect, type Survey, surveyOf } from './survey';
import { AREA_FIELDS, thingAt } from './things';
import { vocabularyFor } from './vocabulary';

const SETUP = {
  quest: ['conquest', 'treachery', 'chests', 'reserves', 'rubbleIsWall'],
  room: ['kind', 'monsterCard', 'glyphRoll'],
  level: ['deck', 'number', 'box', 'minions', 'rumor', 'ambush', 'keyless', 'reserves', 'rubbleIsWall'],
};

function panelsOf({ kind }: Dialect, { data }: Draft): Panel[] {
  const areas = Object.entries(fieldsOf(data.areas)).map(([id, area]) => ({
    title: `${id}. ${textOf(fieldsOf(area).name)}`,
    path: ['areas', id],
    fields: AREA_FIELDS,
    removal: `Remove area ${id}`,
  }));
  const note = 'An area’s triggers listen from the moment it is revealed. Add an area with the New area tool.';
  return [
    { name: 'Story', sections: [{ path: [], fields: ['title', 'goal', 'story', 'rules', 'setting', 'id', 'origin'] }] },
    kind === 'room'
      ? {
          name: 'Triggers',
          sections: [
            {
              path: [],
              fields: ['triggers'],
              note: 'A trigger waits for something to happen in the room, and then has its effects.',
            },
          ],
        }
      : { name: 'Areas', sections: [{ path: ['areas'], fields: [], note }, ...areas] },
    { name: 'Setup', sections: [{ path: [], fields: SETUP[kind] }] },
  ];
}

function surveyFor(dialect: Dialect, draft: Draft): Survey {
  const standard = dialect.standard(draft.data) as Chart['notation']['standard'];
  return surveyOf(dialect, new Chart(draft, { path: [], standard, special: dialect.kind === 'room' ? '@EX' : '@' }));
}

function formatFor(dialect: Dialect, game: Format['game']): Format {
  return {
    schema: dialect.schema,
    vocabulary: vocabularyFor(dialect),
    advice: ADVICE,
    surface(draft) {
      const survey = surveyFor(dialect, draft);
      return gridSurface(survey.chart, {
        picture: <Picture survey={survey} />,
        brushes: brushesFor(survey),
        paint: (dabs) => paint(survey, dabs),
        thingAt: (spot) => thingAt(survey, spot),
        sight: (from) => sightFrom(survey, from),
        settle: (outcome) => withChestsListed(survey, outcome),
      });
    },
    panels: (draft) => panelsOf(dialect, draft),
    sheet: (value) => <Sheet survey={surveyFor(dialect, { text: '', shift: { x: 0, y: 0 }, data: fieldsOf(value) })} />,
    game,
  };
}

const laidOut = (form: Form<unknown>): Omit<Dialect, 'kind' | 'content'> => ({
  schema: form.schema,
  legend: form.pieces.legend,
  trigger: form.pieces.trigger,
  standard: (data) => form.standard(data),
});

const holders = { [OVERLORD]: 'standard' };

/** A dungeon card might never be drawn, so for a trial every card of the deck is a copy of it. */
function roomGame({ id, files }: Playable, { text, data }: Draft): NewGame {
  const isCard = (file: string): boolean => data.kind === 'dungeon-card' && headingOf(file, 'kind') === 'dungeon-card';
  const copies = Object.entries(files).map(
    ([name, file]) => [name, isCard(file) ? withValue(text, ['id'], name) : file] as const,
  );
  return { scenario: id, files: Object.fromEntries(copies) };
}

function levelGame({ id, files }: Playable, { text }: Draft): NewGame {
  return {
    scenario: id,
    files,
    holders,
    config: { fight: Object.keys(files).find((name) => files[name] === text) ?? '' },
  };
}

// Each is made when it is opened, so that it lists the cards of the packs in use.
export const questFormat = (): Format =>
  formatFor({ kind: 'quest', content, ...laidOut(questForm(content)) }, ({ id, files }) => ({
    scenario: id,
    files,
    holders,
  }));

export const levelFormat = (): Format =>
  formatFor({ kind: 'level', content: realmContent, ...laidOut(levelForm(realmContent)) }, levelGame);

export function roomFormat(): Format {
  const { room, ...roomPieces } = schemasFor(content);
  return formatFor(
    { kind: 'room', content, schema: room, ...roomPieces, standard: () => roomLegend(content) },
    roomGame,
  );
}
