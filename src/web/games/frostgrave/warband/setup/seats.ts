import { switchesFor } from '../../../../../games/frostgrave/campaign/faults';
import { bandSetting } from '../../../../../games/frostgrave/campaign/lending';
import { SEATS } from '../../../../../games/frostgrave/info';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import type { Draft } from '../../../../shell/game-module';
import { content } from '../../in-use';

export const BOT = 'standard';

const without = <Value>(record: Record<string, Value> = {}, keys: readonly string[]): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

export const seatsOf = ({ config }: Draft): string[] => SEATS.slice(0, Number(config.warbands ?? 2));

/** A seat that is added is a bot's. One that is gone keeps neither its holder nor its warband. */
export function withSeatCount(draft: Draft, warbands: number): Draft {
  const gone = SEATS.slice(warbands);
  const added = SEATS.slice(seatsOf(draft).length, warbands).map((seat) => [seat, BOT] as const);
  return {
    config: { ...draft.config, warbands },
    holders: { ...without(draft.holders, gone), ...Object.fromEntries(added) },
    kept: without(draft.kept, gone.map(bandSetting)),
  };
}

export const withHolder = (draft: Draft, seat: string, holder: string): Draft => ({
  ...draft,
  holders: { ...draft.holders, [seat]: holder },
});

export const withoutKept = (draft: Draft, seat: string): Draft => ({
  ...draft,
  kept: without(draft.kept, [bandSetting(seat)]),
});

export const withReady = (draft: Draft, seat: string, school: string): Draft => ({
  ...withoutKept(draft, seat),
  config: { ...draft.config, [seat]: school },
});

/** It also sets the switches that the warband needs, of those that the scenario has. */
export function withKept(draft: Draft, seat: string, id: string, band: Warband): Draft {
  const switches = Object.entries(switchesFor(content, band)).filter(([key]) => key in draft.config);
  return {
    ...draft,
    config: { ...draft.config, ...Object.fromEntries(switches) },
    kept: { ...draft.kept, [bandSetting(seat)]: id },
  };
}
