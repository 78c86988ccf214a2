import { clone, deepened } from '../../kernel/json';
import { mapped } from '../../kernel/lists';
import type { Figure, State } from './model/state';

function copyFigure(figure: Figure): Figure {
  return {
    id: figure.id,
    kind: figure.kind,
    side: figure.side,
    name: figure.name,
    type: figure.type,
    sheet: figure.sheet,
    group: figure.group,
    tag: figure.tag,
    master: figure.master,
    owner: figure.owner,
    size: figure.size,
    pose: figure.pose,
    shrunk: figure.shrunk,
    down: figure.down,
    falling: figure.falling,
    damage: figure.damage,
    fatigue: figure.fatigue,
    conditions: clone(figure.conditions),
    cards: clone(figure.cards),
    pack: clone(figure.pack),
    exhausted: clone(figure.exhausted),
    used: clone(figure.used),
    marks: clone(figure.marks),
    own: clone(figure.own),
    calling: figure.calling,
    xp: figure.xp,
  } satisfies Record<keyof Figure, unknown>;
}

/** Most of a state's fields are its figures', and a copy with its fields written out is far quicker than a spread. */
export function copyState<Whole extends State>(state: Whole): Whole {
  const copy = { ...state };
  copy.figures = [];
  deepened(copy);
  copy.figures = mapped(state.figures, copyFigure);
  return copy;
}
