import { campaignOf, isCampaign } from '../../../../games/descent1/campaign/table';
import { GRADES } from '../../../../games/descent1/model/keywords';
import type { Figure, Table } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { capitalised } from '../../../../kernel/words';
import type { Emblem } from './emblems';

/** Something true of a figure that no token or card of its own says. */
export interface FigureState extends Emblem {
  name: string;
  text: string;
  count?: number;
}

const GRADE_HUES = [20, 220, 46, 185];

export const isOutdoors = (table: Table): boolean =>
  isCampaign(table) && campaignOf(table).fight !== null && campaignOf(table).delve === null;

export function statesOf(scene: Scene, figure: Figure): FigureState[] {
  const states: FigureState[] = [];
  const grade =
    figure.kind === 'monster' && scene.content.monsters[figure.card]?.category !== 'unique' ? figure.grade : undefined;
  if (grade !== undefined)
    states.push({
      icon: 'upgrade',
      count: grade + 1,
      hue: GRADE_HUES[grade] ?? 0,
      name: capitalised(GRADES[grade] ?? ''),
      text: `Its grade: ${grade + 1} of ${GRADES.length}.`,
    });
  if (figure.kind === 'monster' && isOutdoors(scene.state) && scene.rank(figure, 'aloft') > 0)
    states.push({
      icon: 'feathered-wing',
      hue: 200,
      name: 'Soaring',
      text: `Melee cannot reach it, and other attacks need ${scene.rank(figure, 'aloft')} more range.`,
    });
  if (isCampaign(scene.state) && campaignOf(scene.state).enslaved.includes(figure.id))
    states.push({
      icon: 'manacles',
      hue: 272,
      name: 'Enslaved',
      text: 'A power die is rolled as each turn starts. On a surge the overlord plays that turn.',
    });
  return states;
}
