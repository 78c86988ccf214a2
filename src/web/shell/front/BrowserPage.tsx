import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button';
import { joinBrowser } from '../api';
import { goTo, keyInHand, linkTo } from '../route';
import { toastError } from '../toasts';

/** It asks first: whoever sent the link would get this browser's games too. */
export function BrowserPage(): ReactElement {
  const [key = ''] = useState(keyInHand);
  return (
    <main className="panel stack browser-link">
      <h2>Share games with your other browser?</h2>
      <p>Both will then have the same saved games, seats and library. Go on only if you made this link yourself.</p>
      <div className="row">
        <Button tone="primary" onClick={() => void joinBrowser(key).then(() => goTo({ page: 'front' }), toastError)}>
          It is my link
        </Button>
        <a className="button" href={linkTo({ page: 'front' })}>
          Cancel
        </a>
      </div>
    </main>
  );
}
