import type { Attack, Harm, Scene, Trial, Victim, Windows } from '../model/powers';

const PLAIN: Partial<Record<keyof Windows, string>> = {
  'encounter-start': 'The encounter begins.',
  'overlord-start': 'The overlord’s turn begins.',
  'overlord-end': 'The overlord’s turn is ending.',
  'turn-start': '% is about to act.',
  'turn-end': '% has finished.',
  picked: '% is about to act.',
  resting: '% rests.',
  rested: '% has rested.',
  strained: '% spends fatigue to move.',
  entered: '% enters a space.',
  summoned: '% appears.',
  guarding: '% is attacked. No dice have been rolled.',
  hit: '%’s attack has not missed.',
  harmed: '% has been hurt.',
  healed: '% recovers.',
  falling: '% is falling.',
  defeated: '% has fallen.',
  risen: '% is up again.',
  passed: '% has passed a test.',
  searched: '% has searched.',
  opened: '% has opened a door.',
};

/** What has just happened, for a seat that may react to it. */
export function momentOf(game: Scene, window: keyof Windows, event: Windows[keyof Windows]): string {
  const { name } = event.figure;
  const { attack, victim, trial, amount, card } = event as Partial<
    Harm & { attack: Attack; victim: Victim; trial: Trial }
  >;
  const targets = attack?.victims.map(({ figure }) => figure.name).join(', ') ?? '';
  const told: Partial<Record<keyof Windows, () => string>> = {
    declared: () => `${name} attacks ${targets}. No dice have been rolled.`,
    rolled: () => `${name} has rolled against ${targets}.`,
    defended: () => `${name} has rolled defense against ${attack?.attacker.name}.`,
    wounded: () => `${name} has wounded ${victim?.figure.name}.`,
    attacked: () => `${name} has attacked ${targets}.`,
    harming: () => `${name} is about to suffer ${amount} damage.`,
    tested: () => `${name} has rolled for a test against ${trial?.value}.`,
    found: () => `${name} has found: ${game.power(card ?? '').name}.`,
    drawn: () => `You have drawn ${game.power(card ?? '').name}.`,
  };
  return told[window]?.() ?? (PLAIN[window] ?? '% acts.').replace('%', () => name);
}
