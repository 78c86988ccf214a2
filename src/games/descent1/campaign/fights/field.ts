import type { Cell } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { EFFECTS } from '../../model/keywords';
import type { Hero, Monster } from '../../model/state';
import { emptyPlot } from '../../overlord/secrets';
import { lawOf, overlordOf, plotOf, powersInPlay } from '../../overlord/table';
import type { Round } from '../../overlord/turn';
import { newStory } from '../../party/setup';
import { layArea, markersOf, outlineOf } from '../../quest/laying';
import { furnish, lookAround } from '../../quest/revealing';
import { chooseCell } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { setTokens } from '../../rules/holdings';
import { nearestRoom, place } from '../../rules/movement';
import { regainFatigue } from '../../rules/paying';
import { endTurn } from '../../rules/phases';
import type { Scene } from '../../rules/scene';
import { openWindow } from '../../rules/windows';
import { heal } from '../../rules/wounds';
import { markedCells } from '../../script/context';
import { SELF_HEALERS } from '../cards/changes';
import { locationLaw } from '../cards/locations';
import { openPhase } from '../decide';
import { levelOf } from '../library';
import { readOut } from '../news';
import { firstHero } from '../rewards';
import { campaignOf, type Fight } from '../table';

export const INDOORS = 'dungeon-level';
export const OUTDOORS = 'outdoors';

export const marked = (scene: Scene, mark: string): readonly Cell[] => markedCells(scene, 0, mark);

/** Puts a map on the table, with nobody on it. */
export function* layField(
  game: Dungeon,
  file: string,
  goal: string,
  against: Pick<Fight, 'incident' | 'lieutenant'> = {},
): Flow {
  const { state } = game;
  const level = levelOf(game, file);
  const { id, title, story, rules, areas, origin = 'house' } = level;
  const isOutdoors = level.deck === 'outdoors';
  campaignOf(state).fight = { level: file, title, ...against, leaderIsDead: false, waiting: [] };
  state.laws.push(
    isOutdoors ? OUTDOORS : INDOORS,
    ...(isOutdoors && game.content.laws[locationLaw(id)] ? [locationLaw(id)] : []),
  );
  game.reindex();
  state.map = { areas: areas.map(outlineOf), doors: [], links: [] };
  Object.assign(state.story, {
    goal: level.goal ?? goal,
    ...(rules && { rules }),
    marks: areas.map(() => ({})),
    entries: areas.map(() => null),
    standIns: level.rubbleIsWall ? { rubble: 'cave-in' } : {},
  });
  layArea(state, level, 0);
  state.markers = areas
    .slice(0, 1)
    .flatMap(markersOf)
    .filter((marker) => marker.kind === 'glyph' && marker.active);
  game.emit({ type: 'fight', over: false, level: file, against: against.incident ?? against.lieutenant });
  readOut(game, isOutdoors ? 'location' : 'level', { id, name: title, origin, story }, rules);
  yield* openWindow(game, 'mapLaid', { figure: firstHero(game) });
}

export function standAt(game: Dungeon, hero: Hero, cell: Cell | null): void {
  for (const figure of game.figures)
    if (figure === hero || (figure.kind === 'familiar' && figure.owner === hero.id))
      place(game, figure, cell, 'appear');
}

/** A hero starts on one of some spaces, by default the one nearest to `toward`. */
export function* deploy(game: Dungeon, hero: Hero, cells: readonly Cell[], toward: Cell): Flow {
  const free = cells.filter(standingRoom(game, hero));
  const way = game.board.wayTo(toward);
  const asking = { prompt: `Where does ${game.nameOf(hero)} start?`, routine: 'starting' };
  const merit = (cell: Cell): number => -way(cell) - 5 * (game.board.terrainAt(cell)?.hazard ?? 0);
  const cell =
    free.length > 0 ? yield* chooseCell(game, hero, asking, free, merit) : nearestRoom(game, hero, cells[0] ?? toward);
  standAt(game, hero, cell ?? null);
}

/** With the heroes in place: the monsters, the markers and the first round. */
export function* openFight(game: Dungeon): Flow {
  openPhase<Round>(game, { type: 'round', stage: 'start' });
  yield* furnish(game, 0, firstHero(game));
  yield* lookAround(game);
}

/** Takes a hero out of the fight, with its familiars. */
export function sendAway(game: Dungeon, hero: Hero, away: NonNullable<Hero['away']>): void {
  endTurn(game.state, hero);
  standAt(game, hero, null);
  Object.assign(hero, { away, acted: true, order: null });
  game.reindex(hero);
}

export const isLeader = ({ leader }: Monster): boolean => leader === true;

/** Takes the map off the table. The heroes keep their wounds and tokens. */
export function clearField(game: Dungeon): void {
  const { state } = game;
  const campaign = campaignOf(state);
  const { level = '', incident, lieutenant } = campaign.fight ?? {};
  game.emit({ type: 'fight', over: true, level, against: incident ?? lieutenant });
  campaign.fight = null;
  for (const figure of game.figures) Object.assign(figure, { at: null, acted: false, boons: [] });
  for (const hero of state.heroes) {
    Object.assign(hero, { order: null, swallowedBy: null, exhausted: [], notes: [] });
    hero.away = undefined;
    hero.charmed = undefined;
    game.reindex(hero);
  }
  const laws = state.laws.filter((id) => id !== INDOORS && id !== OUTDOORS && !id.startsWith(locationLaw('')));
  Object.assign(state, { laws, round: 0, markers: [], tasks: [], monsters: [], story: newStory('overlord') });
  state.map = { areas: [], doors: [], links: [] };
  plotOf(state).darkGlyphs = {};
  game.reindex();
}

/** The overlord's threat, cards and powers are put away. */
export function putCardsAway(game: Dungeon): void {
  const { state } = game;
  const powers = powersInPlay(state).map(lawOf);
  state.laws = state.laws.filter((id) => !powers.includes(id));
  state.plot = emptyPlot();
  Object.assign(overlordOf(state), { threat: 0, handSize: 0, deckSize: 0, discards: [], deckless: true });
  game.reindex();
}

/** Back on the overland map, after an encounter or a dungeon. */
export function returnOverland(game: Dungeon): void {
  putCardsAway(game);
  for (const hero of game.state.heroes) {
    for (const effect of EFFECTS) if (effect !== 'poison' && effect !== 'curse') setTokens(game, hero, effect, 0);
    regainFatigue(game, hero);
    if (SELF_HEALERS.includes(hero.card)) heal(game, hero, Number.POSITIVE_INFINITY);
  }
  openPhase(game, { type: 'recovery' });
}
