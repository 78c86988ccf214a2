import { describe, expect, it } from 'vitest';
import { catalog } from '../../../games/catalog';
import { ICON_NAMES } from '../../art/icon-names';
import { gameFor, suits } from './wishes';

const idsFor = (wishes) =>
  catalog.filter(({ info }) => suits(info, { players: 2, ...wishes })).map(({ info }) => info.id);

describe('choosing a game', () => {
  it('bills every scenario, with an icon that ships', () => {
    expect(catalog.filter(({ info }) => !ICON_NAMES.includes(info.billing?.emblem))).toEqual([]);
  });

  it('offers what fits the company and the time', () => {
    expect(idsFor({})).toHaveLength(catalog.length);
    expect(idsFor({ company: 'alone', players: 6, length: 'minutes' })).toEqual(['lesson']);
    expect(idsFor({ company: 'online', length: 'minutes' })).toEqual([]);
    expect(idsFor({ company: 'together', players: 6 })).toEqual(['descent-quest']);
    expect(idsFor({ company: 'online', players: 3, length: 'hour' })).toEqual(['descent-quest', 'frostgrave/skirmish']);
  });

  it.each(['descent-quest', 'tomb-of-ice/the-hive', 'frostgrave/skirmish', 'frostgrave/league'])(
    'seats as many as %s is billed for',
    async (id) => {
      const entry = catalog.find(({ info }) => info.id === id);
      const { rules, settings } = await entry.load();
      const { players } = entry.info.billing;
      const { config } = gameFor({ ...entry.info, settings }, { company: 'together', players });
      const defaults = Object.fromEntries(settings.map((setting) => [setting.key, setting.default]));
      expect(rules.seats(rules.setup({ ...defaults, ...config }))).toHaveLength(players);
    },
  );
});
