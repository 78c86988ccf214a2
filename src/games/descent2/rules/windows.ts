import { PASS_KEY, type Seat } from '../../../kernel/decision';
import { ask, type Flow, NOTHING } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Choice } from '../model/action';
import type { Hook, Quest, Reaction, Scene, Windows } from '../model/powers';
import { OVERLORD } from '../model/state';
import { momentOf } from '../text/moments';
import { chooseNext, PASS } from './asking';
import { announce, pay, whyUnpaid } from './costs';
import { seatOf, seatToAct, sideToAct } from './figures';
import { markOn } from './marks';
import { isLive } from './scene';

type Event = Windows[keyof Windows];

function applies(game: Scene, hook: Hook<Reaction>, event: Event): boolean {
  const { rule, holder, power } = hook;
  if (!(hook.any || holder === event.figure) || !isLive(hook)) return false;
  // A hero in the overlord's power makes no choices.
  if (!rule.forced && holder.kind === 'hero' && holder.side === 'overlord') return false;
  return (rule.when?.(event, holder, game) ?? true) && whyUnpaid(game, holder, rule, power.id) === undefined;
}

function isStillHeld(game: Scene, { holder, power }: Hook<Reaction>): boolean {
  if (power.kind === 'overlord') return game.state.overlord.hand.includes(power.id);
  return holder.cards.includes(power.id) || markOn(holder, power.id) !== undefined;
}

function* resolve(game: Quest, { rule, holder, power }: Hook<Reaction>, event: Event): Flow {
  pay(game, holder, rule, power, power.id);
  if (!rule.forced) announce(game, rule.offered ? event.figure : holder, power);
  yield* rule.run(event, holder, game) ?? NOTHING;
  if (power.kind === 'overlord') yield* openWindow(game, 'played', { figure: holder, card: power.id });
}

const deciderOf = (game: Scene, hook: Hook<Reaction>, event: Event): Seat =>
  seatOf(game, hook.rule.offered ? event.figure : hook.holder);

function optionFor(game: Scene, { rule, holder, power }: Hook<Reaction>, event: Event): Choice {
  const place = power.reactions?.indexOf(rule) ?? 0;
  const isOwn = holder.kind === 'hero' || holder.kind === 'overlord';
  return {
    key: `${power.id}${place > 0 ? `/${place}` : ''}${isOwn ? '' : `:${holder.id}`}`,
    label: rule.label ? `${power.name}: ${rule.label}` : power.name,
    action: { type: 'use', card: power.id, figure: holder.id, fatigue: rule.fatigue ?? 0 },
    advised: rule.advised?.(event, holder, game) ?? true,
  };
}

const DO_NOTHING: Choice = { key: PASS_KEY, label: 'Do nothing', action: PASS };

/** One seat uses its reactions in the order that it likes, each once, until it passes. */
function* offer(game: Quest, window: keyof Windows, event: Event, seat: Seat, hooks: Hook<Reaction>[]): Flow {
  for (let left = hooks; ; ) {
    const open = left.filter((hook) => isStillHeld(game, hook) && applies(game, hook, event));
    if (open.length === 0) return;
    const options = open.map((hook) => optionFor(game, hook, event));
    const suggested = options.find(({ advised }) => advised)?.key ?? PASS_KEY;
    options.push(DO_NOTHING);
    const answer = yield* ask({
      kind: 'one',
      seat,
      topic: `react:${window}`,
      prompt: game.quiet ? '' : momentOf(game, window, event),
      options,
      suggested,
      standing: {
        order: 'reactions',
        answers: suggested === PASS_KEY ? { worthwhile: PASS_KEY, auto: PASS_KEY } : { auto: suggested },
      },
    });
    if (answer === PASS_KEY) return;
    const hook = must(open[options.findIndex(({ key }) => key === answer)], 'the reaction');
    if (!hook.rule.again) left = left.filter((other) => other !== hook);
    if ('interrupt' in event && event.interrupt && hook.holder.side !== event.figure.side) yield* event.interrupt();
    yield* resolve(game, hook, event);
  }
}

const isLaw = ({ power }: Hook<Reaction>): boolean => power.kind === 'quest';

/** The active player orders the forced effects of cards. A quest's rules keep the order of its file. */
function* enforce(game: Quest, event: Event, hooks: readonly Hook<Reaction>[]): Flow {
  const isDue = (hook: Hook<Reaction>): boolean => isStillHeld(game, hook) && applies(game, hook, event);
  const left = hooks.filter(({ rule }) => rule.forced);
  for (let first = left[0]; first; first = left[0]) {
    if (!isDue(first)) {
      left.shift();
      continue;
    }
    const rivals = isLaw(first) ? [] : left.filter((hook) => hook !== first && !isLaw(hook) && isDue(hook));
    const describe = (hook: Hook<Reaction>): Choice => optionFor(game, hook, event);
    const next =
      rivals.length > 0
        ? yield* chooseNext(seatToAct(game), 'Which effect comes first?', [first, ...rivals], describe)
        : first;
    removeOne(left, next);
    yield* resolve(game, next, event);
  }
}

function* react(game: Quest, window: keyof Windows, event: Event, hooks: readonly Hook<Reaction>[]): Flow {
  if (hooks.some(({ rule }) => rule.forced)) yield* enforce(game, event, hooks);
  const optional = hooks.filter((hook) => !hook.rule.forced && (hook.any || hook.holder === event.figure));
  if (optional.length === 0) return;
  const seats = game.heroes.map(({ id }) => id);
  if (sideToAct(game) === 'overlord') seats.unshift(OVERLORD);
  else seats.push(OVERLORD);
  for (const seat of seats) {
    const own = optional.filter((hook) => deciderOf(game, hook, event) === seat);
    if (own.length > 0) yield* offer(game, window, event, seat, own);
  }
}

/** Whether anything would react. */
export function isAwaited<W extends keyof Windows>(game: Scene, window: W, event: Windows[W]): boolean {
  for (const hook of game.reactions(window)) if (applies(game, hook, event)) return true;
  return false;
}

/** Forced effects come first. Then the side whose turn it is reacts, and then the other. */
export function openWindow<W extends keyof Windows>(game: Quest, window: W, event: Windows[W]): Flow {
  return isAwaited(game, window, event) ? react(game, window, event, game.reactions(window)) : NOTHING;
}
