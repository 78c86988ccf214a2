import { PASS_KEY, type PickOne } from '../../../kernel/decision';
import { ask, begun, type Flow, NOTHING } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Action } from '../model/actions';
import type { Offer, WindowName, WindowTable } from '../model/hooks';
import type { Figure } from '../model/state';
import { cardName } from '../text/names';
import { choose, controllerOf, optionOf } from './choose';
import type { Dungeon } from './dungeon';
import { type HeldHook, holderOf, offersSlot, slotOf } from './hook-index';

type Hooked<Result> = (game: Dungeon, facts: unknown, holder: Figure | undefined) => Result;

const NO_OFFERS: readonly Offer[] = [];
const PASS = { key: PASS_KEY, label: 'Pass', action: { type: 'pass' } } as const;

/** Runs every reaction to a moment, then lets each seat take what it is offered. */
export function openWindow<Name extends WindowName>(game: Dungeon, name: Name, facts: WindowTable[Name]): Flow {
  const slot = slotOf('on', name);
  const reactions = game.hooks(slot, facts.figure);
  // Most reactions have nothing to do, so no generator is made until one asks for something.
  let next = 0;
  for (const hook of reactions) {
    const reaction = begun(react(game, hook, facts));
    next++;
    if (reaction !== NOTHING) return reactThenOffer(game, name, facts, reaction, reactions.slice(next));
  }
  const offers = offersIn(game, name, facts, offersSlot(slot));
  return offers.length > 0 ? takeOffers(game, name, facts, offers) : NOTHING;
}

function* reactThenOffer<Name extends WindowName>(
  game: Dungeon,
  name: Name,
  facts: WindowTable[Name],
  underWay: Flow,
  others: readonly HeldHook[],
): Flow {
  yield* underWay;
  for (const hook of others) {
    const reaction = react(game, hook, facts);
    if (reaction !== NOTHING) yield* reaction;
  }
  const offers = offersIn(game, name, facts);
  if (offers.length > 0) yield* takeOffers(game, name, facts, offers);
}

/** As `openWindow`, but the figure's player puts its own reactions in order, and they stop if `goesOn` fails. */
export function openOrderedWindow<Name extends WindowName>(
  game: Dungeon,
  name: Name,
  facts: WindowTable[Name],
  goesOn: () => boolean,
): Flow {
  const hooks = game.hooks(slotOf('on', name), facts.figure);
  if (hooks.length > 0) return reactInOrder(game, name, facts, goesOn, hooks);
  return goesOn() ? openWindow(game, name, facts) : NOTHING;
}

function* reactInOrder<Name extends WindowName>(
  game: Dungeon,
  name: Name,
  facts: WindowTable[Name],
  goesOn: () => boolean,
  hooks: readonly HeldHook[],
): Flow {
  const own = hooks.filter((hook) => holderOf(hook, facts.figure) === facts.figure);
  const others = hooks.filter((hook) => !own.includes(hook));
  while (own.length > 0 && goesOn()) {
    const hook = own.length === 1 && own[0] ? own[0] : yield* nextEffect(game, facts.figure, own);
    removeOne(own, hook);
    yield* react(game, hook, facts);
  }
  for (const hook of others) if (goesOn()) yield* react(game, hook, facts);
  const offers = goesOn() ? offersIn(game, name, facts) : NO_OFFERS;
  if (offers.length > 0) yield* takeOffers(game, name, facts, offers);
}

function* nextEffect(game: Dungeon, figure: Figure, hooks: readonly HeldHook[]): Flow<HeldHook> {
  const choices = hooks
    .filter((hook, index) => hooks.findIndex(({ card }) => card === hook.card) === index)
    .map((hook) => ({
      key: hook.card,
      label: cardName(game.content, hook.card),
      action: { type: 'choice' } as const,
      hook,
    }));
  const asking = { topic: 'effect-order', prompt: 'Which effect comes next?', routine: 'effect-order' };
  return (yield* choose(game, figure, asking, choices)).hook;
}

function react(game: Dungeon, hook: HeldHook, facts: { figure: Figure }): Flow {
  return (hook.run as Hooked<Flow>)(game, facts, holderOf(hook, facts.figure));
}

/** A hero's defence is the hero's own, even against an attack that the overlord makes with them. */
const DEFENCES: readonly WindowName[] = ['targeted', 'beingHit', 'wounding'];

function seated(game: Dungeon, name: WindowName, offer: Offer, holder: Figure | undefined, figure: Figure): Offer {
  offer.seat ??= holder?.kind === 'hero' && DEFENCES.includes(name) ? holder.id : controllerOf(game, holder ?? figure);
  return offer;
}

function addOffer(offers: Offer[], offer: Offer): void {
  for (const { key, seat } of offers) if (key === offer.key && seat === offer.seat) return;
  offers.push(offer);
}

/** All that is on offer in a window, each with its seat. Two copies of a card make one offer. */
export function offersIn<Name extends WindowName>(
  game: Dungeon,
  name: Name,
  facts: WindowTable[Name],
  slot = slotOf('may', name),
): readonly Offer[] {
  let offers: Offer[] | undefined;
  for (const hook of game.hooks(slot, facts.figure)) {
    const holder = holderOf(hook, facts.figure);
    const made = (hook.run as Hooked<Offer | Offer[] | undefined>)(game, facts, holder);
    if (!made) continue;
    if (Array.isArray(made))
      for (const offer of made) addOffer((offers ??= []), seated(game, name, offer, holder, facts.figure));
    else addOffer((offers ??= []), seated(game, name, made, holder, facts.figure));
  }
  return offers ?? NO_OFFERS;
}

const groupOf = (offer: Offer): string => `${offer.seat ?? ''} ${offer.habit ?? 'skills'}`;
const sourceOf = ({ seat, action, key }: Offer): string => `${seat ?? ''} ${('card' in action && action.card) || key}`;

function* takeOffers<Name extends WindowName>(
  game: Dungeon,
  name: Name,
  facts: WindowTable[Name],
  opening: readonly Offer[],
): Flow {
  const closed: string[] = [];
  for (let all = opening; !game.state.outcome; ) {
    const open = all.filter(
      (offer) =>
        offer.reason === undefined &&
        (closed.length === 0 || !(closed.includes(groupOf(offer)) || closed.includes(sourceOf(offer)))),
    );
    // A shield costs nothing, so it comes before whatever must be paid for.
    const first = open.find((offer) => offer.habit === 'shield') ?? open[0];
    if (!first) return;
    const offers = open.filter(
      ({ seat, habit = 'skills' }) => seat === first.seat && habit === (first.habit ?? 'skills'),
    );
    const advised = offers.find((offer) => offer.advised);
    const suggested = advised?.key ?? PASS.key;
    const answers: Record<string, string> = { auto: suggested, never: PASS.key };
    if (!advised) answers.sensible = PASS.key;
    const key = first.seat
      ? yield* ask<PickOne<Action>>({
          kind: 'one',
          seat: first.seat,
          topic: 'react',
          prompt: game.quiet ? '' : promptFor(game, name, facts),
          options: [...offers.map(optionOf), PASS],
          suggested,
          standing: { order: first.habit ?? 'skills', answers },
        })
      : suggested;
    const taken = offers.find((offer) => offer.key === key);
    if (!taken?.repeatable) closed.push(taken ? sourceOf(taken) : groupOf(first));
    if (!taken) continue;
    yield* taken.run();
    all = offersIn(game, name, facts);
  }
}

const MOMENTS: { [Name in WindowName]?: (facts: WindowTable[Name], game: Dungeon) => string } = {
  waking: () => 'is about to start a turn',
  turnStart: () => 'is starting a turn',
  turnEnd: () => 'is ending a turn',
  entered: () => 'has moved',
  attackDeclared: ({ attack }, game) => {
    const target = game.figure(attack.target);
    return target ? `is about to attack ${game.nameOf(target)}` : 'is about to attack';
  },
  aiming: () => 'is about to roll',
  targeted: ({ attacker }, game) => `is being attacked by ${game.nameOf(attacker)}`,
  rolled: ({ figure, attacker }, game) =>
    figure === attacker ? 'has rolled' : `faces ${game.nameOf(attacker)}'s roll`,
  thrown: () => 'has rolled',
  heroDue: () => 'or another hero is about to act',
  spaceTrap: () => 'is on an empty space',
  doorTrap: () => 'has opened a door',
  chestTrap: () => 'is opening a chest',
  treasureDue: ({ tier }) => `is about to draw a ${tier} treasure`,
  hit: () => 'has hit',
  beingHit: ({ attacker }, game) => `is hit by ${game.nameOf(attacker)}`,
  struck: ({ blow }, game) => `has been struck by ${game.nameOf(blow.attacker)}`,
  sharing: () => 'has found treasure',
  attacked: () => 'has attacked',
  wounding: ({ amount, harm }) => `is about to take ${plural(amount, 'wound')} from ${harm.name}`,
  killed: () => 'is killed',
  trapped: () => 'is caught by a trap',
  cardPlayed: ({ card }, game) => `sees the overlord play ${game.content.overlordCards[card]?.name ?? card}`,
  monstersTurn: () => 'sees the monsters stir',
};

export function promptFor<Name extends WindowName>(
  game: Dungeon,
  name: Name,
  facts: WindowTable[Name],
  question = 'Use something?',
): string {
  const moment = MOMENTS[name]?.(facts, game);
  return moment ? `${game.nameOf(facts.figure)} ${moment}. ${question}` : question;
}
