import type { Seat } from '../../../kernel/decision';
import { mapped } from '../../../kernel/lists';
import type { Game } from '../../../kernel/rule-set';
import type { Content } from '../model/cards';
import type { Happening } from '../model/events';
import type { Figure, State } from '../model/state';
import { isTurn } from './phases';
import { Scene } from './scene';
import { uniformFamiliar, uniformHero, uniformMonster, uniformTurn } from './shapes';

/** A game in progress, as flows see it: a scene with its secrets, which they may change. */
export class Dungeon extends Scene<State> {
  readonly quiet: boolean;

  constructor(
    content: Content,
    private readonly game: Game<State>,
  ) {
    super(content, game.state);
    this.quiet = game.quiet;
  }

  emit(happening: Happening, audience: 'all' | readonly Seat[] = 'all'): void {
    if (!this.quiet) this.game.emit({ ...happening, audience });
  }

  /** A plain log line. */
  note(text: string, detail?: string): void {
    this.emit({ type: 'note', text, detail });
  }

  /** Logs that a card of a figure's took effect. `what` follows the figure's name. */
  used(figure: Figure, card: string, what: string): void {
    if (!this.quiet) this.emit({ type: 'used', figure: figure.id, card, text: `${this.nameOf(figure)} ${what}.` });
  }
}

/** Kept on the game itself: a weak map would hold every finished game until a full garbage collection. */
const DUNGEON = Symbol('dungeon');

export function dungeonOf(game: Game<State> & { [DUNGEON]?: Dungeon }, content: Content): Dungeon {
  if (!game[DUNGEON]) {
    const { state } = game;
    state.heroes = mapped(state.heroes, uniformHero);
    state.familiars = mapped(state.familiars, uniformFamiliar);
    state.monsters = mapped(state.monsters, uniformMonster);
    state.phases = mapped(state.phases, (phase) => (isTurn(phase) ? uniformTurn(phase) : phase));
    game[DUNGEON] = new Dungeon(content, game);
  }
  return game[DUNGEON];
}
