import type { ReactElement, ReactNode } from 'react';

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

export function PromptBar({ who, prompt, hint, topic, closing, children }: PromptBarProps): ReactElement {
  return (
    <section className="panel prompt-bar" aria-label="Your move" data-topic={topic}>
      {who}
      <div className="prompt-main">
        <p className="prompt-sentence" aria-live="polite">
          {prompt} {hint && <small>{hint}</small>}
        </p>
        {children && <div className="row prompt-answers">{children}</div>}
      </div>
      {closing && <div className="prompt-closing">{closing}</div>}
    </section>
  );
}
