import type { Flow } from '../../../../kernel/flow';
import { unique } from '../../../../kernel/lists';
import type { Member } from '../../model/warband';
import type { Pick } from '../../rules/asking';
import { spellAppeal } from '../appraisal';
import { allItems, discard, held, isCaster, profileCard, spellName } from '../band';
import type { Camp } from '../camp';
import { castOutOfGame } from '../out-of-game';
import { type Account, figureOf, isCrypt } from './account';
import { bury } from './burial';
import { embedEnchantment } from './embedding';
import { isBlind } from './survival';

const ABSORBED = 50;

const livingIn = ({ band }: Camp, { dead }: Account): Member[] => band.members.filter(({ id }) => !dead.includes(id));

const worthOf = ({ cards }: Camp, { role, profile }: Member): number =>
  role === 'wizard' ? 1000 : (profileCard(cards, profile).price ?? 60) + Number(role === 'captain');

function deadPicks(camp: Camp, { dead }: Account): Pick<Member>[] {
  return camp.band.members
    .filter(({ id }) => dead.includes(id))
    .sort((a, b) => worthOf(camp, b) - worthOf(camp, a))
    .map((member) => ({
      key: member.id,
      label: `${member.name} (${profileCard(camp.cards, member.profile).name.toLowerCase()})`,
      value: member,
      about: { member: member.id },
    }));
}

function revive(account: Account, { id }: Member): void {
  account.dead = account.dead.filter((other) => other !== id);
}

function* restoreLife(camp: Camp, account: Account, caster: Member): Flow {
  if (caster.role !== 'wizard' || account.dead.length === 0) return;
  const casting = yield* camp.cast(caster, 'restore-life');
  if (!casting.worked) return;
  const member = yield* camp.choose('restore-life', `Whom does ${caster.name} bring back?`, deadPicks(camp, account));
  revive(account, member);
  camp.worked(casting, `${caster.name} brings ${member.name} back to life.`);
}

function* pourElixirs(camp: Camp, account: Account): Flow {
  for (const elixir of allItems(camp.band).filter(({ id }) => id === 'elixir-of-life')) {
    const picks: Pick<Member | undefined>[] = deadPicks(camp, account);
    const [dearest] = picks;
    if (!dearest?.value) return;
    const keep = { key: 'keep', label: 'Keep the elixir', value: undefined };
    const member = yield* camp.choose(
      'elixir-of-life',
      'Give the Elixir of Life to one of the dead?',
      dearest.value.role === 'soldier' ? [keep, ...picks] : [...picks, keep],
    );
    if (!member) return;
    discard(camp.band, elixir);
    revive(account, member);
    camp.tell({ text: `The Elixir of Life brings ${member.name} back.`, tone: 'good' });
  }
}

function* cure(camp: Camp, account: Account, caster: Member): Flow {
  const picks = livingIn(camp, account)
    .flatMap((member) =>
      unique(held(camp.cards, member, 'injury')).map((id) => ({ member, injury: camp.battle.effect(id) })),
    )
    .sort(
      (a, b) =>
        Number(isBlind(b.member) && b.injury.id === 'lost-eye') -
        Number(isBlind(a.member) && a.injury.id === 'lost-eye'),
    )
    .map((value) => ({
      key: `${value.member.id}:${value.injury.id}`,
      label: `${value.member.name}: ${value.injury.name}`,
      value,
      about: { member: value.member.id, card: value.injury.id },
    }));
  if (picks.length === 0) return;
  const casting = yield* camp.cast(caster, 'miraculous-cure');
  if (!casting.worked) return;
  const { member, injury } = yield* camp.choose('miraculous-cure', `What does ${caster.name} cure?`, picks);
  member.effects = member.effects.filter((id) => id !== injury.id);
  camp.worked(casting, `${caster.name} cures ${member.name} of ${injury.name}.`);
}

function* absorb(camp: Camp, caster: Member): Flow {
  const figure = figureOf(camp.battle, camp.seat, caster);
  if (caster.role !== 'wizard' || !figure || figure.fate === 'fell') return;
  const casting = yield* camp.cast(caster, 'absorb-knowledge');
  if (!casting.worked) return;
  camp.battle.award(camp.seat, 'Absorb Knowledge', ABSORBED);
  camp.worked(casting, `${caster.name} absorbs knowledge, for ${ABSORBED} experience.`);
}

function spellPicks({ cards }: Camp, spells: readonly string[], appeal: (spell: string) => number): Pick<string>[] {
  return spells
    .toSorted((a, b) => appeal(b) - appeal(a))
    .map((spell) => ({ key: spell, label: spellName(cards, spell), value: spell, about: { spell } }));
}

function* writeScroll(camp: Camp, caster: Member): Flow {
  const { cards, band } = camp;
  const casting = yield* camp.cast(caster, 'write-scroll');
  if (!casting.worked) return;
  const picks = spellPicks(camp, Object.keys(band.spells), (spell) => spellAppeal(cards, spell));
  const scroll = {
    id: 'scroll',
    spell: yield* camp.choose('write-scroll', `Which spell does ${caster.name} write down?`, picks),
  };
  band.vault.push(scroll);
  camp.worked(casting, `${caster.name} writes a scroll of ${spellName(cards, scroll.spell)}.`, [{ ...scroll }]);
}

function* createGrimoire(camp: Camp, caster: Member): Flow {
  const { cards, band } = camp;
  const first = yield* camp.cast(caster, 'create-grimoire');
  if (!first.worked) return;
  camp.worked(first, `${caster.name} binds a blank grimoire.`);
  const picks = spellPicks(camp, Object.keys(band.spells), (spell) => -camp.dieNeeded(caster, spell));
  const spell = yield* camp.choose('create-grimoire', `Which spell does ${caster.name} cast into the grimoire?`, picks);
  const casting = yield* camp.cast(caster, spell);
  if (!casting.worked) return;
  band.vault.push({ id: 'grimoire', spell });
  camp.worked(casting, `${caster.name} fills it with ${spellName(cards, spell)}.`, [{ id: 'grimoire', spell }]);
}

/** The Out of Game spells that follow a game. Each spellcaster who is fit has one try at each. Then the dead are buried. */
export function* runSpells(camp: Camp, account: Account): Flow {
  function* each(spell: string, cast: (camp: Camp, caster: Member) => Flow): Flow {
    const fit = livingIn(camp, account).filter((member) => isCaster(member) && !member.absent && !isBlind(member));
    if (!isCrypt(camp.battle)) yield* castOutOfGame(camp, spell, fit, cast);
  }
  yield* each('restore-life', (at, caster) => restoreLife(at, account, caster));
  yield* pourElixirs(camp, account);
  yield* each('miraculous-cure', (at, caster) => cure(at, account, caster));
  yield* each('absorb-knowledge', absorb);
  const embedded = new Set<string>();
  yield* each('embed-enchantment', (at, caster) => embedEnchantment(at, caster, livingIn(camp, account), embedded));
  yield* each('write-scroll', writeScroll);
  yield* each('create-grimoire', createGrimoire);
  bury(camp, account);
}
