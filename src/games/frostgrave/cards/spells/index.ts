import type { EffectCard, SpellCard } from '../../model/cards';
import { chronomancer } from './chronomancer';
import { elementalist } from './elementalist';
import { enchanter } from './enchanter';
import { glamourEffects } from './glamours';
import { illusionist } from './illusionist';
import { necromancer } from './necromancer';
import { planarStrain } from './plane-walk';
import { sigilist } from './sigilist';
import { soothsayer } from './soothsayer';
import { summoner } from './summoner';
import { thaumaturge } from './thaumaturge';
import { witch } from './witch';

export const spells: readonly SpellCard[] = [
  ...chronomancer,
  ...elementalist,
  ...enchanter,
  ...illusionist,
  ...necromancer,
  ...sigilist,
  ...soothsayer,
  ...summoner,
  ...thaumaturge,
  ...witch,
];

/** What spells leave behind besides their own marks. */
export const spellEffects: readonly EffectCard[] = [...glamourEffects, planarStrain];
