import type { Cell } from '../../../grid/cell';
import { drawAmong, type Flow, NOTHING } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Aim, Quest, Scene } from '../model/powers';
import type { Figure, Token } from '../model/state';
import { cellsOf, spacesTo } from './figures';
import { openWindow } from './windows';

export const SEARCH = 'search';

export const aimAtToken = ({ id, cell, name }: Token): Aim => ({ key: id, token: id, cell, label: name });

export function searchAims(game: Scene, from: Figure | readonly Cell[], spaces: number): Aim[] {
  const cells = 'id' in from ? cellsOf(from) : from;
  const aims: Aim[] = [];
  for (const token of game.field.tokens)
    if (token.tag === SEARCH && spacesTo(game, cells, token.cell) <= spaces)
      aims.push({ key: token.id, token: token.id, cell: token.cell, label: '' });
  return aims;
}

/** The deck is never reshuffled during a quest, so it can run out. */
export function* takeSearchCard(game: Quest): Flow<string | undefined> {
  const { searchDeck } = game.state;
  if (searchDeck.length === 0) return undefined;
  const card = yield* drawAmong('search', searchDeck);
  removeOne(searchDeck, card);
  return card;
}

export function* drawSearchCard(game: Quest, hero: Figure): Flow {
  const card = yield* takeSearchCard(game);
  if (card === undefined) {
    game.say('The search deck is empty.');
    return;
  }
  game.say(`${hero.name} finds: ${game.power(card).name}.`, { type: 'found', figure: hero.id, card });
  const found = { figure: hero, card };
  yield* openWindow(game, 'found', found);
  const power = game.power(found.card);
  if (power.onFound) return yield* power.onFound(hero, game) ?? NOTHING;
  hero.cards.push(power.id);
  game.changed();
}

/** While the unique token is unfound, each token is as likely as the next to be it. */
export function* search(game: Quest, hero: Figure, id: string | undefined): Flow {
  const { field } = game;
  const hidden = field.tokens.filter(({ tag }) => tag === SEARCH).map((token) => token.id);
  removeOne(
    field.tokens,
    must(
      field.tokens.find((token) => token.id === id),
      'the token',
    ),
  );
  if (field.uniqueHidden && (yield* drawAmong('unique token', hidden)) === id) {
    field.uniqueHidden = false;
    yield* openWindow(game, 'unique', { figure: hero });
  } else yield* drawSearchCard(game, hero);
  yield* openWindow(game, 'searched', { figure: hero });
}
