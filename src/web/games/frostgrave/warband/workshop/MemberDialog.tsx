import { type ReactElement, useState } from 'react';
import { gearCard, held } from '../../../../../games/frostgrave/campaign/band';
import { standardGear } from '../../../../../games/frostgrave/campaign/carrying';
import { isPlain, itemKey } from '../../../../../games/frostgrave/campaign/items';
import { CAPTAIN_GIFTS, slotsOf, statName, statsIn } from '../../../../../games/frostgrave/campaign/profile';
import type { Member } from '../../../../../games/frostgrave/model/warband';
import { countOf, unique } from '../../../../../kernel/lists';
import { plural } from '../../../../../kernel/words';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { EffectFace, GearFace, gearIcon, StatLine } from '../../cards';
import { content } from '../../in-use';
import { effectName, gearName } from '../../text/cards';
import { CardRow } from '../CardRow';
import { splitStats } from '../stats';
import { rankOf } from '../words';
import { Deal } from './Deal';
import { keyed, ofKind, useDesk } from './desk';
import { EffectPicker } from './EffectPicker';
import { NameField } from './NameField';

interface ForMember {
  member: Member;
}

function Carried({ member }: ForMember): ReactElement {
  const desk = useDesk();
  const note = `${member.items.length} of ${plural(slotsOf(content, member), 'item slot')} filled.`;
  return (
    <CardRow title="Carries" note={note}>
      {standardGear(content, member).map(({ id }, index) => (
        <GearFace key={`standard ${index}`} item={{ id }} stamp="Standard" />
      ))}
      {member.items.map((item, index) => (
        <GearFace
          key={index}
          item={item}
          actions={
            <Deal dealing={keyed(desk, `stow:${member.id}:${itemKey(item)}`)}>
              {isPlain(gearCard(content, item.id)) ? 'Discard' : 'Put in the vault'}
            </Deal>
          }
        />
      ))}
    </CardRow>
  );
}

function Armoury({ member }: ForMember): ReactElement {
  const desk = useDesk();
  const armings = ofKind(desk, 'arm').filter((dealing) => dealing.member === member.id);
  const gifts = ofKind(desk, 'give').filter((dealing) => dealing.member === member.id);
  return (
    <>
      {armings.length > 0 && (
        <section className="stack" aria-label="Plain arms">
          <h3>Add plain arms</h3>
          <div className="row">
            {armings.map(
              (dealing) =>
                dealing.item && (
                  <Deal
                    key={dealing.key}
                    dealing={dealing}
                    icon={gearIcon(dealing.item.id)}
                    tip={<GearFace item={dealing.item} />}
                  >
                    {gearName(dealing.item.id)}
                  </Deal>
                ),
            )}
          </div>
        </section>
      )}
      {gifts.length > 0 && (
        <CardRow title="In the vault">
          {gifts.map(
            (dealing) =>
              dealing.item && (
                <GearFace
                  key={dealing.key}
                  item={dealing.item}
                  dimmed={dealing.barred !== undefined}
                  actions={<Deal dealing={dealing}>Take</Deal>}
                />
              ),
          )}
        </CardRow>
      )}
    </>
  );
}

/** A captain who has yet to play may change it. */
function Gift({ member }: ForMember): ReactElement | null {
  const desk = useDesk();
  if (!ofKind(desk, 'retrain').some((dealing) => dealing.member === member.id)) return null;
  return (
    <section className="row" aria-label="Gift">
      <h3>A captain’s gift</h3>
      {statsIn(CAPTAIN_GIFTS).map((stat) => {
        const dealing = keyed(desk, `gift:${stat}`);
        return (
          <Button key={stat} aria-pressed={!dealing} onClick={() => dealing && desk.deal(dealing)}>
            +{CAPTAIN_GIFTS[stat]} {statName(stat)}
          </Button>
        );
      })}
    </section>
  );
}

function TrickSwap({ trick }: { trick: string }): ReactElement | null {
  const swaps = ofKind(useDesk(), 'retrain').filter(({ variant }) => variant === trick);
  const [open, setOpen] = useState(false);
  const title = `Swap ${effectName(trick)} for…`;
  if (swaps.length === 0) return null;
  return (
    <>
      <Button aria-label={title} onClick={() => setOpen(true)}>
        Swap for…
      </Button>
      {open && <EffectPicker title={title} verb="Take" by="card" dealings={swaps} onClose={() => setOpen(false)} />}
    </>
  );
}

export function MemberDialog({ member, onClose }: ForMember & { onClose: () => void }): ReactElement {
  const desk = useDesk();
  const renaming = keyed(desk, `rename:${member.id}`);
  const tricks = held(content, member, 'trick');
  // A name that is being typed is taken as its field is left.
  const close = (): void => {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    onClose();
  };
  return (
    <Dialog
      title={member.name}
      width={1000}
      tall
      extra={
        <span className="faint">
          {rankOf(desk.band, member)} · {desk.band.gold}gc to spend
        </span>
      }
      onClose={close}
    >
      <div className="member-sheet">
        <div className="row">
          {renaming && !renaming.barred && (
            <NameField label="Name" name={member.name} onRename={(name) => desk.deal(renaming, name)} />
          )}
          <StatLine {...splitStats(desk.band, member)} />
          <span className="spacer" />
          {member.absent && <span className="problem">Misses the next game.</span>}
          <Deal dealing={keyed(desk, `heal:${member.id}`)}>Pay a healer</Deal>
          <Deal dealing={keyed(desk, `dismiss:${member.id}`)}>Dismiss</Deal>
        </div>
        <Gift member={member} />
        <Carried member={member} />
        <Armoury member={member} />
        {member.effects.length > 0 && (
          <CardRow title={tricks.length > 0 ? 'Tricks and injuries' : 'Lasting effects'}>
            {unique(member.effects).map((id) => (
              <EffectFace
                key={id}
                id={id}
                stamp={countOf(member.effects, id) > 1 ? 'Twice' : undefined}
                actions={tricks.includes(id) && <TrickSwap trick={id} />}
              />
            ))}
          </CardRow>
        )}
      </div>
    </Dialog>
  );
}
