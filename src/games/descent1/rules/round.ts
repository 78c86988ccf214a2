import type { PickOne } from '../../../kernel/decision';
import { askAny, type Flow } from '../../../kernel/flow';
import { isEmpty } from '../../../kernel/lists';
import type { Action, Choice } from '../model/actions';
import type { Figure, Hero, Turn } from '../model/state';
import { pickOne } from './choose';
import { DECLARATIONS, declarable, declare, FULL_ACTIONS } from './declaring';
import type { Dungeon } from './dungeon';
import { suggestForFollower } from './followers';
import { playOwnTurn } from './own-turn';
import { newTurn, pushTurns } from './phases';
import { finishTurn, startTurn } from './turns';

const BEGIN: Choice = { key: 'begin', label: 'Start the turn', action: { type: 'begin' } };
const SKIP: Choice = { key: 'end', label: 'Pass the turn', action: { type: 'end' } };

const UNDECLARED = [BEGIN, SKIP];
const DECLARED_OR_NOT = [...FULL_ACTIONS.map((action) => DECLARATIONS[action]), ...UNDECLARED];

/** Whether something at the start of the turn could change which action a hero wants, or may take. */
function mustStartFirst(hero: Hero): boolean {
  if (isEmpty(hero.tokens)) return hero.swallowedBy !== null;
  const { bleed, burn, daze, frost, monkey, sleep, stun, web } = hero.tokens;
  return Boolean(bleed ?? burn ?? daze ?? frost ?? monkey ?? sleep ?? stun ?? web ?? hero.swallowedBy);
}

function nextDecision(game: Dungeon, hero: Hero): PickOne<Action> {
  const options = mustStartFirst(hero) ? UNDECLARED : DECLARED_OR_NOT;
  return pickOne(
    hero.id,
    { topic: 'next', prompt: game.quiet ? '' : `${game.nameOf(hero)} may go next.` },
    options,
    BEGIN.key,
  );
}

export function* beginHeroTurn(game: Dungeon, hero: Hero): Flow<Turn> {
  const turn = newTurn(hero);
  hero.acted = true;
  game.state.phases.push(turn);
  yield* startTurn(game, hero, turn);
  return turn;
}

/** Any hero who has not acted may go next, and may declare in the same breath. */
export function* nextHero(game: Dungeon, waiting: readonly Hero[]): Flow {
  const { seat, answer } = yield* askAny(waiting.map((hero) => nextDecision(game, hero)));
  const hero = game.hero(seat);
  const turn = yield* beginHeroTurn(game, hero);
  // The overlord may have taken the turn over.
  if (hero.charmed) return;
  if (answer === SKIP.key) turn.stage = 'end';
  if (turn.stage !== 'prepare') return;
  const action = declarable(hero, turn).find((name) => DECLARATIONS[name].key === answer);
  if (action) yield* declare(game, hero, turn, action);
}

/** Villagers move once all the heroes have. Says whether any was still to. */
export function moveBystanders(game: Dungeon): boolean {
  const waiting = game.state.monsters.filter((monster) => game.isBystander(monster) && !monster.acted);
  for (const monster of waiting) monster.acted = true;
  pushTurns(game.state, waiting);
  return waiting.length > 0;
}

export function beginRound(game: Dungeon): void {
  const { state } = game;
  state.round++;
  for (const figure of game.figures)
    if (figure.kind === 'hero' || game.isBystander(figure)) figure.acted = figure.kind === 'hero' && !!figure.away;
  game.emit({ type: 'round', round: state.round, text: `Round ${state.round}` });
}

/** One step of anyone's turn. The mode says how a hostile monster acts. */
export function stepTurn(game: Dungeon, figure: Figure, turn: Turn, playMonster: () => Flow): Flow {
  if (turn.stage === 'start') return startTurn(game, figure, turn);
  if (turn.stage === 'end') return finishTurn(game, figure, turn);
  if (figure.kind === 'hero') return playOwnTurn(game, figure, turn, { seat: figure.id });
  if (figure.owner === undefined) return playMonster();
  const suggest = (options: readonly Choice[]): string => suggestForFollower(game, figure, turn, options);
  return playOwnTurn(game, figure, turn, { seat: figure.owner, suggest, routine: 'followers' });
}
