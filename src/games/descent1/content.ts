import { contentWith } from './cards';
import { coopLaws } from './coop/laws';
import { powers } from './coop/powers';
import type { Content } from './model/cards';
import { overlordCards } from './overlord/cards';
import { overlordLaw, powerLaws } from './overlord/law';
import { LAWS_BY_THE_LETTER } from './party/letter';
import { questLaw } from './quest/law';
import { scriptLaw } from './script/law';

/** All that a scene of any mode needs. Flows also need a scenario's files, which the page never loads. */
export const content: Content = contentWith(
  [
    scriptLaw,
    questLaw,
    ...Object.values(LAWS_BY_THE_LETTER),
    ...coopLaws,
    ...powers,
    overlordLaw(overlordCards),
    ...powerLaws(overlordCards),
  ],
  overlordCards,
);
