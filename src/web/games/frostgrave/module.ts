import type { GameModule } from '../../shell/game-module';
import { px } from './board/scale';
import { guide } from './guides';
import { loadPacks } from './in-use';
import { diceLooks } from './play/DiceTray';
import { Table } from './play/Table';
import { BandPicker, PICKER_SETTINGS } from './warband/setup/BandPicker';
import { BOT } from './warband/setup/seats';

const reference: GameModule['reference'] = async () => (await import('./text/reference')).referenceEntries();

/** The crypt's dead are a side, but have no seat. */
const seating: GameModule['seating'] = ({ sides }, side) =>
  Object.fromEntries(sides.filter((seat) => seat !== side && seat !== 'dungeon').map((seat) => [seat, BOT]));

export const frostgrave: GameModule = {
  Table,
  dice: diceLooks,
  loadPacks,
  openHanded: true,
  pointScale: px(1),
  PartyPicker: BandPicker,
  partySettings: PICKER_SETTINGS,
  seating,
  guide,
  reference,
};
