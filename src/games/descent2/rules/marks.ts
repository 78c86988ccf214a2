import type { Scene } from '../model/powers';
import type { Figure, Mark, Span } from '../model/state';

export function markOn(figure: Figure, id: string): Mark | undefined {
  for (const mark of figure.marks) if (mark.id === id) return mark;
  return undefined;
}

/** It takes the place of an earlier mark of the same kind. */
export function mark(game: Scene, figure: Figure, added: Mark): void {
  figure.marks = [...figure.marks.filter(({ id }) => id !== added.id), added];
  game.changed();
}

export function unmark(game: Scene, figure: Figure, id: string): void {
  if (!markOn(figure, id)) return;
  figure.marks = figure.marks.filter((each) => each.id !== id);
  game.changed();
}

export function hasUsed(figure: Figure, id: string): boolean {
  for (const use of figure.used) if (use.id === id) return true;
  return false;
}

export function noteUse(figure: Figure, id: string, until: Span): void {
  figure.used.push({ id, until });
}

function hasEnding({ used, marks }: Figure, span: Span): boolean {
  for (const { until } of used) if (until === span) return true;
  for (const { until } of marks) if (until === span) return true;
  return false;
}

function expireOn(game: Scene, figure: Figure, span: Span, whose: Figure | undefined): void {
  const lasts = ({ until, by = figure.id }: Mark): boolean =>
    until !== span || (whose !== undefined && by !== whose.id);
  figure.used = figure.used.filter(lasts);
  if (figure.marks.every(lasts)) return;
  figure.marks = figure.marks.filter(lasts);
  game.changed();
}

/** Ends the effects and limits that last until now. `whose` is the figure whose own turn is starting or ending. */
export function expire(game: Scene, span: Span, whose?: Figure): void {
  for (const figure of game.state.figures) if (hasEnding(figure, span)) expireOn(game, figure, span, whose);
  if (hasEnding(game.state.overlord.self, span)) expireOn(game, game.state.overlord.self, span, whose);
}
