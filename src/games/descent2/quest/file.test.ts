import { describe, expect, it } from 'vitest';
import { files } from '../../../../content/nerekhall';
import { ACT_ONE, ACT_TWO, FINALES, INTERLUDES, INTRODUCTION } from '../campaign/story';
import { cards } from '../cards';
import { contentFor } from '../content';
import { nerekhallQuestInfos } from '../info';
import { readQuest } from './file';

const SMALL = `format: 1
game: descent2
kind: quest
id: small
title: Small
act: 1
encounters:
  - name: A Cellar
    setting: dungeon
    story: It is damp.
    goal: { heroes: Defeat a zombie., overlord: Wait. }
    endings: { heroes: Won., overlord: Lost. }
    rounds: 3
    timeUp: overlord
    needs: { heroes: 1 }
    map: |
      EE....z
      EE.....
    legend:
      z: { place: grave }
    groups:
      - { monster: zombie, at: grave }
    objectives:
      - { type: slay, side: heroes, who: zombie }
`;

describe('a quest file', () => {
  it('loads when it is sound', () => {
    expect(readQuest(SMALL, cards)).toMatchObject({ quest: { id: 'small' }, faults: [] });
  });

  it.each([
    ['monster: zombie', 'monster: zombie, speed: 99', 22, 35, /8/],
    ['at: grave', 'at: grove', 22, 32, /no place "grove".*grave/],
    ['who: zombie', 'who: ghost', 24, 42, /no figure "ghost"/],
    ['EE.....', 'EE..?..', 18, 11, /legend does not say what "\?" is/],
    ['EE.....', 'EE..+..', 18, 11, /Nobody can walk here/],
    ['who: zombie', 'who: zombie, do: [{ reveal: true }]', 24, 65, /no influence to reveal/],
  ])('places the fault when "%s" becomes "%s"', (sound, broken, line, column, cause) => {
    expect(readQuest(SMALL.replace(sound, broken), cards)).toEqual({
      faults: [{ line, column, message: expect.stringMatching(cause) }],
    });
  });
});

describe('the quests of Nerekhall', () => {
  const quests = Object.values(contentFor(files).quests);
  const encounters = quests.flatMap((quest) => quest.encounters);
  const groups = encounters.flatMap((encounter) => encounter.groups);

  it('are the 19 that the campaign and the menu name', () => {
    const ids = [INTRODUCTION, ...ACT_ONE, ...INTERLUDES, ...ACT_TWO.flat(), ...FINALES];
    expect(ids).toHaveLength(19);
    expect(quests.map(({ id }) => id)).toEqual(ids);
    expect(Object.keys(files)).toEqual(ids);
    expect(nerekhallQuestInfos.map(({ id }) => id)).toEqual(ids.map((id) => `nerekhall/${id}`));
  });

  it('use influence in at least 8, both chosen and shuffled', () => {
    expect(quests.filter((quest) => quest.encounters.some(({ influence }) => influence)).length).toBeGreaterThan(7);
    expect(new Set(encounters.flatMap(({ influence }) => influence?.pick ?? []))).toEqual(
      new Set(['chosen', 'shuffled']),
    );
  });

  it('have room for every monster and lieutenant', () => {
    for (const { id, traits } of Object.values(cards.breeds))
      expect(
        groups.some(({ monster, open }) => monster === id || open?.some((trait) => traits.includes(trait))),
        id,
      ).toBe(true);
    expect(new Set(groups.flatMap(({ lieutenant }) => lieutenant ?? []))).toEqual(
      new Set(Object.keys(cards.lieutenants)),
    );
  });

  it('let a first encounter change the second', () => {
    for (const second of quests.flatMap((quest) => quest.encounters.slice(1)))
      expect(JSON.stringify(second.triggers), second.name).toMatch(/heroes-won-1.*overlord-won-1/);
  });
});
