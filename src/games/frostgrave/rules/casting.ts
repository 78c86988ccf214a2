import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import { gap, INCH, type Point, touching } from '../geometry/point';
import type { Aim } from '../model/actions';
import type { Cast, Casting, Intent, SpellCard } from '../model/cards';
import type { Offer, Part, Roll } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import { rangeFrom, seesToCast, spotFor } from './aiming';
import type { Battle } from './battle';
import { backlash, type SpellOdds, spellOdds } from './chances';
import { arithmetic, empower, makeRolls, passed, shortfallOf, statRoll, totalOf } from './dice';
import { harm } from './harm';
import { dares } from './intercept';
import { importanceOf } from './odds';
import { type Scene, total } from './scene';
import { busy } from './shooting';
import { rollParts } from './stats';

/** A spell that an item works with no roll. Will rolls face its base number. */
export interface Conduit {
  gear: Gear;
  /** Uses the item up. */
  spend(battle: Battle): void;
  /** It can be worked on its user alone. */
  onSelf?: boolean;
}

export const castingOf = ({ casting, name }: SpellCard): Casting => must(casting, `a way to cast ${name}`);

export function castingParts(scene: Scene, caster: Figure, spell: string): Part[] {
  return [...scene.parts('castingRoll', caster, { spell }), ...scene.parts('anyRoll', caster, {})];
}

/** The odds of a known spell, with no empowering. */
export function castingOdds(scene: Scene, caster: Figure, spell: string, target?: Figure): SpellOdds {
  const resists = scene.spell(spell).casting?.will && target && target !== caster;
  return spellOdds({
    number: must(caster.spells?.[spell], `the spell ${spell}`),
    bonus: total(castingParts(scene, caster, spell)),
    will: resists ? total(rollParts(scene, target, 'will')) : undefined,
  });
}

/** A Will roll against a spell, which must beat the casting roll. `stake` is what resisting is worth in Health. */
export function* resists(
  battle: Battle,
  figure: Figure,
  { spell, roll: against }: Pick<Cast, 'spell' | 'roll'>,
  more: { stake?: number; open?: boolean } = {},
): Flow<boolean> {
  const roll = yield* statRoll(battle, figure, 'will', against + 1, { spell, ...more });
  const verb = passed(roll) ? 'resists' : 'fails to resist';
  battle.say(`${figure.name} ${verb} ${battle.spell(spell).name}.`, `${arithmetic(roll)}, to beat ${against}`);
  return passed(roll);
}

function* rollToCast(battle: Battle, card: SpellCard, intent: Intent): Flow<Roll> {
  const { caster } = intent;
  const casting = castingOf(card);
  const parts = castingParts(battle, caster, card.id);
  const needs = must(caster.spells?.[card.id], `the spell ${card.id}`);
  const roll: Roll = { purpose: 'cast', label: card.name, figure: caster, die: 0, parts, needs, spell: card.id };
  yield* makeRolls(battle, [roll]);
  if (roll.die === 1 && casting.fumbled) return roll;
  const stake = casting.worth(battle, intent) * (casting.will ? 0.5 : 1) + backlash(shortfallOf(roll));
  yield* empower(battle, roll, stake, true);
  return roll;
}

function* isResisted(battle: Battle, casting: Casting, cast: Cast): Flow<boolean> {
  if (!casting.will || cast.target === cast.caster) return false;
  return yield* resists(battle, cast.target, cast, { stake: casting.worth(battle, cast), open: casting.open });
}

/** Casts a spell. It is not cast if its target frightens the caster off. */
export function* castSpell(battle: Battle, card: SpellCard, intent: Intent, conduit?: Conduit): Flow<boolean> {
  const { caster, target, at } = intent;
  const casting = castingOf(card);
  const spell = card.id;
  if (casting.hostile && target !== caster && !(yield* dares(battle, caster, target, 'attack'))) return false;
  conduit?.spend(battle);
  yield* battle.open('casting', caster, { spell });
  const roll = conduit ? undefined : yield* rollToCast(battle, card, intent);
  const needed = roll?.needs ?? card.number;
  const cast: Cast = { ...intent, spell, roll: roll ? totalOf(roll) : card.number, needed };
  const fumbled = roll?.die === 1 && casting.fumbled !== undefined;
  const worked = cast.roll >= needed && !fumbled;

  const what = target === caster ? card.name : `${card.name} on ${target.name}`;
  const how = conduit ? `uses ${battle.gearCard(conduit.gear).name} to work` : worked ? 'casts' : 'fails to cast';
  const event = { type: 'cast', figure: caster.id, spell, worked, target: target.id, at } as const;
  battle.emit(event, `${caster.name} ${how} ${what}.`, roll && `${arithmetic(roll)}, against ${needed}`);
  if (!worked) {
    yield* harm(battle, caster, { amount: backlash(needed - cast.roll), cause: 'casting', spell });
    if (fumbled) yield* casting.fumbled?.(battle, cast) ?? [];
  } else if (!(yield* isResisted(battle, casting, cast))) yield* casting.effect(battle, cast) ?? [];
  yield* casting.after?.(battle, cast, worked) ?? [];
  yield* battle.open('cast', caster, { spell, worked, rolled: !conduit });
  return true;
}

/** Whether a figure is of the right kind for a spell, and in its reach. */
export function canPick(scene: Scene, caster: Figure, card: SpellCard, target: Figure): boolean {
  return (castingOf(card).suits?.(scene, caster, target) ?? true) && isInReach(scene, caster, card, target);
}

/** Whether a figure is in a spell's range and sight, and open to it. */
export function isInReach(scene: Scene, caster: Figure, card: SpellCard, target: Figure): boolean {
  const casting = castingOf(card);
  if (target === caster) return !casting.hostile;
  if (
    card.category === 'touch'
      ? !touching(caster, target)
      : gap(caster, target) > (casting.range ?? Number.POSITIVE_INFINITY) * INCH
  )
    return false;
  if (scene.shield(target, caster, 'spell') || (casting.hostile && scene.shield(target, caster, 'attack')))
    return false;
  return card.category !== 'sight' || seesToCast(scene, caster, target);
}

function aimOf(scene: Scene, caster: Figure, card: SpellCard): Aim {
  const casting = castingOf(card);
  const own = casting.aim?.(scene, caster) ?? {};
  const range = casting.range === undefined ? [] : [rangeFrom(caster, caster.name, { most: casting.range })];
  const sight = card.category === 'sight' && { seenBy: { figure: caster.id, casting: true } };
  return { ...sight, ...own, ranges: [...range, ...(own.ranges ?? [])] };
}

/** What a bot expects of an attempt: the effect by its chance, less the Health that failure would cost. */
function expected(scene: Scene, card: SpellCard, intent: Intent, conduit: Conduit | undefined): number {
  const { caster, target } = intent;
  const worth = castingOf(card).worth(scene, intent);
  // An item is gone once it is used, so it is kept for something good.
  if (conduit) return worth * (card.casting?.will ? 0.4 : 1) - 2;
  if (worth <= 0) return -1;
  const { works, cost } = castingOdds(scene, caster, card.id, target);
  const toll = cost.reduce((sum, chance, amount) => sum + chance * (amount >= caster.health ? 20 : amount), 0);
  return works * worth - toll * importanceOf(scene, caster) * (caster.health > 6 ? 0.25 : 0.6);
}

/** Each way of casting one spell now, or one dimmed offer that says why there is none. */
export function spellOffers(scene: Scene, caster: Figure, spell: string, conduit?: Conduit): Offer[] {
  const card = scene.spell(spell);
  const { casting } = card;
  if (!casting) return [];
  const key = conduit ? `use:${conduit.gear.key}` : `cast:${spell}`;
  const name = conduit ? `${scene.gearCard(conduit.gear).name} (${card.name})` : card.name;
  const action = { type: 'cast', figure: caster.id, spell, ...(conduit && { gear: conduit.gear.key }) } as const;
  const offer = (
    suffix: string,
    label: string,
    more: Partial<Offer['action']>,
    intend: (point?: Point) => Intent,
  ): Offer => ({
    key: key + suffix,
    label,
    action: { ...action, ...more },
    cost: 'action',
    run: (battle, point) => castSpell(battle, card, intend(point), conduit),
    worth: (point) => expected(scene, card, intend(point), conduit),
    worthIfCast: conduit ? undefined : (point) => casting.worth(scene, intend(point)),
  });
  const plain: Intent = { caster, target: caster, at: caster.at, choice: '' };
  const alone = offer('', name, {}, () => plain);
  const isItem = conduit !== undefined && scene.gearCard(conduit.gear).kind !== 'scroll';
  const deed = isItem ? 'use' : 'cast';
  const barred = busy(scene, caster, deed) ?? scene.bar(caster, deed, spell) ?? casting.barred?.(scene, caster);
  if (barred) return [{ ...alone, barred }];
  if (conduit?.onSelf || (casting.picks === 'nothing' && !casting.choices)) return [alone];
  const onFigures = (): Offer[] =>
    scene.figures
      .filter((target) => canPick(scene, caster, card, target))
      .flatMap((target) =>
        (casting.variants?.(scene, caster, target) ?? [{ choice: '', label: '' }]).map(({ choice, label }) =>
          offer(
            `:${target.id}${choice && `:${choice}`}`,
            `${name} on ${target.name}${label && `: ${label}`}`,
            { target: target.id },
            () => ({ caster, target, at: target.at, choice }),
          ),
        ),
      );
  if (casting.picks === 'point') {
    const aim = aimOf(scene, caster, card);
    const aimed = offer('', name, { aim }, (point) => ({ ...plain, at: spotFor(scene, aim, must(point, 'a point')) }));
    return [{ ...aimed, tries: () => casting.tries?.(scene, caster) ?? [] }, ...(casting.suits ? onFigures() : [])];
  }
  const offers =
    casting.choices?.(scene, caster).map(({ choice, label, target, at }) =>
      offer(`:${choice}`, `${name}: ${label}`, { ...(target && { target }), ...(at && { at }) }, () => {
        const figure = scene.find(target) ?? caster;
        return { caster, target: figure, at: at ?? figure.at, choice };
      }),
    ) ?? onFigures();
  return offers.length > 0
    ? offers
    : [{ ...alone, barred: `There is nothing in reach that ${card.name} can be cast on.` }];
}

/** A spellcaster's known spells, and his scrolls. */
export function castOffers(scene: Scene, caster: Figure): Offer[] {
  if (!scene.isCaster(caster)) return [];
  const scrolls = caster.gear.flatMap((gear) =>
    scene.gearCard(gear).kind === 'scroll' && gear.spell
      ? spellOffers(scene, caster, gear.spell, { gear, spend: () => removeOne(caster.gear, gear) })
      : [],
  );
  return [...Object.keys(caster.spells ?? {}).flatMap((spell) => spellOffers(scene, caster, spell)), ...scrolls];
}
