import type { AbilityCard } from '../../model/cards';
import type { Ability } from '../../model/keywords';

export function ability(id: Ability, name: string, text: string, rest: Partial<AbilityCard> = {}): AbilityCard {
  return { id, name, text, origin: 'printed', ...rest };
}
