import type { ReactElement, ReactNode } from 'react';

interface PromptBarProps {
  /** Who is to act. */
  who?: ReactNode;
  prompt: ReactNode;
  /** Beside the prompt: what is left to spend. */
  status?: ReactNode;
  /** The open decision's topic; none while there is nothing to answer. */
  topic?: string;
  /** The buttons that finish the matter, always at the same end. */
  closing?: ReactNode;
  children?: ReactNode;
}

export function PromptBar({ who, prompt, status, topic, closing, children }: PromptBarProps): ReactElement {
  return (
    <section className="panel prompt-bar" aria-label="Your move" data-topic={topic}>
      {who}
      <div className="prompt-main">
        <div className="row">
          <p className="prompt-sentence" aria-live="polite">
            {prompt}
          </p>
          {status}
        </div>
        {children && <div className="row prompt-answers">{children}</div>}
      </div>
      {closing && <div className="prompt-closing">{closing}</div>}
    </section>
  );
}
