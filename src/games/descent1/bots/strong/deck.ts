import { countOf, countWhere, sumBy } from '../../../../kernel/lists';
import type { DarkGlyph } from '../../model/overlord';
import type { DeckBuilding } from '../../overlord/treachery';
import type { Thinking, Thought } from './thinking';

/** What treachery is spent on, in order, as far as it goes. Glyphs are laid in this order too. */
const GLYPHS: readonly DarkGlyph[] = ['summoning', 'summoning', 'sundered', 'power'];
const CARDS = ['legions-of-the-dead', 'crushing-blow', 'poison-spikes'].flatMap((id) => [id, id]);

const stillWanted = (wishes: readonly string[], held: readonly string[]): string[] =>
  wishes.filter((id, place) => countOf(wishes.slice(0, place + 1), id) > countOf(held, id));

/** A bought card may never be drawn, but a dark glyph is sure to be met, so glyphs come first. */
export function buildDeck({ view, decision }: Thinking): Thought | undefined {
  const { plot, tally, phases } = view;
  if (!plot || tally || (phases.at(-1) as DeckBuilding).surprise) return undefined;
  const sites = sumBy(plot.hiddenAreas, ({ markers }) => countWhere(markers, ({ kind }) => kind === 'glyph'));
  const glyphs = plot.glyphPool.length < sites ? stillWanted(GLYPHS, plot.glyphPool) : [];
  const keys = [...glyphs.map((id) => `buy-glyph:${id}`), ...stillWanted(CARDS, plot.bought).map((id) => `buy:${id}`)];
  const [next] = keys.flatMap((wanted) => decision.options.filter(({ key }) => key === wanted));
  if (!next) return undefined;
  const reason = next.key.startsWith('buy-glyph')
    ? 'A bought card may never be drawn, but the heroes are sure to meet a glyph.'
    : 'It is the strongest card that your treachery still buys.';
  return { answer: next.key, hint: () => ({ steps: [{ text: next.label }], reason }) };
}
