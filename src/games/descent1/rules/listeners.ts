import { areSame, joined, must } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import type { Content } from '../model/cards';
import type { Figure, Table } from '../model/state';
import {
  addHook,
  addHookFirst,
  emptyIndex,
  type HeldHook,
  type HookIndex,
  heldBy,
  listHooks,
  type Slot,
} from './hook-index';
import { type Profile, profileOf } from './profile';

const terrainHooks = memoized((terrain: Content['terrain']) => {
  const index = emptyIndex();
  for (const { id, hooks } of Object.values(terrain))
    if (hooks) for (const hook of listHooks(id, hooks).own) addHook(index, hook);
  return index;
});

const mayHave = ({ ranks, own }: Profile, slot: Slot): boolean => ranks[slot] !== 0 || own.get(slot) !== undefined;

/** Who listens to what at one table, remembered until `forget` says that it has changed. */
export class Listeners {
  /** Those of every terrain; only the terrain under a figure counts. */
  readonly terrain: HookIndex;
  private readonly profiles = new Map<Figure, Profile>();
  private latest: Figure | undefined;
  private latestProfile: Profile | undefined;
  private everyone: Figure[] | undefined;
  private forAll: HookIndex | undefined;
  private sieved: { slot: Slot; figures: readonly Figure[] }[] = [];
  private laws: { ids: readonly string[]; index: HookIndex } | undefined;

  constructor(
    private readonly content: Content,
    private readonly state: Table,
  ) {
    this.terrain = terrainHooks(content.terrain);
  }

  /** With no figure, figures or laws have come or gone. */
  forget(figure?: Figure): void {
    const before = figure && this.profiles.get(figure);
    this.latest = undefined;
    if (figure) this.profiles.delete(figure);
    else this.everyone = undefined;
    const after = before && this.profile(figure);
    if (after && areSame(before.any, after.any)) {
      this.sieved = this.sieved.filter(({ slot }) => mayHave(before, slot) === mayHave(after, slot));
    } else {
      this.forAll = undefined;
      this.sieved = [];
    }
  }

  get figures(): readonly Figure[] {
    return (this.everyone ??= joined<Figure>([this.state.heroes, this.state.monsters, this.state.familiars]));
  }

  profile(figure: Figure): Profile {
    // Questions come in runs about one figure.
    return this.latest === figure && this.latestProfile ? this.latestProfile : this.lookUp(figure);
  }

  /** The hooks that run for every figure: everyone's `Any` forms, then the laws. */
  get shared(): HookIndex {
    return this.forAll ?? this.gather();
  }

  /** The figures with a rank in a keyword, or with any hook that might give them one. */
  mightHave(slot: Slot): readonly Figure[] {
    for (const known of this.sieved) if (known.slot === slot) return known.figures;
    const anyoneMay = this.shared[slot] ?? this.terrain[slot];
    const figures = anyoneMay ? this.figures : this.figures.filter((figure) => mayHave(this.profile(figure), slot));
    this.sieved.push({ slot, figures });
    return figures;
  }

  private lookUp(figure: Figure): Profile {
    let profile = this.profiles.get(figure);
    if (!profile) this.profiles.set(figure, (profile = profileOf(this.content, figure, this.state.monsterLevel)));
    this.latest = figure;
    return (this.latestProfile = profile);
  }

  private gather(): HookIndex {
    const index = this.lawHooks().slice();
    const { figures } = this;
    for (let place = figures.length - 1; place >= 0; place--) {
      const holder = figures[place] as Figure;
      const { any } = this.profile(holder);
      for (let at = any.length - 1; at >= 0; at--) addHookFirst(index, heldBy(any[at] as HeldHook, holder));
    }
    return (this.forAll = index);
  }

  private lawHooks(): HookIndex {
    const ids = this.state.laws;
    if (this.laws && areSame(this.laws.ids, ids)) return this.laws.index;
    const index = emptyIndex();
    for (const id of ids)
      for (const hook of listHooks(id, must(this.content.laws[id], `law ${id}`).hooks).own)
        addHook(index, heldBy(hook, undefined));
    this.laws = { ids: [...ids], index };
    return index;
  }
}
