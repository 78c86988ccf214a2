import type { Choice } from '../../../../games/descent2/model/action';
import type { Scene } from '../../../../games/descent2/model/powers';
import type { Figure } from '../../../../games/descent2/model/state';
import { choiceOf, offersFor } from '../../../../games/descent2/rules/deeds';
import { Position } from '../../../../games/descent2/rules/scene';
import { cellsUnder } from '../../../../grid/base';
import { spacesBetween } from '../../../../grid/cell';
import type { Spot } from './spots';

/** A walk, and what is done at the end of it. */
export interface Approach {
  walk: Choice;
  deed: Choice;
}

/** A door's far spaces are one beyond its own, and whoever works it stands beside either. */
const NEAR = 2;

const tollOf = ({ action: { risk = 0, fatigue = 0, cost = 0 } }: Choice): number => risk * 1000 + fatigue * 50 + cost;

function after({ content, state }: Scene, actor: Figure, { action: { pose = actor.pose, acts } }: Choice): Position {
  return new Position(content, {
    ...state,
    figures: state.figures.map((figure) => (figure === actor ? { ...figure, pose } : figure)),
    phases: state.phases.map((phase) =>
      phase.kind === 'turn' && phase.figure === actor.id && acts ? { ...phase, actions: phase.actions - 1 } : phase,
    ),
  });
}

/** The least costly walk that leaves a figure able to open a door, or to work a token. */
export function approachTo(
  game: Scene,
  actor: Figure,
  options: readonly Choice[],
  { door, cell }: Spot,
): Approach | undefined {
  const token = game.field.tokens.find((each) => each.cell === cell && each.carrier === null);
  const isShut = door !== undefined && !game.field.doors[door]?.open;
  const goal = token ? [token.cell] : isShut ? (game.board.layout.doors[door]?.cells ?? []) : [];
  const walks = options
    .filter(
      ({ key, action: { pose = 0 } }) =>
        key.startsWith('go:') &&
        cellsUnder(actor.size, pose).some((own) => goal.some((each) => spacesBetween(own, each) <= NEAR)),
    )
    .sort((a, b) => tollOf(a) - tollOf(b));
  for (const walk of walks) {
    const there = after(game, actor, walk);
    const offer = offersFor(there, there.figure(actor.id), []).find(
      ({ action }) => action.card === undefined && (token ? action.token === token.id : action.door === door),
    );
    if (offer) return { walk, deed: choiceOf(offer) };
  }
  return undefined;
}
