import { must } from '../../../kernel/lists';
import type { Content } from '../model/cards';
import type { Figure, Table } from '../model/state';
import { addHook, addHookFirst, emptyIndex, type HookIndex, heldBy, listHooks } from './hook-index';
import { memoized } from './memo';
import { type Profile, profileOf } from './profile';

const terrainHooks = memoized((terrain: Content['terrain']) => {
  const index = emptyIndex();
  for (const { id, hooks } of Object.values(terrain))
    if (hooks) for (const hook of listHooks(id, hooks).own) addHook(index, hook);
  return index;
});

/** Who listens to what at one table, remembered until `forget` says that it has changed. */
export class Listeners {
  /** Those of every terrain; only the terrain under a figure counts. */
  readonly terrain: HookIndex;
  private readonly profiles = new Map<Figure, Profile>();
  private latest: Figure | undefined;
  private latestProfile: Profile | undefined;
  private everyone: Figure[] | undefined;
  private forAll: HookIndex | undefined;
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
    if (!before || before.any.length > 0 || this.profile(figure).any.length > 0) this.forAll = undefined;
  }

  get figures(): readonly Figure[] {
    return (this.everyone ??= [...this.state.heroes, ...this.state.monsters, ...this.state.familiars]);
  }

  profile(figure: Figure): Profile {
    // Questions come in runs about one figure.
    return this.latest === figure && this.latestProfile ? this.latestProfile : this.lookUp(figure);
  }

  /** The hooks that run for every figure: everyone's `Any` forms, then the laws. */
  get shared(): HookIndex {
    return this.forAll ?? this.gather();
  }

  private lookUp(figure: Figure): Profile {
    let profile = this.profiles.get(figure);
    if (!profile) this.profiles.set(figure, (profile = profileOf(this.content, figure, this.state.monsterLevel)));
    this.latest = figure;
    return (this.latestProfile = profile);
  }

  private gather(): HookIndex {
    const index = this.lawHooks().slice();
    for (const holder of this.figures.toReversed()) {
      const { any } = this.profile(holder);
      if (any.length > 0) for (const hook of any.toReversed()) addHookFirst(index, heldBy(hook, holder));
    }
    return (this.forAll = index);
  }

  private lawHooks(): HookIndex {
    const ids = this.state.laws;
    if (this.laws?.ids.length === ids.length && this.laws.ids.every((id, at) => id === ids[at])) return this.laws.index;
    const index = emptyIndex();
    for (const id of ids)
      for (const hook of listHooks(id, must(this.content.laws[id], `law ${id}`).hooks).own)
        addHook(index, heldBy(hook, undefined));
    this.laws = { ids: [...ids], index };
    return index;
  }
}
