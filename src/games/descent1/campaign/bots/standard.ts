import type { Bot } from '../../../scenario';
import { Outlook } from '../../bots/outlook';
import { overlordBot } from '../../bots/overlord';
import type { DungeonDecision } from '../../model/actions';
import { OVERLORD } from '../../model/overlord';
import type { View } from '../../model/state';
import { Scene } from '../../rules/scene';
import type { RealmContent } from '../realm';
import { takeTurn } from './hero-turn';
import { fleeIfBeaten } from './lieutenant';
import { nextPurchase, scheme } from './scheming';
import { shop } from './shopping';
import { wayfare } from './wayfaring';

/** Both sides of a campaign. Wherever it has no rule of its own, it takes the suggested answer. */
export function campaignBot(content: RealmContent): Bot<View> {
  const moveMonster = overlordBot(content);
  return (view, decision, random) => {
    const asked = decision as DungeonDecision;
    if (asked.kind !== 'one') return asked.suggested;
    const scene = (): Scene => new Scene(content, view);
    switch (asked.topic) {
      case 'turn':
        return asked.seat === OVERLORD ? asked.suggested : takeTurn(new Outlook(content, view, asked));
      case 'monster':
        if (asked.seat !== OVERLORD) return asked.suggested;
        return (
          fleeIfBeaten(scene(), asked) ??
          asked.options.find(({ advised }) => advised)?.key ??
          moveMonster(view, asked, random)
        );
      case 'town':
        return shop(scene(), asked);
      case 'dark-week':
        return scheme(scene(), asked);
      case 'arming':
        return nextPurchase(scene(), asked) ?? 'end';
      default:
        return wayfare(scene(), asked) ?? asked.suggested;
    }
  };
}
