import type { Flow } from '../../../../kernel/flow';
import type { Hooks, Offer } from '../../model/hooks';
import type { Figure, Hero, Turn } from '../../model/state';
import { chooseCell } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { setOrder } from '../../rules/holdings';
import { walk } from '../../rules/movement';
import { isMonstersTurn, newTurn } from '../../rules/phases';
import { routesFor } from '../../rules/routes';
import { forbidden, speedOf } from '../../rules/stats';
import { plansFor } from '../../rules/targets';
import { foesWithin, isInDanger, roomFromFoes } from '../advice';
import { takeGrantedAttack } from '../extra-attacks';
import { use } from '../offers';

const canMove = (game: Dungeon, me: Hero): boolean => me.at !== null && !forbidden(game, me, 'move');

/** `wish` is 1 to suggest getting away from the monsters, and -1 to close with them. */
function* moveHerSpeed(game: Dungeon, me: Hero, wish: number): Flow {
  const turn: Turn = { ...newTurn(me), stage: 'act', movement: speedOf(game, me) };
  const routes = new Map(routesFor(game, me, turn.movement).map((route) => [route.pose, route]));
  if (routes.size === 0) return;
  const score = (cell: number): number => {
    const { risk = 0, cost = 0 } = routes.get(cell) ?? {};
    return wish * roomFromFoes(game, me, cell) - 2 * risk - cost / 100;
  };
  const asking = { prompt: `Where does ${game.nameOf(me)} move?` };
  const route = routes.get(yield* chooseCell(game, me, asking, [...routes.keys()], score));
  if (route) yield* walk(game, me, turn, route);
}

function moveFirst(game: Dungeon, monster: Figure, me: Hero, urgent: boolean): Offer | undefined {
  if (me.order !== 'guard' || game.withHeroes(monster) || !isMonstersTurn(game.state) || !canMove(game, me))
    return undefined;
  const offer = use(game, me, 'tahlia', {
    label: 'move, then make the Guard attack',
    advised: urgent && game.within(me, monster, speedOf(game, me) + 1) && plansFor(game, me).length === 0,
    *run() {
      setOrder(game, me, null);
      yield* moveHerSpeed(game, me, -1);
      yield* takeGrantedAttack(game, me, 'tahlia', plansFor(game, me));
    },
  });
  return { ...offer, habit: 'guard' };
}

export const roamingGuard: Hooks<Hero> = {
  mayAny: {
    turnStart: (game, { figure }, me) => moveFirst(game, figure, me, false),
    entered: (game, { figure }, me) => moveFirst(game, figure, me, false),
    attackDeclared: (game, { figure }, me) => moveFirst(game, figure, me, true),
    turnEnd: (game, { figure }, me) => moveFirst(game, figure, me, true),
  },
  may: {
    attacked(game, { attack }, me) {
      if (attack.card !== 'guard' || !canMove(game, me)) return undefined;
      return use(game, me, 'tahlia', {
        label: 'move her speed',
        advised: isInDanger(game, me) && foesWithin(game, me, 1).length > 0,
        run: () => moveHerSpeed(game, me, 1),
      });
    },
  },
};
