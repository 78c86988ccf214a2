import type { ReactElement } from 'react';
import { campaignOf } from '../../../../../games/descent1/campaign/table';
import { glyphLandings } from '../../../../../games/descent1/rules/markers';
import { isInTown } from '../../../../../games/descent1/rules/stats';
import type { IconName } from '../../../../art/icon-names';
import { useSession } from '../../../../shell/session/context';
import type { Session } from '../../../../shell/session/session';
import { Button } from '../../../../ui/Button';
import { usePlay } from '../../play/context';

/** Starts the hero's turn and, unless something else is asked first, takes an option that stands in for it. */
async function beginWith(session: Session, first: { id: string; seat: string }, key: string): Promise<void> {
  if (!(await session.answer(first, 'begin'))) return;
  const turn = session.openDecisions.find(({ seat, topic }) => seat === first.seat && topic === 'turn');
  if (turn?.kind === 'one' && turn.options.some((option) => option.key === key)) await session.answer(turn, key);
}

/** What a hero in a dungeon may do in the place of a turn, before that turn has been started. */
export function TownButtons(): ReactElement | null {
  const session = useSession();
  const { scene, decision, actor, busy } = usePlay();
  const { delve, final } = campaignOf(scene.state);
  if (decision?.topic !== 'next' || actor?.kind !== 'hero' || !delve || delve.avatarHasCome) return null;
  const button = (key: string, icon: IconName, words: string, tip: string): ReactElement => (
    <Button icon={icon} tip={tip} onClick={() => busy || void beginWith(session, decision, key)}>
      {words}
    </Button>
  );
  if (!isInTown(actor))
    return glyphLandings(scene).centres.has(actor.at ?? 0)
      ? button('to-town', 'castle', 'Go to Tamalir', 'Through the glyph, in the place of a turn.')
      : null;
  if (final) return null;
  return (
    <>
      {button('restock', 'two-coins', 'Restock', 'Visit one of Tamalir’s buildings, in the place of a turn.')}
      {scene.state.heroes.every(isInTown) &&
        button('flee', 'exit-door', 'Flee the dungeon', 'It cannot be entered again.')}
    </>
  );
}
