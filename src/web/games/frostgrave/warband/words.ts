import { levelsToSpend, profileCard, withRole } from '../../../../games/frostgrave/campaign/band';
import { standardGear } from '../../../../games/frostgrave/campaign/carrying';
import { itemName } from '../../../../games/frostgrave/campaign/items';
import { schoolName } from '../../../../games/frostgrave/campaign/schools';
import type { Member, Warband } from '../../../../games/frostgrave/model/warband';
import { plural } from '../../../../kernel/words';
import { content } from '../in-use';
import { counted, effectName } from '../text/cards';

export function rankOf(band: Warband, { role, profile, level = 0 }: Member): string {
  if (role === 'wizard') return `${schoolName(band.school)}, level ${band.level}`;
  return role === 'captain' ? `Captain, level ${level}` : profileCard(content, profile).name;
}

export const kitOf = (member: Member): string[] => [
  ...standardGear(content, member).map(({ name }) => name),
  ...member.items.map((item) => itemName(content, item)),
];

export const effectsOf = ({ effects }: Member): string[] => counted(effects.map(effectName));

export const summaryOf = ({ school, level, games, gold }: Warband): string =>
  `${schoolName(school)}, level ${level} · ${games === 0 ? 'new' : plural(games, 'game')} · ${gold}gc`;

/** The wizard's and the captain's. */
export function unspentLevels(band: Warband): number {
  const captain = withRole(band, 'captain');
  return band.lost ? 0 : levelsToSpend(band) + (captain ? levelsToSpend(captain) : 0);
}
