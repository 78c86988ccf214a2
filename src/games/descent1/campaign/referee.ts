import { z } from 'zod';
import type { Seat } from '../../../kernel/decision';
import { OVERLORD } from '../model/overlord';
import type { State } from '../model/state';
import { bounded, correct, refuse } from '../party/referee';
import { Scene } from '../rules/scene';
import { defenseOf } from './overland/sieges';
import { isOnMap, isStanding, lieutenantFault, waysFrom } from './overland/trails';
import { lieutenantOf, placeOf, type RealmContent } from './realm';
import { campaignOf, PARTY, spendXp, tallyOf, xpOf } from './table';

const id = z.string().max(80);
const value = z.number().int();

const schema = z.union([
  z.strictObject({ type: z.enum(['treasury', 'conquest', 'dark-conquest']), value }),
  z.strictObject({ type: z.enum(['xp', 'coins']), figure: id, value }),
  z.strictObject({ type: z.literal('siege'), place: id, value }),
  z.strictObject({ type: z.literal('relocate'), who: id, place: id }),
]);

const MOST_CONQUEST = 999;

function relocate(scene: Scene, who: string, place: string): string {
  const campaign = campaignOf(scene.state);
  const { kind, name } = placeOf(scene, place);
  if (campaign.fight ?? campaign.delve) refuse('Nobody can be moved on the overland map during a fight.');
  if (who === PARTY) {
    if (kind === 'keep') refuse('The Keep is shut until the Final Battle.');
    campaign.party = place;
    return `moves the party to ${name}`;
  }
  if (!Object.hasOwn(campaign.lieutenants, who)) refuse(`There is no lieutenant "${who}" on the map.`);
  const [way] = waysFrom(scene, place);
  const fault = way && lieutenantFault(scene, { ...way, to: place });
  if (fault) refuse(fault);
  campaign.lieutenants[who] = place;
  return `moves ${lieutenantOf(scene, who).name} to ${name}`;
}

function apply(scene: Scene, correction: z.infer<typeof schema>): string {
  const { state } = scene;
  const seats = [...state.heroes.map((hero) => hero.id), OVERLORD];
  switch (correction.type) {
    case 'treasury':
    case 'coins':
      tallyOf(state).treasury = bounded(correction.value, 'The treasury', 0, 100_000);
      return `sets the treasury to ${correction.value}`;
    case 'conquest':
    case 'dark-conquest': {
      const conquest = bounded(correction.value, 'Conquest', 0, MOST_CONQUEST);
      if (correction.type === 'conquest') state.conquest = conquest;
      else tallyOf(state).darkConquest = conquest;
      // XP follows conquest, but nobody is left owing any.
      for (const seat of seats) spendXp(state, seat, Math.min(0, xpOf(state, seat)));
      return `sets the ${correction.type === 'conquest' ? "party's" : "overlord's"} conquest to ${conquest}`;
    }
    case 'xp': {
      const { figure: seat } = correction;
      if (!seats.includes(seat)) refuse(`There is no seat "${seat}".`);
      spendXp(state, seat, xpOf(state, seat) - bounded(correction.value, 'XP', 0, MOST_CONQUEST));
      return `sets ${seat === OVERLORD ? 'the overlord' : scene.nameOf(scene.hero(seat))}'s XP to ${correction.value}`;
    }
    case 'siege': {
      const { place } = correction;
      if (!isStanding(scene, place)) refuse('Only a standing city can be besieged.');
      campaignOf(state).cities[place] = {
        razed: false,
        siege: bounded(correction.value, 'Siege tokens', 0, defenseOf(scene, place)),
      };
      return `sets the siege tokens on ${placeOf(scene, place).name} to ${correction.value}`;
    }
    case 'relocate':
      return relocate(scene, correction.who, correction.place);
  }
}

/** The campaign's own corrections, and those of any dungeon. */
export function correctCampaign(content: RealmContent, state: State, request: unknown, seats: readonly Seat[]): string {
  const correction = schema.safeParse(request).data;
  if (!correction) return correct(content, state, request, seats);
  const scene = new Scene(content, state);
  if (
    'place' in correction &&
    !(Object.hasOwn(content.realm.places, correction.place) && isOnMap(scene, correction.place))
  )
    refuse(`There is no place "${correction.place}".`);
  return `The referee ${apply(scene, correction)}.`;
}
