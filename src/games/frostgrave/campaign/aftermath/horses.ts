import type { Flow } from '../../../../kernel/flow';
import type { Gear } from '../../model/state';
import type { Member } from '../../model/warband';
import { rowFor } from '../../rules/dice';
import type { Camp } from '../camp';
import { SOLDIER_SURVIVAL } from '../tables';
import { everyFigure, type Returned } from './account';
import { itemOf, stowAway } from './belongings';

/** The warband whose member was in the saddle at the end, if that is not the owner's. */
function rustlerOf(holder: Returned, horse: Gear): string | undefined {
  const isRidden = holder.profile !== 'horse' && holder.fate !== 'fell';
  const owner = horse.owner ?? holder.band;
  return isRidden && holder.band !== null && holder.band !== owner ? holder.band : undefined;
}

function* bringHome(camp: Camp, holder: Returned, gear: Gear, rider?: Member): Flow {
  const horse = { ...itemOf(gear), blooded: true };
  if (holder.profile === 'horse' && holder.fate === 'fell') {
    const roll = yield* camp.roll('Survival: the horse');
    const { fate } = rowFor(SOLDIER_SURVIVAL, roll);
    const news =
      fate === 'dead'
        ? 'is dead'
        : fate === 'wounded'
          ? 'is lame, and will miss the next game'
          : 'makes a full recovery';
    camp.tell({ text: `The horse ${news}.`, roll, tone: fate === 'recovered' ? 'good' : 'bad' });
    if (fate === 'wounded') camp.band.vault.push({ ...horse, lame: true });
    if (fate !== 'recovered') return;
  }
  stowAway(camp.cards, camp.band, horse, rider);
}

/** Settles the warband's own horse, which goes back to `rider` if it can, and any that the warband rode off on. */
export function* bringHorsesHome(camp: Camp, rider?: Member): Flow {
  const { battle, band, seat } = camp;
  for (const holder of everyFigure(battle))
    for (const horse of holder.gear.filter(({ id }) => id === 'horse')) {
      const rustler = rustlerOf(holder, horse);
      const isLoyal = horse.upgrades?.includes('loyal');
      if (rustler === seat && !isLoyal) {
        band.captured ??= { ...itemOf(horse), blooded: true };
        camp.tell({ text: `${holder.name} comes home on a captured horse. It can be kept in a Stable.`, tone: 'good' });
      }
      if ((horse.owner ?? holder.band) !== seat) continue;
      if (rustler)
        camp.tell(
          isLoyal
            ? { text: 'The stolen horse finds its way home.', tone: 'good' }
            : { text: 'The horse has been stolen.', tone: 'bad' },
        );
      if (!rustler || isLoyal) yield* bringHome(camp, holder, horse, rider);
    }
}
