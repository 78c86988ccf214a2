import type { Content } from '../../../../games/descent1/model/cards';
import type { Situation, Whereabouts } from '../../../../games/descent1/model/story';
import { describeEffects, describeGroup } from '../../../../games/descent1/script/describe';
import { type Effect, type Verb, type Verbs, verbOf } from '../../../../games/descent1/script/effect';
import type { Trigger } from '../../../../games/descent1/script/trigger';
import { cardName, oneOf } from '../../../../games/descent1/text/names';
import { describeRanks } from '../../../../games/descent1/text/ranks';
import { capitalised, listed, partsOf, plural } from '../../../../kernel/words';
import { type Fields, fieldsOf, listOf, textOf, valueAt } from '../../../editor/text/data';

export const WHO_NAMES: Readonly<Record<string, string>> = {
  hero: 'that hero',
  near: 'that hero and each hero beside them',
  area: 'each hero in the area',
  all: 'each hero in the dungeon',
  party: 'each hero, in town too',
  weakest: 'the most wounded hero',
  chosen: "a hero of the party's choice",
};

export const PLACE_NAMES: Readonly<Record<string, string>> = {
  hero: "that hero's space",
  random: 'a random space of the area',
  start: 'the start',
  fallen: 'the space where the monster fell',
};

/**
 * Says in full what a trigger does, for whoever runs the quest. The cards' own wording, which this falls back on,
 * keeps names and places from the players.
 */
export class Teller {
  constructor(
    private readonly content: Content,
    private readonly file: Fields,
  ) {}

  private place(name: string): string {
    return PLACE_NAMES[name] ?? `“${name}”`;
  }

  private area(id: string): string {
    return `area ${id} (${textOf(valueAt(this.file, ['areas', id, 'name']))})`;
  }

  /** A kind of monster, or whatever has a tag. */
  monster(name: string): string {
    const tagged = [...Object.values(fieldsOf(this.file.legend)), ...listOf(this.file.reserves)]
      .map(fieldsOf)
      .filter(({ tag }) => tag === name);
    const [{ name: own, title } = {}] = tagged;
    if (tagged.length === 1 && own) return textOf(own);
    if (title) return oneOf(textOf(title));
    const card = tagged.length === 0 ? this.content.monsters[name] : undefined;
    return card ? oneOf(card.name) : `a monster tagged “${name}”`;
  }

  private whereabouts({ on, off }: Whereabouts): string {
    return partsOf([on && ` on “${on}”`, off && ` not on “${off}”`]).join(' and');
  }

  private situation({ living, dead, held, vacant, manned, occupied, left, bare, after, unless }: Situation): string[] {
    return partsOf([
      living && `${this.monster(living)} is alive`,
      dead &&
        `${listed(dead.map((tag) => this.monster(tag).replace(/^an? /, 'every ')))} ${dead.length > 1 ? 'are' : 'is'} dead`,
      held && `a hero stands on ${held.length > 1 ? 'each of ' : ''}${listed(held.map((mark) => `“${mark}”`))}`,
      vacant && `no hero stands on “${vacant}”`,
      manned && `a monster stands on “${manned}”`,
      occupied && 'a hero is in this area',
      left && `an encounter marker is left on “${left}”`,
      bare && `no encounter marker is left on “${bare}”`,
      after && `“${after}” has happened`,
      unless && `“${unless}” has not happened`,
    ]);
  }

  private readonly words: { [V in Verb]?: (argument: Verbs[V]) => string } = {
    say: (text) => `read out “${text}”`,
    tell: (text) => `read out “${text}”`,
    win: (text) => `the heroes win: “${text}”`,
    goal: (text) => `the goal becomes “${text}”`,
    trap: (effects) => `a trap is sprung (${this.effects(effects)})`,
    threat: (threat) =>
      this.file.areas
        ? `the overlord ${threat < 0 ? 'gains' : 'loses'} ${Math.abs(threat)} threat`
        : this.plainly({ threat }),
    conquest: (conquest) =>
      this.file.kind === 'level' && conquest < 0
        ? `the overlord gains ${-conquest} conquest`
        : this.plainly({ conquest }),
    unmark: (mark) => `take the encounter markers off “${mark}”`,
    summon: ({ tag, at, area = '', tell }) =>
      `${this.monster(tag)} arrives ${at ? `on “${at}”` : `anywhere in ${this.area(area)}`}, unless it has come${tell ? ` (read out “${tell}”)` : ''}`,
    hatch: (which) =>
      `the overlord may roll a power die and, unless it is a surge, ${this.monster(which)} becomes a copy of the monster killed`,
    gather: (id) => `reveal ${this.area(id)}, and the overlord places every hero in it`,
    reveal: (id) => `reveal ${this.area(id)}`,
    treasure: ({ who, count = 1, tier }) =>
      `${WHO_NAMES[who]} draws ${plural(count, `${tier ? `${tier} ` : ''}treasure`)}`,
    teleport: ({ who, to }) => `${WHO_NAMES[who]} is moved to ${this.place(to)}`,
    drag: ({ who, toward, spaces }) =>
      `${WHO_NAMES[who]} is dragged ${spaces ? plural(spaces, 'space') : "a yellow die's range"} toward “${toward}”`,
    each: ({ near, within = 1, do: effects, ...where }) =>
      `for each hero${this.whereabouts(where)}${near ? ` within ${plural(within, 'space')} of ${this.monster(near)}` : ''} (${this.effects(effects)})`,
    standing: (rule) => {
      const who =
        rule.for === 'heroes' ? 'each hero' : rule.for === 'monsters' ? 'each monster' : this.monster(rule.for);
      const gifts = partsOf([
        rule.gives && `has ${describeRanks(this.content, rule.gives)}`,
        rule.warded && 'takes no wounds',
        rule.ring && `is ringed with ${cardName(this.content, rule.ring).toLowerCase()}`,
      ]);
      const times = listed(this.situation(rule.while ?? {}));
      return `from now on ${who}${this.whereabouts(rule)} ${listed(gifts)}${times && ` while ${times}`} (${rule.name})`;
    },
    muster: ({ monster, master, count = 1, at, most, title, tag, gives }) => {
      const notes = partsOf([
        title && `called ${title}`,
        tag && `tagged “${tag}”`,
        gives && `with ${describeRanks(this.content, gives)}`,
        most && `up to ${most} in play`,
      ]);
      return `place ${describeGroup(this.content, { monster, master }, count)} at ${this.place(at)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
    },
    spawn: (spawn) => `${this.plainly({ spawn })}${spawn.at ? `, at ${this.place(spawn.at)}` : ''}`,
    monsterCard: ({ at }) => `draw a monster card${at ? `, and place its monsters at ${this.place(at)}` : ''}`,
    monsters: (order) => {
      const who = order.which ? this.monster(order.which).replace(/^an? /, 'each ') : 'each monster';
      return this.plainly({ monsters: order })
        .replace(/^each monster( in the area)?/, (_, area = '') => `${who}${area as string}${this.whereabouts(order)}`)
        .replace('is moved', `is moved to ${this.place(order.to ?? '')}`);
    },
    terrain: ({ terrain, at, count }) =>
      `lay ${count ? `${plural(count, 'space')} of ` : ''}${cardName(this.content, terrain).toLowerCase()} on ${this.place(at)}`,
    marker: ({ marker, at }) => `place ${marker === 'coins' ? marker : `a ${marker}`} on ${this.place(at)}`,
    turn: ({ around, radius }) =>
      `the square that reaches ${plural(radius, 'space')} round “${around}” turns a quarter turn clockwise`,
    task: ({ id, name, at, traits, difficulty, continuous, pooled }) =>
      `the task “${id}” is set at ${this.place(at)}: ${name} (${partsOf([`a prolonged action with ${listed(traits, 'or')} dice`, `difficulty ${difficulty}`, continuous && 'continuous', pooled && 'the heroes pool their work']).join(', ')})`,
    roll: (faces) =>
      `roll a power die (${Object.entries(faces)
        .map(([face, effects]) => `${face}: ${this.effects(effects)}`)
        .join('. ')})`,
    test: ({ trait, needs, pass, fail }) =>
      `that hero rolls their ${trait} dice and one more, needing ${plural(needs, 'enhancement')} (pass: ${this.effects(pass)}. Fail: ${this.effects(fail)})`,
    choose: (options) =>
      `that hero chooses ${listed(
        options.map(
          ({ label, cost, do: effects }) => `“${label}” (${cost ? `pay ${cost} coins; ` : ''}${this.effects(effects)})`,
        ),
        'or',
      )}`,
  };

  private plainly(effect: Effect): string {
    const sentence = describeEffects(this.content, [effect], 'that hero');
    return sentence.charAt(0).toLowerCase() + sentence.slice(1, -1);
  }

  effects(effects: readonly Effect[] = []): string {
    const clauses = effects.map((effect) => {
      const words = this.words[verbOf(effect)] as ((argument: unknown) => string) | undefined;
      return words ? words(effect[verbOf(effect)]) : this.plainly(effect);
    });
    return clauses.join('; ') || 'nothing happens';
  }

  private moment({ when, at, which, here, turn, every }: Trigger): string {
    const place = at ? this.place(at) : 'a space of the area';
    const monster = which ? this.monster(which) : here ? 'a monster' : "one of the area's monsters";
    const overlordTurn = turn
      ? `the overlord's turn ${turn} after the revealing${every ? `, and each ${plural(every, 'turn')} after it,` : ''}`
      : "each of the overlord's turns";
    const moments: Record<Trigger['when'], string> = {
      revealed: 'when the area is revealed',
      'round-start': every && every > 1 ? `at the start of every ${every} rounds` : 'as each round starts',
      'overlord-turn-start': `as ${overlordTurn} starts`,
      'overlord-turn-end': `as ${overlordTurn} ends`,
      'hero-enters': `when a hero steps onto ${place}`,
      'hero-stops': `when a hero ends a move on ${place}`,
      'hero-turn-end': `when a hero ends a turn on ${place}`,
      'hero-leaves': `when a hero goes to town from ${place}`,
      'monster-killed': `when ${monster} is killed${here ? ' in the area' : ''}`,
      'villager-saved': `when ${which ? monster : 'a villager'} leaves by a glyph`,
      'item-taken': `when ${which ? cardName(this.content, which) : 'an item'} is picked up`,
      'marker-taken': `when a hero takes an encounter marker${at ? ` on ${place}` : ''}`,
      'task-done': `when ${which ? `the task “${which}”` : 'a task'} is done`,
      'altar-woken': `when an altar${at ? ` on ${place}` : ''} is woken`,
    };
    return moments[when];
  }

  trigger(trigger: Trigger): string {
    const { id, carrying, notCarrying, cleared, lastOut, once } = trigger;
    const conditions = partsOf([
      carrying && `that hero has ${cardName(this.content, carrying)}`,
      notCarrying && `that hero lacks ${cardName(this.content, notCarrying)}`,
      cleared && `all of the area's ${cleared === 'all' ? 'monsters' : 'masters'} are dead`,
      lastOut && 'every other hero has left by the same glyph',
      ...this.situation(trigger),
    ]);
    const head = `${capitalised(this.moment(trigger))}${conditions.length > 0 ? `, if ${listed(conditions)}` : ''}${once ? ' (only once)' : ''}`;
    return `${id ? `[${id}] ` : ''}${head}: ${this.effects(trigger.do)}.`.replace(/([.!?]”)\.$/, '$1');
  }
}
