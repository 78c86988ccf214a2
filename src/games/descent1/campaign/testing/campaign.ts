import { files as builtIn } from '../../../../../content/road-to-legend';
import { takeFrom } from '../../../../kernel/deck';
import { Engine } from '../../../../kernel/engine';
import { must } from '../../../../kernel/lists';
import { Random } from '../../../../kernel/random';
import type { Config } from '../../../../kernel/rule-set';
import type { DungeonEvent } from '../../model/events';
import type { Ranks } from '../../model/keywords';
import type { Hero, State, View } from '../../model/state';
import { newHero, seatOf } from '../../party/outfitting';
import { Dungeon } from '../../rules/dungeon';
import { refit } from '../../rules/inventory';
import { Play } from '../../testing/play';
import { TESTER } from '../../testing/table';
import { campaignBot } from '../bots/standard';
import { FIRST_LIEUTENANT } from '../cards/lieutenants';
import { beginDelve, delveOf } from '../fights/delve';
import { beginEncounter } from '../fights/encounter';
import { contentWithLevels } from '../files';
import type { CampaignContent } from '../library';
import { putInPlay, rebreed } from '../overland/purchases';
import { newWeek, type Week } from '../overland/week-phase';
import { avatarOf } from '../realm';
import { campaignRules } from '../rule-set';
import { setUpCampaign } from '../setup/new-campaign';
import { type Campaign, campaignOf, PARTY_SIZE, tallyOf } from '../table';

const LETTERS = ['A', 'B', 'D', 'E'];

export interface CampaignOptions {
  /** Heroes A, B, D and E. Each is a `tester` with nothing, unless it says otherwise. `gives` are for good. */
  heroes?: (Partial<Hero> & { hero?: string; gives?: Ranks })[];
  /** By default week 1 of Copper, with the Titan and Obsidian Shackles, and Alric at the Keep. */
  campaign?: Partial<Campaign>;
  /** Upgrades and plot cards in play. The plot's opener is not, unless it is listed. */
  upgrades?: string[];
  conquest?: [heroes: number, overlord: number];
  treasury?: number;
  config?: Config;
  /** Further files, by shelf and id. */
  files?: Record<string, string>;
  /** Leaves the built-in files out. */
  onlyFiles?: boolean;
  /** Standing orders whose questions the test answers itself. */
  asks?: string[];
  arrange?(game: Dungeon): void;
}

function contentOf({ files, onlyFiles }: CampaignOptions): CampaignContent {
  const content = contentWithLevels(files ? { ...(!onlyFiles && builtIn), ...files } : builtIn);
  return { ...content, heroes: { ...content.heroes, tester: TESTER } };
}

const quietly = (content: CampaignContent, state: State): Dungeon =>
  new Dungeon(content, { state, quiet: true, emit: () => undefined });

function begin(options: CampaignOptions, stage: Week['stage'], open?: (game: Dungeon) => void): Play {
  const content = contentOf(options);
  const state = setUpCampaign(content, { feats: false, ...options.config });
  const game = quietly(content, state);
  const week: Week = { ...newWeek(), stage };
  const campaign = Object.assign(
    campaignOf(state),
    { week: 1, avatar: 'titan', plot: 'obsidian-shackles' },
    options.campaign,
  );
  if (!options.campaign?.lieutenants) campaign.lieutenants[FIRST_LIEUTENANT] = avatarOf(game).keep;
  state.phases = [week];
  for (let index = 0; index < PARTY_SIZE; index++) {
    const { hero: card = 'tester', gives, ...fields } = options.heroes?.[index] ?? {};
    const hero: Hero = {
      ...newHero(seatOf(index), card),
      coins: 0,
      ...(gives && { growth: { silver: {}, gold: {}, gives } }),
      ...fields,
    };
    hero.equipped = [...hero.equipped, ...(content.heroes[card]?.carries ?? [])];
    for (const held of [...hero.skills, ...hero.equipped, ...hero.pack])
      Object.values(state.decks).some((deck) => takeFrom(deck, held));
    state.heroes.push(hero);
    game.reindex();
    hero.fatigue = fields.fatigue ?? game.rank(hero, 'maxFatigue');
    refit(game, hero);
  }
  [state.conquest, tallyOf(state).darkConquest] = options.conquest ?? [0, 0];
  tallyOf(state).treasury = options.treasury ?? 0;
  for (const id of options.upgrades ?? [])
    putInPlay(game, must(content.realm.upgrades[id] ?? content.realm.plotCards[id], id), 'upgrade');
  rebreed(game);
  options.arrange?.(game);
  open?.(game);
  const ids = Object.fromEntries(LETTERS.map((letter, index) => [letter, seatOf(index)]));
  const play: Play = new Play(
    content,
    state,
    ids,
    (mark) => markAt(play, mark),
    options.asks ?? [],
    campaignRules(content),
  );
  return play;
}

/** `play.at` and `play.move` take the name of a mark, such as `portal`. */
function markAt(play: Play, mark: string): number {
  return must(play.state.story.marks.flatMap((marks) => marks[mark] ?? [])[0], `the mark ${mark}`);
}

/** A campaign at one stage of its week, with the party in Tamalir. */
export const overland = (stage: Week['stage'], options: CampaignOptions = {}): Play => begin(options, stage);

/** A new campaign, from its very first step. */
export function newCampaign(config: Config = {}): Play {
  const content = contentOf({});
  return new Play(content, setUpCampaign(content, config), {}, () => 0, [], campaignRules(content));
}

function descendTo(game: Dungeon, file: string, depth: number | undefined): void {
  const campaign = campaignOf(game.state);
  const [shelf = '', id = ''] = file.split('/');
  if (shelf === 'lairs')
    Object.assign(campaign, {
      avatar: id.replace(/-lair$/, ''),
      final: campaign.final ?? { heroes: 300, overlord: 300 },
    });
  campaign.party = campaign.final ? avatarOf(game).keep : shelf === 'legendary' ? id : 'starfall-forest';
  if (shelf === 'rumors')
    campaign.rumor = { level: file, name: id, origin: 'house', heard: '', reward: '', at: campaign.party };
  beginDelve(game, campaign.party);
  delveOf(game).depth = (depth ?? (shelf === 'levels' ? 1 : delveOf(game).levels)) - 1;
  campaign.levelsMet = (game.content as CampaignContent).levelFiles.filter((other) => other !== file);
}

/** Takes the suggested answers until a hero may go. */
export function settleIn(play: Play): Play {
  while (play.open.length > 0 && play.decision.topic !== 'next') play.answer(play.decision.suggested);
  return play;
}

/** The party on a level of any shelf, at the first question about it. `settleIn` goes on to the first turn. */
export function enteringLevel(file: string, options: CampaignOptions & { depth?: number } = {}): Play {
  return begin(options, 'halt', (game) => descendTo(game, file, options.depth));
}

export const onLevel = (file: string, options: CampaignOptions & { depth?: number } = {}): Play =>
  settleIn(enteringLevel(file, options));

type Cause = Parameters<typeof beginEncounter>[1];

/** An encounter on the way to Starfall Forest, at the first question about it. Unscripted, the ambush die is blank. */
export function meeting(cause: Cause, options: CampaignOptions = {}): Play {
  return begin(options, 'travelling', (game) => {
    Object.assign(game.state.phases[0] ?? {}, { heading: 'starfall-forest', legs: 1 });
    beginEncounter(game, { location: 'locations/quiet-pond', ...cause });
  });
}

export const inEncounter = (cause: Cause, options: CampaignOptions = {}): Play => settleIn(meeting(cause, options));

/** Standard bots play one map with a party that has just been drafted, or that `arrange` has made stronger. */
export function botFight(
  file: string,
  seed: number,
  {
    config = {},
    cause = { incident: 'beastman-band' },
    arrange,
  }: { config?: Config; cause?: Cause; arrange?: (game: Dungeon) => void } = {},
): { ending: string | undefined; rounds: number; state: State; events: DungeonEvent[] } {
  const content = contentWithLevels(builtIn);
  const [rules, bot, random] = [campaignRules(content), campaignBot(content), Random.seeded(seed)];
  let engine: Engine<State, View> = Engine.start(rules, config, seed);
  const answer = (): DungeonEvent[] => {
    const decision = must(engine.open[0], 'a decision');
    const { steps } = engine.answer(decision.seat, bot(rules.view(engine.state, [decision.seat]), decision, random));
    for (const { state } of steps) {
      rules.check(state);
      rounds = Math.max(rounds, state.round);
      ending ??= campaignOf(state).fight?.ending ?? state.outcome?.winner ?? undefined;
    }
    return steps.flatMap((step) => step.events) as DungeonEvent[];
  };
  let [rounds, ending]: [number, string | undefined] = [0, undefined];
  while (engine.open[0]?.topic !== 'party-week') answer();
  const position = JSON.parse(JSON.stringify(engine.position())) as ReturnType<typeof engine.position>;
  const game = quietly(content, position.checkpoint);
  arrange?.(game);
  if (file.startsWith('locations/')) beginEncounter(game, { ...cause, location: file });
  else descendTo(game, file, undefined);
  engine = new Engine(rules, position);
  const events: DungeonEvent[] = [];
  const goesOn = (): boolean => !ending && engine.open.length > 0 && rounds < 100;
  while (goesOn()) events.push(...answer());
  return { ending, rounds, state: engine.state, events };
}
