import { type Deck, merged } from '../../packs/deck';
import type { MonsterCard, MonsterRank } from '../model/cards';
import { GRADES } from '../model/keywords';
import type { Written } from './schema';

const RANK = ['speed', 'armor', 'wounds', 'dice'];

const OWN_NUMBERS = { speed: 'speed', armor: 'armor', maxWounds: 'wounds' };

function rankFrom(old: MonsterRank, change?: object): MonsterRank {
  const {
    wounds,
    gives = {},
    ...rank
  } = merged<Omit<MonsterRank, 'wounds' | 'gives'> & Partial<MonsterRank>>(old, change);
  const all = typeof wounds === 'number' ? [wounds, wounds, wounds, wounds] : wounds;
  return { ...rank, gives, wounds: all as MonsterRank['wounds'] };
}

export const monsterDeck: Deck<MonsterCard, Written<'monsters'>> = {
  at: ['monsters'],
  noun: 'monster',
  needs: { '': ['type', 'normal', 'master'], normal: RANK, master: RANK },
  blank: { size: '1x1', figures: [4, 2], category: 'beast' },
  own: ['grades'],
  finish(card, { change, isNew, complain }) {
    const [normal, master] = [rankFrom(card.normal), rankFrom(card.master)];
    const written = [change, ...Object.values(change.grades ?? {})].flatMap((form) => [form.normal, form.master]);
    for (const [keyword, field] of Object.entries(OWN_NUMBERS))
      if (written.some((rank) => keyword in (rank?.gives ?? {})))
        complain([], `A monster cannot give itself "${keyword}". Set its "${field}" instead.`);
    if (card.category === 'unique' && isNew) complain(['like'], 'A lieutenant or an Avatar cannot be copied.');
    if (!isNew && !card.grades && !change.grades) return { ...card, normal, master };
    // A new monster's own numbers would otherwise give way to its model's in a campaign.
    const own = isNew ? { normal: change.normal, master: change.master } : {};
    const grades = GRADES.map((name, index) => {
      const old = card.grades?.[index] ?? { normal, master, origin: card.origin };
      const written = change.grades?.[name];
      return {
        normal: rankFrom(merged(old.normal, own.normal), written?.normal),
        master: rankFrom(merged(old.master, own.master), written?.master),
        origin: written || isNew ? card.origin : old.origin,
      };
    });
    return { ...card, normal, master, grades };
  },
};
