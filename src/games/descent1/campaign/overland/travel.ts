import type { Flow } from '../../../../kernel/flow';
import type { Offer } from '../../model/hooks';
import type { Dungeon } from '../../rules/dungeon';
import { changeConquest } from '../../rules/outcome';
import { haltAdvice, onwardAdvice, weekAdvice } from '../bots/itinerary';
import { askParty, deed, ending, isOpen } from '../decide';
import { beginDelve, entryFault } from '../fights/delve';
import { beginEncounter } from '../fights/encounter';
import { lieutenantOf, placeOf, swayIn } from '../realm';
import { campaignOf, PARTY } from '../table';
import { openTown } from '../town/town-phase';
import { campOffers } from './camp';
import { checkTrail } from './incidents';
import { moveParty } from './party';
import { itemOffers } from './quest-items';
import { isStanding, isUnexplored, lieutenantsAt, partyFault, waysFrom } from './trails';
import type { Week } from './week-phase';

const DISCOVERY_CONQUEST = 1;

function travelOffers(game: Dungeon, week: Week): Offer[] {
  return waysFrom(game, campaignOf(game.state).party).map((way) => {
    const { name } = placeOf(game, way.to);
    const run = (): Flow => {
      Object.assign(week, { stage: 'travelling', heading: way.to, legs: week.legs + 1 });
      game.note(`The party sets out for ${name}.`);
      return checkTrail(game, way);
    };
    return deed({ does: 'travel', place: way.to }, `Travel to ${name}`, run, partyFault(game, way));
  });
}

function endMove(game: Dungeon, week: Week): undefined {
  const { party, visited } = campaignOf(game.state);
  const { kind, name } = placeOf(game, party);
  week.stage = 'halt';
  if ((kind !== 'dungeon' && kind !== 'legendary') || visited.includes(party)) return;
  visited.push(party);
  changeConquest(game, DISCOVERY_CONQUEST, `for reaching ${name}`);
}

const ADVICE = { 'party-week': weekAdvice, onward: onwardAdvice, halt: haltAdvice };

function ask(game: Dungeon, topic: keyof typeof ADVICE, prompt: string, offers: readonly Offer[]): Flow {
  const advice = ADVICE[topic](game, { options: offers.filter(isOpen) });
  const marked = offers.map((offer) => (offer.key === advice ? { ...offer, advised: true } : offer));
  return askParty(game, topic, prompt, marked, (hero) => campOffers(game, hero));
}

/** The party's one action: Move or Train. */
export function partyActs(game: Dungeon, week: Week): Flow {
  const { party: place } = campaignOf(game.state);
  const { name, kind } = placeOf(game, place);
  const train = (): undefined => {
    week.stage = 'close';
    openTown(game, 'train', place);
  };
  const canTrain = kind === 'master' || isStanding(game, place);
  return ask(game, 'party-week', `The party is at ${name}. What does it do this week?`, [
    ...travelOffers(game, week),
    deed(
      { does: 'train', place },
      'Train here',
      train,
      canTrain ? undefined : 'Only a standing city or a secret master gives training.',
    ),
    deed({ does: 'travel', place }, 'Stay here', () => endMove(game, week)),
    ...itemOffers(game, PARTY),
  ]);
}

export function* arrive(game: Dungeon, week: Week): Flow {
  moveParty(game, week.heading ?? campaignOf(game.state).party);
  week.heading = null;
  if (week.legs <= swayIn(game, 'moreTrails')) week.stage = 'onward';
  else endMove(game, week);
}

export function goOnward(game: Dungeon, week: Week): Flow {
  const { name } = placeOf(game, campaignOf(game.state).party);
  return ask(game, 'onward', `The party has reached ${name}, and may follow another trail.`, [
    ...travelOffers(game, week),
    ending('Stop here', () => endMove(game, week)),
  ]);
}

/** What the party may do where its move ends. With nothing to choose, a city is visited and the week goes on. */
export function* halt(game: Dungeon, week: Week): Flow {
  const { party: place } = campaignOf(game.state);
  const { name } = placeOf(game, place);
  const attacks = lieutenantsAt(game, place)
    .filter((id) => !week.fought.includes(id))
    .map((lieutenant) =>
      deed({ does: 'attack', lieutenant }, `Attack ${lieutenantOf(game, lieutenant).name}`, () => {
        week.fought.push(lieutenant);
        beginEncounter(game, { lieutenant });
        return undefined;
      }),
    );
  const enter = (): undefined => {
    beginDelve(game, place);
  };
  const entry = isUnexplored(game, place)
    ? [deed({ does: 'enter', place }, `Enter ${name}`, enter, entryFault(game, place))]
    : [];
  const offers = [...attacks, ...entry, ...itemOffers(game, PARTY)];
  const visits = isStanding(game, place);
  const finish = (): void => {
    week.stage = 'close';
    if (visits) openTown(game, 'visit', place);
  };
  if (entry.length === 0 && !offers.some(isOpen)) finish();
  else
    yield* ask(game, 'halt', `The party halts at ${name}.`, [
      ...offers,
      ending(visits ? `Visit ${name}` : 'End the week', finish),
    ]);
}
