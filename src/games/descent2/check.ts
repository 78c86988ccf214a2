import { countOf, removeOne, unique } from '../../kernel/lists';
import type { Scene } from './model/powers';
import type { Figure } from './model/state';
import { equipped, inTheWay } from './rules/equipment';
import { cellsOf, isStanding } from './rules/figures';

function insist(holds: boolean, complaint: string): void {
  if (!holds) throw new Error(complaint);
}

function checkFigure(game: Scene, figure: Figure): void {
  const { name, damage, fatigue, conditions, down } = figure;
  const { health } = game.stats(figure);
  insist(
    damage >= 0 && fatigue >= 0 && (down ? damage === health : damage < health),
    `${name} has ${damage} damage of ${health}`,
  );
  insist(
    unique(conditions).length === conditions.length && !(down && conditions.length > 0),
    `${name} has conditions that it cannot have`,
  );
  insist(!figure.falling && (down || !figure.shrunk), `${name} is in the middle of something`);
  const worn = equipped(game, figure);
  for (const item of worn)
    insist(
      inTheWay(
        worn.filter((other) => other !== item),
        item,
      ).length === 0,
      `${name} has too much equipped`,
    );
  if (!game.state.field || !isStanding(figure)) return;
  for (const cell of cellsOf(figure))
    insist(game.board.isFloor(cell) && game.at(cell) === figure, `${name} is in a blocked space`);
}

/** Throws if a state is one that play could never leave between two steps. */
export function check(game: Scene): void {
  const { figures, overlord, gold, shopDeck, searchDeck, field } = game.state;
  insist(unique(figures.map(({ id }) => id)).length === figures.length, 'Two figures share an id');
  for (const figure of figures) checkFigure(game, figure);
  const unplaced = [...overlord.owned];
  for (const card of [...overlord.hand, ...overlord.discards, ...overlord.deck.flat()])
    insist(removeOne(unplaced, card), `The overlord has one ${card} too many`);
  const things = [...shopDeck, ...searchDeck, ...game.heroes.flatMap(({ cards, pack }) => [...cards, ...pack])];
  for (const card of things) insist(countOf(things, card) === 1, `There are two of ${card}`);
  insist(gold >= 0, 'The heroes are in debt');
  for (const { name, carrier } of field?.tokens ?? [])
    insist(carrier === null || isStanding(game.figure(carrier)), `${name} is carried by nobody`);
}
