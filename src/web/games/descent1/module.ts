import './cards/cards.css';
import type { GameModule } from '../../shell/game-module';
import { diceLooks } from './dice/Die';
import { guide } from './guides';
import { loadPacks, packsInUse } from './in-use';
import { Table } from './play/Table';
import { PARTY_SETTINGS, PartyPicker } from './setup/PartyPicker';
import { seating } from './setup/seating';

/** It reads the scenario files, so it is fetched only when it is opened. */
const reference: GameModule['reference'] = async () =>
  (await import('../../../games/descent1/text/glossary')).glossary(packsInUse);

export const descent1: GameModule = {
  Table,
  dice: diceLooks,
  loadPacks,
  PartyPicker,
  partySettings: PARTY_SETTINGS,
  seating,
  guide,
  reference,
};
