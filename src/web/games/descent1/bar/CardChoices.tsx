import type { ReactElement } from 'react';
import { cardName } from '../../../../games/descent1/text/names';
import { GameCard } from '../cards/GameCard';
import { OverlordCardFace } from '../overlord/OverlordCardFace';
import { usePlay } from '../play/context';
import { ChoiceButton } from './ChoiceButton';

/** For an option that is labelled with no more than its card's name. */
const VERBS: Readonly<Record<string, string>> = { stow: 'Put in the pack', drop: 'Drop', spying: 'Discard' };

/** The cards that the open question is about, each over its own buttons. */
export function CardChoices({ withPrompt = false }: { withPrompt?: boolean }): ReactElement | null {
  const { scene, layout, decision } = usePlay();
  if (!decision || layout.cards.length === 0 || decision.topic === 'outfit') return null;
  return (
    <section className="panel card-choices" aria-label="Cards to choose from">
      {withPrompt && <p className="prompt-sentence">{decision.prompt}</p>}
      {layout.cards.map(({ id, options }) => {
        const overlords = options[0]?.action.type === 'overlord-card' ? scene.content.overlordCards[id] : undefined;
        const name = overlords?.name ?? cardName(scene.content, id);
        const actions = options.map((option) => (
          <ChoiceButton key={option.key} option={option}>
            {option.label === name ? (VERBS[decision.topic] ?? 'Choose') : option.label}
          </ChoiceButton>
        ));
        return overlords ? (
          <OverlordCardFace key={id} card={overlords} actions={actions} />
        ) : (
          <GameCard key={id} id={id} actions={actions} />
        );
      })}
    </section>
  );
}
