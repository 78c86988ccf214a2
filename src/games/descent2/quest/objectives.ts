import { drawAmong, type Flow } from '../../../kernel/flow';
import { countWhere, must, removeOne } from '../../../kernel/lists';
import type { Aim, Deed, Quest, Scene } from '../model/powers';
import type { Figure, Token } from '../model/state';
import { choosePose } from '../rules/asking';
import { cellOf, cellsOf, isMonster, seatOf, spacesApart, standing, turnOf } from '../rules/figures';
import { remove } from '../rules/harm';
import { hasUsed, noteUse } from '../rules/marks';
import { aimAtToken } from '../rules/searching';
import { cellsBeside } from '../rules/spaces';
import { legsOf, strain, takeMoveAction } from '../rules/strides';
import { passes } from '../rules/trials';
import { apply } from './effects';
import type { Objective } from './schema';
import { cellsAt, isCalled, isNoted, scaled } from './script';

type Of<Type> = Extract<Objective, { type: Type }>;

/** Whether a figure is one that may work at an objective now. */
export function mayPursue(game: Scene, figure: Figure, objective: Objective): boolean {
  if (figure.side !== objective.side || !isNoted(game, objective.if)) return false;
  if (objective.type === 'escape') return isCalled(figure, objective.who);
  return objective.by === undefined ? figure.kind === 'hero' || isMonster(figure) : isCalled(figure, objective.by);
}

export function achieve(game: Quest, objective: Objective, self?: Figure, here = self && cellOf(self)): Flow {
  return apply(game, objective.do ?? [{ score: objective.side }], { self, here });
}

export const looseTokens = ({ field }: Scene, tag: string): Token[] =>
  field.tokens.filter((token) => token.tag === tag && token.carrier === null);
export const carriedBy = ({ field }: Scene, { id }: Figure): Token | undefined =>
  field.tokens.find(({ carrier }) => carrier === id);

const tokenOf = ({ field }: Scene, { token }: Aim): Token =>
  must(
    field.tokens.find(({ id }) => id === token),
    'the token',
  );
const tokensBeside = (game: Scene, figure: Figure, tag: string): Token[] =>
  looseTokens(game, tag).filter(({ cell }) => spacesApart(game, cellsOf(figure), [cell]) <= 1);

const workOn = ({ side }: Objective, token: Token | undefined, deed: string): string => `${side} ${token?.id ?? deed}`;

/** A side works at a token once a round, unless it is tested: then it may try until it succeeds. */
export const isWorked = ({ state }: Scene, objective: Objective, token: Token | undefined, deed = ''): boolean =>
  hasUsed(state.overlord.self, workOn(objective, token, deed));

function* use(game: Quest, figure: Figure, objective: Of<'use'>, token: Token | undefined, deed: string): Flow {
  const occasion = { self: figure, here: token?.cell ?? cellOf(figure) };
  game.say(`${figure.name}: ${objective.label}.`);
  if (objective.test && !(yield* passes(game, figure, objective.test)))
    return yield* apply(game, objective.fail ?? [], occasion);
  noteUse(game.state.overlord.self, workOn(objective, token, deed), 'round');
  if (!token) return yield* achieve(game, objective, figure);
  const times = scaled(game, objective.times ?? 1);
  if (++token.progress[objective.side] < times) {
    game.say(`${token.name}: ${token.progress[objective.side]} of ${times}.`);
    return;
  }
  const found = `found ${token.tag}`;
  const others = looseTokens(game, token.tag).map(({ id }) => id);
  removeOne(game.field.tokens, token);
  if (objective.decoys && (isNoted(game, found) || (yield* drawAmong('token', others)) !== token.id))
    return yield* apply(game, objective.decoys, occasion);
  if (objective.decoys) {
    game.state.notes.push(found);
    for (const decoy of looseTokens(game, token.tag)) removeOne(game.field.tokens, decoy);
  }
  yield* achieve(game, objective, figure, token.cell);
}

function useDeeds(objective: Of<'use'>, id: string): Deed[] {
  const { token: tag, label } = objective;
  if (tag === undefined)
    return [
      {
        id,
        label,
        action: true,
        when: (_, game) => !isWorked(game, objective, undefined, id),
        run: (_, me, game) => use(game, me, objective, undefined, id),
      },
    ];
  return [
    {
      id,
      label,
      action: true,
      aims: (me, game) =>
        tokensBeside(game, me, tag)
          .filter((token) => !isWorked(game, objective, token))
          .map(aimAtToken),
      run: (aim, me, game) => use(game, me, objective, tokenOf(game, aim), id),
    },
  ];
}

function carryDeeds({ token: tag }: Of<'carry'>, id: string): Deed[] {
  const lift: Deed = {
    id,
    label: 'Pick up',
    action: true,
    aims: (me, game) => (carriedBy(game, me) ? [] : tokensBeside(game, me, tag).map(aimAtToken)),
    run(aim, me, game) {
      tokenOf(game, aim).carrier = me.id;
      game.say(`${me.name} picks up ${tokenOf(game, aim).name}.`);
    },
  };
  const drop: Deed = {
    id: `drop-${id}`,
    label: 'Put down',
    action: true,
    when: (me, game) => carriedBy(game, me)?.tag === tag && cellsBeside(game, me).length > 0,
    *run(_, me, game) {
      const token = must(carriedBy(game, me), 'a token');
      const cell = yield* choosePose(
        { seat: seatOf(game, me), prompt: `Where does ${token.name} go?` },
        { size: '1x1' },
        cellsBeside(game, me),
        () => 0,
      );
      Object.assign(token, { carrier: null, cell });
      game.say(`${me.name} puts down ${token.name}.`);
    },
  };
  return [lift, drop];
}

export function isOn(game: Scene, figure: Figure, place: string): boolean {
  const cells = cellsAt(game, place);
  return cellsOf(figure).some((cell) => cells.includes(cell));
}

/** Leaving costs a movement point, which is bought with fatigue or a move action if the pool is empty. */
function escapeDeeds(objective: Of<'escape'>, id: string): Deed[] {
  return [
    {
      id,
      label: 'Leave the map',
      when(me, game) {
        const turn = turnOf(game, me);
        if (!turn || !isOn(game, me, objective.to)) return false;
        const { action, fatigue } = legsOf(game, me, turn);
        return turn.mp > 0 || action !== undefined || fatigue > 0;
      },
      *run(_, me, game) {
        const turn = must(turnOf(game, me), 'a turn');
        if (turn.mp === 0)
          yield* legsOf(game, me, turn).action === undefined
            ? strain(game, me, turn, 1)
            : takeMoveAction(game, me, turn);
        if (me.down || turn.mp === 0 || cellsOf(me).length === 0) return;
        const here = cellOf(me);
        game.say(`${me.name} leaves the map.`);
        remove(game, me);
        yield* achieve(game, objective, undefined, here);
      },
    },
  ];
}

export const deedIdOf = (index: number): string => `objective-${index}`;

export function deedsFor(objective: Objective, index: number): Deed[] {
  const id = deedIdOf(index);
  if (objective.type === 'use') return useDeeds(objective, id);
  if (objective.type === 'carry') return carryDeeds(objective, id);
  return objective.type === 'escape' ? escapeDeeds(objective, id) : [];
}

/** A token is delivered as soon as its carrier stands on the place. */
export function* deliver(game: Quest, figure: Figure, objective: Of<'carry'>): Flow {
  const token = carriedBy(game, figure);
  if (token?.tag !== objective.token || !mayPursue(game, figure, objective) || !isOn(game, figure, objective.to))
    return;
  removeOne(game.field.tokens, token);
  game.say(`${figure.name} delivers ${token.name}.`);
  yield* achieve(game, objective, figure);
}

/** A side holds a place with more of its figures on it than the other has. */
export function isHeld(game: Scene, objective: Of<'hold'>): boolean {
  const present = standing(game).filter(
    (figure) => (figure.kind === 'hero' || isMonster(figure)) && isOn(game, figure, objective.place),
  );
  const own = countWhere(present, ({ side }) => side === objective.side);
  return own > present.length - own && present.some((figure) => mayPursue(game, figure, objective));
}
