import { type Flow, NOTHING } from '../../../kernel/flow';
import { sumBy, unique } from '../../../kernel/lists';
import type { Law } from '../model/cards';
import type { Reactions, WindowName, WindowTable } from '../model/hooks';
import { OVERLORD, type OverlordCard } from '../model/overlord';
import { faceOf } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { gainThreat } from '../rules/threat';
import { attackRanks } from '../rules/weapons';
import { openWindow } from '../rules/windows';
import { markGlyph, stirGlyph, unmaskGlyph } from './glyphs';
import { beSpiedOn } from './hand';
import { cardsAt } from './playing';
import { lawOf, overlordOf } from './table';

const CORRUPTION_THREAT = 2;

function* cashSurges(game: Dungeon, { figure, attack, victims, spareSurges }: WindowTable['hit']): Flow {
  if (game.withHeroes(figure) || !victims.some(({ kind }) => kind === 'hero')) return;
  const prays = attackRanks(game, figure, attack).darkPrayer;
  const rolled = sumBy(attack.rolled, (die) => faceOf(game.content, die).surges ?? 0);
  gainThreat(game, prays ? Math.min(rolled, spareSurges) : Math.floor(spareSurges / 2), 'from the surges');
}

function stepOnTrap(game: Dungeon, { figure, how }: WindowTable['entered']): Flow {
  const cell = figure.at;
  if (figure.kind !== 'hero' || how !== 'walk' || cell === null || game.board.terrainAt(cell)) return NOTHING;
  if (game.figureAt(cell, figure) || game.state.markers.some((marker) => marker.cell === cell)) return NOTHING;
  return openWindow(game, 'spaceTrap', { figure, cell });
}

/** A search is a trap's chance: a bone heap counts as a space, and a sarcophagus as a chest. */
function* trapSearch(game: Dungeon, { figure, cell, terrain }: WindowTable['searching']): Flow {
  if (terrain === 'bone-heap') yield* openWindow(game, 'spaceTrap', { figure, cell });
  else yield* openWindow(game, 'chestTrap', { figure, cell, chest: undefined, held: false });
}

/**
 * The overlord's part in every moment that these cards use. It is all in reactions, and the law comes early,
 * so that a card goes before any hero's act for the same moment.
 */
export function overlordLaw(cards: readonly OverlordCard[]): Law {
  const moments = unique(cards.flatMap(({ plays, uses }) => Object.keys({ ...plays, ...uses })));
  const on: Reactions<undefined> = {
    entered: stepOnTrap,
    searching: trapSearch,
    hit: cashSurges,
    spying: beSpiedOn,
    glyphLaid: markGlyph,
    lighting: unmaskGlyph,
    glyphLit: stirGlyph,
    travelling: stirGlyph,
    returned: stirGlyph,
    *doorOpened(game, { figure, door }) {
      const area = door.unexplored ? game.board.areaOf(door.cells[0] + door.facing) : undefined;
      if (figure.at !== null) yield* openWindow(game, 'doorTrap', { figure, door, area });
    },
    *threatDrained(game, { amount }) {
      gainThreat(game, -amount, 'to a card');
    },
    *corrupted(game, { wounds }) {
      gainThreat(game, wounds * CORRUPTION_THREAT, 'from the corrupted ground');
    },
    *cursed(game, { curses }) {
      gainThreat(game, curses * game.state.heroes.length, "from the chest's curses");
    },
  };
  for (const moment of moments.filter((name) => name !== 'ownTurn' && name !== 'turn') as WindowName[])
    on[moment] = cardsAt(moment, cards);
  return {
    id: OVERLORD,
    name: 'The overlord',
    origin: 'printed',
    hooks: {
      on,
      modify: {
        controller: (seat, { figure }, scene) => (scene.withHeroes(figure) ? seat : OVERLORD),
        drainable: (_, __, { state }) => overlordOf(state).threat,
      },
    },
  };
}

export function powerLaws(cards: readonly OverlordCard[]): Law[] {
  return cards
    .filter(({ kind }) => kind === 'power')
    .map(({ id, name, origin, text, hooks = {} }) => ({ id: lawOf(id), name, origin, text, hooks }));
}
