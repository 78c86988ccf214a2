import { NOTHING } from '../../../../kernel/flow';
import { idOf } from '../../../../kernel/words';
import { pool } from '../../cards/dice';
import type { Origin, Weapon } from '../../model/cards';
import type { Hooks } from '../../model/hooks';
import { afflict } from '../../rules/holdings';
import { turnOf } from '../../rules/phases';
import { plansFor } from '../../rules/targets';
import type { Upgrade } from '../realm';
import { lieutenants } from './lieutenants';

export const BIG_TROUBLE = 'big-trouble';

const upgradeOf =
  (origin: Origin) =>
  (name: string, xp: number, more: Partial<Upgrade>): Upgrade => ({ id: idOf(name), name, origin, xp, ...more });

const [printed, inferred, house] = [upgradeOf('printed'), upgradeOf('inferred'), upgradeOf('house')];

function lieutenant(id: string, xp: number): Upgrade {
  const { name, origin } = lieutenants.find((card) => card.id === id) ?? { name: id, origin: 'house' };
  return { id, name, origin, xp, lieutenant: id };
}

const onlyFor = (avatar: string, cards: readonly Upgrade[]): Upgrade[] => cards.map((card) => ({ ...card, avatar }));

const CLAWS = 'deadly-claws';
const CLAW: Weapon = { type: 'melee', dice: pool('RGGOOV'), gives: { pierce: 3, poison: 1, breath: -1, burn: -1 } };

/** The turn's notes count the claw attacks that are owed, and name whom the first one hit. */
const deadlyClaws: Hooks<undefined> = {
  modify: {
    weapons: (weapons, { figure }, { state }) =>
      turnOf(state, figure)?.notes.includes(CLAWS) ? { [CLAWS]: CLAW } : weapons,
  },
  may: {
    turn(game, { figure, turn }) {
      if (figure.card !== 'great-wyrm' || turn.attacks === 0 || turn.notes.includes(`used:${CLAWS}`)) return undefined;
      const near = game.enemiesOf(figure).filter((enemy) => game.within(figure, enemy, 1));
      return {
        key: `use:${CLAWS}`,
        label: 'Deadly Claws: two melee attacks for one',
        action: { type: 'use', card: CLAWS },
        advised: near.length > 0 && plansFor(game, figure).length > 0,
        run() {
          turn.attacks++;
          turn.notes.push(`used:${CLAWS}`, CLAWS, CLAWS);
          game.used(figure, CLAWS, 'bares her claws');
          return NOTHING;
        },
      };
    },
  },
  on: {
    *struck(game, { figure, blow: { attack, attacker } }) {
      const notes = attack.weapon === CLAWS ? turnOf(game.state, attacker)?.notes : undefined;
      if (notes?.includes(`clawed:${figure.id}`) && figure.at !== null) yield* afflict(game, figure, 'bleed', 2);
      notes?.push(`clawed:${figure.id}`);
    },
    *attacked({ state }, { figure, attack }) {
      const notes = attack.weapon === CLAWS ? turnOf(state, figure)?.notes : undefined;
      if (notes?.includes(CLAWS)) notes.splice(notes.indexOf(CLAWS), 1);
    },
  },
};

const auraOfPain: Hooks<undefined> = {
  on: {
    wounded: (game, { figure, harm }) =>
      harm.cause === 'aura' && harm.by?.card === 'demon' ? afflict(game, figure, 'burn') : NOTHING,
  },
};

// biome-ignore format: a table
export const upgrades: readonly Upgrade[] = [
  lieutenant('lord-merick-farrow', 25),
  lieutenant('lady-eliza-farrow', 25),
  printed('Big Trouble', 3, { text: 'Once, before a trail is rolled for, force an encounter. Pick its incident from 3 and its location from 3.' }),
  printed('Dark Strength', 10, { gifts: { avatar: { goldDice: 1 } } }),
  inferred('Siege Engines', 15, { text: 'A city is rolled for with one siege token fewer.', sways: { siegeEase: 1 } }),
  house('Lawlessness', 10, { text: "A market's items and treasures cost 25 coins more.", sways: { itemPrice: 25, treasurePrice: 25 } }),
  house('Iron Hide', 10, { gifts: { avatar: { armor: 1 } } }),
  house('Unholy Vigor', 10, { gifts: { avatar: { maxWounds: 25 } } }),
  house('Dark Whispers', 5, { text: 'Your first hand in each dungeon has 2 more cards.', sways: { openingCards: 2 } }),
  house('Hoarded Malice', 5, { text: 'Start each dungeon with 6 more threat.', sways: { dungeonThreat: 6 } }),
  house('Highwaymen', 5, { text: 'Each trail rolls one more die.', sways: { trailDice: 1 } }),
  house('Drums in the Deep', 10, { text: 'Turning the reinforcement marker up costs 4 threat less.', sways: { markerPrice: -4 } }),
  house('Night Raids', 3, { text: 'Roll one more die for an ambush.', sways: { ambushDice: 1 } }),
  house('War Chest', 5, { text: 'Start each encounter with 5 more threat.', sways: { encounterThreat: 5 } }),
  house('Warlords', 15, { gifts: { lieutenant: { maxWounds: 6, command: 1 } } }),
  ...onlyFor('sorcerer-king', [
    lieutenant('kratz', 25),
    printed('Arcane Energies', 20, { gifts: { sorcerer: { blast: 1 } } }),
    inferred('Snipers', 15, { gifts: { skeleton: { seePast: 1, range: 1 } } }),
    inferred('Soul Jar', 40, { gifts: { avatar: { maxWounds: 100 } } }),
    house('Mind Lance', 10, { gifts: { avatar: { pierce: 3 } } }),
  ]),
  ...onlyFor('titan', [
    lieutenant('thaadd-the-destroyer', 25),
    house('Ogre Guard', 10, { gifts: { ogre: { speed: 1, damage: 2 } } }),
    house('Kin of the Mountain', 10, { gifts: { giant: { ironskin: 1 }, troll: { armor: 1 }, golem: { armor: 1 } } }),
    house('Stone Clubs', 15, { gifts: { beastman: { pierce: 1, daze: 1 } } }),
    house('Avalanche Fist', 15, { gifts: { avatar: { damage: 3, knockback: 1 } } }),
  ]),
  ...onlyFor('beastman-lord', [
    lieutenant('gata-the-white-death', 25),
    printed('Bloodthirst', 15, { gifts: { beastman: { powerSteps: 1 } } }),
    house('Pack Runners', 10, { gifts: { beastman: { speed: 1 } } }),
    house('Hunting Hounds', 10, { gifts: { 'hell-hound': { speed: 1, damage: 1 } } }),
    house('Red Harvest', 15, { gifts: { avatar: { bleed: 1, sweep: 1 } } }),
  ]),
  ...onlyFor('great-wyrm', [
    lieutenant('sweetheart', 25),
    printed('Deadly Claws', 5, { hooks: deadlyClaws,
      text: 'Once a turn the Avatar may swap one attack for two melee attacks with Pierce 3 and Poison. A hero whom both hit takes 2 bleed tokens.' }),
    house('Wyrmkin', 15, { gifts: { razorwing: { damage: 1, pierce: 2 } } }),
    house('Furnace Hearts', 10, { gifts: { 'hell-hound': { burn: 1 }, dragon: { damage: 2 } } }),
    house('Adamant Scales', 20, { gifts: { avatar: { armor: 2 } } }),
  ]),
  ...onlyFor('demon-prince', [
    lieutenant('kar-amag-atoth', 25),
    printed('Aura of Pain', 20, { gifts: { demon: { aura: 1 } }, hooks: auraOfPain, text: "A Demon's Aura also gives a burn token." }),
    printed('Banefire', 15, { gifts: { avatar: { blast: 1 } } }),
    house('Dread Congregation', 15, { gifts: { sorcerer: { fear: 1 }, 'dark-priest': { fear: 1 } } }),
    house('Hellforged', 15, { gifts: { avatar: { regeneration: 5 } } }),
  ]),
  ...onlyFor('spider-queen', [
    lieutenant('slaggorroth', 25),
    printed('Acidic Poison', 20, { gifts: { 'bane-spider': { pierce: 2, burn: 1 } } }),
    house('Thick Silk', 15, { gifts: { 'bane-spider': { web: 1 } } }),
    house('Fat Brood', 10, { gifts: { 'bane-spider': { maxWounds: 3 } } }),
    house('Glassy Carapace', 15, { gifts: { avatar: { stealth: 1 } } }),
  ]),
];
