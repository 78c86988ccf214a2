import { contentWith } from './cards';
import type { Content } from './model/cards';
import { optionLaws, questLaw } from './coop/laws';
import { powers } from './coop/powers';

/** All that a scene of Descent Quest needs. Flows also need the library: see `scenario.ts`. */
export const content: Content = contentWith([questLaw, ...optionLaws, ...powers]);
