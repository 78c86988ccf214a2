import { type Flow, NOTHING } from '../../../../kernel/flow';
import type { Phase } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { endGame } from '../../rules/outcome';
import { describeEffects } from '../../script/describe';
import { beginDelve, delveOf } from '../fights/delve';
import { beginEncounter } from '../fights/encounter';
import { levelOf } from '../library';
import { meet } from '../overland/incidents';
import { avatarOf, type RealmContent, realmOf } from '../realm';
import { campaignOf, type Ending, scoreOf, tallyOf } from '../table';

/** The whole game is one of the campaign's fights. */
export interface Sortie extends Phase {
  type: 'sortie';
  /** A map's file, or `incidents/ID` or `lieutenants/ID`. */
  fight: string;
}

export const WHOLE_CAMPAIGN = 'none';

const SOME_DUNGEON = 'starfall-forest';
const SOME_INCIDENT = 'beastman-band';

/** Each fight or incident that can be played alone. */
export function sortiesOf({ realm }: RealmContent, files: readonly string[]): string[] {
  return [
    ...files,
    ...Object.keys(realm.incidents).map((id) => `incidents/${id}`),
    ...Object.keys(realm.lieutenants).map((id) => `lieutenants/${id}`),
  ];
}

/** The Avatar that a fight needs, if it is in a lair. */
export const avatarIn = (fight: string): string | undefined => /^lairs\/(.+)-lair$/.exec(fight)?.[1];

/** Takes the party straight to a level, at the depth where it would lie. */
export function goDownTo(game: Dungeon, file: string): void {
  const { state } = game;
  const campaign = campaignOf(state);
  const { id, title: name, deck, origin = 'house', rumor } = levelOf(game, file);
  if (deck === 'lair' && !campaign.final) {
    campaign.final = scoreOf(state);
    state.conquest = tallyOf(state).darkConquest = 0;
  }
  campaign.party = campaign.final ? avatarOf(game).keep : deck === 'legendary' ? id : SOME_DUNGEON;
  if (rumor) {
    const reward = describeEffects(game.content, rumor.reward, 'the hero who earns it');
    campaign.rumor = { level: file, name, origin, heard: rumor.heard, reward, at: campaign.party };
  }
  beginDelve(game, campaign.party);
  const delve = delveOf(game);
  Object.assign(delve, {
    last: file,
    depth: deck === 'dungeon' ? 0 : delve.levels - 1,
    ...(deck === 'dungeon' && { levels: 1 }),
  });
}

export function stepSortie(game: Dungeon, { fight }: Sortie): Flow {
  const [shelf, id = ''] = fight.split('/');
  const campaign = campaignOf(game.state);
  // A fight ends the game itself, so only an incident without one comes back here.
  if (campaign.week > 0) {
    endSortie(game, 'victory');
    return NOTHING;
  }
  campaign.week = 1;
  const incident = shelf === 'incidents' ? realmOf(game).incidents[id] : undefined;
  if (incident && !incident.leader) return meet(game, incident);
  if (incident) beginEncounter(game, { incident: id });
  else if (shelf === 'lieutenants') beginEncounter(game, { lieutenant: id });
  else if (shelf === 'locations') beginEncounter(game, { incident: SOME_INCIDENT, location: fight });
  else goDownTo(game, fight);
  return NOTHING;
}

/** Ends the game with the fight, if that is all there is. */
export function endSortie(game: Dungeon, ending: Ending): void {
  if (!game.state.phases.some(({ type }) => type === 'sortie')) return;
  const { heroes, overlord } = scoreOf(game.state);
  const hasWon = ending === 'portal' || ending === 'victory' || ending === 'lieutenant-fled';
  const text = `The party ${hasWon ? 'comes through' : 'is beaten'}, with ${heroes} conquest to the overlord's ${overlord}.`;
  endGame(game, { winner: hasWon ? 'heroes' : 'overlord', text });
}
