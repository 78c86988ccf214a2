import type { Seat } from '../../../../kernel/decision';
import type { Flow } from '../../../../kernel/flow';
import { countOf, maxBy, must } from '../../../../kernel/lists';
import type { Figure, Phase } from '../../model/state';
import type { Member } from '../../model/warband';
import type { Battle } from '../../rules/battle';
import { equip } from '../../rules/spawn';
import { useOf } from '../appraisal';
import { isCaster } from '../band';
import { owns } from '../bases';
import { Camp, type Tiding } from '../camp';
import { whyNotCarry } from '../carrying';
import { TABLE_AIDS } from '../effects';
import { castOutOfGame } from '../out-of-game';
import { animateConstruct, callCompanion, conjureSoldier, raiseZombie, useSummoningCircle } from './followers';
import { foolsGold, revealSecret } from './treasure-spells';

export interface Prepare extends Phase {
  kind: 'prepare';
  seat: Seat;
  /** What has come of it so far. */
  tidings?: Tiding[];
}

/** A member who is to play, and its figure. */
interface Fielded {
  member: Member;
  figure: Figure;
}

/** The first is suggested. */
const BEST_BREW = 'demon-in-a-bottle';

function* treatInjury(camp: Camp, { member, figure }: Fielded): Flow {
  const { band } = camp;
  const times = countOf(member.effects, 'niggling-injury');
  if (times === 0) return;
  const helpers =
    band.members.filter(({ profile }) => profile === 'apothecary').length +
    Number(member.role === 'wizard' && owns(band, 'sarcophagus-of-healing'));
  const fee = Math.max(0, 20 + 10 * times - 10 * helpers);
  const loss = 2 + times;
  const prompt = `${member.name}’s old injury aches. Pay ${fee}gc, or start ${loss} Health down?`;
  if (
    fee === 0 ||
    (band.gold >= fee && (yield* camp.agree('niggling-injury', prompt, [`Pay ${fee}gc`, 'Bear it'], true, 'upkeep')))
  ) {
    band.gold -= fee;
    camp.tell({ text: `${member.name}’s Niggling Injury is treated for ${fee === 0 ? 'nothing' : `${fee}gc`}.` });
    return;
  }
  figure.marks.push({ id: 'untreated-injury', count: loss });
  figure.health = Math.max(1, figure.health - loss);
  camp.tell({ text: `${member.name}’s Niggling Injury costs ${loss} Health in this game.` });
}

function* findFamiliar(camp: Camp, { member, figure }: Fielded): Flow {
  if (member.effects.includes('familiar')) return;
  const casting = yield* camp.cast(member, 'familiar');
  if (!casting.worked) return;
  member.effects.push('familiar');
  figure.marks.push({ id: 'familiar' });
  figure.health += camp.battle.effect('familiar').gives?.health ?? 0;
  camp.worked(casting, `${member.name} gains a familiar.`);
}

function* brewPotion(camp: Camp, brewer: Member, fielded: readonly Fielded[]): Flow {
  const { cards, band, battle } = camp;
  const casting = yield* camp.cast(brewer, 'brew-potion');
  if (!casting.worked) return;
  const brews = Object.values(cards.gear)
    .filter(({ id, kind }) => kind === 'potion' && id !== 'elixir-of-life')
    .sort((a, b) => Number(b.id === BEST_BREW) - Number(a.id === BEST_BREW))
    .map((card) => ({ key: card.id, label: card.name, value: card, about: { item: { id: card.id } } }));
  const { id, name } = yield* camp.choose('brew-potion', `What does ${brewer.name} brew?`, brews);
  const bearers = fielded.filter(({ member }) => !whyNotCarry(cards, member, { id }));
  const bearer =
    bearers.find(({ member }) => member === brewer) ??
    maxBy(bearers, ({ member }) => useOf(cards, band, member, { id }));
  (bearer?.member.items ?? band.vault).push({ id });
  if (bearer) equip(battle, bearer.figure, { id });
  camp.worked(casting, `${brewer.name} brews for ${bearer?.member.name ?? 'the vault'}: ${name}.`);
}

function* castBeforeGame(camp: Camp, fielded: readonly Fielded[]): Flow {
  const casters = fielded.map(({ member }) => member).filter(isCaster);
  const each = (spell: string, cast: (camp: Camp, caster: Member) => Flow<unknown>): Flow =>
    castOutOfGame(camp, spell, casters, cast);
  yield* each('animal-companion', callCompanion);
  yield* each('animate-construct', animateConstruct);
  yield* each('raise-zombie', raiseZombie);
  yield* each('illusionary-soldier', conjureSoldier);
  yield* each('familiar', (at, caster) =>
    findFamiliar(
      at,
      must(
        fielded.find(({ member }) => member === caster),
        'a caster',
      ),
    ),
  );
  yield* each('brew-potion', (at, caster) => brewPotion(at, caster, fielded));
  yield* each('fools-gold', foolsGold);
  yield* each('reveal-secret', revealSecret);
  for (const caster of casters) if (caster.role === 'wizard') yield* useSummoningCircle(camp, caster);
}

/** One warband's business before it deploys. */
export function* runPrepare(battle: Battle, phase: Prepare): Flow {
  const { seat } = phase;
  phase.tidings = [];
  const camp = new Camp(battle, seat, phase.tidings);
  const fielded = camp.band.members.flatMap((member) => {
    const figure = battle.field.reserve.find((candidate) => candidate.band === seat && candidate.member === member.id);
    return figure ? { member, figure } : [];
  });
  for (const one of fielded) {
    yield* treatInjury(camp, one);
    if (isCaster(one.member)) for (const id of TABLE_AIDS) if (owns(camp.band, id)) one.figure.marks.push({ id });
  }
  if (owns(camp.band, 'celestial-telescope')) battle.field.marks.push({ id: 'celestial-telescope', ref: seat });
  yield* castBeforeGame(camp, fielded);
  battle.finish(phase);
}
