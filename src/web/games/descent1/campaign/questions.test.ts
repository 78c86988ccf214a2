import { expect, test } from 'vitest';
import { realmContent } from '../../../../games/descent1/campaign/content';
import { inEncounter, overland } from '../../../../games/descent1/campaign/testing/campaign';
import { Scene } from '../../../../games/descent1/rules/scene';
import { statesOf } from '../board/states';
import { actorOf } from '../play/aiming';
import { layOut, suggestionIn } from '../play/options';

const heroes = ['mordrog', 'ispher', 'lyssa', 'zyla'].map((hero) => ({ hero }));

test('Enter starts only an advised journey, and ends the overlord’s actions', () => {
  const { decision } = overland('party');
  const unadvised = { ...decision, options: decision.options.map((option) => ({ ...option, advised: false })) };
  expect([decision, unadvised].map(suggestionIn)).toEqual(['travel:starfall-forest', undefined]);
  expect(suggestionIn(overland('overlord').decision)).toBe('end');
});

test('a campaign’s purchases are never taken for cards of the party’s', () => {
  const { cards, buttons } = layOut(overland('overlord').decision);
  expect(cards).toEqual([]);
  expect(buttons.map(({ key }) => key)).toContain('upgrade:iron-hide');
});

test('in a turn that the overlord plays, the enslaved hero is the one who acts', () => {
  const play = inEncounter({ incident: 'beastman-band' }, { heroes }).answer('begin');
  const scene = new Scene(realmContent, play.state);
  expect(actorOf(scene, { ...play.decision, seat: 'overlord' }).id).toBe('hero1');
});

test('a Razorwing in the open shows its grade, and that it soars', () => {
  const scene = new Scene(realmContent, inEncounter({ lieutenant: 'lady-eliza-farrow' }, { heroes }).state);
  const namesFor = (card) =>
    statesOf(
      scene,
      scene.state.monsters.find((monster) => monster.card === card),
    ).map(({ name }) => name);
  expect(namesFor('razorwing')).toEqual(['Copper', 'Soaring']);
  expect(namesFor('lady-eliza-farrow')).toEqual([]);
});
