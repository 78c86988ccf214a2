import { expect, it } from 'vitest';
import { BadRequest } from '../games/scenario';
import { completeConfig, configFromText } from './setup';
import { toy } from './testing/toy';

const { settings } = toy();

it('fills in the defaults, and converts text by the kind of its setting', () => {
  const typed = Object.entries({ heroes: '3', cursed: 'Yes', rock: 'slate', tools: 'rope, lamp' });
  const config = { heroes: 3, rounds: 10, goal: 55, cursed: true, rock: 'slate', tools: 'rope,lamp' };
  expect(configFromText(settings, typed)).toEqual(config);
});

it.each([
  [{ heros: 2 }, 'There is no setting "heros". Did you mean "heroes"?'],
  [{ heroes: 5 }, 'The setting "heroes" must be a whole number from 1 to 4, not 5.'],
  [{ heroes: '2' }, 'must be a whole number from 1 to 4, not "2"'],
  [{ heroes: 1.5 }, 'must be a whole number'],
  [{ cursed: 'maybe' }, 'must be true or false'],
  [{ rock: 'slat' }, 'Did you mean "slate"?'],
  [{ tools: 'lamp,ropes' }, 'Did you mean "rope"?'],
  [{ tools: 'lamp,lamp' }, 'lists "lamp" twice'],
  [{ tools: 3 }, 'joined by commas'],
])('refuses %j', (config, reason) => {
  expect(() => completeConfig(settings, config)).toThrow(BadRequest);
  expect(() => completeConfig(settings, config)).toThrow(reason);
});
