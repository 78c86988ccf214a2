import './guide.css';
import { type ReactElement, useEffect, useRef } from 'react';
import { Button } from '../../ui/Button';
import type { Guide } from './guide';
import { useLearning } from './learning';
import { Vignette } from './Vignette';

interface GuideBandProps {
  guide: Guide;
  /** The person asked for it, so the keyboard goes to it. */
  asked: boolean;
  onClose: () => void;
}

/** A band along the foot of the window. The screen above shrinks to make room, so it hides nothing. */
export function GuideBand({ guide, asked, onClose }: GuideBandProps): ReactElement {
  const points = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // The dialog that asked for it hands the focus back as it closes, so this waits its turn.
    const timer = asked ? setTimeout(() => points.current?.focus(), 50) : undefined;
    return () => clearTimeout(timer);
  }, [asked]);
  const closeAll = (): void => {
    useLearning.setState({ quiet: true });
    onClose();
  };
  return (
    <aside className="guide" aria-label={`Guide: ${guide.title}`}>
      <header>
        <h2>{guide.title}</h2>
        <small className="faint">
          {guide.foundAgain ?? 'The rules reference, under the book at the top, brings this back.'}
        </small>
        <Button tone="quiet" size="small" onClick={closeAll}>
          No more guides
        </Button>
        <Button size="small" onClick={onClose}>
          Got it
        </Button>
      </header>
      <ol ref={points} tabIndex={0} aria-label="How to play">
        {guide.points.map(({ title, text, picture }) => (
          <li key={title}>
            <Vignette picture={picture} />
            <p>
              <strong>{title}.</strong> {text}
            </p>
          </li>
        ))}
      </ol>
    </aside>
  );
}
