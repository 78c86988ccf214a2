import type { Barred } from '../../../kernel/decision';
import { type Flow, NOTHING } from '../../../kernel/flow';
import type { Action, Choice } from '../model/action';
import type { Aim, Deed, Quest, Scene } from '../model/powers';
import type { Figure, Turn } from '../model/state';
import { labelOf } from './attack';
import { basicDeeds } from './basic-deeds';
import { announce, pay, whyUnpaid } from './costs';
import { isStanding, turnOf } from './figures';
import { tire } from './harm';
import { openWindow } from './windows';

export interface Offer extends Choice {
  deed: Deed;
  aim: Aim;
}

const UNAIMED: readonly Aim[] = [{ key: '' }];

/** Why a figure cannot spend an action, on a deed or on moving. */
export function whyNoAction(figure: Figure, turn: Turn, cures?: string): string | undefined {
  if (turn.actions <= 0) return 'No action is left.';
  return figure.conditions.includes('stunned') && cures !== 'stunned' ? 'It is Stunned.' : undefined;
}

const fatigueFor = (game: Scene, figure: Figure, deed: Deed): number => deed.toll?.(figure, game) ?? deed.fatigue ?? 0;

function whyNot(game: Scene, figure: Figure, deed: Deed, turn: Turn | undefined): string | undefined {
  if (deed.action && turn) {
    const reason = whyNoAction(figure, turn, deed.cures);
    if (reason) return reason;
    if (deed.attacks && figure.kind !== 'hero' && turn.attacks >= (game.has(figure, 'ravage') ? 2 : 1))
      return 'It has attacked already.';
  }
  return whyUnpaid(game, figure, deed, deed.card ?? deed.id, fatigueFor(game, figure, deed));
}

function labelFor(figure: Figure, deed: Deed, aim: Aim): string {
  if (aim.label) return aim.door !== undefined && !deed.card ? aim.label : `${deed.label}: ${aim.label}`;
  if (aim.weapon) return `${deed.label}: ${labelOf(figure, aim)}`;
  return aim.figure ? `${deed.label}: ${aim.figure.name}` : deed.label;
}

/** What a figure can do now, other than move. `barred` gathers what it might look for and cannot. */
export function offersFor(game: Scene, figure: Figure, barred?: Barred<Action>[]): Offer[] {
  const turn = turnOf(game, figure);
  const offers: Offer[] = [];
  const granted = game.modify('deeds', { figure, deeds: [] }).deeds;
  for (const deeds of [basicDeeds(figure), game.stats(figure).deeds, granted])
    for (const deed of deeds) {
      if (figure.down !== (deed.whileDown === true)) continue;
      const reason = whyNot(game, figure, deed, turn);
      if ((reason && !barred) || !(deed.when?.(figure, game) ?? true)) continue;
      const aims = reason ? [] : (deed.aims?.(figure, game) ?? UNAIMED);
      const fatigue = fatigueFor(game, figure, deed);
      const acts = deed.action === true;
      if (aims.length === 0 && (deed.card || deed.id === 'rest'))
        barred?.push({
          key: deed.id,
          label: deed.label,
          action: { type: 'deed', deed: deed.id, card: deed.card, fatigue, acts },
          reason: reason ?? 'It has no target here.',
        });
      for (const aim of aims)
        offers.push({
          key: aim.key === '' ? deed.id : `${deed.id}:${aim.key}`,
          label: barred ? labelFor(figure, deed, aim) : deed.label,
          action: {
            type: 'deed',
            deed: deed.id,
            card: deed.card,
            figure: aim.figure?.id,
            cell: aim.cell,
            token: aim.token,
            door: aim.door,
            weapon: aim.weapon?.id,
            fatigue,
            acts,
          },
          deed,
          aim,
        });
    }
  return offers;
}

/** Decisions are data, so an offer's rules stay behind. */
export const choiceOf = ({ key, label, action }: Offer): Choice => ({ key, label, action });

export function spendAction(turn: Turn): void {
  turn.actions--;
  turn.acted = true;
}

export function* afterAction(game: Quest, figure: Figure, bled: boolean): Flow {
  if (bled && figure.conditions.includes('bleeding')) yield* tire(game, figure, 1, 'bleeding');
  if (isStanding(figure)) yield* openWindow(game, 'acted', { figure });
}

export function* perform(game: Quest, figure: Figure, { deed, aim }: Offer): Flow {
  const turn = turnOf(game, figure);
  const power = deed.card === undefined ? undefined : game.power(deed.card);
  const bled = figure.conditions.includes('bleeding');
  pay(game, figure, deed, power, deed.card ?? deed.id, fatigueFor(game, figure, deed));
  if (turn && deed.action) spendAction(turn);
  if (turn && deed.action && deed.attacks) turn.attacks++;
  if (power) announce(game, figure, power);
  yield* deed.run(aim, figure, game) ?? NOTHING;
  if (power?.kind === 'overlord') yield* openWindow(game, 'played', { figure, card: power.id });
  if (deed.action) yield* afterAction(game, figure, bled);
}
