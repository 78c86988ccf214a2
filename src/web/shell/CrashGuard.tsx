import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Interlude } from './Interlude';
import { messageOf } from './toasts';

interface Crash {
  message: string | null;
}

/** Says what broke, where React would leave a blank page. */
export class CrashGuard extends Component<{ children: ReactNode }, Crash> {
  override state: Crash = { message: null };

  static getDerivedStateFromError(error: unknown): Crash {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <Interlude problem={`The page failed: ${this.state.message}. Your game is saved.`}>
        <Button tone="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Interlude>
    );
  }
}
