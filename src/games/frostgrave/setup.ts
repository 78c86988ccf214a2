import type { Seat } from '../../kernel/decision';
import type { Config } from '../../kernel/rule-set';
import { BadRequest } from '../scenario';
import { enlist, withRole } from './campaign/band';
import { readWarband } from './campaign/file';
import type { League } from './campaign/league';
import { CAPTAIN_GIFTS, STARTING_TRICKS } from './campaign/profile';
import { readyBand } from './campaign/ready';
import { SEATS } from './info';
import type { Content } from './model/cards';
import type { Options, Phase, State } from './model/state';
import type { School, StatName, Warband } from './model/warband';
import { battlePhase, fieldFor } from './rules/battle-phase';
import { HERO_SEAT } from './scenarios/crypt';
import { optionsFrom } from './settings';

const BARE_TABLE = {
  id: 'bare',
  name: '',
  origin: 'house',
  scenery: 'ruin',
  terrain: { width: 3600, depth: 3600, pieces: [] },
  places: {},
} as const;

/** A state whose table is yet to be laid. `phases` are in the order in which they run. */
export function stateFor(
  options: Options,
  bands: Record<Seat, Warband>,
  battle: string,
  phases: readonly Phase[],
): State {
  return {
    options,
    bands,
    phases: phases.toReversed(),
    field: fieldFor(battle, Object.keys(bands), BARE_TABLE),
    results: [],
    round: 0,
    outcome: null,
  };
}

function keptBand(content: Content, seat: Seat, text: string, options?: Options): Warband {
  try {
    const band = readWarband(content, text, options);
    if (band.lost) throw new BadRequest('Its wizard is dead, so it plays no more.');
    return band;
  } catch (cause) {
    throw cause instanceof BadRequest
      ? new BadRequest(`The ${seat} warband cannot play. ${cause.message}`, { cause })
      : cause;
  }
}

export function bandsFor(content: Content, config: Config, options: Options): Record<Seat, Warband> {
  const bandOf = (seat: Seat): Warband => {
    const text = String(config[`${seat}Band`] ?? '');
    return text ? keptBand(content, seat, text, options) : readyBand(content, config[seat] as School, options);
  };
  return Object.fromEntries(SEATS.slice(0, Number(config.warbands ?? 2)).map((seat) => [seat, bandOf(seat)]));
}

/** One or more games between the same warbands. */
export function setUpBattles(content: Content, config: Config, battles: readonly [string, ...string[]]): State {
  const options = optionsFrom(config);
  const bands = bandsFor(content, config, options);
  return stateFor(options, bands, battles[0], [
    ...battles.map((battle) => battlePhase(battle, Object.keys(bands))),
    { kind: 'verdict' },
  ]);
}

/** A league is played for what the warbands become, so its games always have their aftermath. */
export function setUpLeague(content: Content, config: Config): State {
  const options = { ...optionsFrom(config), aftermath: true };
  const league: League = { kind: 'league', rounds: Number(config.rounds) };
  return stateFor(options, bandsFor(content, config, options), 'skirmish', [league]);
}

function loneHero(config: Config): Warband {
  const band: Warband = {
    name: 'The lone hero',
    school: 'witch',
    gold: 0,
    experience: 0,
    level: 0,
    games: 0,
    spells: {},
    members: [],
    vault: [],
    base: null,
    resources: [],
  };
  if (config.hero !== 'captain') {
    enlist(band, 'ranger', { name: 'Wren the Ranger' });
    return band;
  }
  const effects = String(config.tricks).split(',').filter(Boolean);
  if (effects.length !== STARTING_TRICKS)
    throw new BadRequest(`A captain starts with ${STARTING_TRICKS} tricks, not ${effects.length}.`);
  const gift = config.gift as StatName;
  enlist(band, 'captain', { name: 'The captain', role: 'captain', effects, gains: { [gift]: CAPTAIN_GIFTS[gift] } });
  return band;
}

export function setUpCrypt(content: Content, config: Config): State {
  const text = String(config.heroesBand ?? '');
  const band = text ? keptBand(content, HERO_SEAT, text) : loneHero(config);
  const captain = withRole(band, 'captain');
  if (text && (!captain || captain.absent))
    throw new BadRequest(`${band.name} has no captain who is fit to go into the crypt.`);
  const [table = 'usual'] = Object.keys(content.tables);
  const options = { ...optionsFrom(config), table, captains: true, aftermath: text !== '' };
  const battle = 'alone-in-the-crypt';
  return stateFor(options, { [HERO_SEAT]: band }, battle, [battlePhase(battle, [HERO_SEAT]), { kind: 'verdict' }]);
}
