// Getting on and off a horse. A rider holds his horse as gear; with nobody on it, it is a figure that holds that gear.
import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import { nearestFit } from '../geometry/placing';
import { gap, INCH, type Spot, touching } from '../geometry/point';
import type { Asked, Offer } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import type { Battle } from '../rules/battle';
import type { Scene } from '../rules/scene';
import { radiusOf } from '../rules/spawn';
import { cannotCarry } from '../rules/treasure';

export const HORSE = 'horse';

export const horseGearOf = ({ gear }: Figure): Gear | undefined => gear.find(({ id }) => id === HORSE);

/** A rider's horse as a figure of its own. Until it is put on the table it goes by its rider's id. */
export function horseUnder(scene: Scene, rider: Figure, gear: Gear): Figure {
  const { stats } = scene.profileOf({ profile: HORSE });
  const owner = gear.owner ?? rider.band;
  return {
    id: rider.id,
    name: `${rider.name}’s horse`,
    profile: HORSE,
    role: 'creature',
    band: owner,
    // A spell that holds the rider does not hold his horse.
    side: rider.band,
    at: rider.at,
    radius: radiusOf(scene, HORSE),
    stats,
    health: stats.health - (gear.used ?? 0),
    gear: [{ ...gear, ...(owner && { owner }), idle: true }],
    marks: [{ id: 'unridden', by: rider.id }],
    activated: false,
    kills: [],
  };
}

function handOver(scene: Scene, from: Figure, to: Figure): void {
  const treasure = scene.treasureOf(from);
  if (treasure) treasure.carrier = to.id;
}

/** Stands a rider's horse beside him, with any treasure that they carried. A fallen rider's treasure falls with him. */
export function unseat(battle: Battle, rider: Figure, horse: Figure): Figure {
  const { board, figures } = battle;
  removeOne(rider.gear, must(horseGearOf(rider), 'a horse'));
  const isLevel = ({ z }: Spot): boolean => z === rider.at.z;
  const isBeside = (at: Spot): boolean => isLevel(at) && touching({ at, radius: horse.radius }, rider);
  const fit = (suits?: (at: Spot) => boolean): Spot | undefined =>
    nearestFit(board, rider.at, horse.radius, figures, suits);
  horse.id = battle.newId('f');
  horse.at = must(fit(isBeside) ?? fit(), 'room on the table');
  figures.push(horse);
  if (battle.isHere(rider)) handOver(battle, rider, horse);
  battle.emit({ type: 'appeared', figure: horse.id });
  return horse;
}

function mount(battle: Battle, rider: Figure, horse: Figure): undefined {
  const gear = { ...must(horseGearOf(horse), 'a horse') };
  delete gear.idle;
  battle.emit({ type: 'left', figure: horse.id }, `${rider.name} mounts.`);
  removeOne(battle.figures, horse);
  handOver(battle, horse, rider);
  rider.gear.push({ ...gear, used: horse.stats.health - horse.health });
}

const isAtTreasure = (scene: Scene, figure: Figure): boolean =>
  scene.looseTreasures.some((token) => touching(figure, token));

export function dismountOffers({ scene, figure, source }: Asked<Gear>): Offer[] {
  const run = (battle: Battle): undefined => {
    battle.say(`${figure.name} dismounts.`);
    unseat(battle, figure, horseUnder(battle, figure, source));
  };
  const isStuck = (): boolean =>
    scene.field.turn > 8 &&
    scene.looseTreasures.some((token) => token.at.z > figure.at.z && gap(figure, token) < 5 * INCH);
  return [
    {
      key: 'dismount',
      label: 'Dismount',
      action: { type: 'use', figure: figure.id, gear: source.key },
      cost: 'stand-in',
      barred: scene.combatBar(figure),
      run,
      worth: () => (!scene.treasureOf(figure) && (isAtTreasure(scene, figure) || isStuck()) ? 7 : 0),
    },
  ];
}

function whyNotMount(scene: Scene, rider: Figure, horse: Figure): string | undefined {
  if (scene.is(rider, 'animal', 'undead', 'demon', 'construct'))
    return 'No animal, undead, demon or construct can ride.';
  if (scene.treasureOf(rider)) return 'The treasure must first be loaded on to the horse.';
  if (horse.side !== rider.side && scene.isControlled(horse)) return 'The horse is under a rival’s spell.';
  return scene.combatBar(rider) ?? (scene.treasureOf(horse) && scene.bar(rider, 'lift'));
}

/** What a figure on foot can do with a horse that it touches. */
export function horseOffers({ scene, figure, holder: horse }: Asked<unknown>): Offer[] {
  if (!horse || horseGearOf(figure) || !touching(figure, horse)) return [];
  const action = { type: 'use', figure: figure.id, target: horse.id } as const;
  const isLaden = scene.treasureOf(horse) !== undefined;
  const pass =
    (from: Figure, to: Figure, news: string) =>
    (battle: Battle): Flow | undefined => {
      handOver(battle, from, to);
      battle.say(`${figure.name} ${news}.`);
      return undefined;
    };
  const isNeededAfoot = (): boolean => scene.looseTreasures.some((token) => gap(figure, token) < 6 * INCH);
  const offers: Offer[] = [
    {
      key: `mount:${horse.id}`,
      label: 'Mount the horse',
      action,
      cost: 'stand-in',
      barred: whyNotMount(scene, figure, horse),
      run: (battle) => mount(battle, figure, horse),
      worth: () => (isLaden ? 9 : isNeededAfoot() ? 0 : 2),
    },
  ];
  if (scene.treasureOf(figure))
    offers.push({
      key: `load:${horse.id}`,
      label: 'Load the treasure on to the horse',
      action,
      cost: 'action',
      barred: scene.combatBar(figure) ?? (isLaden ? 'The horse already carries a treasure.' : undefined),
      run: pass(figure, horse, 'loads the treasure on to the horse'),
      worth: () => (whyNotMount(scene, { ...figure, id: '' }, horse) ? 0 : 6),
    });
  if (isLaden)
    offers.push({
      key: `unload:${horse.id}`,
      label: 'Take the treasure off the horse',
      action,
      cost: 'action',
      barred: scene.combatBar(figure) ?? cannotCarry(scene, figure),
      run: pass(horse, figure, 'takes the treasure off the horse'),
      worth: () => 7,
    });
  return offers;
}
