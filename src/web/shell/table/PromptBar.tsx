import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { create } from 'zustand';

interface PromptBarProps {
  /** Who is to act. */
  who?: ReactNode;
  prompt: ReactNode;
  /** How to answer, where the buttons do not show it. */
  hint?: string | undefined;
  /** The open decision's topic; none while there is nothing to answer. */
  topic?: string;
  /** The buttons that finish the matter, always at the same end. */
  closing?: ReactNode;
  children?: ReactNode;
}

/** The bar's question in words, while it has one. */
export const useShownPrompt = create<{ prompt?: string | undefined }>(() => ({}));

export function PromptBar({ who, prompt, hint, topic, closing, children }: PromptBarProps): ReactElement {
  const sentence = useRef<HTMLParagraphElement>(null);
  const isQuestion = topic !== undefined || Boolean(closing);
  useEffect(() => useShownPrompt.setState({ prompt: isQuestion ? sentence.current?.textContent : undefined }));
  useEffect(() => () => useShownPrompt.setState({ prompt: undefined }), []);
  return (
    <section className="panel prompt-bar" aria-label="Your move" data-topic={topic}>
      {who}
      <div className="prompt-main">
        <p ref={sentence} className="prompt-sentence">
          {prompt} {hint && <small>{hint}</small>}
        </p>
        {children && <div className="row prompt-answers">{children}</div>}
      </div>
      {closing && <div className="prompt-closing">{closing}</div>}
    </section>
  );
}
