import { describeFault } from '../../script/fault';
import { mapsIn, packsIn } from '../packs/files';
import { BadRequest } from '../scenario';
import { beginActTwo, chooseQuest } from './campaign/aftermath';
import { goShopping } from './campaign/shopping';
import { spendXp } from './campaign/training';
import { travel } from './campaign/travel';
import { byId, type Cards } from './cards';
import type { QuestCard } from './model/book';
import type { Content } from './model/powers';
import { packs } from './pack';
import { readQuest } from './quest/file';
import { lawIdOf, lawOf } from './quest/laws';
import { muster } from './quest/muster';
import { beginEncounter } from './quest/progress';
import { playOverlord, playRound } from './rules/round';
import { uniformPowers } from './rules/shapes';
import { playTurn } from './rules/turn';

const phases: Content['phases'] = {
  turn: playTurn,
  round: playRound,
  overlord: playOverlord,
  quest: beginEncounter,
  muster,
  travel,
  shop: goShopping,
  train: spendXp,
  'new-act': beginActTwo,
  campaign: chooseQuest,
};

function questIn(cards: Cards, name: string, text: string): QuestCard {
  const { quest, faults } = readQuest(text, cards);
  if (!quest) throw new BadRequest(faults.map((fault) => describeFault(name, fault)).join('\n'));
  return quest;
}

const MOST_KEPT = 8;
const kept = new Map<string, Content>();

/** The cards, with the packs and quests in some files. */
export function contentFor(files: Readonly<Record<string, string>>): Content {
  const key = JSON.stringify(files);
  const known = kept.get(key);
  if (known) return known;
  const cards = packs.under(packsIn(files));
  const quests = Object.entries(mapsIn(files)).map(([name, text]) => questIn(cards, name, text));
  const laws = quests.flatMap(({ id, origin, encounters }) =>
    encounters.map((encounter, index) => lawOf(lawIdOf(id, index), encounter, origin)),
  );
  const powers = byId(uniformPowers([...Object.values(cards.powers), ...laws]));
  const content = { ...cards, phases, quests: byId(quests), powers };
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, content);
  return content;
}
