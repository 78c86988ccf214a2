import { Grid, UNREACHABLE } from '../../../grid/grid';
import { spotsOf } from '../../../grid/notation';
import { must } from '../../../kernel/lists';
import type { Fault } from '../../../script/fault';
import type { Locator, Path } from '../../../script/read';
import { didYouMean } from '../../../script/spelling';
import { MOST_DOORS } from '../map/board';
import { cellOfSpot, ENTRANCE, edgesOf, type Layout, PLAIN_LEGEND } from '../map/layout';
import type { QuestCard } from '../model/book';
import type { Content } from '../model/powers';
import { groupIdOf } from '../rules/summoning';
import type { Encounter, QuestEffect } from './schema';

export type Names = Pick<Content, 'powers' | 'breeds' | 'lieutenants'>;

const MOST_SPACES = 600;
const WIDEST = 80;
const PARTY = 4;

/** Gathers what a schema cannot see: names that mean nothing, and a map that cannot be played. */
class Inspection {
  readonly faults: Fault[] = [];

  constructor(
    private readonly names: Names,
    private readonly locator: Locator,
    private readonly base: Path,
    private readonly encounter: Encounter,
    private readonly layout: Layout,
    private readonly notes: readonly string[],
  ) {}

  private complain(path: Path, message: string): void {
    this.faults.push(this.locator.at([...this.base, ...path], message));
  }

  private known(path: Path, noun: string, name: string | undefined, names: readonly string[]): void {
    if (name !== undefined && !names.includes(name))
      this.complain(path, `There is no ${noun} "${name}".${names.length > 0 ? ` ${didYouMean(name, names)}` : ''}`);
  }

  private get places(): string[] {
    return [...this.layout.places.keys()];
  }

  private get tags(): string[] {
    const { groups, figures } = this.encounter;
    return [
      'heroes',
      ...groups.flatMap((plan) => [groupIdOf(plan), plan.masterTag ?? []].flat()),
      ...figures.map(({ tag }) => tag),
    ];
  }

  private powers(...kinds: string[]): string[] {
    return Object.values(this.names.powers)
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ id }) => id);
  }

  map(): void {
    const { map, legend } = this.encounter;
    const { layout } = this;
    const spots = spotsOf(map);
    const at = ({ x, y }: { x: number; y: number }, message: string): unknown =>
      this.faults.push(this.locator.inBlock([...this.base, 'map'], y, x, message));
    if (spots.length > MOST_SPACES || spots.some(({ x, y }) => x >= WIDEST || y >= WIDEST)) {
      this.complain(['map'], `A map may have ${MOST_SPACES} spaces, and be ${WIDEST} across.`);
      return;
    }
    for (const spot of spots)
      if (!legend[spot.letter] && !PLAIN_LEGEND[spot.letter])
        at(
          spot,
          spot.letter === '\t'
            ? 'This is a tab. Draw the map with spaces.'
            : `The legend does not say what "${spot.letter}" is.`,
        );
    if (layout.doors.length > MOST_DOORS) this.complain(['map'], `A map may have ${MOST_DOORS} doors.`);
    const entrance = layout.places.get(ENTRANCE) ?? [];
    if (entrance.length < PARTY) {
      this.complain(['map'], `Mark at least ${PARTY} spaces with "E", for the heroes to start on.`);
      return;
    }
    const isFloor = (cell: number): boolean => layout.terrain.get(cell) !== 'obstacle';
    const sent = effectsIn(this.encounter).flatMap(([, { affect }]) => layout.places.get(affect?.send ?? '') ?? []);
    const steps = new Grid(layout.cells, layout.ledges).flood([...entrance, ...sent], isFloor);
    const cutOff = spots.find((spot) => isFloor(cellOfSpot(spot)) && steps(cellOfSpot(spot)) === UNREACHABLE);
    if (cutOff) at(cutOff, 'Nobody can walk here from the entrance. Join it up, or add stairs.');
    const blind = layout.doors.flatMap(edgesOf).find(([, beyond]) => !layout.cells.includes(beyond));
    for (const spot of spots)
      if (cellOfSpot(spot) === blind?.[0])
        at(spot, 'A door needs floor on both sides: to its west and east, or else to its south.');
  }

  groups(): void {
    const { groups, figures, tokens } = this.encounter;
    const fixed = groups.map(({ monster }) => monster);
    groups.forEach((plan, index) => {
      const path = ['groups', index];
      if ([plan.monster, plan.open, plan.lieutenant].filter(Boolean).length !== 1)
        this.complain(path, 'Give a group one of "monster", "open" and "lieutenant".');
      if (plan.open && !plan.tag) this.complain(path, 'An open group needs a "tag".');
      if (
        groups.findIndex(
          (other) =>
            groupIdOf(other) === groupIdOf(plan) || (plan.monster !== undefined && other.monster === plan.monster),
        ) < index
      )
        this.complain(path, 'This group is listed twice.');
      const fitting = Object.values(this.names.breeds).filter(
        ({ id, traits }) => !fixed.includes(id) && plan.open?.some((trait) => traits.includes(trait)),
      );
      if (plan.open && fitting.length < groups.slice(0, index + 1).filter(({ open }) => open).length)
        this.complain([...path, 'open'], 'Too few monsters are left with these traits. Add a trait.');
      this.known([...path, 'monster'], 'monster', plan.monster, Object.keys(this.names.breeds));
      this.known([...path, 'lieutenant'], 'lieutenant', plan.lieutenant, Object.keys(this.names.lieutenants));
      this.known([...path, 'at'], 'place', plan.at, this.places);
      this.known([...path, 'reinforce', 'at'], 'place', plan.reinforce?.at, [...this.places, ...this.tags]);
    });
    figures.forEach(({ at, gains }, index) => {
      this.known(['figures', index, 'at'], 'place', at, this.places);
      gains.forEach((id, place) =>
        this.known(['figures', index, 'gains', place], 'ability', id, this.powers('effect', 'ability')),
      );
    });
    tokens.forEach(({ at }, index) => this.known(['tokens', index, 'at'], 'place', at, this.places));
  }

  rules(): void {
    const { objectives, triggers, tokens, groups, influence } = this.encounter;
    const tokenTags = tokens.map(({ tag }) => tag);
    const common = (
      path: Path,
      rule: Partial<Record<'token' | 'to' | 'place' | 'who' | 'by' | 'if', string | undefined>>,
    ): void => {
      this.known([...path, 'token'], 'token', rule.token, tokenTags);
      for (const key of ['to', 'place'] as const) this.known([...path, key], 'place', rule[key], this.places);
      for (const key of ['who', 'by'] as const) this.known([...path, key], 'figure', rule[key], this.tags);
      this.known([...path, 'if'], 'note', rule.if, this.notes);
    };
    objectives.forEach((objective, index) => common(['objectives', index], objective));
    triggers.forEach((trigger, index) => common(['triggers', index], trigger));
    for (const [path, effect] of effectsIn(this.encounter)) {
      for (const key of ['if', 'unless'] as const) this.known([...path, key], 'note', effect[key], this.notes);
      for (const key of ['unlock', 'destroy', 'ignite'] as const)
        this.known([...path, key], 'place', effect[key], this.places);
      this.known([...path, 'each'], 'figure or token', effect.each, [...this.tags, ...tokenTags]);
      this.known([...path, 'affect', 'who'], 'figure', effect.affect?.who, ['self', ...this.tags]);
      this.known([...path, 'affect', 'send'], 'place', effect.affect?.send, this.places);
      this.known([...path, 'affect', 'gains'], 'ability', effect.affect?.gains, this.powers('effect', 'ability'));
      this.known([...path, 'spawn', 'group'], 'group', effect.spawn?.group, groups.map(groupIdOf));
      this.known([...path, 'spawn', 'at'], 'place', effect.spawn?.at, ['here', ...this.places, ...this.tags]);
      this.known([...path, 'law'], 'law', effect.law, this.powers('effect'));
      this.known([...path, 'citizen'], 'citizen', effect.citizen, this.powers('citizen'));
      if (effect.reveal && !influence) this.complain([...path, 'reveal'], 'This encounter has no influence to reveal.');
    }
    if (influence && !effectsIn(this.encounter).some(([, { reveal }]) => reveal))
      this.complain(['influence'], 'Nothing reveals this influence. Add "reveal: true" to a trigger.');
  }
}

function effectsIn({ objectives, triggers, unique, influence }: Encounter): [Path, QuestEffect][] {
  const lists: [Path, readonly QuestEffect[] | undefined][] = [[['unique'], unique]];
  objectives.forEach((objective, index) => {
    lists.push([['objectives', index, 'do'], objective.do]);
    if (objective.type === 'use')
      lists.push([['objectives', index, 'decoys'], objective.decoys], [['objectives', index, 'fail'], objective.fail]);
  });
  triggers.forEach((trigger, index) => lists.push([['triggers', index, 'do'], trigger.do]));
  influence?.effects.forEach((effect, index) => lists.push([['influence', 'effects', index, 'do'], effect.do]));
  return lists.flatMap(([path, effects = []]) =>
    effects.map((effect, index): [Path, QuestEffect] => [[...path, index], effect]),
  );
}

export function faultsIn(quest: QuestCard, names: Names, locator: Locator): Fault[] {
  const notes = quest.encounters.flatMap((encounter, index) => [
    `heroes-won-${index + 1}`,
    `overlord-won-${index + 1}`,
    ...effectsIn(encounter).flatMap(([, { note }]) => note ?? []),
    ...(encounter.influence?.effects.map(({ id }) => id) ?? []),
  ]);
  const rewards = Object.entries(quest.rewards).flatMap(([side, reward]) =>
    (['relic', 'citizen'] as const).flatMap((kind) => {
      const name = reward[kind];
      const known = Object.values(names.powers)
        .filter((power) => power.kind === kind && !power.id.includes('/'))
        .map(({ id }) => id);
      return name === undefined || known.includes(name)
        ? []
        : locator.at(['rewards', side, kind], `There is no ${kind} "${name}". ${didYouMean(name, known)}`);
    }),
  );
  return [
    ...rewards,
    ...quest.encounters.flatMap((encounter, index) => {
      const inspection = new Inspection(
        names,
        locator,
        ['encounters', index],
        encounter,
        must(quest.layouts[index], 'a layout'),
        notes,
      );
      inspection.map();
      inspection.groups();
      inspection.rules();
      return inspection.faults;
    }),
  ];
}
