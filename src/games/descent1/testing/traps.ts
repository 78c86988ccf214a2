import { coopOf } from '../coop/table';
import type { State } from '../model/state';
import { solo } from './duels';
import type { Play } from './play';

type Arguments = Parameters<typeof solo>;

interface Setting {
  black?: string;
  drawing?: string;
  others?: Arguments[2];
}

/** A new round whose event is a trap card: it deals the first hero 3 wounds, unless a power die shows an enhancement. */
export function trapped(hero: Arguments[1], { black = '', drawing = 'A', others = {} }: Setting = {}): Play {
  const harm = { who: 'hero', wounds: 3, save: 'enhancement', trap: true } as const;
  const snare = { id: 'snare', name: 'Snare', origin: 'house', copies: 1, story: '', do: [{ harm }] } as const;
  const arrange = (state: State): void => {
    const quest = coopOf(state);
    quest.awake = true;
    quest.decks.event = [['snare']];
  };
  const play = solo(drawing, hero, others, { arrange, library: { events: { snare } } });
  return play.roll({ black: `surge ${black}`.trim() }).endRound();
}
