import type { ReactElement } from 'react';

export function Credits(): ReactElement {
  return (
    <footer className="credits">
      <p>
        Torchfall is an unofficial fan work, not affiliated with or endorsed by Fantasy Flight Games or Osprey Games.
        Descent: Journeys in the Dark and Frostgrave are trademarks of their owners.
      </p>
      <p>
        Icons by Lorc, Delapouite and the other artists of <a href="https://game-icons.net">game-icons.net</a> (
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>). Type: Cinzel by Natanael Gama and
        Alegreya Sans by Juan Pablo del Peral (SIL Open Font License).
      </p>
    </footer>
  );
}
