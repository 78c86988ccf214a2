import { listed } from '../../../kernel/words';
import type { Content } from '../model/cards';
import { describeEffects } from '../script/describe';
import { cardName } from '../text/names';
import { describeRanks } from '../text/ranks';
import type { Minions } from './levels/level';
import type { DarkCard, Incident, Lieutenant, PlotCard, Ploy, RealmContent, Upgrade } from './realm';

const MASTER = 'master-';

/** Each figure of a group. */
export function figuresIn(minions: Minions): { card: string; master: boolean }[] {
  return Object.entries(minions).flatMap(([kind, count = 0]) => {
    const master = kind.startsWith(MASTER);
    return Array.from({ length: count }, () => ({ card: master ? kind.slice(MASTER.length) : kind, master }));
  });
}

export function describeMinions(content: Content, minions: Minions): string {
  const parts = Object.entries(minions).map(([kind, count = 0]) => {
    const [{ card, master } = { card: kind, master: false }] = figuresIn({ [kind]: 1 });
    return `${master ? 'Master ' : ''}${cardName(content, card)} ×${count}`;
  });
  return listed(parts);
}

const sentences = (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export function lieutenantText(content: RealmContent, { power, threat, minions, text }: Lieutenant): string {
  const brings = power ? `the power ${content.overlordCards[power]?.name ?? power}` : `${threat ?? 0} threat`;
  return sentences([
    `Brings ${brings} to its fights, and to dungeons within a trail.`,
    `Minions: ${describeMinions(content, minions)}.`,
    text,
  ]);
}

/** The rules of an Avatar upgrade or a plot card. */
export function darkCardText(content: RealmContent, card: DarkCard & Partial<Upgrade & PlotCard>): string {
  const { lieutenants, places } = content.realm;
  const holders: Readonly<Record<string, string>> = { avatar: 'The Avatar', lieutenant: 'Each lieutenant' };
  const gifts = Object.entries(card.gifts ?? {}).map(
    ([id, ranks]) => `${holders[id] ?? `Each ${cardName(content, id)}`}: ${describeRanks(content, ranks)}.`,
  );
  const lieutenant = lieutenants[card.lieutenant ?? ''];
  return sentences([
    lieutenant && `A lieutenant, who starts at the Keep. ${lieutenantText(content, lieutenant)}`,
    card.text,
    card.brings && `Place: ${places[card.brings.at]?.name ?? ''}.`,
    ...gifts,
  ]);
}

export function ployText(content: Content, { strike, do: effects = [] }: Ploy): string {
  return strike
    ? `The leader's attack gains ${describeRanks(content, strike)}.`
    : describeEffects(content, effects, 'a hero at random').replaceAll('that hero', 'they');
}

export function incidentText(content: RealmContent, incident: Incident): string {
  const { leader, minions = {}, reinforce = [], ploys = [], do: effects, text } = incident;
  if (!leader) return text ?? describeEffects(content, effects ?? [], 'a hero at random');
  const kind = `${leader.master ? 'Master ' : ''}${cardName(content, leader.monster ?? '')}`;
  const prices = reinforce.map((id) => `${cardName(content, id)} (${content.realm.reinforcements[id] ?? 0})`);
  return sentences([
    `${leader.name ?? ''} leads: a ${kind} with ${describeRanks(content, leader.gives)}.`,
    `Minions: ${describeMinions(content, minions)}.`,
    `Reinforce: ${listed(prices, 'or')}.`,
    ...ploys.map((ploy) => `${ploy.name} (${ploy.cost} threat, once a turn): ${ployText(content, ploy)}`),
  ]);
}
