import type { ReactElement } from 'react';
import { PackShelf } from './PackShelf';
import type { Shelved } from './shelf';

interface PackChoiceProps {
  game?: string;
  chosen: readonly Shelved[];
  /** The chosen packs' cards, by game. */
  cards: (game: string) => readonly string[];
  /** It rejects if these packs cannot be used together. */
  onChoose: (chosen: Shelved[]) => Promise<void>;
}

/** Packs to tick. They are laid on in the order in which they were ticked. */
export function PackChoice({ game, chosen, cards, onChoose }: PackChoiceProps): ReactElement {
  const isChosen = ({ key }: Shelved): boolean => chosen.some((each) => each.key === key);
  const toggle = (pack: Shelved): Promise<void> =>
    onChoose(isChosen(pack) ? chosen.filter(({ key }) => key !== pack.key) : [...chosen, pack]);
  return (
    <PackShelf
      game={game}
      earlier={cards}
      inUse={isChosen}
      onLoaded={(pack) =>
        isChosen(pack) ? onChoose(chosen.map((each) => (each.key === pack.key ? pack : each))) : toggle(pack)
      }
      row={(pack, attempt) => (
        <label className="pack-name">
          <input type="checkbox" checked={isChosen(pack)} onChange={() => attempt(() => toggle(pack))} /> {pack.title}
        </label>
      )}
    />
  );
}
