import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { touching, within } from '../geometry/point';
import type { EffectCard, GearCard } from '../model/cards';
import type { Asked, Offer } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import type { Battle } from '../rules/battle';
import { spellOffers } from '../rules/casting';
import { heal } from '../rules/harm';
import type { Scene } from '../rules/scene';
import { busy } from '../rules/shooting';
import { spawn } from '../rules/spawn';
import { named } from './card';
import { cure, effectsOf } from './effect';
import { healingWorth, unhurt, useOffer } from './using';

const HEALING = 'potion-of-healing';
const HEALS = 5;

function potion(name: string, price: number, text: string, offers?: GearCard['offers']): GearCard {
  return { ...named(name), kind: 'potion', price, text, offers };
}

function empty(battle: Battle, figure: Figure, gear: Gear, verb = 'drinks'): void {
  removeOne(figure.gear, gear);
  battle.say(`${figure.name} ${verb}: ${battle.gearCard(gear).name}.`);
}

function* mend(battle: Battle, figure: Figure): Flow {
  heal(battle, figure, HEALS);
  yield* cure(battle, figure);
}

function needFor(scene: Scene, figure: Figure): { barred?: string; worth: () => number } {
  const isPoisoned = scene.markOn(figure, 'poisoned') !== undefined;
  return {
    barred: isPoisoned ? undefined : unhurt(scene, figure),
    worth: () => healingWorth(scene, figure, HEALS) + (isPoisoned ? 4 : 0),
  };
}

function healing(asked: Asked<Gear>): Offer[] {
  const { scene, figure, source } = asked;
  const run = (battle: Battle): Flow => {
    empty(battle, figure, source);
    return mend(battle, figure);
  };
  return [useOffer(asked, 'Drink', { ...needFor(scene, figure), run })];
}

/** An apothecary's dose for each friend in contact. */
function doses({ scene, figure }: Asked<unknown>): Offer[] {
  const flask = figure.gear.find(({ id }) => id === HEALING);
  if (!flask) return [];
  return scene
    .friendsOf(figure)
    .filter((friend) => touching(figure, friend))
    .map((friend) => {
      const { barred, worth } = needFor(scene, friend);
      return {
        key: `give:${friend.id}`,
        label: `Give the healing potion to ${friend.name}`,
        action: { type: 'use', figure: figure.id, gear: flask.key, target: friend.id },
        cost: 'action',
        barred: busy(scene, figure, 'use') ?? barred,
        worth,
        run(battle) {
          empty(battle, figure, flask, `gives ${friend.name} a drink`);
          return mend(battle, friend);
        },
      };
    });
}

const isPressed = (scene: Scene, figure: Figure, reach: number): boolean =>
  scene.enemiesOf(figure).some((enemy) => within(figure, enemy, reach));

/** A drink that leaves a mark. A second does not add to the first. */
function tonic(mark: string, worth: (scene: Scene, figure: Figure) => number): GearCard['offers'] {
  return (asked) => {
    const { scene, figure, source } = asked;
    const run = (battle: Battle): undefined => {
      empty(battle, figure, source);
      figure.marks.push({ id: mark });
    };
    const barred = scene.markOn(figure, mark) && `${figure.name} has drunk one already.`;
    return [useOffer(asked, 'Drink', { barred, worth: () => worth(scene, figure), run })];
  };
}

const beforeAFight = (scene: Scene, figure: Figure): number => (isPressed(scene, figure, 10) ? 2 : 0);

function bottled(spell: string, onSelf = false): GearCard['offers'] {
  return ({ scene, figure, source }) =>
    spellOffers(scene, figure, spell, { gear: source, onSelf, spend: () => removeOne(figure.gear, source) });
}

function uncork(asked: Asked<Gear>): Offer[] {
  const { scene, figure, source } = asked;
  const run = (battle: Battle): undefined => {
    empty(battle, figure, source, 'opens');
    spawn(battle, 'minor-demon', figure.at, { seat: figure.side });
  };
  return [useOffer(asked, 'Open', { worth: () => (isPressed(scene, figure, 14) ? 6 : 0), run })];
}

export const potions: readonly GearCard[] = [
  potion('Potion of Healing', 50, 'Restores up to 5 Health, and ends poison.', healing),
  potion('Potion of Strength', 50, '+2 Fight for the rest of the game.', tonic('strengthened', beforeAFight)),
  potion('Potion of Toughness', 50, '+1 Armour for the rest of the game.', tonic('toughened', beforeAFight)),
  potion(
    'Elixir of Speed',
    50,
    '+1 Move for the rest of the game.',
    tonic('quickened', () => 1.5),
  ),
  potion(
    'Potion of Invisibility',
    100,
    'The drinker comes under Invisibility, with no roll.',
    bottled('invisibility', true),
  ),
  potion('Explosive Cocktail', 50, 'Thrown as a Grenade, with no casting roll.', bottled('grenade')),
  potion(
    'Potion of Invulnerability',
    100,
    'The drinker takes no damage until its next activation is over.',
    tonic('invulnerable', (scene, figure) => (isPressed(scene, figure, 5) ? 3 : 0)),
  ),
  potion('Potion of Teleportation', 100, 'The drinker moves as by Teleport, with no roll.', bottled('teleport')),
  potion('Demon in a Bottle', 200, 'Lets out a minor demon, which serves the warband for this game.', uncork),
  potion('Elixir of Life', 500, 'After a game, brings back one member who died in it.'),
];

const draught = effectsOf('condition');
const LASTS = 'A potion, which lasts for this game.';

export const potionEffects: readonly EffectCard[] = [
  draught('Strengthened', LASTS, { boon: true, gives: { fight: 2 } }),
  draught('Toughened', LASTS, { boon: true, gives: { armour: 1 } }),
  draught('Quickened', LASTS, { boon: true, gives: { move: 1 } }),
  draught('Invulnerable', 'Takes no damage until its next activation is over.', {
    boon: true,
    tags: ['invulnerable'],
    on: {
      activating: ({ source }) => void (source.count = 1),
      activated: ({ battle, figure, source }) => (source.count ? battle.unmark(figure, source) : undefined),
    },
  }),
  effectsOf('trait')('Healer', 'Can spend an action to give a healing potion to a friend in contact.', {
    offers: doses,
  }),
];
