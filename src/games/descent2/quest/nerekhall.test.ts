import { describe, expect, it } from 'vitest';
import { files } from '../../../../content/nerekhall';
import { contentFor } from '../content';
import { areAdjacent } from '../rules/figures';
import { setUp } from '../setup';
import { Play } from '../testing/play';
import { isOn } from './objectives';

const content = contentFor(files);
const PARTY = { heroes: 2, hero1: 'syndrael/knight', hero2: 'avric/disciple' };
const begin = (quest) => new Play(content, setUp(content, quest, PARTY));

describe('the quests of Nerekhall', () => {
  it('are 19, of one or two encounters, and each begins alone or in the campaign [SON-quest-selection]', () => {
    const quests = Object.values(content.quests);
    expect([quests.length, new Set(quests.map(({ encounters }) => encounters.length))]).toEqual([19, new Set([1, 2])]);
    for (const { id } of quests) expect(begin(id).field.quest).toBe(id);
    expect(begin(undefined).activate('hero1').field).toMatchObject({ quest: 'a-demonstration', round: 1 });
  });
});

describe('the influence in Civil War', () => {
  /** The second ring of the bell reveals it. */
  function revealed(index) {
    const game = begin('civil-war');
    game
      .until(() => game.decision.topic === 'influence')
      .answer(game.keys[index])
      .activate('hero1');
    game.arrange(({ field, figures, overlord }) => {
      const bell = field.tokens.find(({ tag }) => tag === 'bell');
      bell.progress.heroes = 1;
      figures[0].pose = bell.cell;
      overlord.discards.push(...overlord.hand.splice(0));
    });
    return game.answer(game.options.find(({ label }) => label.startsWith('Ring')).key);
  }
  const captain = (game) => game.state.figures.find(({ type, master }) => type === 'changeling' && master);

  it('in the mess hall lets the overlord change each card that he draws [SON-influence-example-mess]', () => {
    const game = revealed(0);
    expect(isOn(game.scene, captain(game), 'mess-hall')).toBe(true);
    game.draw('tripwire', 'pit-trap').use('sifting');
    expect([game.state.overlord.hand, game.state.overlord.discards.at(-1)]).toEqual([['pit-trap'], 'tripwire']);
  });

  it('in the library Stuns the heroes, and tests each as their turn starts [SON-influence-example-library]', () => {
    const game = revealed(1);
    expect(isOn(game.scene, captain(game), 'library')).toBe(true);
    expect(game.scene.heroes.map(({ conditions }) => conditions)).toEqual([['stunned'], ['stunned']]);
    expect(game.fail().activate('hero2').fatigue('hero2')).toBe(2);
  });

  it('in the barracks brings an ironbound beside him [SON-influence-example-barracks]', () => {
    const game = revealed(2);
    const escorts = game.state.figures.filter(({ type }) => type === 'ironbound');
    expect(isOn(game.scene, captain(game), 'barracks')).toBe(true);
    expect(escorts.map((escort) => areAdjacent(game.scene, escort, captain(game)))).toEqual([true]);
  });
});
