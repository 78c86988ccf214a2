import { sumBy } from '../../../../kernel/lists';
import { plural } from '../../../../kernel/words';
import type { Member } from '../../model/warband';
import { levelsToSpend, withRole, wizardOf } from '../band';
import type { Camp } from '../camp';
import { figureOf, isCrypt, type Returned } from './account';

type Earnings = Readonly<Record<string, number>>;

function earn(camp: Camp, name: string, earner: Pick<Member, 'experience' | 'level'>, earnings: Earnings): void {
  const terms = Object.entries(earnings).filter(([, points]) => points > 0);
  const gained = sumBy(terms, ([, points]) => points);
  earner.experience = (earner.experience ?? 0) + gained;
  const levels = levelsToSpend(earner);
  camp.tell({
    text: `${name} gains ${gained === 0 ? 'no' : gained} experience${levels > 0 ? `, and has ${plural(levels, 'level')} to spend` : ''}.`,
    ...(gained > 0 && { detail: terms.map(([why, points]) => `${why}: ${points}`).join(' + '), tone: 'good' }),
  });
}

function captainsEarnings({ fate, kills }: Returned): Earnings {
  const casters = kills.filter((role) => role === 'wizard' || role === 'apprentice').length;
  return {
    Playing: 10,
    'Still standing': fate === 'fell' ? 0 : 10,
    'Soldiers and creatures': 10 * (kills.length - casters),
    Spellcasters: 20 * casters,
  };
}

export function gainExperience(camp: Camp): undefined {
  const { battle, band, seat } = camp;
  const { experience } = battle.tallyOf(seat);
  const captain = withRole(band, 'captain');
  const figure = captain && figureOf(battle, seat, captain);
  if (!isCrypt(battle))
    earn(camp, wizardOf(band).name, band, { ...experience, Laboratory: band.base === 'laboratory' ? 20 : 0 });
  if (figure) earn(camp, captain.name, captain, isCrypt(battle) ? experience : captainsEarnings(figure));
}
