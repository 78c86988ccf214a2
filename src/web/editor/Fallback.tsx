import { Component, type ReactNode } from 'react';
import { messageOf } from '../shell/toasts';
import { Button } from '../ui/Button';

interface FallbackProps {
  /** The text's own editor. */
  yaml: ReactNode;
  children: ReactNode;
}

/** If a file is too odd to draw, its text can still be mended. Otherwise the draft could never be opened again. */
export class Fallback extends Component<FallbackProps, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <>
        <p className="editor-trouble" role="alert">
          The map could not be drawn: {this.state.problem}. Undo the last change, or mend the text.
          <Button size="small" onClick={() => this.setState({ problem: undefined })}>
            Try the map again
          </Button>
        </p>
        <main className="editor-fallback">{this.props.yaml}</main>
      </>
    );
  }
}
