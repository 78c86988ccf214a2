import './cards/cards.css';
import { glossary } from '../../../games/descent1/text/glossary';
import type { GameModule } from '../../shell/game-module';
import { Table } from './play/Table';
import { PARTY_SETTINGS, PartyPicker } from './setup/PartyPicker';

export const descent1: GameModule = { Table, PartyPicker, partySettings: PARTY_SETTINGS, reference: glossary };
