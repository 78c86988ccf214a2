import { describe, expect, it } from 'vitest';
import { content } from '../../../../games/frostgrave/content';
import { SPELL_ICONS } from '../cards/spell-icons';
import { referenceEntries } from './reference';

const entries = referenceEntries();
const textOf = (name) => entries.find((entry) => entry.name === name).lines.join(' ');

describe('Frostgrave’s reference', () => {
  it('has every spell, profile and piece of gear, and says something of each entry', () => {
    const cards = [content.spells, content.profiles, content.gear].flatMap(Object.keys);
    expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(cards));
    expect(entries.filter(({ lines }) => lines.length === 0 || /undefined|NaN/.test(lines.join()))).toEqual([]);
    expect(new Set(entries.map(({ section, id }) => `${section}/${id}`)).size).toBe(entries.length);
  });

  it('writes a card’s numbers from its data', () => {
    expect(textOf('Crossbow')).toBe('Range 24″, +2 damage. Takes an action to reload. 5gc.');
    expect(textOf('Mail armour')).toBe('−1 Move, +2 Armour. 5gc.');
    expect(textOf('Order of the River')).toContain('Health becomes 11.');
    expect(textOf('Survival')).toContain('A soldier: 1–4 dead; 5–8 misses the next game; 9–20 a full recovery.');
  });

  it('has a picture for every spell', () => {
    expect(Object.keys(SPELL_ICONS).sort()).toEqual(Object.keys(content.spells).sort());
  });
});
