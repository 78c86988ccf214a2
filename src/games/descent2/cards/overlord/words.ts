import type { Flow } from '../../../../kernel/flow';
import type { Effect, Power, Quest, Reaction, Scene, Windows } from '../../model/powers';
import { type Figure, OVERLORD } from '../../model/state';
import { chooseFigure } from '../../rules/asking';
import { isHero, isMonster, isStanding } from '../../rules/figures';
import { on, power, type Rules } from '../words';

export const plotsOf =
  (calling: string) =>
  (name: string, plot: NonNullable<Power['plot']>, xp: number, copies: number, text: string, rules: Rules): Power =>
    power('overlord', name, text, { calling, plot, xp, copies, ...rules });

type Playing<W extends keyof Windows> = Omit<Reaction<W>, 'window' | 'any'>;

export const play = <W extends keyof Windows>(window: W, reaction: Playing<W>): Reaction =>
  on(window, { any: true, ...reaction });

export const isOwnRoll = ({ figure }: { figure: Figure }): boolean => figure.side === 'overlord';

/** The heroes themselves who are on their feet. */
export const ofHeroes = (game: Scene): Figure[] => game.heroes.filter(isStanding);

export function pickHero(game: Scene, prompt: string, score: (hero: Figure) => number): Flow<Figure | undefined> {
  return chooseFigure(OVERLORD, prompt, ofHeroes(game), score);
}

export const activating = ({ when, ...reaction }: Playing<'turn-start'>): Rules => ({
  reactions: [
    play('turn-start', {
      ...reaction,
      when: (event, me, game) =>
        isMonster(event.figure) && isStanding(event.figure) && (when?.(event, me, game) ?? true),
    }),
  ],
});

export const entersEmpty = ({ when, ...reaction }: Playing<'entered'>): Rules => ({
  reactions: [
    play('entered', {
      ...reaction,
      when: (event, me, game) =>
        event.empty &&
        isHero(event.figure) &&
        event.figure.side === 'heroes' &&
        isStanding(event.figure) &&
        (when?.(event, me, game) ?? true),
    }),
  ],
});

/** A trap on a door or a search. */
export const trapsAfter = (
  windows: readonly ('opened' | 'searched')[],
  spring: (hero: Figure, game: Quest) => Effect,
): Rules => ({
  reactions: windows.map((window) =>
    play(window, {
      when: ({ figure }) => isHero(figure) && isStanding(figure),
      run: ({ figure }, _, game) => spring(figure, game),
    }),
  ),
});
