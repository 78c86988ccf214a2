import type { ItemCard } from '../../model/cards';
import { afflict } from '../../rules/holdings';
import { consume } from '../../rules/inventory';
import { regainFatigue } from '../../rules/paying';
import { currentTurn } from '../../rules/phases';
import { heal } from '../../rules/wounds';
import { foesWithin, isInDanger } from '../advice';
import { rerollOffer, use } from '../offers';
import { feedsOnKills, healingRune, oneUse, shrugsOff, tireless } from './gear';
import { deck, RUNE, STAFF, surge } from './item';

const { item, weapon, cache } = deck('silver');

export const silverTreasures: readonly ItemCard[] = [
  weapon('Grinding Axe', 'melee', 2, 'RGG', {
    gives: { surges: 1 },
    surges: [surge(1, { damage: 1 }), surge(1, { pierce: 2 })],
  }),
  weapon('Serpent Blade', 'melee', 1, 'RGG', { surges: [surge(1, { damage: 1 })], offHand: { damage: 2 } }),
  weapon('Barbed Dagger', 'melee', 1, 'RGY', {
    gives: { bleed: 1 },
    surges: [surge(1, { damage: 1 })],
    offHand: { surges: 2 },
  }),
  weapon('Bo Stick', 'melee', 2, 'RGY', {
    gives: { reach: 1, surges: 1 },
    surges: [surge(1, { damage: 1 }), surge(2, { damage: 3 })],
  }),
  weapon('Lifedrinker', 'melee', 2, 'RGG', { surges: [surge(1, { damage: 1 })] }, feedsOnKills('lifedrinker')),
  weapon('Mace of Kellos', 'melee', 2, 'RGG', {
    gives: { knockback: 1, surges: 1 },
    surges: [surge(1, { damage: 1 }), surge(1, { push: 1 })],
  }),
  weapon('Bow of Bone', 'ranged', 2, 'UGY', {
    gives: { pierce: 3 },
    surges: [surge(1, { range: 1 }), surge(1, { damage: 1 })],
  }),
  weapon('Flying Death', 'ranged', 1, 'UGY', {
    surges: [surge(1, { damage: 1 }), surge(2, { damage: 3 }), surge(2, { range: 1 })],
  }),
  weapon("Black Widow's Web", 'ranged', 2, 'UYY', {
    gives: { web: 1 },
    surges: [surge(1, { either: 1 }), surge(2, { web: 1 })],
  }),
  weapon('Bow of the Hawk', 'ranged', 2, 'UGGY', { gives: { pierce: 3, rerollDie: 1 } }),
  weapon('Scythe of Reaping', 'ranged', 2, 'UGG', {
    gives: { sorcery: 2 },
    surges: [surge(1, { range: 1 }), surge(1, { damage: 1 })],
  }),
  weapon('Skullcracker', 'ranged', 1, 'UYY', {
    gives: { daze: 1 },
    surges: [surge(1, { either: 1 }), surge(2, { daze: 1 })],
  }),
  weapon(
    'Drain Life',
    'magic',
    2,
    'WGY',
    { gives: { pierce: 2 }, surges: [surge(1, { pierce: 2 }), surge(1, { damage: 1 })] },
    RUNE,
  ),
  weapon('Ice Storm', 'magic', 2, 'WGG', { gives: { blast: 1 }, surges: [surge(2, { blast: 1 })] }, RUNE),
  weapon(
    'Petrify',
    'magic',
    2,
    'WYY',
    { gives: { stunOnWound: 1 }, surges: [surge(1, { damage: 1 }), surge(2, { stunOnWound: 1 })] },
    RUNE,
  ),
  weapon(
    "Dragon's Breath",
    'magic',
    2,
    'WYY',
    { gives: { breath: 1, burn: 1 }, surges: [surge(1, { damage: 1 }), surge(2, { burn: 1 })] },
    RUNE,
  ),
  weapon(
    'Staff of Fire',
    'magic',
    2,
    'WGY',
    { gives: { surges: 2 }, surges: [surge(1, { damage: 1 }), surge(1, { range: 1 })] },
    STAFF,
  ),
  item('armor', 'Cloak of Mists', { gives: { armor: 1 }, ...shrugsOff('cloak-of-mists', 'surge') }),
  item('armor', 'Golden Armor', { gives: { armor: 3 }, speedCap: 3, barsRunes: true, immune: ['grapple', 'daze'] }),
  item('armor', 'Enchanted Breastplate', { gives: { armor: 2 }, ...tireless }),
  item('armor', 'Robe of Kellos', { gives: { otherSlots: 2 }, armorAgainst: { melee: 1, ranged: 3, magic: 3 } }),
  item('shield', 'Shield of Light', { hands: 1, shield: { cancels: 3 } }),
  item('shield', 'Mirror Shield', {
    hands: 1,
    shield: { cancels: 2 },
    text: 'You never take effect tokens, even while it is exhausted.',
    hooks: {
      on: {
        *afflicting(_, facts) {
          facts.tokens = 0;
        },
      },
    },
  }),
  item(
    'other',
    'Amulet of Healing',
    oneUse(
      'amulet-of-healing',
      'heal all wounds and regain all fatigue',
      (scene, me) => me.wounds >= 9 || isInDanger(scene, me),
      function* (game, me) {
        heal(game, me, Number.POSITIVE_INFINITY);
        regainFatigue(game, me);
      },
    ),
  ),
  item('other', 'Flute of Repose', {
    text: 'As your turn ends, discard it to stun every monster within 6 spaces.',
    hooks: {
      may: {
        turnEnd(game, _, me) {
          const monsters = game.state.monsters.filter(
            (monster) => !game.isInert(monster) && game.within(me, monster, 6),
          );
          if (monsters.length === 0) return undefined;
          const sleepers = foesWithin(game, me, 6).filter(
            (foe) => foe.kind === 'monster' && !foe.name && !foe.tokens.stun,
          );
          return use(game, me, 'flute-of-repose', {
            label: 'stun the monsters within 6 spaces',
            advised: sleepers.length >= (isInDanger(game, me) ? 2 : 4),
            *run() {
              yield* consume(game, me, 'flute-of-repose');
              for (const monster of monsters) yield* afflict(game, monster, 'stun');
            },
          });
        },
      },
    },
  }),
  item('other', 'Greater Healing', { ...RUNE, ...healingRune('greater-healing', 2, 1) }),
  item('other', 'Scorpion Helmet', { attacks: { ranged: { range: 2, damage: 1 } } }),
  item('other', "Aldar's Mirror", { attacks: { magic: { sorcery: 2 } } }),
  item('other', 'Beastman Fetish', {
    text: 'Once in your turn, re-roll one die of your attack, unless it is aimed or dodged.',
    hooks: {
      may: {
        rolled: (game, { attack, attacker }, me) =>
          attacker === me && currentTurn(game.state)?.figure === me.id
            ? rerollOffer(game, me, 'beastman-fetish', attack, { once: true })
            : undefined,
      },
    },
  }),
  item('other', 'Bottle Imp', { traits: ['cursed'], familiars: ['bottle-imp'] }),
  item('other', 'Bracers of Might', { attacks: { melee: { damage: 2 } } }),
  item('other', 'Elven Boots', { gives: { movement: 2 } }),
  item('other', 'Eyes of Thara', {
    needs: 'spawning',
    text: 'Before you declare an action, discard it from your equipment to leave a marker in your space. An overlord spawns no monster in its sight.',
    hooks: {
      may: {
        turn(game, { turn }, me) {
          const cell = me.at;
          if (turn.stage !== 'prepare' || cell === null || !game.state.overlord) return undefined;
          return use(game, me, 'eyes-of-thara', {
            label: 'leave them here',
            advised: game.state.monsters.some((monster) => monster.leader && game.within(me, monster, 8)),
            *run() {
              game.state.markers.push({ kind: 'watcher', cell });
              yield* consume(game, me, 'eyes-of-thara');
            },
          });
        },
      },
    },
  }),
  item('other', 'Ring of Freedom', { immune: ['restraint'], text: 'Nothing can stop you spending movement.' }),
  cache({ coins: 100 }),
  cache({ coins: 50, potion: 'healing-potion' }),
  cache({ coins: 50, potion: 'vitality-potion' }),
  cache({ coins: 50, potion: 'power-potion' }),
  cache({ coins: 50, potion: 'invulnerability-potion' }),
  cache({ coins: 50, potion: 'invisibility-potion' }),
];
