import type { Flow } from '../../../../kernel/flow';
import type { Blow } from '../../model/hooks';
import type { Figure, Hero } from '../../model/state';
import { choose, chooseCell } from '../../rules/choose';
import { rollPowerDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { enter, nearestRoom, place } from '../../rules/movement';
import { woundsLeft } from '../../rules/stats';
import { direct, wound } from '../../rules/wounds';
import { ability } from './ability';

const GULP_RANGE = 3;
const STRUCK_OUT = 'attacked-from-within';

const isInside = (figure: Figure, holder: Figure): figure is Hero =>
  figure.kind === 'hero' && figure.swallowedBy === holder.id;

function* gulp(game: Dungeon, { attacker, victim }: Blow): Flow {
  if (victim.kind !== 'hero' || !game.within(attacker, victim, GULP_RANGE)) return;
  if (game.state.heroes.some((hero) => isInside(hero, attacker))) return;
  const { key } = yield* choose(
    game,
    attacker,
    { topic: 'swallow', prompt: `Does it swallow ${game.nameOf(victim)}?` },
    [
      { key: 'swallow', label: 'Swallow', action: { type: 'choice' } },
      { key: 'pass', label: 'No', action: { type: 'pass' } },
    ],
  );
  if (key !== 'swallow') return;
  game.used(attacker, 'swallow', `swallows ${game.nameOf(victim)}`);
  victim.swallowedBy = attacker.id;
  place(game, victim, null, 'forced');
}

/** Lets out the hero inside a monster that has left the map, onto one of the spaces where it stood. */
export function* release(game: Dungeon, swallower: Figure, cells: readonly number[]): Flow {
  const hero = game.state.heroes.find((each) => isInside(each, swallower));
  if (!hero) return;
  const free = cells.filter(standingRoom(game, hero));
  const spaces = free.length > 0 ? free : [nearestRoom(game, hero, cells[0] ?? 0) ?? 0];
  const safety = (cell: number): number => -(game.board.terrainAt(cell)?.hazard ?? 0);
  const cell = yield* chooseCell(game, hero, { prompt: `Where does ${game.nameOf(hero)} climb out?` }, spaces, safety);
  hero.swallowedBy = null;
  yield* enter(game, hero, cell, 'forced');
}

export const swallow = ability(
  'swallow',
  'Swallow',
  'If it damages a hero within 3 spaces, it may swallow them, one at a time. As each of their turns starts, they roll a power die for each wound left and take a wound for each that is not blank. They attack only the swallower, once a turn, ignoring its armor, with one hand and no surges or fatigue. Only a death frees them.',
  {
    onAttack: { struck: gulp },
    hooks: {
      on: { fallen: (game, { figure, cells }) => release(game, figure, cells) },
      modifyAny: {
        attack: (ranks, { figure }, _, holder) => (isInside(figure, holder) ? { ...ranks, direct: 1 } : ranks),
        forbidden(reason, { figure, deed }, _, holder) {
          if (!isInside(figure, holder)) return reason;
          if (deed === 'attack' && figure.notes.includes(STRUCK_OUT)) return 'Only one attack a turn from the stomach.';
          return deed === 'surges' || deed === 'fatigue' ? 'Not from the stomach.' : reason;
        },
      },
      onAny: {
        *turnStart(game, { figure }, holder) {
          if (!isInside(figure, holder)) return;
          const results = yield* rollPowerDice(game, woundsLeft(game, figure), 'the stomach', figure);
          yield* wound(
            game,
            figure,
            results.filter((result) => result !== 'blank').length,
            direct('swallow', 'the stomach'),
          );
        },
        *attacked(_, { figure }, holder) {
          if (isInside(figure, holder)) figure.notes.push(STRUCK_OUT);
        },
      },
    },
  },
);
