// Positions on the small maps, and the steps that many tests share.

import { type Cell, cellAt } from '../../../../grid/cell';
import { must, repeat } from '../../../../kernel/lists';
import type { DungeonEvent } from '../../model/events';
import type { Ranks } from '../../model/keywords';
import type { Monster } from '../../model/state';
import { overlordOf, plotOf } from '../../overlord/table';
import { bred, newMonster } from '../../rules/spawn';
import type { Play } from '../../testing/play';
import type { Week } from '../overland/week-phase';
import { type Campaign, campaignOf, scoreOf, tallyOf } from '../table';
import { type CampaignOptions, enteringLevel, meeting, overland, settleIn } from './campaign';
import { smallMaps } from './small-maps';

type Spot = readonly [x: number, y: number];
type Options = CampaignOptions & { depth?: number };
type Cause = Parameters<typeof meeting>[0];

export const campaign = (play: Play): Campaign => campaignOf(play.state);
export const coins = (play: Play): number => tallyOf(play.state).treasury;
export const score = (play: Play): number[] => Object.values(scoreOf(play.state)) as number[];
export const threat = (play: Play): number => overlordOf(play.state).threat;
export const topic = (play: Play): string | undefined => play.open[0]?.topic;
export const cell = (play: Play, [x, y]: Spot): Cell => must(play.state.map.areas[0], 'a map').corner + cellAt(x, y);
export const moveTo = (play: Play, spot: Spot): Play => play.answer(`move:${cell(play, spot)}`);

/** The dice of the latest roll, or of the latest for a purpose. */
export function lastRoll(play: Play, purpose = ''): string[] {
  const isWanted = (event: DungeonEvent): boolean => event.type === 'dice' && event.purpose.includes(purpose);
  const event = play.events.findLast(isWanted);
  return event?.type === 'dice' ? event.dice.map(({ die }) => die) : [];
}

const small = <Some extends Options>(options: Some): Some => ({
  ...options,
  files: { ...smallMaps, ...options.files },
  onlyFiles: true,
});

export const week = (stage: Week['stage'], options: Options = {}): Play => overland(stage, small(options));

/** The party's week begins at a place. */
export const partyAt = (party: string, options: Options = {}): Play =>
  week('party', { ...options, campaign: { party, ...options.campaign } });

/** Hero A has gone into a city's building, on a visit or to train. */
export function inBuilding(city: string, building: string, options: Options & { train?: boolean } = {}): Play {
  return partyAt(city, options)
    .answer(`${options.train ? 'train' : 'travel'}:${city}`)
    .answer(`building:${building}`);
}

/** Takes the suggested answers until a question of some topic is open. */
export function until(play: Play, wanted: string): Play {
  for (let left = 200; topic(play) !== wanted; left--) {
    if (left === 0) throw new Error(`Nobody is asked about "${wanted}"`);
    play.answer(play.keys.includes('end') ? 'end' : play.decision.suggested);
  }
  return play;
}

/** Gives the overlord a hand and threat, and a deck of cards that cannot be played. */
export function deal(play: Play, hand: string[] = [], amount = 0, deckSize = 30): Play {
  return play.arrange((state) => {
    Object.assign(plotOf(state), { hand, deck: [repeat('danger', deckSize)], armed: [] });
    Object.assign(overlordOf(state), { threat: amount, handSize: hand.length, deckSize });
  });
}

export const entering = (options: Options = {}, file = 'levels/hall'): Play => enteringLevel(file, small(options));

/** The heroes' first turn on a level, against an overlord with nothing to play. */
export const indoors = (options: Options = {}, file = 'levels/hall'): Play => deal(settleIn(entering(options, file)));

export const met = (options: Options = {}, cause: Cause = { incident: 'beastman-band' }): Play =>
  meeting({ location: 'locations/field', ...cause }, small(options));

export const outdoors = (options: Options = {}, cause?: Cause): Play => settleIn(met(options, cause));

/** Stands heroes, by letter, and monsters, by id, on spots. `leader` is the leader. Null is Tamalir. */
export function stand(play: Play, spots: Record<string, Spot | null>): Play {
  return play.arrange((state, scene) => {
    for (const [name, spot] of Object.entries(spots)) {
      const figure = name === 'leader' ? state.monsters.find(({ leader }) => leader) : scene.figure(play.id(name));
      must(figure, name).at = spot && cell(play, spot);
    }
  });
}

type Extra = Omit<Partial<Monster>, 'at'> & { card: string; at: Spot; gives?: Ranks };

/** Takes the minions off the map, gives the leader the id `leader`, and adds monsters by id. */
export function cast(play: Play, monsters: Record<string, Extra> = {}): Play {
  return play.arrange((state, scene) => {
    state.monsters = state.monsters.filter(({ leader }) => leader).slice(0, 1);
    for (const leader of state.monsters) leader.id = 'leader';
    for (const [id, { at, gives, ...fields }] of Object.entries(monsters)) {
      const monster = {
        ...newMonster({ card: fields.card, master: false }),
        ...fields,
        ...(gives && { extra: { gives } }),
      };
      state.monsters.push(bred(scene, { ...monster, id, at: cell(play, at) }));
    }
  });
}

/** The next hero steps up to a monster, from the west, and kills it. */
export function slay(play: Play, id: string): Play {
  const { seat } = play.decision;
  play.arrange((_, scene) => {
    const hero = scene.hero(seat);
    hero.at = (scene.cellsOf(must(scene.figure(id), id))[0] ?? 0) - 1;
    hero.boons.push({ card: 'test', until: 'turn-end', gives: { damage: 999 } });
  });
  return play.declare('battle').attack(id);
}

/** In the overlord's turn, a monster attacks a hero. */
export function strike(play: Play, id: string, letter: string): Play {
  return until(play, 'overlord').answer(`activate:${id}`).attack(letter);
}

/** Hero A walks into the portal, with the others in Tamalir. */
export function takePortal(play: Play): Play {
  return stand(play, { A: [14, 1], B: null, D: null, E: null })
    .declare('run', 'A')
    .move('portal');
}
