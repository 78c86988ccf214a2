import { draw, shuffleIn } from '../../../../kernel/deck';
import { drawAmong, type Flow } from '../../../../kernel/flow';
import { maxBy, must, removeOne, repeat } from '../../../../kernel/lists';
import type { HeroCard, SkillCard } from '../../model/cards';
import { DISCIPLINES, type Discipline } from '../../model/keywords';
import type { Hero, Phase } from '../../model/state';
import { newHero, seatOf } from '../../party/outfitting';
import { choose, chooseCard } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { isInGame } from '../../rules/in-game';
import { refit } from '../../rules/inventory';
import { changeSkills } from '../../rules/skills';
import { drawTreasure } from '../../rules/treasure';
import { openWindow } from '../../rules/windows';
import { draftWorth, skillWorth } from '../advice';
import { closePhase } from '../decide';
import { campaignOf, TAMALIR } from '../table';
import { openTown } from '../town/town-phase';
import { buyKit } from './kit';

const SHEETS_DRAWN = 3;
const TREASURES_AT_SILVER = 2;

/** The party is being made. A null is a hero still to draft. */
export interface Draft extends Phase {
  type: 'draft';
  party: (string | null)[];
  /** The sheets that were passed over. */
  passed: string[];
  /** The players choose, instead of taking what is suggested. */
  byHand: boolean;
}

const sheetOf = ({ content }: Dungeon, id: string): HeroCard => must(content.heroes[id], `the hero ${id}`);

function* draftOne(game: Dungeon, draft: Draft, index: number): Flow {
  const left = Object.keys(game.content.heroes).filter(
    (id) => isInGame(game, id) && !draft.party.includes(id) && !draft.passed.includes(id),
  );
  const drawn: string[] = [];
  while (drawn.length < SHEETS_DRAWN) {
    drawn.push(yield* drawAmong('heroes', left));
    removeOne(left, drawn.at(-1));
  }
  const party = draft.party.flatMap((id) => (id ? sheetOf(game, id) : []));
  const asking = { topic: 'draft', prompt: `Who is hero ${index + 1}?` };
  const cards = drawn.map((id) => sheetOf(game, id));
  const chosen = yield* chooseCard(game, draft.byHand ? seatOf(index) : undefined, asking, cards, (id) =>
    draftWorth(sheetOf(game, id), party),
  );
  draft.party[index] = chosen;
  draft.passed.push(...drawn.filter((id) => id !== chosen));
}

/** The hero draws its sheet's skills and one more, and keeps one. */
function* learnFirstSkill(game: Dungeon, hero: Hero, byHand: boolean): Flow {
  const chooser = byHand ? hero : undefined;
  const { skills, name } = game.sheet(hero);
  const deckOf = (discipline: Discipline): string[][] => game.state.decks[`${discipline}-skills`];
  const strongest = maxBy(DISCIPLINES, (discipline) => skills[discipline]);
  const decks = DISCIPLINES.map((key) => ({
    key,
    label: `A ${key} skill`,
    action: { type: 'choice' } as const,
    advised: key === strongest,
  }));
  const { key: extra } = yield* choose(
    game,
    chooser,
    { topic: 'skill-deck', prompt: `Which deck does ${name} draw one more skill from?` },
    decks,
  );
  const drawn: SkillCard[] = [];
  for (const discipline of [...DISCIPLINES.flatMap((each) => repeat(each, skills[each])), extra])
    drawn.push(must(game.content.skills[(yield* draw(deckOf(discipline), `${discipline}-skills`)) ?? ''], 'a skill'));
  const kept = yield* chooseCard(
    game,
    chooser,
    { topic: 'first-skill', prompt: `Which skill does ${name} keep?` },
    drawn,
    (id) => skillWorth(game, hero, id),
  );
  for (const { id, discipline } of drawn) if (id !== kept) shuffleIn(deckOf(discipline), [id]);
  changeSkills(game, hero, () => hero.skills.push(kept));
  game.emit({
    type: 'gained',
    figure: hero.id,
    card: kept,
    text: `${name} learns ${game.content.skills[kept]?.name ?? kept}.`,
  });
}

function* muster(game: Dungeon, { party, byHand }: Draft): Flow {
  const { state } = game;
  const isSeasoned = campaignOf(state).level !== 'copper';
  state.heroes.push(...party.map((card, index) => Object.assign(newHero(seatOf(index), card ?? ''), { coins: 0 })));
  game.reindex();
  for (const hero of state.heroes) {
    const { fatigue, carries = [] } = game.sheet(hero);
    hero.fatigue = fatigue;
    hero.equipped.push(...carries);
    refit(game, hero);
  }
  for (const hero of state.heroes) yield* learnFirstSkill(game, hero, byHand);
  for (const figure of state.heroes) yield* openWindow(game, 'joined', { figure });
  for (const hero of state.heroes) {
    for (let left = isSeasoned ? TREASURES_AT_SILVER : 0; left > 0; left--)
      yield* drawTreasure(game, hero, 'copper', { bought: true });
    if (!byHand) yield* buyKit(game, hero);
  }
  if (byHand || isSeasoned) openTown(game, 'start', TAMALIR);
}

export function stepDraft(game: Dungeon, draft: Draft): Flow {
  const index = draft.party.indexOf(null);
  if (index >= 0) return draftOne(game, draft, index);
  closePhase(game, draft);
  return muster(game, draft);
}
