import { type Flow, NOTHING } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { SeatInfo } from '../../../kernel/rule-set';
import type { Content } from '../model/cards';
import type { Monster, Phase, State, Turn } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { stepTurn } from '../rules/round';
import { type Muster, type Outfit, seatOf, stepMuster, stepOutfit } from './outfitting';

/** How a mode plays: its hostile monsters, and one step of each of its own phases, by their type. */
export interface Mode {
  playMonster(game: Dungeon, monster: Monster, turn: Turn): Flow;
  phases: Readonly<Record<string, (game: Dungeon, phase: never) => Flow>>;
}

/** Runs the top phase for one step. */
export function stepPhase(game: Dungeon, mode: Mode): Flow {
  const phase = must(game.state.phases.at(-1), 'a phase');
  if (phase.type === 'turn') return stepFigure(game, phase as Turn, mode);
  if (phase.type === 'muster') return stepMuster(game, phase as Muster);
  if (phase.type === 'outfit') return stepOutfit(game, phase as Outfit);
  return must(mode.phases[phase.type], `a rule for the phase ${phase.type}`)(game, phase as never);
}

function stepFigure(game: Dungeon, turn: Turn, mode: Mode): Flow {
  const figure = game.figure(turn.figure);
  if (figure) return stepTurn(game, figure, turn, () => mode.playMonster(game, figure as Monster, turn));
  removeOne<Phase>(game.state.phases, turn);
  return NOTHING;
}

export function heroSeats(content: Content, state: State): SeatInfo[] {
  const muster = state.phases.find((phase): phase is Muster => phase.type === 'muster');
  const cards = muster?.party ?? state.heroes.map(({ card }) => card);
  return cards.map((card, index) => ({
    id: seatOf(index),
    side: 'heroes',
    name: content.heroes[card ?? '']?.name ?? `Hero ${index + 1}`,
  }));
}

/** Names the start of a round or of a hero's turn. */
export function heroLandmark(state: State): string | undefined {
  const round: (Phase & { stage?: string }) | undefined = state.phases.at(-1);
  if (round?.type !== 'round' || round.stage !== 'heroes') return undefined;
  const acted = state.heroes.filter((hero) => hero.acted).length;
  if (acted === state.heroes.length) return undefined;
  return acted === 0 ? `Round ${state.round}` : `Round ${state.round}, turn ${acted + 1}`;
}
