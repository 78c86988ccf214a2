import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/alegreya-sans/latin-400-italic.css';
import '@fontsource/alegreya-sans/latin-500.css';
import '@fontsource/alegreya-sans/latin-700.css';
import '@fontsource/cinzel/latin-700.css';
import './ui/theme.css';
import './ui/ui.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { must } from '../kernel/lists';
import { App } from './shell/App';
import type { GameLoaders } from './shell/game-module';
import type { ShelfLoaders } from './shell/library/shelf-module';
import { keepFocus } from './ui/focus';

const games: GameLoaders = {
  descent1: async () => (await import('./games/descent1/module')).descent1,
  descent2: async () => (await import('./games/descent2/module')).descent2,
  frostgrave: async () => (await import('./games/frostgrave/module')).frostgrave,
};

const shelves: ShelfLoaders = {
  warband: async () => (await import('./games/frostgrave/warband/library/module')).warbandShelf,
};

keepFocus();
createRoot(must(document.getElementById('root'), 'root element')).render(
  <StrictMode>
    <App games={games} shelves={shelves} />
  </StrictMode>,
);
