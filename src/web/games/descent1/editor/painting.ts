import { TIERS } from '../../../../games/descent1/model/keywords';
import { clustersOf } from '../../../../grid/notation';
import { minBy, repeat } from '../../../../kernel/lists';
import { distanceBetween, type Point } from '../../../board/geometry';
import { draftOf } from '../../../editor/draft/read';
import type { Outcome } from '../../../editor/format';
import { Chart, FLOOR, type Ink } from '../../../editor/grid/chart';
import { isSame } from '../../../editor/grid/spaces';
import { areEqual, type Fields, listOf, valueAt, without } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import type { Survey } from './survey';
import { OCCUPANT } from './things';

export type Dab = readonly [Point, Ink];

const PLAIN_CHEST = { conquest: 1, treasure: 1 };

/** A quest lists what each of its chests holds, so a new chest gets a line. */
export function withChestsListed({ dialect, chart }: Survey, outcome: Outcome): Outcome {
  const draft = dialect.kind === 'quest' ? draftOf(outcome) : undefined;
  if (!draft) return outcome;
  const after = new Chart(draft, chart.notation);
  const count = (map: Chart, tier: string): number =>
    map.spots.filter((spot) => map.meaningAt(spot).chest === tier).length;
  const text = TIERS.reduce((now, tier) => {
    const listed = listOf(valueAt(draft.data, ['chests', tier]));
    const lacking = count(after, tier) > count(chart, tier) ? count(after, tier) - listed.length : 0;
    return lacking > 0 ? withValue(now, ['chests', tier], [...listed, ...repeat(PLAIN_CHEST, lacking)]) : now;
  }, outcome.text);
  return { ...outcome, text };
}

/** Paints, and leaves nothing half there: a base or door that is cut goes whole, and an area's label steps aside. */
export function paint(survey: Survey, dabs: readonly Dab[], avoid?: readonly string[]): Outcome {
  const { chart, drawing } = survey;
  const inks = new Map(dabs.map(([{ x, y }, ink]) => [`${x} ${y}`, ink]));
  const inkAt = ({ x, y }: Point): Ink | undefined => inks.get(`${x} ${y}`);
  const isRedrawn = (space: Point): boolean => {
    const ink = inkAt(space);
    return ink !== undefined && ink !== chart.letterAt(space) && !areEqual(ink, chart.meaningAt(space));
  };
  const doors = Object.entries(drawing.meanings).flatMap(([letter, { door, boulder }]) =>
    (door && door !== 'none') || boulder ? clustersOf(chart.drawnWith(letter)) : [],
  );
  const remains = [...drawing.monsters.map(({ base }) => base), ...doors]
    .filter((spaces) => spaces.some(isRedrawn))
    .flat()
    .filter((space) => inkAt(space) === undefined)
    .map((space): Dab => [space, without(chart.meaningAt(space), [...OCCUPANT, 'door', 'key', 'boulder'])]);

  const labels: Dab[] = [];
  for (const spot of drawing.spots) {
    const { area } = drawing.meanings[spot.letter] ?? {};
    const ink = inkAt(spot);
    const isRelabelled = typeof ink === 'object' && 'area' in ink;
    if (
      area === undefined ||
      !isRedrawn(spot) ||
      isRelabelled ||
      dabs.some(([, each]) => each === spot.letter || valueAt(each, ['area']) === area)
    )
      continue;
    const free = drawing.spots.filter(
      (other) =>
        other.letter === FLOOR &&
        inkAt(other) === undefined &&
        survey.areaAt(other) === area &&
        !labels.some(([taken]) => isSame(taken, other)),
    );
    const nearest = minBy(free, (other) => distanceBetween(other, spot));
    if (nearest) labels.push([nearest, { area }]);
  }
  return withChestsListed(survey, chart.paint([...dabs, ...remains, ...labels], avoid));
}

/** What stays of a space's meaning when something is laid on it in the place of these fields. */
export function beneath({ chart }: Survey, space: Point, replaced: readonly string[]): Fields {
  return chart.notation.special.includes(chart.letterAt(space))
    ? {}
    : without(chart.meaningAt(space), [...replaced, 'area']);
}
