import { useEffect, useEffectEvent, useRef } from 'react';
import { sentences, speak } from '../../ui/speech';
import { useKey } from '../../ui/use-key';
import { usePreferences } from '../preferences';
import { useBusy, useLog, useScreen, useSessionState } from '../session/context';
import { digestOf } from './digest';
import { useShownPrompt } from './PromptBar';

/** The screen is left this long to settle before a question is read. */
const SETTLE_MS = 200;
/** While others play, the log is summed up no more often than this. */
const BULLETIN_MS = 10_000;

/** What the person is being asked, or how the game ended. Nothing, while others play. */
function usePrompt(): string | undefined {
  const { seats, waitsFor } = useScreen();
  const shown = useShownPrompt((state) => state.prompt);
  const asked = useSessionState(
    ({ settled }) => settled?.decisions.find(({ seat }) => seats?.includes(seat) ?? true)?.prompt,
  );
  const ending = useSessionState(({ settled }) => settled?.outcome?.text);
  const roll = useSessionState(({ settled }) => settled?.roll?.prompt);
  if (useBusy()) return undefined;
  if (waitsFor !== undefined) return `Over to the ${waitsFor}. Lift the curtain.`;
  return ending ?? roll ?? (asked === undefined ? undefined : (shown ?? asked));
}

/** Tells a screen reader what has happened and what is asked, in one breath once play comes to rest. */
export function useNarration(weighty: readonly string[]): void {
  const log = useLog();
  const prompt = usePrompt();
  const heard = useRef(log.at(-1));
  const tell = useEffectEvent(() => {
    const from = heard.current ? log.indexOf(heard.current) : -1;
    // An undo replaces the whole log.
    const events = (heard.current && from < 0 ? [] : log.slice(from + 1)).map(({ event }) => event);
    heard.current = log.at(-1);
    const { narration } = usePreferences.getState();
    const news = { brief: digestOf(events, weighty), full: events.map(({ text }) => text), none: [] }[narration];
    if (news.length > 0 || prompt) speak('game', sentences([...news, prompt]));
  });
  const latest = prompt === undefined ? undefined : log.at(-1);
  useEffect(() => {
    const timer = prompt === undefined ? setInterval(tell, BULLETIN_MS) : setTimeout(tell, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [prompt, latest]);
  useKey('r', () => speak('game', prompt ?? 'Others are playing.'), 'Have a screen reader repeat the question');
}
