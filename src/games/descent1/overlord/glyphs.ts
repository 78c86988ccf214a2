import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { maxBy, removeOne, unique } from '../../../kernel/lists';
import type { WindowTable } from '../model/hooks';
import { type DarkGlyph, OVERLORD, type Treachery } from '../model/overlord';
import { choose } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { glyphsOf } from '../rules/markers';
import { discardOne, drawCards, keepHandLimit } from './hand';
import { spawn, spawnWorth } from './spawning';
import { plotOf } from './table';

export const GLYPH_TREACHERY = 2;
const SUNDERED_CONQUEST = 1;
const SUMMONED = ['beastman', 'skeleton', 'bane-spider', 'razorwing', 'hell-hound', 'sorcerer'];

export const darkGlyphs: Readonly<Record<DarkGlyph, { name: string; colour: Treachery; text: string }>> = {
  summoning: {
    name: 'Summoning Glyph',
    colour: 'monster',
    text: 'When it is lit, or used to go to or from town, the overlord may spawn 2 monsters from among Beastmen, Skeletons, Bane Spiders, Razorwings, Hell Hounds and Sorcerers.',
  },
  sundered: {
    name: 'Sundered Glyph',
    colour: 'event',
    text: 'Lighting it gives only 1 conquest, and it leads nowhere.',
  },
  power: {
    name: 'Power Glyph',
    colour: 'trap',
    text: 'When it is lit, or used to go to or from town, the overlord draws 2 cards, keeps one and discards the other for threat.',
  },
};

/** The overlord says in secret whether a new glyph is one of the dark ones. */
export function* markGlyph(game: Dungeon, { cell }: WindowTable['glyphLaid']): Flow {
  const plot = plotOf(game.state);
  const choices = [...unique(plot.glyphPool), undefined].map((dark) => ({
    key: dark ?? 'plain',
    label: dark ? darkGlyphs[dark].name : 'A plain glyph',
    action: { type: 'choice', cell } as const,
    dark,
  }));
  const { dark } = yield* choose(game, OVERLORD, { topic: 'dark-glyph', prompt: 'Which glyph is laid here?' }, choices);
  if (!dark) return;
  removeOne(plot.glyphPool, dark);
  plot.darkGlyphs[cell] = dark;
}

export function* unmaskGlyph(game: Dungeon, facts: WindowTable['lighting']): Flow {
  const plot = plotOf(game.state);
  const dark = plot.darkGlyphs[facts.cell];
  const glyph = glyphsOf(game).find(({ cell }) => cell === facts.cell);
  if (!dark || !glyph) return;
  plot.darkGlyphs = Object.fromEntries(Object.entries(plot.darkGlyphs).filter(([cell]) => Number(cell) !== facts.cell));
  glyph.dark = dark;
  if (dark === 'sundered') facts.conquest = SUNDERED_CONQUEST;
  const { name, text: rules } = darkGlyphs[dark];
  game.emit({
    type: 'card',
    deck: 'glyph',
    card: `${dark}-glyph`,
    name,
    rules,
    origin: 'printed',
    text: `It is a ${name}!`,
    detail: rules,
  });
}

function* summon(game: Dungeon): Flow {
  for (let left = 2; left > 0; left--) {
    const one = (monster: string): [{ monster: string; normal: number; master: number }] => [
      { monster, normal: 1, master: 0 },
    ];
    const best = maxBy(SUMMONED, (monster) => spawnWorth(game, one(monster)) ?? 0);
    const choices = SUMMONED.map((card) => ({
      key: card,
      label: game.content.monsters[card]?.name ?? card,
      action: { type: 'choice' } as const,
      advised: card === best,
    }));
    const asking = { topic: 'summon', prompt: 'What does the glyph summon?', routine: 'placing' };
    yield* spawn(game, one((yield* choose(game, OVERLORD, asking, choices)).key));
  }
}

/** A dark glyph has been lit, or used. */
export function* stirGlyph(game: Dungeon, { cell }: { cell: Cell }): Flow {
  const dark = glyphsOf(game).find((glyph) => glyph.cell === cell)?.dark;
  if (dark === 'summoning') yield* summon(game);
  if (dark !== 'power') return;
  const drawn = yield* drawCards(game, 2);
  if (drawn.length === 2) yield* discardOne(game, 'You keep one of these. Which is discarded?', drawn);
  yield* keepHandLimit(game);
}
