import { drawAmong, type Flow } from '../../../kernel/flow';
import { capitalised } from '../../../kernel/words';
import type { Quest } from '../model/powers';
import type { Phase } from '../model/state';

/** One stop on the way. Drawn cards go back only when the journey is over. */
export function* travel(game: Quest, journey: Extract<Phase, { kind: 'travel' }>): Flow {
  const icon = journey.route[journey.stop];
  const deck = Object.keys(game.content.cityEvents).filter((id) => !journey.drawn.includes(id));
  if (icon === undefined || deck.length === 0) {
    game.state.phases.pop();
    return;
  }
  const card = yield* drawAmong('city', deck);
  journey.drawn.push(card);
  const entry = game.content.cityEvents[card]?.entries[icon];
  game.say(`${capitalised(icon)}: ${entry?.text ?? 'The way is quiet.'}`, { type: 'travel' });
  const result = entry?.run(game);
  const next = typeof result === 'object' ? yield* result : result;
  journey.stop += next === 'skip' ? 2 : next === 'again' ? 0 : 1;
}
