import './cards/cards.css';
import type { GameModule } from '../../shell/game-module';
import { diceLooks } from './cards/Dice';
import { guide } from './guides';
import { loadPacks } from './in-use';
import { Table } from './play/Table';
import { referenceEntries } from './reference';
import { PartyPicker } from './setup/PartyPicker';
import { HERO_SEATS, seating } from './setup/seating';

export const descent2: GameModule = {
  Table,
  dice: diceLooks,
  loadPacks,
  PartyPicker,
  partySettings: ['heroes', ...HERO_SEATS],
  seating,
  guide,
  reference: () => Promise.resolve(referenceEntries()),
};
