import type { SpellCard } from '../../model/cards';
import type { School } from '../../model/warband';
import { named } from '../card';

type MakeSpell = (
  name: string,
  number: number,
  category: SpellCard['category'],
  text: string,
  more?: Partial<SpellCard>,
) => SpellCard;

export const spellsOf =
  (school: School): MakeSpell =>
  (name, number, category, text, more = {}) => ({ ...named(name), school, number, category, text, ...more });

/** What a spell does on the table. */
export type Workings = Pick<SpellCard, 'casting' | 'lasting'>;
export type Lasting = NonNullable<SpellCard['lasting']>;
