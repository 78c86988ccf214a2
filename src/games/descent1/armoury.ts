import { cellAt } from '../../grid/cell';
import { maxBy, must, repeat } from '../../kernel/lists';
import type { Config } from '../../kernel/rule-set';
import { capitalised } from '../../kernel/words';
import { type Armoury, choiceOf, FURTHEST } from '../armoury';
import { hero as heroCard } from './cards/heroes/hero';
import { content as cards } from './content';
import type { Content } from './model/cards';
import type { Hero, Monster } from './model/state';
import { newHero } from './party/outfitting';
import { newTable } from './party/setup';
import { FLOOR } from './rules/board';
import { forecast } from './rules/forecast';
import { rankOf } from './rules/profile';
import { Scene } from './rules/scene';
import { newMonster } from './rules/spawn';
import { armorOf, MOST_TRAIT_DICE, woundsLeft } from './rules/stats';
import { plansFor } from './rules/targets';
import { rulesText } from './text/cards';
import { describeRanks } from './text/ranks';

/** A hero with no ability and no dice of their own. */
const ANYONE = heroCard('Anyone', [12, 4, 0, 4], [0, 0, 0], [1, 1, 1], 2, {});
const content: Content = { ...cards, heroes: { ...cards.heroes, [ANYONE.id]: ANYONE } };

const CORNER = cellAt(10, 10);
const HALL = {
  areas: [
    {
      room: '',
      name: '',
      origin: 'house',
      setting: 'dungeon',
      corner: CORNER,
      rows: repeat(FLOOR.repeat(FURTHEST + 4), 5),
    },
  ],
  doors: [],
  links: [],
} as const;

/** The two alone in a bare hall, so that the rules of play give the odds. */
function duel(config: Config, equipped: string[], distance: number): { scene: Scene; hero: Hero; monster: Monster } {
  const state = newTable(
    content,
    { heroes: Number(config.heroes) },
    { foe: 'dungeon', conquest: 1, phases: [], laws: { last: [] } },
  );
  const training = { melee: Number(config.melee), ranged: Number(config.ranged), magic: Number(config.magic) };
  const at = CORNER + cellAt(0, 1);
  const hero = { ...newHero('hero', ANYONE.id), at, equipped, training };
  const monster = {
    ...newMonster({ card: String(config.monster), master: config.rank === 'master' }),
    id: 'monster',
    at: at + distance,
  };
  return { scene: new Scene(content, { ...state, map: HALL, heroes: [hero], monsters: [monster] }), hero, monster };
}

const numbers = (from: number, to: number): [string, string][] =>
  Array.from({ length: to - from + 1 }, (_, index) => [`${from + index}`, `${from + index}`]);

const monsters = Object.values(content.monsters)
  .filter(({ inert, bystander, figures }) => !inert && !bystander && figures[1] > 0)
  .map(({ id, name }): [string, string] => [id, name])
  .sort(([, a], [, b]) => a.localeCompare(b));

export const armoury: Armoury = {
  harm: 'wounds',
  settings: [
    choiceOf('The monster', 'monster', 'Monster', monsters, 'beastman'),
    choiceOf(
      'The monster',
      'rank',
      'Rank',
      [
        ['normal', 'Normal'],
        ['master', 'Master'],
      ],
      'normal',
    ),
    choiceOf('The monster', 'heroes', 'Heroes in the party', numbers(1, 4), '4'),
    ...['melee', 'ranged', 'magic'].map((type) =>
      choiceOf("The hero's trait dice", type, capitalised(type), numbers(0, MOST_TRAIT_DICE), '2'),
    ),
  ],
  weapons: Object.values(content.items)
    .filter(({ weapon }) => weapon && !weapon.byCardOnly)
    .map((card) => ({
      id: card.id,
      name: card.name,
      group: capitalised(card.deck.replace('-', ' ')),
      text: rulesText(content, card).join(' '),
    })),
  usual: ['axe', 'crossbow', 'immolation'],
  target(config) {
    const { scene, monster } = duel(config, [], 1);
    const abilities = describeRanks(content, rankOf(content, monster).gives);
    const health = woundsLeft(scene, monster);
    const text = [`${health} wounds`, `armor ${armorOf(scene, monster)}`, abilities].filter(Boolean).join(', ');
    return { name: scene.nameOf(monster), health, text };
  },
  chances(config, weapon, distance) {
    const { scene, hero, monster } = duel(config, [weapon], distance);
    const attacks = plansFor(scene, hero, weapon).flatMap((plan) => {
      const { dice, targets } = forecast(scene, hero, plan);
      return targets.filter(({ figure }) => figure === monster).map((odds) => ({ dice, odds }));
    });
    if (attacks.length === 0) return undefined;
    const { dice, odds } = must(
      maxBy(attacks, (attack) => attack.odds.mean),
      'an attack',
    );
    return { dice, hit: odds.hit, kill: odds.kill, mean: odds.mean, wounds: odds.wounds };
  },
};
