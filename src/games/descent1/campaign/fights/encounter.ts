import { drawAmong, type Flow } from '../../../../kernel/flow';
import { maxBy, must } from '../../../../kernel/lists';
import type { Offer } from '../../model/hooks';
import type { Hero, Phase } from '../../model/state';
import { rollPowerDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { afflict } from '../../rules/holdings';
import { gainThreat } from '../../rules/threat';
import { askParty, closePhase, openPhase } from '../decide';
import { lieutenantText } from '../describe';
import { filesOn, levelInPlay } from '../library';
import { chronicle, readOut } from '../news';
import { moveParty } from '../overland/party';
import { takeSpoils } from '../overland/quest-items';
import { weekOf } from '../overland/week-phase';
import { avatarOf, lieutenantOf, type RealmContent, realmOf, swayIn } from '../realm';
import { campaignOf, PARTY, TAMALIR } from '../table';
import { hasTreachery } from './council';
import { lendPower } from './delve';
import { clearField, deploy, layField, marked, openFight, returnOverland, standAt } from './field';
import { lootEncounter } from './loot';

interface Cause {
  incident?: string;
  lieutenant?: string;
  /** The location's file, if it has been picked. */
  location?: string;
}

/** A fight in the open. `watch` is an ambush, and `fighting` lies beneath the rounds. */
export interface Encounter extends Phase, Cause {
  type: 'encounter';
  stage: 'place' | 'arrive' | 'watch' | 'fighting';
}

export function beginEncounter(game: Dungeon, cause: Cause): void {
  openPhase<Encounter>(game, { type: 'encounter', stage: 'place', ...cause });
}

function* setScene(game: Dungeon, encounter: Encounter): Flow {
  const { incident, lieutenant, location } = encounter;
  const foe = lieutenant ? lieutenantOf(game, lieutenant) : undefined;
  if (foe) readOut(game, 'lieutenant', foe, lieutenantText(game.content as RealmContent, foe));
  const file = location ?? (yield* drawAmong('location', filesOn(game, 'locations')));
  const goal = foe ? `Kill ${foe.name}, or drive them off.` : 'Kill every monster, or flee by an exit.';
  yield* layField(game, file, goal, { ...(incident && { incident }), ...(lieutenant && { lieutenant }) });
  gainThreat(game, swayIn(game, 'encounterThreat'), 'to start with');
  if (foe) lendPower(game, foe.id);
  if (foe && hasTreachery(game)) openPhase(game, { type: 'council' });
  const { ambush = [] } = levelInPlay(game);
  const dice = foe || ambush.length === 0 ? 0 : Math.max(0, 1 + swayIn(game, 'ambushDice'));
  const isAmbush = (yield* rollPowerDice(game, dice, 'an ambush')).some((face) => ambush.includes(face));
  if (isAmbush) game.emit({ type: 'ambush', text: 'Ambush! The party is caught asleep.' });
  encounter.stage = isAmbush ? 'watch' : 'arrive';
}

function* arrive(game: Dungeon, encounter: Encounter): Flow {
  encounter.stage = 'fighting';
  for (const hero of game.state.heroes)
    yield* deploy(game, hero, marked(game, 'dead-end'), marked(game, 'watch')[0] ?? 0);
  yield* openFight(game);
}

function* camp(game: Dungeon, encounter: Encounter, watcher: Hero): Flow {
  const [stump = 0] = marked(game, 'watch');
  encounter.stage = 'fighting';
  standAt(game, watcher, stump);
  game.note(`${game.nameOf(watcher)} is on watch.`);
  for (const hero of game.state.heroes.filter((each) => each !== watcher)) {
    yield* deploy(game, hero, marked(game, 'bedroll'), marked(game, 'dead-end')[0] ?? stump);
    yield* afflict(game, hero, 'sleep');
  }
  yield* openFight(game);
}

function setWatch(game: Dungeon, encounter: Encounter): Flow {
  const sturdiest = maxBy(game.state.heroes, (hero) => game.rank(hero, 'armor'));
  const offers = game.state.heroes.map(
    (hero): Offer => ({
      key: `watch:${hero.id}`,
      label: game.nameOf(hero),
      action: { type: 'choice' },
      advised: hero === sturdiest,
      run: () => camp(game, encounter, hero),
    }),
  );
  return askParty(game, 'watch', 'It is an ambush. Who was on watch? The others start asleep.', offers);
}

function* settle(game: Dungeon, encounter: Encounter): Flow {
  const campaign = campaignOf(game.state);
  const { ending, title } = must(campaign.fight, 'a fight');
  const { incident = '', lieutenant } = encounter;
  const foe = lieutenant ? lieutenantOf(game, lieutenant).name : (realmOf(game).incidents[incident]?.name ?? '');
  const hasWon = ending === 'victory' || ending === 'lieutenant-fled';
  const result = {
    victory: 'The party wins',
    'lieutenant-fled': 'The lieutenant flees',
    wiped: 'The party is wiped out',
  };
  clearField(game);
  closePhase(game, encounter);
  chronicle(
    game,
    `${foe}, at the ${title}. ${(result as Partial<Record<string, string>>)[ending ?? ''] ?? 'The party escapes'}.`,
  );
  if (ending === 'victory') yield* lootEncounter(game);
  if (lieutenant && !hasWon) yield* takeSpoils(game, lieutenant, PARTY);
  if (lieutenant && ending === 'victory') {
    campaign.lieutenants = Object.fromEntries(Object.entries(campaign.lieutenants).filter(([id]) => id !== lieutenant));
    campaign.graveyard.push(lieutenant);
  } else if (lieutenant && hasWon) {
    const { keep } = avatarOf(game);
    game.emit({ type: 'travelled', who: lieutenant, from: campaign.party, to: keep });
    campaign.lieutenants[lieutenant] = keep;
  } else if (ending === 'wiped') {
    weekOf(game.state).routed = true;
    moveParty(game, TAMALIR);
  }
  if (lieutenant && hasWon) yield* takeSpoils(game, PARTY, lieutenant);
  returnOverland(game);
}

const STAGES = { place: setScene, arrive, watch: setWatch, fighting: settle };

export const stepEncounter = (game: Dungeon, encounter: Encounter): Flow => STAGES[encounter.stage](game, encounter);
