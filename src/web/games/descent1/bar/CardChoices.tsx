import type { ReactElement } from 'react';
import { GameCard } from '../cards/GameCard';
import { usePlay } from '../play/context';
import { ChoiceButton } from './ChoiceButton';

/** The cards that the open decision is about, each over its own buttons. */
export function CardChoices(): ReactElement | null {
  const { layout, decision } = usePlay();
  if (layout.cards.length === 0 || decision?.topic === 'outfit') return null;
  return (
    <section className="panel card-choices" aria-label="Cards to choose from">
      {layout.cards.map(({ id, options }) => (
        <GameCard
          key={id}
          id={id}
          actions={options.map((option) => <ChoiceButton key={option.key} option={option} />)}
        />
      ))}
    </section>
  );
}
