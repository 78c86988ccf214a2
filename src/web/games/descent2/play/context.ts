import { createContext, use, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { contentFor } from '../../../../games/descent2/content';
import { type ErrandOrders, isMonsterAbout } from '../../../../games/descent2/errands';
import type { Action, Choice } from '../../../../games/descent2/model/action';
import { type Figure, OVERLORD, type Turn, type View } from '../../../../games/descent2/model/state';
import { Position } from '../../../../games/descent2/rules/scene';
import type { Answer } from '../../../../kernel/decision';
import { must } from '../../../../kernel/lists';
import { useBusy, useScreen } from '../../../shell/session/context';
import type { Session } from '../../../shell/session/session';
import { useScoped } from '../../../ui/use-scoped';
import { type Asked, optionsOf } from './choices';

export type QuestSession = Session<View, Action>;

/** What every part of the screen knows of the game, and how it answers. */
export interface Play {
  game: Position;
  view: View;
  /** Those of the side that has the screen. There are none while a move is being shown. */
  decisions: readonly Asked[];
  decision: Asked | undefined;
  playing: boolean;
  turn: Turn | undefined;
  actor: Figure | undefined;
  /** The city is shown, and not the quest's map. */
  isOnTheRoad: boolean;
  seesOverlord: boolean;
  mode: string | undefined;
  setMode: (mode: string | undefined) => void;
  /** A few options that one click could not tell apart. */
  shortlist: readonly Choice[] | undefined;
  setShortlist: (choices: readonly Choice[] | undefined) => void;
  pickSeat: (seat: string) => void;
  answer: (answer: Answer, decision?: Asked) => void;
  /** Takes a lone choice, and otherwise asks which. */
  chooseAmong: (choices: readonly Choice[]) => void;
  /** Takes one choice and then another, unless something has come between them. */
  chooseBoth: (first: Choice, second: Choice) => Promise<void>;
  errand: (orders: ErrandOrders) => void;
  /** With no monster about, a click on a far space or door sends the whole party there. */
  canMarch: boolean;
  sheet: Figure | undefined;
  showSheet: (figure: string | undefined) => void;
}

export const PlayContext = createContext<Play | null>(null);
export const usePlay = (): Play => must(use(PlayContext), 'a game');

export function usePlayState(session: QuestSession): Play {
  const view = useStore(session.store, (state) => must(state.view, 'a view'));
  const settled = useStore(session.store, (state) => must(state.settled, 'an update'));
  const files = useStore(session.store, ({ welcome }) => must(welcome?.files, 'the quest files'));
  const playing = useStore(session.store, (state) => state.playing);
  const busy = useBusy();
  const { seats } = useScreen();
  const content = useMemo(() => contentFor(files), [files]);
  const game = useMemo(() => new Position(content, view), [content, view]);
  // The market stays open while a purchase is shown, so that it keeps its place.
  const isStale = (playing || view !== settled.view) && !settled.decisions.some(({ sideBySide }) => sideBySide);
  const decisions = useMemo(
    () => (isStale ? [] : settled.decisions.filter(({ seat }) => seats?.includes(seat) ?? true)),
    [isStale, settled, seats],
  );
  const [seat, pickSeat] = useScoped<string>(view.phases.at(-1)?.kind);
  const decision = decisions.find((each) => each.seat === seat) ?? decisions[0];
  const [mode, setMode] = useScoped<string>(decision?.id);
  const [shortlist, setShortlist] = useScoped<readonly Choice[]>(decision?.id);
  const [sheet, showSheet] = useState<string>();
  const turn = view.phases.findLast((phase) => phase.kind === 'turn');
  const actor = game.find(turn?.figure);
  const isHeroFree = decision?.topic === 'next' || (decision?.topic === 'act' && actor?.id === decision.seat);
  const needsSpace = optionsOf(decision).some(({ action }) => action.pose !== undefined);
  const holdsOverlord = settled.seats.some(({ id, holder }) => id === OVERLORD && holder === 'person');
  const answer = (given: Answer, asked = decision): void => {
    if (asked && !busy) void session.answer(asked, given);
  };
  return {
    game,
    view,
    decisions,
    decision,
    playing,
    turn,
    actor,
    isOnTheRoad: view.phases.some(({ kind }) => kind === 'travel') && !needsSpace,
    seesOverlord: holdsOverlord && (seats?.includes(OVERLORD) ?? true),
    mode,
    setMode,
    shortlist,
    setShortlist,
    pickSeat,
    answer,
    chooseAmong: (choices) => (choices.length === 1 && choices[0] ? answer(choices[0].key) : setShortlist(choices)),
    async chooseBoth(first, { key }) {
      if (!decision || busy || !(await session.answer(decision, first.key))) return;
      const next = session.openDecisions.find((asked) => optionsOf(asked).some((option) => option.key === key));
      if (next?.seat === decision.seat)
        await session.send({ type: 'answer', decision: next.id, answer: key, sequel: true });
    },
    errand(orders) {
      if (!busy) void session.send({ type: 'errand', orders });
    },
    canMarch: isHeroFree && mode === undefined && !isMonsterAbout(game),
    sheet: sheet === OVERLORD ? view.overlord.self : game.find(sheet),
    showSheet,
  };
}
