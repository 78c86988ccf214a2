import type { Terrain } from '../../../../games/frostgrave/geometry/piece';
import type { Spot } from '../../../../games/frostgrave/geometry/point';
import type { Figure, View } from '../../../../games/frostgrave/model/state';
import { Scene } from '../../../../games/frostgrave/rules/scene';
import { content } from '../in-use';

let known: { text: string; terrain: Terrain } | undefined;

/** Every view brings its own copy of the terrain. One that is unchanged is swapped for the copy already painted. */
export function sceneOf(view: View): Scene {
  const text = JSON.stringify(view.field.terrain);
  if (known?.text !== text) known = { text, terrain: view.field.terrain };
  return new Scene(content, { ...view, field: { ...view.field, terrain: known.terrain } });
}

export function withFigure(view: View, id: string, change: (figure: Figure) => Partial<Figure>): View {
  const figures = view.field.figures.map((figure) => (figure.id === id ? { ...figure, ...change(figure) } : figure));
  return { ...view, field: { ...view.field, figures } };
}

/** The table as it would be after a figure had spent a move action to get somewhere. */
export function afterMove({ content: cards, state }: Scene, id: string, at: Spot): Scene {
  const moved = withFigure(state, id, ({ activation }) => ({
    at,
    ...(activation && {
      activation: { ...activation, spent: activation.spent + 1, moves: activation.moves + 1, charged: true },
    }),
  }));
  return new Scene(cards, moved);
}

/** The figure whose activation is under way. */
export function actorIn(scene: Scene): Figure | undefined {
  const phase = scene.state.phases.findLast(({ kind }) => kind === 'activation') as { figure?: string } | undefined;
  return scene.find(phase?.figure);
}

/** How many actions a figure can still take before play passes on. */
export function actionsLeft({ state }: Scene, { activation }: Figure): number {
  const phase = state.phases.at(-1) as { moveOnly?: boolean } | undefined;
  return activation ? (phase?.moveOnly ? 1 : activation.actions) - activation.spent : 0;
}
