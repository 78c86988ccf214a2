import { drawAmong, type Flow, NOTHING } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Hero, Table } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { layGlyph } from '../rules/markers';
import { sightOf, UNSEEN } from '../rules/sight';
import { openWindow } from '../rules/windows';
import { addResidents, type Resident } from '../script/residents';
import { fireTriggers } from '../script/triggers';
import { payOwed } from './arrivals';
import type { QuestArea, Site } from './file/quest';
import { layArea, markersOf, type Threshold, thresholdsOf } from './laying';
import { siteOf } from './library';

/** A monster that is the only one with its tag may have been summoned elsewhere already. */
export function stillToCome({ story }: Table, quest: Site, { residents }: QuestArea): Resident[] {
  const everyone = quest.areas.flatMap((area) => area.residents);
  const isOnlyOne = (tag: string): boolean => everyone.filter(({ entry }) => entry.tag === tag).length === 1;
  return residents.filter(({ entry: { tag } }) => !tag || !story.arrived.includes(tag) || !isOnlyOne(tag));
}

/** Reads an area out, and puts its markers and monsters on it. */
export function* furnish(game: Dungeon, index: number, hero: Hero): Flow {
  const { state } = game;
  const quest = siteOf(game);
  const area = must(quest.areas[index], 'an area');
  const { name, story, rules = '', laid } = area;
  game.emit({ type: 'revealed', area: index, reveals: true });
  game.emit({
    type: 'card',
    deck: 'area',
    card: laid.room,
    name,
    story,
    rules,
    origin: laid.origin,
    text: `The party finds: ${name}.`,
    detail: [story, rules].filter(Boolean).join(' '),
  });
  for (const marker of markersOf(area)) {
    if (marker.kind === 'chest' && marker.chest && state.chests.stock[marker.chest.tier].length > 0) {
      const stock = state.chests.stock[marker.chest.tier];
      const number = Number(yield* drawAmong('chest', stock.map(String)));
      removeOne(stock, number);
      state.chests.placed[marker.chest.id] = number;
    }
    if (marker.kind !== 'glyph') state.markers.push(marker);
    else if (!marker.active) yield* layGlyph(game, marker.cell);
  }
  const monsters = addResidents(game, stillToCome(state, quest, area), index);
  yield* openWindow(game, 'furnished', { figure: hero, area: index, monsters });
  for (const monster of monsters) yield* payOwed(game, monster);
  yield* fireTriggers(game, { when: 'revealed', area: index, hero });
  yield* openWindow(game, 'revealed', {
    figure: hero,
    area: index,
    monsters: monsters.filter(({ at }) => at !== null),
  });
}

export function* reveal(game: Dungeon, index: number, hero: Hero, inward?: number): Flow {
  if (!game.state.map.areas[index]?.hidden || game.state.outcome) return;
  layArea(game.state, siteOf(game), index, inward);
  yield* furnish(game, index, hero);
  yield* lookAround(game);
}

/** Reveals any hidden area that a hero can now see into. */
export function lookAround(game: Dungeon, heroes: readonly Hero[] = game.state.heroes): Flow {
  const open = thresholdsOf(game.board);
  return open.length > 0 ? lookInto(game, heroes, open) : NOTHING;
}

export function seesMore(game: Dungeon): boolean {
  const open = thresholdsOf(game.board);
  return open.length > 0 && game.state.heroes.some((hero) => firstSeen(game, hero, open));
}

function firstSeen(game: Dungeon, hero: Hero, open: readonly Threshold[]): Threshold | undefined {
  const { at } = hero;
  if (at === null) return undefined;
  const sight = sightOf(game, hero, { throughFigures: true });
  return open.find(({ from, cell, blind }) => (blind ? from === at : sight(at, cell) !== UNSEEN));
}

function* lookInto(game: Dungeon, heroes: readonly Hero[], open: readonly Threshold[]): Flow {
  for (const hero of heroes) {
    const seen = firstSeen(game, hero, open);
    if (seen) yield* reveal(game, game.board.areaOf(seen.cell), hero);
  }
}
