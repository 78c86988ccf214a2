import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Action, Choice } from '../../../../games/descent1/model/actions';
import type { Content } from '../../../../games/descent1/model/cards';
import type { View } from '../../../../games/descent1/model/state';
import { Scene } from '../../../../games/descent1/rules/scene';
import { narrowView } from '../../../../games/descent1/rules/secrets';
import type { Answer } from '../../../../kernel/decision';
import { must } from '../../../../kernel/lists';
import { useBusy, useScreen } from '../../../shell/session/context';
import type { Session } from '../../../shell/session/session';
import { useScoped } from '../../../ui/use-scoped';
import { marketOf } from '../town/market-of';
import { actorOf, attacksBehind } from './aiming';
import type { Overlay, Play, Pointing } from './context';
import { CAMP_TOPICS, isWare, layOut, optionsOf, suggestionIn } from './options';

export type DungeonSession = Session<View, Action>;

export function usePlayState(session: DungeonSession, content: Content): Play {
  const sent = useStore(session.store, (state) => must(state.view, 'view'));
  const { decisions: asked, seats } = useStore(session.store, (state) => must(state.settled, 'update'));
  const { seats: onScreen, waitsFor } = useScreen();
  const view = useMemo(() => (onScreen ? narrowView(sent, onScreen) : sent), [sent, onScreen]);
  const decisions = useMemo(() => asked.filter((open) => onScreen?.includes(open.seat) ?? true), [asked, onScreen]);
  const playing = useStore(session.store, (state) => state.playing);
  const busy = useBusy();
  const scene = useMemo(() => new Scene(content, view), [content, view]);

  // What one side opened is closed before the other looks.
  const [overlay, show] = useScoped<Overlay>(waitsFor);
  const town = view.phases.find(({ type }) => type === 'town')?.type;
  const [seat, pickSeat] = useScoped<string>(marketOf(view) ?? town ?? decisions[0]?.topic);
  const onSheet = overlay?.type === 'sheet' ? overlay.figure : undefined;
  const decision =
    decisions.find((open) => open.seat === onSheet && CAMP_TOPICS.includes(open.topic)) ??
    decisions.find((open) => open.seat === seat) ??
    decisions[0];
  const options = useMemo(() => optionsOf(decision), [decision]);
  const layout = useMemo(() => layOut(decision), [decision]);
  const actor = actorOf(scene, decision);

  const [marks, setMarks] = useScoped<readonly string[]>(decision?.id);
  const [groupId, openGroup] = useScoped<string>(decision?.id);
  const [preview, consider] = useScoped<Choice>(decision?.id);
  const [weapons, setWeapons] = useState<Record<string, string | undefined>>({});
  const [pointing, point] = useState<Pointing>();
  // A question about a card just bought is put in the market, which stays open.
  const market = marketOf(view);
  const hasWares = market !== undefined && (options.some(isWare) || layout.cards.length > 0);
  const [stillTrading, setTrading] = useScoped<boolean>(market);

  const meanings = useMemo(() => attacksBehind(scene, decision), [scene, decision]);

  const marked = decision?.kind === 'some' ? (marks ?? decision.suggested) : [];
  const answer = (given: Answer): void => {
    if (decision && !busy) void session.answer(decision, given);
  };
  const choose = (key: string): void => {
    if (decision?.kind !== 'some') answer(key);
    else if (marked.includes(key)) setMarks(marked.filter((other) => other !== key));
    else setMarks([...marked, key].slice(-decision.max));
  };

  return {
    scene,
    seats,
    playing,
    busy,
    decisions,
    decision,
    actor,
    options,
    meanings,
    layout,
    suggested: suggestionIn(decision),
    marked,
    choose,
    answer,
    pickSeat,
    group: layout.groups.find(({ id }) => id === groupId),
    openGroup,
    weapon: actor && weapons[actor.id],
    pickWeapon: (weapon) => actor && setWeapons({ ...weapons, [actor.id]: weapon }),
    preview,
    consider,
    overlay,
    show,
    trading: hasWares && !pointing && (stillTrading ?? true),
    setTrading,
    pointing,
    point,
  };
}
