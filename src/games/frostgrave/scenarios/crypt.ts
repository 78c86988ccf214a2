import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import { effectsOf } from '../cards/effect';
import { nearestFit } from '../geometry/placing';
import { type Body, dot, gap, INCH, type Point, within } from '../geometry/point';
import type { BattleCard, EffectCard, PhaseRules } from '../model/cards';
import type { Offer } from '../model/hooks';
import type { Figure, Mark, Phase, Treasure } from '../model/state';
import { pickAtRandom, pickOne } from '../rules/asking';
import type { Battle } from '../rules/battle';
import { rollOnTable, rowFor } from '../rules/dice';
import { depart } from '../rules/harm';
import { figureFor } from '../rules/muster';
import type { Scene } from '../rules/scene';
import { equip, spawn } from '../rules/spawn';
import { layTreasure, TOKEN_RADIUS } from '../rules/treasure';
import { collapse, isSealedIn } from './crypt-chambers';

export const HERO_SEAT = 'heroes';
const SLOTS = 5;
/** What each door in turn must roll to be the way out. */
export const EXIT_ON = [21, 19, 17, 15, 13, 1];

const KIT = ['hand-weapon-fight-1', 'leather-armour', 'bow'];
const ARROWS = [
  'arrow-of-undead-slaying',
  ...['arrow-shoot-1', 'arrow-shoot-1', 'arrow-shoot-1', 'arrow-shoot-3'],
  ...['webcaster-arrow', 'webcaster-arrow', 'explosive-arrow', 'arrow-of-force', 'arrow-of-crumbling'],
];

const FINDS = [
  { upTo: 4, id: 'potion-of-healing' },
  { upTo: 8, id: 'fate-stone' },
  { upTo: 12, id: 'gloves-of-strength' },
  { upTo: 16, id: 'boots-of-speed' },
  { upTo: 20, id: 'gold' },
];

const VISITORS: readonly { upTo: number; profiles: string[]; standIns?: string[] }[] = [
  { upTo: 2, profiles: ['skeleton'] },
  { upTo: 4, profiles: ['skeleton', 'skeleton'] },
  { upTo: 6, profiles: ['armoured-skeleton'] },
  { upTo: 8, profiles: ['armoured-skeleton', 'armoured-skeleton'] },
  { upTo: 10, profiles: ['zombie'] },
  { upTo: 12, profiles: ['zombie', 'zombie'] },
  { upTo: 14, profiles: ['ghoul'] },
  { upTo: 16, profiles: ['frost-wraith'], standIns: ['ghoul', 'ghoul'] },
  { upTo: 18, profiles: ['zombie-troll'], standIns: ['vampire'] },
  { upTo: 20, profiles: ['wraith'] },
];

const BOUNTIES: Readonly<Record<string, number>> = { 'frost-wraith': 10, 'zombie-troll': 20, vampire: 20, wraith: 20 };

export type Door = Mark & Body;

export const doorsOf = ({ field }: Scene): Door[] =>
  field.marks.filter((mark): mark is Door => mark.id === 'crypt-door');
export const doorsOpened = ({ field }: Scene): number => field.marks.filter(({ id }) => id === 'dead-end').length;
const heroOf = (scene: Scene): Figure | undefined => scene.commandedBy(HERO_SEAT)[0];
const placesOf = ({ field }: Scene, name: string): readonly Point[] => must(field.places[name], `the crypt's ${name}`);

function enter(battle: Battle, phase: Phase): undefined {
  const { field, board } = battle;
  const members = battle.state.bands[HERO_SEAT]?.members ?? [];
  const hero = figureFor(
    battle,
    HERO_SEAT,
    must(members.find(({ role }) => role === 'captain') ?? members[0], 'a hero'),
  );
  hero.gear = [];
  for (const id of KIT) equip(battle, hero, { id }, true);
  equip(battle, hero, { id: 'quiver-of-the-huntress', arrows: ARROWS }, true);
  field.reserve.push(hero);
  field.edges[HERO_SEAT] = 'south';
  for (const point of placesOf(battle, 'doors'))
    field.marks.push({ id: 'crypt-door', ref: battle.newId('door'), at: { ...point, z: 0 }, radius: 0 });
  for (const point of placesOf(battle, 'treasures'))
    layTreasure(battle, must(nearestFit(board, point, TOKEN_RADIUS, []), 'a place'));
  for (const point of placesOf(battle, 'guards')) spawn(battle, 'armoured-skeleton', point);
  battle.finish(phase);
}

function* openDoor(battle: Battle, hero: Figure, door: Door): Flow {
  const needs = must(EXIT_ON[doorsOpened(battle)], 'a door');
  battle.award(HERO_SEAT, 'Doors opened', 5);
  // No card can change the first door or the last, so the hero's are not asked.
  const isInDoubt = needs > 1 && needs <= 20;
  const die = yield* rollOnTable(battle, 'Door', isInDoubt ? { figure: hero, bad: (face) => face < needs } : {});
  const detail = `${die} rolled, and this door is the way out on ${needs} or more`;
  if (die < needs) {
    door.id = 'dead-end';
    battle.say(`${hero.name} drags a door open on bare stone.`, detail);
    return;
  }
  battle.say(`${hero.name} drags a door open, and feels the wind.`, detail);
  battle.award(HERO_SEAT, 'Escaping', 10);
  yield* depart(battle, hero, 'left');
}

/** A token turns into an item at once. Each can be found only once. */
function* search(battle: Battle, hero: Figure, treasure: Treasure): Flow {
  const { field } = battle;
  removeOne(field.treasures, treasure);
  battle.award(HERO_SEAT, 'Treasures picked up', 5);
  const isNew = ({ id }: { id: string }): boolean =>
    !field.marks.some((mark) => mark.id === 'crypt-find' && mark.ref === id);
  if (!FINDS.some(isNew)) return;
  let find = rowFor(FINDS, yield* rollOnTable(battle, 'Treasure'));
  while (!isNew(find)) find = rowFor(FINDS, yield* rollOnTable(battle, 'Treasure'));
  field.marks.push({ id: 'crypt-find', ref: find.id });
  if (find.id === 'gold') {
    battle.award(HERO_SEAT, 'Gold', 20);
    battle.say('It is gold, worth 20 experience.');
    return;
  }
  const { name } = battle.gearCard(find);
  battle.say(`It is: ${name}.`);
  if (hero.gear.length >= SLOTS) {
    const drops = hero.gear.map((gear) => ({
      key: gear.key,
      label: `Drop: ${battle.gearCard(gear).name}`,
      value: gear,
      about: { item: { id: gear.id } },
    }));
    const prompt = `${hero.name} has no free slot. Drop something to keep the ${name}?`;
    const dropped = yield* pickOne({ seat: HERO_SEAT, topic: 'make-room', prompt }, [
      { key: 'leave', label: 'Leave it', value: undefined },
      ...drops,
    ]);
    if (!dropped) return;
    removeOne(hero.gear, dropped);
  }
  equip(battle, hero, { id: find.id });
}

function dropOffers(scene: Scene, hero: Figure): Offer[] {
  return hero.gear.map((gear) => ({
    key: `discard:${gear.key}`,
    label: `Drop for good: ${scene.gearCard(gear).name}`,
    action: { type: 'use', figure: hero.id, gear: gear.key, discards: true },
    cost: 'free',
    run(battle) {
      removeOne(hero.gear, gear);
      battle.say(`${hero.name} throws away: ${scene.gearCard(gear).name}.`);
    },
  }));
}

/** At the end of every third turn more of the dead come in, but never within 6 inches of the hero. */
function* stir(battle: Battle): Flow {
  const hero = heroOf(battle);
  if (!hero || battle.field.turn % 3 !== 0) return;
  const row = rowFor(VISITORS, yield* rollOnTable(battle, 'Crypt encounter'));
  const entries = placesOf(battle, 'entries')
    .map((point, index) => ({ id: `${index + 1}`, at: { ...point, z: 0 } }))
    .filter(({ at }) => gap(hero, dot(at)) > 6 * INCH && !isSealedIn(battle, at));
  if (entries.length === 0) return;
  const { at } = yield* pickAtRandom('entry', entries);
  for (const profile of (battle.options.standIns ? row.standIns : undefined) ?? row.profiles) {
    const visitor = spawn(battle, profile, at);
    visitor.at =
      nearestFit(
        battle.board,
        at,
        visitor.radius,
        battle.others(visitor),
        (spot) => !within(hero, { at: spot, radius: visitor.radius }, 6),
      ) ?? visitor.at;
  }
}

const marker = effectsOf('marker');

export const cryptEffects: readonly EffectCard[] = [
  marker(
    'Crypt door',
    'Within 1″, an action opens it. The first is never the way out, the next four are on 19, 17, 15 and 13 or more, and the sixth always is.',
    {
      watch: {
        offers: ({ scene, figure, source }) =>
          figure.side === HERO_SEAT && within(figure, source as Door, 1)
            ? [
                {
                  key: `open:${source.ref ?? ''}`,
                  label: 'Open the door',
                  action: { type: 'use', figure: figure.id, target: source.ref },
                  cost: 'action',
                  barred: scene.combatBar(figure),
                  run: (battle) => openDoor(battle, figure, source as Door),
                  worth: () => 10,
                },
              ]
            : [],
      },
    },
  ),
  marker('Dead end', 'This door has been opened, and led nowhere.'),
  marker('Crypt find', 'A treasure that has been found, and cannot be found again.'),
];

export const cryptPhases: Readonly<Record<string, PhaseRules>> = { 'enter-crypt': enter };

export const aloneInTheCrypt: BattleCard = {
  id: 'alone-in-the-crypt',
  name: 'Alone in the Crypt',
  origin: 'printed',
  table: 'crypt',
  alone: true,
  objective: 'Find the door that leads out, before the dead find you.',
  story:
    'You have fallen a long way, and lost your torch. Whoever was here before you left a good bow, and did not leave.',
  text: 'The dead always know where you are, and more come at the end of every third turn. A treasure turns into an item as you pick it up.',
  law: {
    watch: {
      quarry: ({ scene }) => heroOf(scene),
      bars: ({ deed }) => (deed === 'leave' ? 'The only way out is through a door.' : undefined),
      offers: ({ scene, figure }) => (figure.side === HERO_SEAT ? dropOffers(scene, figure) : []),
      on: {
        lifted: ({ battle, figure, event }) => search(battle, figure, event.treasure),
        crumbling: ({ battle, event }) => collapse(battle, doorsOf(battle), event),
        departed: ({ battle, figure, event: { by } }) =>
          by?.side === HERO_SEAT
            ? battle.award(HERO_SEAT, 'Creatures slain', BOUNTIES[figure.profile] ?? 5)
            : undefined,
      },
    },
    at: { turnEnds: ({ battle }) => stir(battle) },
  },
  setUp: () => [{ kind: 'enter-crypt' }, { kind: 'deploy', seat: HERO_SEAT, depth: 1 } as Phase],
  goals: doorsOf,
  ending(scene) {
    const hero = heroOf(scene);
    const gone = scene.field.gone.find(({ band }) => band === HERO_SEAT);
    const earned = Object.values(scene.field.tallies[HERO_SEAT]?.experience ?? {}).reduce(
      (sum, points) => sum + points,
      0,
    );
    if (gone?.fate === 'left')
      return { winner: HERO_SEAT, text: `${gone.name} climbs out into the snow, with ${earned} experience.` };
    if (!hero) return { winner: 'dungeon', text: `The crypt keeps ${gone?.name ?? 'its guest'}.` };
    const isTrapped = doorsOf(scene).length === 0 || isSealedIn(scene, hero.at);
    return isTrapped ? { winner: 'dungeon', text: `${hero.name} has buried the last way out.` } : undefined;
  },
};
