import { sumBy } from '../../../kernel/lists';
import type { Blow, Margin, Notebook, Observer, Watcher } from '../../observer';
import type { Point } from '../geometry/point';
import { Shape } from '../geometry/shape';
import type { Content } from '../model/cards';
import type { Blame, TableEvent } from '../model/events';
import type { Harm } from '../model/hooks';
import type { Figure, State } from '../model/state';
import { Scene } from '../rules/scene';
import { chamberOf } from '../scenarios/crypt-chambers';
import { chamberId, chartOf, mapIn, squareAt } from './charts';

const CAUSES: Readonly<Record<Harm['cause'], string>> = {
  attack: 'Traps and other attacks',
  spell: 'Spells',
  fall: 'Falls',
  casting: 'Failed castings',
  empowering: 'Health spent on spells',
  hazard: 'Hazards',
};

/** Treasure recovered in the games that are over, and so far in this one. */
function treasureOf({ bands, results, field }: State): Record<string, number> {
  const now = (seat: string): number => (field.stage === 'over' ? 0 : (field.tallies[seat]?.secured ?? 0));
  return Object.fromEntries(
    Object.keys(bands).map((seat) => [seat, now(seat) + sumBy(results, ({ secured }) => secured[seat] ?? 0)]),
  );
}

/** More than any Health, so that a narrow escape counts as closer than any death. */
const A_LOSS = 1000;

const healthOf = ({ field }: State): number =>
  sumBy([...field.reserve, ...field.figures, ...field.gone], ({ band, health }) => (band === null ? 0 : health));

function marginOf(state: State, isAlone: boolean): Margin {
  const [most = 0, next = 0] = Object.values(treasureOf(state)).sort((a, b) => b - a);
  if (!isAlone) return { amount: most - next, text: `Treasure ended at ${most} to ${next}.` };
  const health = healthOf(state);
  return health > 0
    ? { amount: health, text: `${health} Health was left.` }
    : { amount: A_LOSS - state.round, text: '' };
}

function watch(content: Content, state: State, notebook: Notebook, isAlone: boolean): Watcher {
  let map = '';
  let chambers: Shape[] = [];
  const find = (id: string | undefined): Figure | undefined => state.field.figures.find((figure) => figure.id === id);

  const hurt = (event: Blame & { figure: string }, at: Point, wounds: number, deaths: number): void => {
    const dealer = event.by === event.figure ? undefined : find(event.by);
    const by: Blow['by'] = dealer
      ? { kind: 'monster', name: content.profiles[dealer.profile]?.name ?? dealer.name }
      : { kind: 'other', name: CAUSES[event.cause ?? 'hazard'] };
    notebook.hurt({ where: { map, ...squareAt(state.field.terrain, at) }, by, wounds, deaths });
  };

  return {
    see(happening) {
      const event = happening as TableEvent;
      if (event.type === 'turn' && state.field.turn === 0) {
        map = mapIn(content, state);
        notebook.played(map);
        chambers = (state.field.places.doors ?? []).map(
          (door) => new Shape(chamberOf(new Scene(content, state), door)),
        );
      }
      if (event.type === 'fell' && event.band !== null) hurt(event, event.at, 0, 1);
      if (event.type !== 'moved' && event.type !== 'harmed') return;
      const figure = find(event.figure);
      if (!figure || figure.band === null) return;
      if (event.type === 'harmed') hurt(event, figure.at, event.amount, 0);
      else
        for (const [index, chamber] of chambers.entries())
          if (event.path.some((spot) => chamber.holds(spot, 1))) notebook.reached(map, chamberId(index));
    },
    scores: () => (isAlone ? { heroes: healthOf(state) } : treasureOf(state)),
    margin: () => marginOf(state, isAlone),
  };
}

/** One who goes in alone comes out with one treasure or none, so Health tells more of that game. */
export function observerOf(content: Content, isAlone: boolean): Observer<State> {
  return {
    words: {
      round: 'turn',
      score: isAlone ? 'health' : 'treasure',
      victims: isAlone ? 'heroes' : 'warbands',
      wounds: 'damage',
      deaths: 'casualties',
      monsters: isAlone ? 'creatures' : 'figures',
    },
    watch: (state, notebook) => watch(content, state, notebook, isAlone),
    maps: (_, played) => played.map((id) => chartOf(content, id)),
  };
}
