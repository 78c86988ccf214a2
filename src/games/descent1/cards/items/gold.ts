import { takeFrom } from '../../../../kernel/deck';
import type { Flow } from '../../../../kernel/flow';
import { maxBy, unique } from '../../../../kernel/lists';
import type { Choice } from '../../model/actions';
import type { ItemCard } from '../../model/cards';
import type { WindowTable } from '../../model/hooks';
import type { Hero } from '../../model/state';
import { choose, chooseCell } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { gainCoins } from '../../rules/holdings';
import { gain } from '../../rules/inventory';
import { changeConquest } from '../../rules/outcome';
import { regainFatigue } from '../../rules/paying';
import type { Scene } from '../../rules/scene';
import { areAdjacent } from '../../rules/stats';
import { gainFrom } from '../../rules/worth';
import { heal } from '../../rules/wounds';
import { isInDanger } from '../advice';
import { healingRune, oneUse, shrugsOff, tireless } from './gear';
import { deck, RUNE, STAFF, surge } from './item';

const { item, weapon, cache } = deck('gold');

function* spreadTheSpear(game: Dungeon, { attack }: WindowTable['aiming'], me: Hero): Flow {
  if (attack.weapon !== 'spirit-spear' || me.at === null) return;
  const area = [attack.cell];
  const worth = (cell: number): number => {
    const figure = game.figureAt(cell);
    if (!figure || game.cellsOf(figure).some((own) => area.includes(own))) return 0;
    return game.areEnemies(me, figure) ? 1 : -1;
  };
  while (area.length < 3) {
    const beside = unique(area.flatMap((cell) => game.board.grid.neighbours(cell)));
    const spaces = beside.filter((cell) => !area.includes(cell) && cell !== me.at);
    if (spaces.length === 0) break;
    area.push(yield* chooseCell(game, me, { prompt: 'Which other space does the spear strike?' }, spaces, worth));
  }
  attack.area = area;
}

const aroundTheLamp = (scene: Scene, me: Hero): Hero[] =>
  scene.state.heroes.filter((hero) => hero === me || areAdjacent(scene, me, hero));

function* wish(game: Dungeon, me: Hero): Flow {
  const { decks, conquest } = game.state;
  const cards = unique([...decks.copper.flat(), ...decks.silver.flat()].sort()).filter((id) => !game.item(id).cache);
  const best = maxBy(cards, (id) => gainFrom(game, me, id));
  const wantsCard = best !== undefined && conquest > 8 && gainFrom(game, me, best) > 1;
  const choices: Choice[] = [
    { key: 'conquest', label: '3 conquest', action: { type: 'choice' } },
    { key: 'coins', label: '1,000 coins', action: { type: 'choice' } },
    ...cards.map(
      (card): Choice => ({
        key: `card:${card}`,
        label: game.item(card).name,
        action: { type: 'card', card },
        advised: wantsCard && card === best,
      }),
    ),
  ];
  const { key, action } = yield* choose(
    game,
    me,
    { topic: 'pick-card', prompt: `What does ${game.nameOf(me)} wish for?` },
    choices,
  );
  if (key === 'conquest') changeConquest(game, 3, 'by a wish');
  if (key === 'coins') gainCoins(game, me, 1000);
  if (action.type !== 'card') return;
  if (!takeFrom(decks.copper, action.card)) takeFrom(decks.silver, action.card);
  yield* gain(game, me, action.card);
}

export const goldTreasures: readonly ItemCard[] = [
  weapon('Frost Axe', 'melee', 2, 'RGGY', {
    gives: { surges: 2 },
    surges: [surge(1, { damage: 1 }), surge(1, { pierce: 3 })],
  }),
  weapon('Rage Blade', 'melee', 1, 'RGGY', { surges: [surge(1, { damage: 2 })], offHand: { damage: 2 } }),
  weapon('Bloody Dagger', 'melee', 1, 'RGYY', {
    gives: { bleed: 1 },
    surges: [surge(1, { damage: 2 })],
    offHand: { bleed: 1 },
  }),
  weapon('Hammer of Doom', 'melee', 2, 'RGGY', {
    gives: { knockback: 1, surges: 2 },
    surges: [surge(1, { damage: 1 }), surge(1, { push: 2 })],
  }),
  weapon('Longspear', 'melee', 2, 'RGYY', { gives: { reach: 1, surges: 2 }, surges: [surge(1, { damage: 2 })] }),
  weapon('Stone Cutter', 'melee', 2, 'RGGYYS', { surges: [surge(1, { damage: 2 }), surge(2, { damage: 5 })] }),
  weapon('Elven Bow', 'ranged', 2, 'UGYY', {
    gives: { pierce: 4 },
    surges: [surge(1, { range: 2 }), surge(1, { damage: 1 })],
  }),
  weapon('Scarab of Death', 'ranged', 1, 'UGGY', { surges: [surge(1, { damage: 2 }), surge(1, { range: 1 })] }),
  weapon('Sorcerous Orb', 'ranged', 2, 'UGGY', {
    gives: { sorcery: 3 },
    surges: [surge(1, { range: 2 }), surge(1, { damage: 1 })],
  }),
  weapon(
    'Spirit Spear',
    'ranged',
    1,
    'UGYY',
    { gives: { dazeOnWound: 1 }, surges: [surge(1, { damage: 1 })] },
    {
      text: 'It strikes the target space and two more that join up with it, seen or not.',
      hooks: { on: { aiming: spreadTheSpear } },
    },
  ),
  weapon(
    'Curse of Rot',
    'magic',
    2,
    'WGGY',
    { gives: { pierce: 4 }, surges: [surge(1, { damage: 1, pierce: 1 })] },
    RUNE,
  ),
  weapon(
    'Flame Strike',
    'magic',
    2,
    'WGGY',
    { gives: { blast: 2, burn: 1 }, surges: [surge(2, { blast: 1 }), surge(2, { burn: 1 })] },
    RUNE,
  ),
  weapon(
    'Word of Vaal',
    'magic',
    2,
    'WGYY',
    { gives: { burst: 3, stunOnWound: 1 }, surges: [surge(1, { damage: 1 })] },
    RUNE,
  ),
  weapon(
    'Star of Kellos',
    'magic',
    1,
    'WGGY',
    { surges: [surge(1, { damage: 1 }), surge(1, { range: 1 })] },
    {
      ...RUNE,
      text: 'Monsters within 6 spaces of you lose Undying.',
      hooks: {
        modifyAny: { undying: (rank, { figure }, scene, me) => (rank > 0 && scene.within(me, figure, 6) ? 0 : rank) },
      },
    },
  ),
  weapon(
    'Staff of Knowledge',
    'magic',
    2,
    'WGYY',
    { gives: { surges: 2 }, surges: [surge(1, { damage: 1 }), surge(1, { range: 1 }), surge(2, { drainThreat: 1 })] },
    STAFF,
  ),
  item('armor', 'Dragon Scale Mail', {
    gives: { armor: 4 },
    speedCap: 3,
    barsRunes: true,
    immune: ['bleed', 'burn', 'poison'],
  }),
  item('armor', 'Elven Cloak', { gives: { armor: 2 }, ...shrugsOff('elven-cloak', 'enhancement') }),
  item('armor', 'Mithril Breastplate', { gives: { armor: 3 }, ...tireless }),
  item('armor', 'Red Plate of Kellos', {
    gives: { armor: 3 },
    speedCap: 4,
    text: 'A Rest order also heals 3 wounds.',
    hooks: {
      on: {
        *rested(game, _, me) {
          heal(game, me, 3);
        },
      },
    },
  }),
  item('armor', 'Robe of Shadows', { gives: { otherSlots: 2 }, armorAgainst: { melee: 1, ranged: 4, magic: 4 } }),
  item('shield', 'Shield of the Warrior', { hands: 1, shield: { cancels: 4 } }),
  item('other', 'Deflect', { ...RUNE, gives: { fear: 1 } }),
  item(
    'other',
    "Jinn's Lamp",
    oneUse(
      'jinns-lamp',
      'you and the heroes beside you heal 8 wounds and regain all fatigue',
      (scene, me) => aroundTheLamp(scene, me).some((hero) => hero.wounds >= 8 || isInDanger(scene, hero)),
      function* (game, me) {
        for (const hero of aroundTheLamp(game, me)) {
          heal(game, hero, 8);
          regainFatigue(game, hero);
        }
      },
    ),
  ),
  item('other', 'Ring of the Arcane', { attacks: { magic: { range: 2, damage: 2 } } }),
  item('other', 'Bracers of Accuracy', { attacks: { ranged: { aimed: 1 } } }),
  item('other', 'Sheath of Might', { attacks: { melee: { damage: 3 } } }),
  item('other', 'Superior Healing', { ...RUNE, ...healingRune('superior-healing', 2, 0) }),
  item('other', "The Knight's Ring", { gives: { armor: 1, movement: 1, maxWounds: 1 } }),
  item('other', 'Wings of Regiroth', { gives: { fly: 1, movement: 2 } }),
  item(
    'other',
    'Wishing Ring',
    oneUse(
      'wishing-ring',
      'take any card from the copper or silver deck, or 1,000 coins, or 3 conquest',
      () => true,
      wish,
    ),
  ),
  cache({ coins: 150, potion: 'healing-potion' }),
  cache({ coins: 150, potion: 'vitality-potion' }),
  cache({ coins: 150, potion: 'power-potion' }),
  cache({ coins: 150, potion: 'invulnerability-potion' }),
  cache({ coins: 150, potion: 'invisibility-potion' }),
];
