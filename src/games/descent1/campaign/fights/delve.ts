import { drawAmong, type Flow, NOTHING } from '../../../../kernel/flow';
import { must, sumBy } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import { TREACHERY } from '../../model/overlord';
import type { Phase } from '../../model/state';
import { HAND_LIMIT } from '../../overlord/hand';
import { lawOf, overlordOf } from '../../overlord/table';
import { type DeckBuilding, dealDeck } from '../../overlord/treachery';
import type { Dungeon } from '../../rules/dungeon';
import { glyphLandings } from '../../rules/markers';
import type { Scene } from '../../rules/scene';
import { gainThreat } from '../../rules/threat';
import { askParty, closePhase, deed, openPhase } from '../decide';
import { filesOn } from '../library';
import { chronicle, conclude } from '../news';
import { moveParty } from '../overland/party';
import { trailsFrom } from '../overland/trails';
import { weekOf } from '../overland/week-phase';
import { avatarOf, lieutenantOf, placeOf, swayIn } from '../realm';
import { campaignOf, type Delve, scoreOf, TAMALIR } from '../table';
import { clearField, deploy, layField, marked, openFight, returnOverland } from './field';

const LEVELS = { dungeon: 3, legendary: 4, keep: 5 };
const DECK_RUNS = 3;
const OPENING_HAND = 3;

/** `fighting` lies beneath a level's rounds, and is come back to when the level is over. */
export interface Delving extends Phase {
  type: 'delve';
  stage: 'gate' | 'level' | 'fighting' | 'surface';
}

export const delveOf = ({ state }: Scene): Delve => must(campaignOf(state).delve, 'a dungeon');

/** Why the party cannot go down an unexplored dungeon. */
export function entryFault(scene: Scene, place: string): string | undefined {
  const { opensAt } = placeOf(scene, place);
  const { heroes, overlord } = scoreOf(scene.state);
  if (!opensAt) return undefined;
  if (opensAt !== campaignOf(scene.state).level) return `It is open only at the ${capitalised(opensAt)} level.`;
  return heroes < overlord ? undefined : 'It opens only to a party that has less conquest than the overlord.';
}

/** The lieutenants within a trail of a dungeon. */
export function fortifiersOf(scene: Scene, place: string): string[] {
  if (placeOf(scene, place).kind === 'legendary') return [];
  const steps = trailsFrom(scene, place);
  return Object.entries(campaignOf(scene.state).lieutenants).flatMap(([id, at]) =>
    (steps.get(at) ?? 2) <= 1 ? id : [],
  );
}

export function beginDelve(game: Dungeon, place: string): void {
  const campaign = campaignOf(game.state);
  const { kind, name } = placeOf(game, place);
  const special = { legendary: `legendary/${place}`, keep: `lairs/${campaign.avatar ?? ''}-lair` };
  const last =
    kind === 'legendary' || kind === 'keep'
      ? special[kind]
      : campaign.rumor?.at === place
        ? campaign.rumor.level
        : undefined;
  campaign.delve = {
    place,
    depth: 0,
    levels: LEVELS[kind === 'legendary' || kind === 'keep' ? kind : 'dungeon'],
    ...(last && { last }),
    decksLeft: DECK_RUNS + (last ? 1 : 0),
    canSpawn: true,
    fortifiers: fortifiersOf(game, place),
    freePowers: 0,
    began: scoreOf(game.state),
  };
  game.note(`The party enters ${name}.`);
  openPhase<Delving>(game, { type: 'delve', stage: 'gate' });
}

/** Puts what a lieutenant brings into play, for nothing. Says whether that was a power. */
export function lendPower(game: Dungeon, id: string): boolean {
  const { name, power, threat = 0 } = lieutenantOf(game, id);
  gainThreat(game, threat, `from ${name}`);
  if (!power) return false;
  game.state.laws.push(lawOf(power));
  game.reindex();
  game.note(`${name} brings ${game.content.overlordCards[power]?.name ?? power} into play.`);
  return true;
}

function* passGate(game: Dungeon, phase: Delving): Flow {
  const delve = delveOf(game);
  const overlord = overlordOf(game.state);
  const ruins = Object.values(campaignOf(game.state).cities).filter(({ razed }) => razed).length;
  const hand = Math.min(HAND_LIMIT, OPENING_HAND + swayIn(game, 'openingCards'));
  phase.stage = 'level';
  overlord.deckless = false;
  delve.freePowers = delve.fortifiers.filter((id) => lendPower(game, id)).length;
  gainThreat(game, swayIn(game, 'dungeonThreat') + ruins * swayIn(game, 'ruinThreat'), 'to start with');
  if (sumBy(TREACHERY, (colour) => overlord.treachery[colour]) === 0) yield* dealDeck(game, hand);
  else openPhase<DeckBuilding>(game, { type: 'treachery', surprise: false, hand });
}

/** No level comes twice until all have come. */
function* drawLevel(game: Dungeon): Flow<string> {
  const campaign = campaignOf(game.state);
  const all = filesOn(game, 'levels');
  if (all.every((file) => campaign.levelsMet.includes(file))) campaign.levelsMet = [];
  const file = yield* drawAmong(
    'level',
    all.filter((each) => !campaign.levelsMet.includes(each)),
  );
  campaign.levelsMet.push(file);
  return file;
}

function* descend(game: Dungeon, phase: Delving): Flow {
  const delve = delveOf(game);
  const isLast = ++delve.depth === delve.levels;
  const isKeep = campaignOf(game.state).final !== null;
  const file = (isLast && delve.last) || (yield* drawLevel(game));
  phase.stage = 'fighting';
  delve.canSpawn = true;
  if (isKeep) delve.decksLeft = DECK_RUNS;
  yield* layField(
    game,
    file,
    isLast && isKeep
      ? `Find ${avatarOf(game).name}, and fight to the death.`
      : 'Kill the leader, and go through the portal.',
  );
  const { cells } = glyphLandings(game);
  const [toward = cells[0] ?? 0] = [...marked(game, 'portal'), ...game.state.map.doors.map((door) => door.cells[0])];
  for (const hero of game.state.heroes) yield* deploy(game, hero, cells, toward);
  yield* openFight(game);
}

function leaveDungeon(game: Dungeon, phase: Delving, how: string): void {
  const campaign = campaignOf(game.state);
  const { place, began } = delveOf(game);
  const { heroes, overlord } = scoreOf(game.state);
  campaign.explored.push(place);
  campaign.delve = null;
  // A rumor that was not earned goes back to its deck.
  if (campaign.rumor?.at === place) campaign.rumor = null;
  chronicle(
    game,
    `The party ${how} ${placeOf(game, place).name}, with ${heroes - began.heroes} conquest to the overlord's ${overlord - began.overlord}.`,
  );
  closePhase(game, phase);
  returnOverland(game);
}

function goHome(game: Dungeon): void {
  weekOf(game.state).stage = 'close';
  moveParty(game, TAMALIR);
}

function endLevel(game: Dungeon, phase: Delving): Flow {
  const { fight, final } = campaignOf(game.state);
  const { depth, levels } = delveOf(game);
  if (fight?.ending !== 'portal' && final) {
    conclude(game, 'overlord', 'The heroes are lost in the Keep for good.');
    return NOTHING;
  }
  clearField(game);
  if (fight?.ending === 'portal') phase.stage = depth < levels ? 'level' : 'surface';
  else {
    leaveDungeon(game, phase, 'flees');
    goHome(game);
  }
  return NOTHING;
}

function surface(game: Dungeon, phase: Delving): Flow {
  const { place } = delveOf(game);
  const to = (where: string, label: string): ReturnType<typeof deed> =>
    deed({ does: 'travel', place: where }, label, () => {
      leaveDungeon(game, phase, 'clears');
      if (where === TAMALIR) goHome(game);
      return undefined;
    });
  return askParty(game, 'surface', 'The last portal leads out. Where to?', [
    to(place, `Stay at ${placeOf(game, place).name}`),
    to(TAMALIR, 'Return to Tamalir'),
  ]);
}

const STAGES = { gate: passGate, level: descend, fighting: endLevel, surface };

export const stepDelve = (game: Dungeon, phase: Delving): Flow => STAGES[phase.stage](game, phase);
