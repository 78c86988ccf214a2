import { create } from 'zustand';
import type { Pack } from '../../games/packs/pack';
import type { NewGame } from '../../match/protocol';
import { listPacks, packReader, readPacks, type Shelved } from '../shell/packs/shelf';
import { toastError } from '../shell/toasts';

interface WorkshopPacks {
  chosen: readonly Shelved[];
  packs: readonly Pack[];
  /** Their cards, by game. */
  cards: Readonly<Record<string, readonly string[]>>;
}

const REMEMBERED = 'torchfall-workshop-packs';

/** The packs whose cards every draft may name. */
export const useWorkshopPacks = create<WorkshopPacks>(() => ({ chosen: [], packs: [], cards: {} }));

export const workshopCards = (game: string): readonly string[] => useWorkshopPacks.getState().cards[game] ?? [];

export async function chooseWorkshopPacks(chosen: Shelved[]): Promise<void> {
  const packs = await readPacks(chosen);
  const cards: Record<string, string[]> = {};
  for (const { game } of packs) cards[game] = (await packReader()).cardsOf(packs, game);
  useWorkshopPacks.setState({ chosen, packs, cards });
  localStorage.setItem(REMEMBERED, chosen.map(({ key }) => key).join(' '));
}

/** Takes up the packs that were chosen last time, as they now are. */
export async function recallWorkshopPacks(): Promise<true> {
  try {
    const keys = localStorage.getItem(REMEMBERED)?.split(' ').filter(Boolean) ?? [];
    const shelved = keys.length > 0 ? await listPacks() : [];
    await chooseWorkshopPacks(keys.flatMap((key) => shelved.find((pack) => pack.key === key) ?? []));
  } catch (error) {
    toastError(error);
  }
  return true;
}

/** A draft's game, with the cards of the chosen packs. The draft outranks their maps. */
export async function withWorkshopPacks(game: NewGame): Promise<NewGame> {
  const { packs } = useWorkshopPacks.getState();
  if (packs.length === 0) return game;
  const { gameOf, withPacks } = await packReader();
  const own = packs.filter((pack) => pack.game === gameOf(game.scenario));
  return { ...game, files: { ...(await withPacks(game, own, true)).scenario.files } };
}
