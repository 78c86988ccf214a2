import type { TableEvent } from '../../../../games/frostgrave/model/events';
import type { Field, View } from '../../../../games/frostgrave/model/state';
import { withFigure } from '../play/scenes';

const withField = (view: View, change: Partial<Field>): View => ({ ...view, field: { ...view.field, ...change } });

/** A view with one event applied, as far as the board shows it. `end` is the view that its frame ends on. */
export function advance(view: View, event: TableEvent, end: View): View {
  const { figures, treasures } = view.field;
  switch (event.type) {
    case 'moved':
      return withFigure(view, event.figure, ({ at }) => ({ at: event.path.at(-1) ?? at }));
    case 'harmed':
      return withFigure(view, event.figure, ({ health }) => ({ health: Math.max(0, health - event.amount) }));
    case 'healed':
      return withFigure(view, event.figure, ({ health }) => ({ health: health + event.amount }));
    case 'fell':
    case 'left':
      return withField(view, { figures: figures.filter(({ id }) => id !== event.figure) });
    case 'appeared': {
      const isNew = !figures.some(({ id }) => id === event.figure);
      return withField(view, {
        figures: [...figures, ...end.field.figures.filter(({ id }) => isNew && id === event.figure)],
      });
    }
    case 'treasure':
      return withField(view, {
        treasures: end.field.treasures.filter(({ id }) => treasures.some((old) => old.id === id)),
      });
    default:
      return view;
  }
}
