import { maxBy } from '../../../../kernel/lists';
import type { Member, Warband } from '../../model/warband';
import { type Cards, LEVEL_COST, withRole, wizardOf } from '../band';
import type { Camp } from '../camp';
import { levelsSpent } from '../faults';
import { statsIn } from '../profile';
import { STARTING_SPELLS, startingSpellFaults } from '../schools';
import type { Account } from './account';
import { stowAway } from './belongings';
import { isBlind } from './survival';

/** An apprentice who takes over is this many levels behind, and cannot take over from a wizard of no more. */
const LEVELS_BEHIND = 10;

/** Takes back one level: from the most improved stat or spell or, last of all, a spell that was learned. */
function unlearn(cards: Cards, band: Warband): void {
  const { gains } = wizardOf(band);
  const stat = maxBy(statsIn(gains), (name) => gains[name] ?? 0);
  const [spell = '', lowered = 0] = maxBy(Object.entries(band.spells), ([, amount]) => amount) ?? [];
  if (stat && (gains[stat] ?? 0) > lowered) gains[stat] = (gains[stat] ?? 0) - 1;
  else if (lowered > 0) band.spells[spell] = lowered - 1;
  else {
    const known = Object.keys(band.spells);
    const without = (id: string): string[] => known.filter((other) => other !== id);
    const extra = known.findLast((id) => startingSpellFaults(cards, band.school, without(id), false).length === 0);
    band.spells = Object.fromEntries((extra ? without(extra) : known.slice(0, STARTING_SPELLS)).map((id) => [id, 0]));
  }
}

function succeed({ cards, band }: Camp, wizard: Member, heir: Member): void {
  Object.assign(heir, { role: 'wizard', profile: 'wizard', gains: wizard.gains });
  band.members = band.members.filter((member) => member !== wizard);
  band.experience -= LEVELS_BEHIND * LEVEL_COST;
  band.level = Math.max(0, band.level - LEVELS_BEHIND);
  while (levelsSpent(band) > band.level) unlearn(cards, band);
}

/** Strikes the dead and the blind off the roster. Without its wizard, a warband ends or passes to the apprentice. */
export function bury(camp: Camp, { dead }: Account): void {
  const { cards, band } = camp;
  const wizard = wizardOf(band);
  const gone = band.members.filter((member) => dead.includes(member.id) || isBlind(member));
  for (const member of gone) {
    if (isBlind(member)) camp.tell({ text: `${member.name}, now blind, leaves the warband.`, tone: 'bad' });
    for (const item of member.items.splice(0)) stowAway(cards, band, item);
  }
  // The wizard of a warband that has ended stays on its roster.
  band.members = band.members.filter(
    (member) => member === wizard || !gone.some(({ id }) => id === member.id || id === member.master),
  );
  if (!gone.includes(wizard)) return;
  const heir = withRole(band, 'apprentice');
  if (heir && Math.floor(band.experience / LEVEL_COST) > LEVELS_BEHIND) {
    succeed(camp, wizard, heir);
    camp.tell({ text: `${heir.name} takes over from ${wizard.name}, ${LEVELS_BEHIND} levels behind.` });
    return;
  }
  band.lost = true;
  wizard.effects = [];
  delete band.captured;
  camp.tell({ text: `The loss of ${wizard.name} is the end of ${band.name}.`, tone: 'bad' });
}
