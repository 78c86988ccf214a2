import { describe, expect, it } from 'vitest';
import { content as standard } from '../../content';
import { potionsOf } from '../../rules/in-game';
import { waresOf } from '../../rules/town';
import { cardsOf } from '../cards/boxes';
import { BOXES } from '../levels/level';
import { newCampaign, overland } from '../testing/campaign';
import { lessonsFor } from '../town/training';

const BASE = { wellOfDarkness: false, altarOfDespair: false, tombOfIce: false };
const boxed = BOXES.flatMap(cardsOf);
const ids = (cards) => cards.map(({ id }) => id);

describe('the expansions', () => {
  it('each have cards of their own, and leave the base game its printed counts', () => {
    const { heroes, skills, items } = standard;
    expect(boxed.filter((id) => !(heroes[id] ?? skills[id] ?? items[id]))).toEqual([]);
    expect(new Set(boxed).size).toBe(boxed.length);
    const base = (cards) => Object.values(cards).filter(({ id }) => !boxed.includes(id));
    const copies = (name) => base(items).reduce((sum, { deck, copies }) => sum + (deck === name ? copies : 0), 0);
    expect([base(heroes).length, base(skills).length]).toEqual([20, 36]);
    expect(['shop', 'copper', 'silver', 'gold'].map(copies)).toEqual([24, 22, 18, 16]);
  });

  it('take their treasures, wares, potions and skills out with them', () => {
    const onOffer = (config) => {
      const { scene, state } = overland('party', { config });
      const places = [undefined, ...Object.keys(scene.content.realm.cities)];
      const taught = places.flatMap((place) => lessonsFor(scene, state.heroes[0], place));
      return [
        Object.values(state.decks).flat(2),
        Object.keys(state.shop),
        ids(waresOf(scene)),
        ids(potionsOf(scene)),
        taught.map(({ action }) => action.card),
      ];
    };
    const hasAnyOf = (cards) => (list) => list.some((id) => cards.includes(id));
    expect(onOffer({}).every(hasAnyOf(boxed))).toBe(true);
    expect(onOffer(BASE).some(hasAnyOf(boxed))).toBe(false);
    expect(onOffer({ tombOfIce: false }).some(hasAnyOf(cardsOf('tomb-of-ice')))).toBe(false);
    expect(onOffer({ tombOfIce: false }).every(hasAnyOf(cardsOf('well-of-darkness')))).toBe(true);
  });

  it('refuse a hero of one that is out, and name it', () => {
    expect(() => newCampaign({ party: 'kirga', altarOfDespair: false })).toThrow('Kirga comes with Altar of Despair');
    expect(() => newCampaign({ party: 'kirga', tombOfIce: false })).not.toThrow();
  });
});
