import type { Flow } from '../../../../kernel/flow';
import type { Member } from '../../model/warband';
import type { Pick } from '../../rules/asking';
import { newFigure, type Recruit } from '../../rules/spawn';
import { enlist, knows, profileCard } from '../band';
import { hasPlaceFor, owns } from '../bases';
import type { Camp } from '../camp';
import { COMPANION_WILL, COMPANIONS, CONSTRUCTS } from '../member-faults';
import { statsOf } from '../profile';

/** Each size of construct is this much harder than the last. */
const CONSTRUCT_STEP = 3;

const pickOf = ({ cards }: Camp, profile: string): Pick<string> => ({
  key: profile,
  label: profileCard(cards, profile).name,
  value: profile,
  about: { card: profile },
});

/** Adds a figure to those that will deploy. */
function muster({ battle, seat }: Camp, profile: string, recruit?: Recruit): void {
  battle.field.reserve.push(newFigure(battle, profile, { seat, ...recruit }));
}

/** A creature that takes a soldier's place, in this game and those to come. */
function takeOn(camp: Camp, profile: string, more?: Partial<Member>): string {
  const member = enlist(camp.band, profile, more);
  muster(camp, profile, {
    name: member.name,
    role: 'soldier',
    member: member.id,
    stats: statsOf(camp.cards, camp.band, member),
  });
  return `${member.name} the ${profileCard(camp.cards, profile).name.toLowerCase()}`;
}

const isMustered = ({ battle, seat }: Camp, test: (profile: string, marks: readonly string[]) => boolean): boolean =>
  battle.field.reserve.some(
    ({ band, profile, marks }) =>
      band === seat &&
      test(
        profile,
        marks.map(({ id }) => id),
      ),
  );

export function* animateConstruct(camp: Camp, caster: Member): Flow {
  if (!hasPlaceFor(camp.band, 'small-construct')) return;
  const dieFor = (size: number): number => camp.dieNeeded(caster, 'animate-construct', size * CONSTRUCT_STEP);
  const appeal = (size: number): number => (21 - dieFor(size)) * (2 + size);
  const picks = CONSTRUCTS.map((profile, size) => ({ ...pickOf(camp, profile), value: { profile, size } }))
    .map((pick) => ({ ...pick, label: `${pick.label} (on ${dieFor(pick.value.size)}+)` }))
    .sort((a, b) => appeal(b.value.size) - appeal(a.value.size));
  const { profile, size } = yield* camp.choose('animate-construct', `What does ${caster.name} try to animate?`, picks);
  const casting = yield* camp.cast(
    caster,
    'animate-construct',
    size > 0 ? [{ name: 'Size', amount: -size * CONSTRUCT_STEP }] : [],
  );
  if (casting.worked) camp.worked(casting, `${caster.name} animates ${takeOn(camp, profile)}.`);
}

export function* callCompanion(camp: Camp, caster: Member): Flow {
  if (!hasPlaceFor(camp.band, 'bear') || camp.band.members.some(({ master }) => master === caster.id)) return;
  const casting = yield* camp.cast(caster, 'animal-companion');
  if (!casting.worked) return;
  const profile = yield* camp.choose(
    'animal-companion',
    `What answers ${caster.name}’s call?`,
    COMPANIONS.map((id) => pickOf(camp, id)),
  );
  camp.worked(
    casting,
    `${takeOn(camp, profile, { gains: { will: COMPANION_WILL }, master: caster.id })} joins ${caster.name}.`,
  );
}

export function* raiseZombie(camp: Camp, caster: Member): Flow {
  if (isMustered(camp, (profile) => profile === 'zombie')) return;
  const casting = yield* camp.cast(caster, 'raise-zombie');
  if (!casting.worked) return;
  muster(camp, 'zombie');
  camp.worked(casting, `${caster.name} raises a zombie.`);
}

export function* conjureSoldier(camp: Camp, caster: Member): Flow {
  if (isMustered(camp, (_, marks) => marks.includes('illusion'))) return;
  const casting = yield* camp.cast(caster, 'illusionary-soldier');
  if (!casting.worked) return;
  // It lasts until it loses a fight, so Fight and Armour are all that count.
  const picks = Object.values(camp.cards.profiles)
    .filter(({ kind, needs }) => kind === 'soldier' && (!needs || camp.battle.options[needs]))
    .sort((a, b) => b.stats.fight - a.stats.fight || b.stats.move - a.stats.move)
    .map(({ id }) => pickOf(camp, id));
  const profile = yield* camp.choose('illusionary-soldier', `What does ${caster.name}’s illusion look like?`, picks);
  const name = `Illusory ${profileCard(camp.cards, profile).name.toLowerCase()}`;
  muster(camp, profile, { name, marks: [{ id: 'illusion' }] });
  camp.worked(casting, `${caster.name} conjures an ${name.toLowerCase()}.`);
}

export function* useSummoningCircle(camp: Camp, wizard: Member): Flow {
  const { band } = camp;
  if (!owns(band, 'summoning-circle') || !knows(band, 'summon-demon') || !knows(band, 'bind-demon')) return;
  const summoning = yield* camp.cast(wizard, 'summon-demon');
  if (!summoning.worked) return;
  const profile = summoning.margin >= 13 ? 'major-demon' : summoning.margin >= 6 ? 'minor-demon' : 'imp';
  const name = profileCard(camp.cards, profile).name.toLowerCase();
  camp.worked(summoning, `${wizard.name} calls ${profile === 'imp' ? 'an' : 'a'} ${name} into the Summoning Circle.`);
  const binding = yield* camp.cast(wizard, 'bind-demon');
  if (!binding.worked) return;
  muster(camp, profile);
  camp.worked(binding, `${wizard.name} binds the ${name} for this game.`);
}
