import { describe, expect, it } from 'vitest';
import { locationLaws } from '../campaign/cards/locations';
import { realmContent } from '../campaign/content';
import { content } from '../content';
import { contentFor } from '../coop/files';
import { glossary } from './glossary';

describe('the rules reference', () => {
  const entries = glossary();

  it('has an entry for every card and keyword', () => {
    const { laws, templates, ...decks } = content;
    const { library } = contentFor();
    const cards = [...Object.values(decks), library.events, library.doors, library.spawns].flatMap(Object.values);
    const listed = new Set(entries.map(({ id }) => id));
    expect(cards.map(({ id }) => id).filter((id) => !listed.has(id))).toEqual([]);
    expect([laws.wrath.id, ...Object.keys(templates)].filter((id) => !listed.has(id))).toEqual([]);
  });

  it("has an entry for every card of the campaign, and for each monster's grades", () => {
    const { avatars, upgrades, lieutenants, plots, plotCards, questItems, incidents, partyUpgrades, places } =
      realmContent.realm;
    const cards = [
      avatars,
      upgrades,
      lieutenants,
      plots,
      plotCards,
      questItems,
      incidents,
      partyUpgrades,
      places,
    ].flatMap(Object.values);
    const listed = new Set(entries.map(({ name, origin }) => `${name} ${origin}`));
    expect(
      [...cards, ...locationLaws].map(({ name, origin }) => `${name} ${origin}`).filter((card) => !listed.has(card)),
    ).toEqual([]);
    expect(entries.find(({ id }) => id === 'beastman-grades').lines).toContainEqual(
      expect.stringMatching(/^Diamond master: 17 wounds, 6 armor, speed 4\./),
    );
  });

  it('lists the cards that the campaign leaves out', () => {
    expect(entries.find(({ id }) => id === 'cards-left-out').lines[0]).toMatch(/Brawny.*Minor Healing.*Poltergeist/);
  });

  it('gives no two entries of a section the same id', () => {
    const keys = entries.map(({ section, id }) => `${section}/${id}`);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  it('gives each entry an origin and whole sentences', () => {
    const broken = entries.filter(
      ({ origin, lines }) =>
        !origin || lines.length === 0 || lines.some((line) => /undefined|NaN|\[object|^\W*$| \.|\.\./.test(line)),
    );
    expect(broken).toEqual([]);
  });

  it('writes an event card from its effects', () => {
    expect(entries.find(({ id }) => id === 'flame-jet').lines[1]).toBe(
      'Trap: a random hero takes 1 wound that armor cannot stop and 2 burn tokens, unless they roll a blank.',
    );
  });
});
