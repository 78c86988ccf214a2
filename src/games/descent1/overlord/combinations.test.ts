import { describe, expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { content } from '../content';
import { versus } from '../testing/plots';

const ARENA = `
  @A.C.1..m.#...
  .BC..1.n..#...
  .D..Cb.ww.....
  S.C...oww*.c..`;
const FACES = {
  red: 'X 0/4 1/3~ 2/1~',
  blue: 'X 1/2 3/1~ 4/0~',
  white: 'X 1/3~ 3/1~ 2/2',
  black: 'blank surge enhancement enhancement',
  stealth: 'X blank',
};
const EAGERLY = ['play', 'chest', 'door', 'use', 'attack', 'activate'];
const heroes = Object.keys(content.heroes);
const items = Object.values(content.items).filter(({ packOnly, threat }) => !packOnly && !threat);
const cards = Object.values(content.overlordCards);

/** Three heroes with many cards, against an overlord with endless threat and mostly traps and events. */
function siege(seed) {
  const random = Random.seeded(seed);
  const skills = random.shuffled(Object.keys(content.skills));
  const some = (fits) => random.pick(items.filter(fits)).id;
  const dealt = (...kinds) => random.shuffled(cards.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id));
  const heroAt = (place) => heroes[(seed * 3 + place) % heroes.length];
  const wields = (place) => (card) => card.weapon && (card.hands === 1 || heroAt(place) !== 'one-fist');
  const member = (place) => ({
    hero: heroAt(place),
    skills: skills.splice(0, 5),
    hand: random.shuffled(Object.keys(content.feats)).slice(0, 3),
    equipped: [some(wields(place)), some(({ kind }) => kind === 'other'), some((card) => card.potion)],
    pack: [some((card) => card.weapon), some(({ kind }) => kind === 'armor')],
  });
  const monster = (...ids) => ({ monster: random.pick(ids), master: random.below(2) === 0 });
  const small = () => monster('beastman', 'sorcerer', 'shade', 'lava-beetle', 'dark-priest', 'kobold');
  const legend = {
    A: member(0),
    B: member(1),
    D: member(2),
    m: small(),
    n: small(),
    w: monster('ogre', 'naga', 'troll'),
  };
  const [traps, others] = [dealt('trap'), dealt('event', 'spawn')];
  const hand = [...traps.splice(0, 8), ...dealt('event').slice(0, 4), 'dark-charm'];
  const deal = {
    threat: 900,
    hand,
    top: [...traps.slice(0, 4), ...others.slice(0, 4)],
    powers: dealt('power').slice(0, 3),
  };
  const doors = [{ at: '1', facing: 'east' }];
  const play = versus(ARENA, legend, deal, { doors, arrange: (state) => Object.assign(state, { conquest: 50 }) });
  for (const [die, faces] of Object.entries(FACES))
    play.roll({ [die]: Array.from({ length: 300 }, () => random.pick(faces.split(' '))).join(' ') });
  return { play, random };
}

// `Play` checks the table after every step, and reloads it from JSON at every prompt.
describe("the overlord's cards in any combination", () => {
  it.each(Array.from({ length: 10 }, (_, seed) => seed))('keep the table sound (seed %i)', (seed) => {
    const { play, random } = siege(seed);
    for (let answers = 0; answers < 120 && !play.state.outcome; answers++) {
      const { decision, options } = play;
      const eager = EAGERLY.map((type) => options.filter(({ action }) => action.type === type)).find(
        (some) => some.length > 0 && random.below(4) > 0,
      );
      if (decision.kind !== 'one') play.answer(decision.suggested);
      else if (!eager && play.keys.includes('end') && random.below(3) === 0) play.answer('end');
      else play.answer(random.pick(eager ?? options).key);
    }
    expect(play.events.some(({ deck }) => deck === 'overlord')).toBe(true);
  });
});
