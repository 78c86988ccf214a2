import type { PickOne, Seat } from '../../../kernel/decision';
import { askAny, type Flow, NOTHING } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Action, OverlandAction } from '../model/actions';
import type { Offer } from '../model/hooks';
import type { Hero, Phase } from '../model/state';
import { menuOf, offerFor } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';

export interface Menu {
  seat: Seat;
  prompt: string;
  offers: readonly Offer[];
}

/** Puts a menu to each of some seats, and carries out the first answer. It must open its step. */
export function* decide(game: Dungeon, topic: string, menus: readonly Menu[]): Flow {
  const decisions = menus.map(({ seat, prompt, offers }): PickOne<Action> => {
    const menu = menuOf(game, offers);
    const { options } = menu;
    const suggested = options.find(({ advised }) => advised) ?? options.find(({ key }) => key === 'end') ?? options[0];
    return { kind: 'one', seat, topic, prompt, ...menu, suggested: must(suggested, `a choice for ${topic}`).key };
  });
  const { seat, answer } = yield* askAny(decisions);
  yield* must(offerFor(menus.find((menu) => menu.seat === seat)?.offers ?? [], answer), 'the offer').run();
}

/** Any hero may answer for the party. `own` adds what each may do for itself meanwhile. */
export function askParty(
  game: Dungeon,
  topic: string,
  prompt: string,
  offers: readonly Offer[],
  own: (hero: Hero) => readonly Offer[] = () => [],
): Flow {
  return decide(
    game,
    topic,
    game.state.heroes.map((hero) => ({ seat: hero.id, prompt, offers: [...offers, ...own(hero)] })),
  );
}

type Deed = Omit<OverlandAction, 'type'>;

/** An offer of a campaign's own action. Its key is made of what the action names. */
export function deed(action: Deed, label: string, run: () => Flow | undefined, reason?: string): Offer {
  const { does, lieutenant, card, trait, place } = action;
  const key = [does, lieutenant, card, trait, place].filter(Boolean).join(':');
  return { key, label, action: { type: 'overland', ...action }, reason, run: () => run() ?? NOTHING };
}

/** An offer to go on with the game. */
export function ending(label: string, finish: () => unknown): Offer {
  const run = (): Flow => {
    finish();
    return NOTHING;
  };
  return { key: 'end', label, action: { type: 'end' }, run };
}

export const isOpen = ({ reason }: Offer): boolean => reason === undefined;

export function closePhase({ state }: Dungeon, phase: Phase): void {
  removeOne(state.phases, phase);
}

export function openPhase<Kind extends Phase>({ state }: Dungeon, phase: Kind): Kind {
  state.phases.push(phase);
  return phase;
}
