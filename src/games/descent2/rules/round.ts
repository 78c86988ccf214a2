import { askAny, deciding, type Flow, type Reply } from '../../../kernel/flow';
import { flatMap, minBy, must, removeOne } from '../../../kernel/lists';
import type { Choice, QuestDecision } from '../model/action';
import type { Quest, Scene } from '../model/powers';
import { type Figure, OFF_MAP, OVERLORD, type Phase } from '../model/state';
import { choiceOf, offersFor, perform } from './deeds';
import { cellsOf, isMonster, isStanding, spacesApart, standingHeroes } from './figures';
import { expire } from './marks';
import { drawCards } from './overlord-deck';
import { beginTurn, refresh } from './turn';
import { openWindow } from './windows';

type Round = Extract<Phase, { kind: 'round' }>;
type OverlordTurn = Extract<Phase, { kind: 'overlord' }>;

export function beginRound(game: Quest): void {
  game.field.round++;
  game.state.rounds++;
  game.state.phases.push({ kind: 'round', done: [] });
  game.say(`Round ${game.field.round}.`, { type: 'round' });
}

function heroesToGo(game: Scene, { done }: Round): Figure[] {
  const waiting = game.heroes.filter(
    ({ id, pose, marks }) => !done.includes(id) && (pose !== OFF_MAP || marks.some(({ cell }) => cell !== undefined)),
  );
  const free = waiting.filter((hero) => !game.has(hero, 'goes-last'));
  return free.length > 0 ? free : waiting;
}

const offerTurn = ({ id, name }: Figure): QuestDecision => ({
  kind: 'one',
  seat: id,
  topic: 'next',
  prompt: 'Who goes next?',
  suggested: 'begin',
  options: [{ key: 'begin', label: name, action: { type: 'pick', figure: id } }],
});

/** The heroes go in any order, then the characters who are with them, and then the overlord. */
export function* playRound(game: Quest, round: Round): Flow {
  const heroes = heroesToGo(game, round);
  // Those who are knocked out are listed last, since a friend may yet raise them.
  const ordered = [...heroes.filter(({ down }) => !down), ...heroes.filter(({ down }) => down)];
  const hero = ordered.length > 1 ? game.figure((yield* askAny(ordered.map(offerTurn))).seat) : ordered[0];
  const next =
    hero ??
    game.state.figures.find(
      (figure) => figure.kind === 'ally' && !round.done.includes(figure.id) && game.stats(figure).speed > 0,
    );
  if (next) {
    round.done.push(next.id);
    beginTurn(game, next);
  } else game.state.phases.splice(-1, 1, { kind: 'overlord', stage: 'start', done: [], group: null });
}

/** A group finishes before the next begins. A monster that joins a group that has finished must wait. */
function monstersToGo(game: Scene, turn: OverlordTurn): Figure[] {
  const waiting = game.state.figures.filter(
    (figure) => isMonster(figure) && !turn.done.includes(figure.id) && !turn.done.includes(figure.group),
  );
  const fellows = waiting.filter(({ group }) => group === turn.group);
  if (fellows.length > 0) return fellows;
  return waiting.filter(({ group }) => group !== turn.group);
}

function* startOverlord(game: Quest, turn: OverlordTurn): Flow {
  const figure = game.state.overlord.self;
  turn.stage = 'activate';
  game.say('The overlord’s turn.', { type: 'turn', figure: OVERLORD });
  expire(game, 'overlord-start');
  yield* drawCards(game);
  yield* openWindow(game, 'overlord-start', { figure });
  for (const monster of game.state.figures.filter(isMonster)) refresh(game, monster);
}

function* endOverlord(game: Quest, turn: OverlordTurn): Flow {
  const figure = game.state.overlord.self;
  yield* openWindow(game, 'overlord-end', { figure });
  yield* openWindow(game, 'round-end', { figure });
  expire(game, 'turn');
  expire(game, 'round');
  removeOne(game.state.phases, turn);
  if (!game.field.winner) beginRound(game);
}

const END: Choice = { key: 'end', label: 'End the turn', action: { type: 'end' } };

export function* playOverlord(game: Quest, turn: OverlordTurn): Flow {
  if (turn.stage === 'start') return yield* startOverlord(game, turn);
  const { self } = game.state.overlord;
  const waiting = monstersToGo(game, turn);
  const offers = offersFor(game, self, game.quiet ? undefined : []);
  const options = offers.map(choiceOf);
  for (const { id, name } of waiting)
    options.push({ key: `activate:${id}`, label: name, action: { type: 'pick', figure: id } });
  if (waiting.length === 0) options.push(END);
  const prey = flatMap(standingHeroes(game), cellsOf);
  const nearest = minBy(waiting, (monster) => spacesApart(game, prey, cellsOf(monster)));
  const suggested = nearest ? `activate:${nearest.id}` : END.key;
  const prompt = nearest ? 'Which monster acts next?' : 'Every monster has acted.';
  const { answer } =
    options.length > 1
      ? ((yield deciding([{ kind: 'one', seat: OVERLORD, topic: 'activate', prompt, options, suggested }])) as Reply)
      : { answer: suggested };
  const index = options.findIndex(({ key }) => key === answer);
  const offer = offers[index];
  if (offer) return yield* perform(game, self, offer);
  if (answer === END.key) return yield* endOverlord(game, turn);
  const monster = must(waiting[index - offers.length], 'the monster');
  if (turn.group !== null && turn.group !== monster.group) turn.done.push(turn.group);
  turn.group = monster.group;
  turn.done.push(monster.id);
  yield* openWindow(game, 'picked', { figure: monster });
  if (isStanding(monster) || monster.down) beginTurn(game, monster);
}
