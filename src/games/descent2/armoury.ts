import { must } from '../../kernel/lists';
import type { Config } from '../../kernel/rule-set';
import { plural } from '../../kernel/words';
import { type Armoury, choiceOf, FURTHEST } from '../armoury';
import { contentFor } from './content';
import { ENTRANCE } from './map/layout';
import type { Power } from './model/powers';
import type { Figure } from './model/state';
import { layOut } from './quest/muster';
import { cellsAt } from './quest/script';
import { attackAims, planAttack } from './rules/aiming';
import { healthLeft, newFigure } from './rules/figures';
import { chanceOfAtLeast, oddsAgainst } from './rules/odds';
import { Position } from './rules/scene';
import { settingsFor, setUp } from './setup';

const HALL = 'hall';
const FLOOR = '.'.repeat(FURTHEST + 2);
const content = contentFor({
  [HALL]: `
format: 1
game: descent2
kind: quest
id: ${HALL}
title: A bare hall
act: 1
encounters:
  - name: A bare hall
    setting: dungeon
    story: A hero tries a weapon.
    goal: { heroes: Strike., overlord: Stand. }
    endings: { heroes: It fell., overlord: It stood. }
    rounds: 1
    timeUp: overlord
    needs: { heroes: 1 }
    map: |
      E${FLOOR}
      E${FLOOR}
      E${FLOOR}
      E${FLOOR}
    groups: []
    objectives: [{ type: hold, side: heroes, place: ${ENTRANCE} }]
`,
});
const party = Object.fromEntries(settingsFor(content, HALL).map((setting) => [setting.key, setting.default]));

/** A hero who holds nothing but `cards`, alone with the monster in a bare hall, so that the rules of play give the odds. */
function duel(config: Config, cards: string[], distance: number): { game: Position; hero: Figure; monster: Figure } {
  const state = setUp(content, HALL, party);
  const hero = must(state.figures[0], 'a hero');
  const monster = newFigure(
    content,
    'monster',
    'monster',
    'overlord',
    `${config.monster}/${config.act}/${config.rank}`,
  );
  state.figures = [hero, monster];
  const game = new Position(content, state);
  layOut(game, HALL, 0);
  Object.assign(hero, { cards, pose: must(cellsAt(game, ENTRANCE)[0], 'the entrance') });
  Object.assign(monster, { master: config.rank === 'master', pose: hero.pose + distance });
  game.changed();
  return { game, hero, monster };
}

function deckOf({ kind, calling, act }: Power): string {
  if (kind === 'relic') return 'Relics';
  return calling ? 'Starting equipment' : `Act ${act === 2 ? 'II' : 'I'}`;
}

function textOf({ weapon, text }: Power): string {
  const { reach, pierce, range, surges = [] } = weapon ?? {};
  const lines = [
    reach && 'Reach',
    pierce && `Pierce ${pierce}`,
    range && `+${range} range`,
    ...surges.map((surge) => `${plural(surge.cost, 'surge')}: ${surge.text}`),
    text,
  ];
  return lines.flatMap((line) => (line ? line.replace(/\.?$/, '.') : [])).join(' ');
}

const monsters = Object.values(content.breeds)
  .map(({ id, name }): [string, string] => [id, name])
  .sort(([, a], [, b]) => a.localeCompare(b));

export const armoury: Armoury = {
  harm: 'damage',
  settings: [
    choiceOf('The monster', 'monster', 'Monster', monsters, 'changeling'),
    choiceOf(
      'The monster',
      'rank',
      'Rank',
      [
        ['minion', 'Minion'],
        ['master', 'Master'],
      ],
      'minion',
    ),
    choiceOf(
      'The monster',
      'act',
      'Act',
      [
        ['1', 'I'],
        ['2', 'II'],
      ],
      '1',
    ),
  ],
  weapons: Object.values(content.powers)
    .filter(({ weapon, slot }) => weapon && slot)
    .map((card) => ({ id: card.id, name: card.name, group: deckOf(card), text: textOf(card) })),
  usual: ['iron-longsword', 'yew-shortbow', 'arcane-bolt'],
  target(config) {
    const { game, monster } = duel(config, [], 1);
    const { health, defense } = game.stats(monster);
    const abilities = monster.cards.map((id) => game.power(id).name);
    return {
      name: monster.name,
      health,
      text: [`Health ${health}`, `defense ${defense.join(' and ')}`, ...abilities].join(', '),
    };
  },
  chances(config, weapon, distance) {
    const { game, hero, monster } = duel(config, [weapon], distance);
    const [aim] = attackAims(game, hero, ({ id }) => id === game.power(weapon).weapon?.id);
    const attack = aim && planAttack(game, hero, aim);
    const victim = attack?.victims[0];
    if (!victim) return undefined;
    const odds = oddsAgainst(game, attack, victim);
    const kill = chanceOfAtLeast(odds, healthLeft(game, monster));
    return { dice: attack.pool, hit: 1 - odds.miss, kill, mean: odds.mean, wounds: odds.wounds };
  },
};
