import { unique } from '../../kernel/lists';
import { overlapping } from './geometry/point';
import type { Scene } from './rules/scene';

function insist(holds: boolean, fault: () => string): void {
  if (!holds) throw new Error(fault());
}

/** Throws if an invariant is broken. Looking a card up also shows that it exists. */
export function check(scene: Scene): void {
  const { content, state, field, board } = scene;
  const { figures, treasures } = field;
  for (const { kind } of state.phases) insist(Object.hasOwn(content.phases, kind), () => `There is no phase "${kind}"`);
  insist(state.phases.length > 0 || state.outcome !== null, () => 'Nothing is under way, but the game is not over');
  const ids = [...figures, ...field.reserve, ...field.gone, ...treasures].map(({ id }) => id);
  insist(unique(ids).length === ids.length, () => 'Two things have one id');
  for (const mark of field.marks) scene.effect(mark.id);

  for (const [index, figure] of figures.entries()) {
    const { name, at, health, side } = figure;
    scene.held(figure);
    insist(
      [at.x, at.y, at.z, health].every(Number.isInteger),
      () => `${name} has a place or a Health that is not whole`,
    );
    insist(health > 0, () => `${name} is on the table with no Health`);
    insist(
      side === null || field.order.includes(side),
      () => `${name} is commanded by a seat that is not in this game`,
    );
    insist(board.supports(figure), () => `${name} is inside terrain, off the table or in the air`);
    const other = figures.slice(0, index).find((earlier) => overlapping(earlier, figure));
    insist(!other, () => `The bases of ${name} and ${other?.name ?? ''} overlap`);
    insist(treasures.filter(({ carrier }) => carrier === figure.id).length <= 1, () => `${name} carries two treasures`);
  }
  for (const { id, carrier, at } of treasures)
    insist(carrier === null ? board.isOnTable(at, 0) : scene.find(carrier) !== undefined, () => `The ${id} is nowhere`);
  for (const [seat, id] of Object.entries(field.fakes))
    insist(
      treasures.some((treasure) => treasure.id === id && !treasure.lifted),
      () => `The Fool’s Gold of ${seat} is nowhere`,
    );
}
