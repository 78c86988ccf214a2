import type { Barred } from '../../../kernel/decision';
import { deciding, type Flow, type Reply } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Action, Choice } from '../model/action';
import type { Effect, Quest, Scene } from '../model/powers';
import type { Figure, Turn } from '../model/state';
import { choosePose } from './asking';
import { choiceOf, type Offer, offersFor, perform } from './deeds';
import { equip, stow, survivesChange } from './equipment';
import { cellsOf, isStanding, seatOf } from './figures';
import { cure, defeat, heal, recover, suffer, tire } from './harm';
import { expire, hasUsed, noteUse } from './marks';
import { isWhollyIn, nearestPoses, terrainAt } from './spaces';
import { legsOf, stopsInTurn, strain, stride, strideChoices, takeMoveAction } from './strides';
import { passes } from './trials';
import { openWindow } from './windows';

export function beginTurn(game: Scene, figure: Figure): Turn {
  const isPair = figure.kind === 'hero' && game.heroes.length === 2;
  const turn: Turn = {
    kind: 'turn',
    figure: figure.id,
    stage: 'start',
    actions: figure.kind === 'ally' ? 1 : 2,
    mp: 0,
    moves: 0,
    attacks: 0,
    bonusMoves: 0,
    bonusAttacks: isPair ? 1 : 0,
    begun: figure.kind !== 'hero',
    acted: false,
    rested: false,
    moved: false,
    from: figure.pose,
    stoppedAt: null,
    borrowed: false,
  };
  game.state.phases.push(turn);
  return turn;
}

export function refresh(game: Scene, figure: Figure): void {
  if (figure.exhausted.length === 0) return;
  figure.exhausted = figure.exhausted.filter((id) => game.power(id).slowRefresh);
}

function* start(game: Quest, figure: Figure, turn: Turn): Flow {
  turn.stage = 'act';
  game.say(figure.kind === 'hero' ? `${figure.name}’s turn.` : undefined, { type: 'turn', figure: figure.id });
  expire(game, 'own-start', figure);
  if (figure.conditions.includes('poisoned')) {
    if (yield* passes(game, figure, 'might')) cure(game, figure, 'poisoned');
    else yield* suffer(game, figure, 1, { cause: 'poison' });
  }
  if (figure.conditions.includes('diseased')) {
    if (yield* passes(game, figure, 'willpower')) cure(game, figure, 'diseased');
    else yield* tire(game, figure, 1, 'disease');
  }
  yield* openWindow(game, 'turn-start', { figure });
  refresh(game, figure);
  turn.from = figure.pose;
}

function* burn(game: Quest, figure: Figure): Flow {
  yield* defeat(game, figure);
  if (!figure.down) return;
  const safe = nearestPoses(game, figure, cellsOf(figure), (pose) => terrainAt(game, pose) !== 'hazard');
  const question = { seat: seatOf(game, figure), prompt: `Where does ${figure.name} crawl to?` };
  figure.pose = (yield* choosePose(question, figure, safe, () => 0)) ?? figure.pose;
  game.say(undefined, { type: 'placed', figure: figure.id });
}

const PAIR_HEALING = 2;

function* finish(game: Quest, figure: Figure, turn: Turn): Flow {
  turn.mp = 0;
  if (turn.borrowed) {
    if (turn.rested) recover(game, figure, figure.fatigue);
    removeOne(game.state.phases, turn);
    return;
  }
  if (turn.rested && isStanding(figure))
    yield* openWindow(game, 'rested', { figure, value: recover(game, figure, figure.fatigue) });
  if (figure.kind === 'hero' && turn.bonusAttacks > 0 && isStanding(figure)) yield* heal(game, figure, PAIR_HEALING);
  yield* openWindow(game, 'turn-end', { figure });
  cure(game, figure, 'immobilized');
  if (isStanding(figure) && isWhollyIn(game, figure, 'hazard') && !game.has(figure, 'hazard-proof'))
    yield* burn(game, figure);
  expire(game, 'own-end', figure);
  expire(game, 'turn');
  removeOne(game.state.phases, turn);
}

const FAMILIAR = 'familiar';

function familiarsOf(game: Scene, hero: Figure): Figure[] {
  return hero.kind !== 'hero' || hasUsed(hero, FAMILIAR)
    ? []
    : game.state.figures.filter(({ kind, owner }) => kind === 'familiar' && owner === hero.id);
}

/** A familiar goes before all of its hero's actions, or after them. */
function activateFamiliar(game: Quest, hero: Figure, turn: Turn, familiar: Figure): void {
  noteUse(hero, FAMILIAR, 'round');
  if (turn.acted) Object.assign(turn, { actions: 0, mp: 0 });
  beginTurn(game, familiar);
}

function gearChoices(game: Scene, hero: Figure, type: 'equip' | 'stow', choices: Choice[]): void {
  for (const card of type === 'equip' ? hero.pack : hero.cards) {
    const item = game.power(card);
    if (!item.slot || !survivesChange(game, hero, item)) continue;
    const label = `${type === 'equip' ? 'Equip' : 'Put away'} ${item.name}`;
    choices.push({ key: `${type}:${card}`, label, action: { type, card } });
  }
}

/** A large figure interrupts its move only for what it could have declared before it expanded. Else the move is over. */
function settleLargeMove(game: Quest, figure: Figure, turn: Turn, { key }: Offer): void {
  const { pose } = figure;
  if (turn.stoppedAt !== null && turn.mp > 0) {
    game.setDown(figure, turn.stoppedAt, true);
    if (!offersFor(game, figure).some((offer) => offer.key === key)) turn.mp = 0;
    game.setDown(figure, pose, false);
  }
  turn.stoppedAt = null;
}

const END: Choice = { key: 'end', label: 'End the turn', action: { type: 'end' } };
const MOVE: Choice = { key: 'move', label: 'Take a move action', action: { type: 'use', acts: true } };
const STRAIN: Choice = { key: 'strain', label: 'Suffer 1 fatigue for movement', action: { type: 'use', fatigue: 1 } };

function promptFor({ name, down }: Figure, { actions, mp }: Turn): string {
  if (down) return `${name} is knocked out.`;
  return `${name} has ${plural(actions, 'action')}${mp > 0 ? ` and ${plural(mp, 'movement point')}` : ''} left.`;
}

function* act(game: Quest, figure: Figure, turn: Turn): Flow {
  const barred: Barred<Action>[] = [];
  const offers = offersFor(game, figure, game.quiet ? undefined : barred);
  const legs = legsOf(game, figure, turn);
  const stops = stopsInTurn(game, figure, turn, legs);
  const options = offers.map(choiceOf);
  if (legs.action !== undefined) options.push(MOVE);
  if (legs.fatigue > 0) options.push(STRAIN);
  if (!turn.begun) {
    gearChoices(game, figure, 'equip', options);
    gearChoices(game, figure, 'stow', options);
  }
  for (const { id, name } of familiarsOf(game, figure))
    options.push({ key: `activate:${id}`, label: `Activate ${name}`, action: { type: 'use', figure: id } });
  strideChoices(figure, turn, legs, stops, options);
  options.push(END);
  const decision = {
    kind: 'one',
    seat: seatOf(game, figure),
    topic: 'act',
    prompt: promptFor(figure, turn),
    options,
    barred,
    suggested: END.key,
  } as const;
  const { answer } =
    options.length === 1 && figure.kind !== 'hero' ? { answer: END.key } : ((yield deciding([decision])) as Reply);
  const index = options.findIndex(({ key }) => key === answer);
  const choice = must(options[index], 'the choice');
  const { type, card = '' } = choice.action;
  if (type === 'equip') {
    equip(game, figure, card);
    return;
  }
  if (type === 'stow') {
    stow(game, figure, card);
    return;
  }
  turn.begun = true;
  const offer = offers[index];
  if (offer) {
    settleLargeMove(game, figure, turn, offer);
    yield* perform(game, figure, offer);
  } else if (type === 'go') yield* stride(game, figure, turn, legs, stops, choice);
  else if (choice === MOVE) yield* takeMoveAction(game, figure, turn);
  else if (choice === STRAIN) yield* strain(game, figure, turn, 1);
  else if (choice === END) turn.stage = 'end';
  else activateFamiliar(game, figure, turn, game.figure(choice.action.figure ?? ''));
}

export function playTurn(game: Quest, turn: Turn): Effect {
  const figure = game.find(turn.figure);
  if (!figure) {
    game.state.phases.pop();
    expire(game, 'turn');
    return;
  }
  if (turn.stage === 'start') return start(game, figure, turn);
  return turn.stage === 'act' && cellsOf(figure).length > 0 ? act(game, figure, turn) : finish(game, figure, turn);
}
