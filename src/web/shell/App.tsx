import './shell.css';
import { lazy, type ReactElement, Suspense } from 'react';
import { TipProvider } from '../ui/Tip';
import { CrashGuard } from './CrashGuard';
import { BrowserPage } from './front/BrowserPage';
import { FrontPage } from './front/FrontPage';
import { SetupPage } from './front/SetupPage';
import { type GameLoaders, GameLoadersContext } from './game-module';
import { Interlude } from './Interlude';
import { LibraryPage } from './library/LibraryPage';
import { type ShelfLoaders, ShelfLoadersContext } from './library/shelf-module';
import { useRoute } from './route';
import { Aids } from './settings/Aids';
import { SettingsButton } from './settings/Settings';
import { GamePage } from './table/GamePage';
import { dismissToast, useToast } from './toasts';

const Workshop = lazy(async () => ({ default: (await import('../editor/Workshop')).Workshop }));
const OddsPage = lazy(async () => ({ default: (await import('../workshop/OddsPage')).OddsPage }));
const ReplayPage = lazy(async () => ({ default: (await import('./replay/ReplayPage')).ReplayPage }));

function Toast(): ReactElement {
  const message = useToast((state) => state.message);
  return (
    <div className="toast-place" role="alert">
      {message && (
        <button type="button" className="panel toast" onClick={dismissToast}>
          {message}
        </button>
      )}
    </div>
  );
}

export function App({ games, shelves }: { games: GameLoaders; shelves: ShelfLoaders }): ReactElement {
  const route = useRoute();
  return (
    <GameLoadersContext value={games}>
      <ShelfLoadersContext value={shelves}>
        <TipProvider>
          <CrashGuard key={route.visit}>
            {route.page === 'front' && <FrontPage />}
            {route.page === 'front' && <SettingsButton className="front-settings" />}
            {route.page === 'setup' && <SetupPage scenario={route.scenario} />}
            {route.page === 'game' && <GamePage id={route.id} />}
            {route.page === 'screen' && <GamePage id={route.id} publicOnly />}
            {route.page === 'browser' && <BrowserPage />}
            {route.page === 'library' && <LibraryPage shelf={route.shelf} path={route.path ?? []} />}
            <Suspense fallback={<Interlude />}>
              {route.page === 'workshop' && <Workshop path={route.path ?? []} />}
              {route.page === 'replay' && <ReplayPage id={route.id} />}
              {route.page === 'odds' && <OddsPage />}
            </Suspense>
          </CrashGuard>
          <Toast />
          <Aids />
        </TipProvider>
      </ShelfLoadersContext>
    </GameLoadersContext>
  );
}
