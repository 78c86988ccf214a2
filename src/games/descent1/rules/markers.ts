import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import type { Rune } from '../model/keywords';
import type { Hero, Marker } from '../model/state';
import { type Surroundings } from './board';
import type { Dungeon } from './dungeon';
import { gainCoins } from './holdings';
import { gain } from './inventory';
import { hasRoomFor } from './limits';
import { setDoor } from './map';
import { place } from './movement';
import { changeConquest } from './outcome';
import type { Scene } from './scene';
import { forbidden } from './stats';
import { openWindow } from './windows';

const GLYPH_CONQUEST = 3;
const COIN_PILE = 100;

export type Glyph = Extract<Marker, { kind: 'glyph' }>;

export function glyphsOf(scene: Scene): Glyph[] {
  return scene.state.markers.filter((marker) => marker.kind === 'glyph').filter((glyph) => !glyph.dead);
}

export function* lightGlyph(game: Dungeon, hero: Hero, glyph: Glyph): Flow {
  glyph.active = true;
  game.emit({ type: 'glyph', figure: hero.id, cell: glyph.cell, text: `${game.nameOf(hero)} lights a glyph.` });
  const facts = { figure: hero, cell: glyph.cell, conquest: GLYPH_CONQUEST };
  yield* openWindow(game, 'lighting', facts);
  changeConquest(game, facts.conquest, 'for the glyph');
  yield* openWindow(game, 'glyphLit', { figure: hero, cell: glyph.cell });
}

export function* takeItem(game: Dungeon, hero: Hero, marker: Extract<Marker, { kind: 'item' }>): Flow {
  removeOne<Marker>(game.state.markers, marker);
  yield* gain(game, hero, marker.item, { offTheFloor: true });
  yield* openWindow(game, 'pickedUp', { figure: hero, item: marker.item });
}

export function findRunekey(game: Dungeon, hero: Hero, rune: Rune): void {
  const { state } = game;
  state.story.keys.push(rune);
  for (const door of state.map.doors) if (door.rune === rune && door.locked) setDoor(game, door.id, { locked: false });
  game.emit({ type: 'runekey', rune, text: `${game.nameOf(hero)} finds the ${rune} runekey.` });
}

/** Lays an unlit glyph, which an overlord may make a dark one. */
export function* layGlyph(game: Dungeon, cell: Cell): Flow {
  const [figure] = game.state.heroes;
  const dead = game.state.story.glyphsDead;
  game.state.markers.push({ kind: 'glyph', cell, active: false, ...(dead && { dead }) });
  if (figure) yield* openWindow(game, 'glyphLaid', { figure, cell });
}

/** What a hero does without being asked on entering a space: all that costs nothing and cannot be regretted. */
export function* meetMarkers(game: Dungeon, hero: Hero): Flow {
  for (const marker of game.state.markers.filter(({ cell }) => cell === hero.at)) {
    if (marker.kind === 'glyph' && !marker.active && !marker.dead) yield* lightGlyph(game, hero, marker);
    if (forbidden(game, hero, 'take')) continue;
    if (marker.kind === 'runekey') {
      removeOne<Marker>(game.state.markers, marker);
      findRunekey(game, hero, marker.rune);
    }
    if (marker.kind === 'coins') {
      removeOne<Marker>(game.state.markers, marker);
      const { heroes, tally } = game.state;
      if (tally) gainCoins(game, hero, COIN_PILE * heroes.length);
      else for (const each of heroes) gainCoins(game, each, COIN_PILE);
    }
    if (marker.kind !== 'item' || game.item(marker.item).deck === 'quest') continue;
    if (hasRoomFor(game, hero, marker.item) && !forbidden(game, hero, 'take', { item: marker.item }))
      yield* takeItem(game, hero, marker);
  }
}

/** The spaces on or next to a glyph that leads to town. */
export function glyphLandings(scene: Scene): Surroundings {
  const open: Cell[] = [];
  for (const marker of scene.state.markers)
    if (marker.kind === 'glyph' && marker.active && !marker.dead && marker.dark !== 'sundered') open.push(marker.cell);
  return scene.board.around(open);
}

export function* goToTown(game: Dungeon, hero: Hero, glyph: Cell): Flow {
  game.note(`${game.nameOf(hero)} goes to town.`);
  yield* openWindow(game, 'travelling', { figure: hero, cell: glyph });
  place(game, hero, null, 'appear');
}
