import type { ReactElement } from 'react';
import { create } from 'zustand';

/** These speak apart, so that none wipes out what another has just said. */
const VOICES = ['cursor', 'game', 'coach'] as const;
type Voice = (typeof VOICES)[number];

const useSaid = create<Partial<Record<Voice, { serial: number; text: string }>>>(() => ({}));
let serial = 0;

/** Has a screen reader say something, even if it is what it said last. */
export const speak = (voice: Voice, text: string): void => useSaid.setState({ [voice]: { serial: ++serial, text } });

/** Joins phrases, each with a stop at its end for the reader to pause on. */
export const sentences = (phrases: readonly (string | false | null | undefined)[]): string =>
  phrases
    .flatMap((phrase) => (phrase && phrase.replace(/\s+/g, ' ').trim()) || [])
    .map((phrase) => (/[.!?:…]$/.test(phrase) ? phrase : `${phrase}.`))
    .join(' ');

function wordsIn(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.getAttribute('aria-hidden') === 'true') return '';
  const words = node.getAttribute('aria-label') ?? [...node.childNodes].map(wordsIn).join('');
  if (node.matches('p, div, li, section, footer, h3, h4')) return `\n${words}\n`;
  return node.matches('b, strong, i') ? words : ` ${words} `;
}

/** An element as it would be read aloud. */
export const spokenText = (element: Element): string => sentences(wordsIn(element).split('\n'));

/** What is said to a screen reader alone. It is always on the page, since a new live region is seldom heard. */
export function Speech(): ReactElement {
  const said = useSaid();
  return (
    <div className="unseen">
      {VOICES.map((voice) => (
        <div key={voice} aria-live="polite" data-voice={voice}>
          <p key={said[voice]?.serial}>{said[voice]?.text}</p>
        </div>
      ))}
    </div>
  );
}
