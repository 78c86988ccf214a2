import { sumBy } from '../../../kernel/lists';
import { listed, plural } from '../../../kernel/words';
import type { Action, Choice, DungeonDecision } from '../model/actions';
import type { Hero } from '../model/state';
import { faceOf } from '../rules/dice';
import { isMonstersTurn } from '../rules/phases';
import type { Scene } from '../rules/scene';
import { attackRanks, surgeLines } from '../rules/weapons';
import { describeRanks } from '../text/ranks';
import { nextChoice } from './next-choice';
import { type Chapter, type Stage, stageOf } from './stage';

interface Words {
  title: string;
  text: string;
}

/** One step of the lesson: a rule in a sentence or two, and the option that tries it. */
export interface Advice extends Words {
  chapter: Chapter;
  choice: Choice | undefined;
}

const say = (title: string, text: string): Words => ({ title, text });

const ANYTHING_ELSE = say(
  'The game has a question',
  'The bar below says what is asked. Its red button is always a sound answer.',
);

function aboutDeclaring(action: string, name: string, { chapter, task }: Stage): Words {
  if (chapter === 'Moving')
    return say(
      'Declare an action',
      'An ogre is drinking the inn’s cellars dry, and your two heroes are taking him the bill. A hero’s turn starts with an action: Advance is one move and one attack.',
    );
  if (action === 'battle')
    return say('Stand and fight', `${name} has a target already. Battle gives up moving for two attacks.`);
  if (action === 'run')
    return say(
      'Cover ground',
      `${name} has nothing to hit this turn. Run spends the whole action on twice the movement.`,
    );
  if (action !== 'ready-move')
    return say(`Now ${name}`, 'Heroes go in any order you like. Advance again, to close in and attack.');
  return task === 'door'
    ? say(
        'Be ready',
        'Something is snoring behind that door. Ready and move trades the attack for an order, which lasts into the monsters’ turn.',
      )
    : say('Let him come', `The ogre must cross the room to reach you. Have ${name} ready for him too.`);
}

function aboutMoving(fatigue: number, name: string, { chapter, task }: Stage): Words {
  if (fatigue > 0)
    return say(
      'Push on with fatigue',
      `Amber spaces are beyond ${name}’s movement. Each step on them costs 1 fatigue, the orange bar in the party panel.`,
    );
  if (chapter === 'Moving')
    return say(
      'Move',
      `The blue spaces are within ${name}’s movement. A step costs 1, diagonals too, and you may move again with what is left.`,
    );
  switch (task) {
    case 'fight':
      return say(
        'Get into position',
        'An axe needs the next space. A spell needs a clear line, which figures and walls block.',
      );
    case 'chest':
      return say('Make for the chest', 'The room is clear, and there is a chest in it. Walk toward it.');
    case 'glyph':
      return say(
        'Light the glyph',
        'Step on a glyph to light it for 3 conquest. A lit one is a way to town and back, and fallen heroes return by it. This one also unlocks the red door.',
      );
    case 'door':
      return chapter === 'Orders'
        ? say(
            'Gather at the red door',
            'Open a door early in a round, with everyone near. Walk up to this one, and leave it shut for now.',
          )
        : say('Make for the door', 'Walk on toward the door.');
  }
}

function aboutAttacking(
  scene: Scene,
  { plan }: Extract<Action, { type: 'attack' }>,
  name: string,
  stage: Stage,
): Words {
  if (isMonstersTurn(scene.state))
    return say(
      'Spring the guard',
      `${name}’s Guard interrupts the monster with a free attack. A wound would cancel the order, so strike first.`,
    );
  if (stage.chapter !== 'Attacking')
    return say(
      'Bring him down',
      'The heart on a token is the wounds that it has left. If you want advice in any game, the light bulb at the top plans your turn.',
    );
  return plan.type === 'melee'
    ? say(
        'Attack',
        'Your weapon’s dice add up to damage, and armor is taken off that. A cross on a die is a miss. You see the exact odds before you commit.',
      )
    : say(
        'Attack from afar',
        'A spell or an arrow must also roll enough range to cover the distance. Nearer is surer.',
      );
}

function aboutSpending(scene: Scene, hero: Hero, choice: Choice): Words {
  const attack = scene.state.attacks.at(-1);
  if (choice.action.type !== 'spend')
    return say(
      'Add a die',
      'So close! After seeing the dice you may pay 1 fatigue for one more, and here that could make all the difference.',
    );
  if (!attack || !choice.action.hit) return ANYTHING_ELSE;
  const rolled = sumBy(attack.rolled, (die) => faceOf(scene.content, die).surges ?? 0);
  const free = attackRanks(scene, hero, attack).surges ?? 0;
  const prices = surgeLines(scene, hero, attack).map(
    ({ cost, gives }) => `${describeRanks(scene.content, gives)} for ${plural(cost, 'surge')}`,
  );
  const has = `${scene.nameOf(hero)} rolled ${plural(rolled, 'surge')} (the lightning bolts)${free > 0 ? ` and has ${free} more for free` : ''}.`;
  const sells = prices.length > 0 ? `This weapon sells ${listed(prices, 'or')}, as often as you can pay.` : '';
  return say('Spend your surges', `${has} ${sells} Each button is one way to use the roll.`);
}

function aboutEnding(scene: Scene, hero: Hero): Words {
  const name = scene.nameOf(hero);
  if (hero.order)
    return say('Hold the order', `The badge on ${name} is the order. ${scene.content.orders[hero.order].text}`);
  return scene.state.heroes.some(({ acted }) => !acted)
    ? say('End the turn', `${name} has done enough. A slip is never fatal here: Undo, at the top, takes back any move.`)
    : say(
        'End the round',
        'Once every hero has gone, any monsters move and attack by themselves. A hero’s death costs conquest, and at 0 the game is lost.',
      );
}

function wordsFor(scene: Scene, hero: Hero, stage: Stage, { topic }: DungeonDecision, choice: Choice): Words {
  const name = scene.nameOf(hero);
  const { action } = choice;
  if (topic === 'spend') return aboutSpending(scene, hero, choice);
  switch (action.type) {
    case 'declare':
      return aboutDeclaring(action.action, name, stage);
    case 'move':
      return aboutMoving(action.price.fatigue, name, stage);
    case 'attack':
      return aboutAttacking(scene, action, name, stage);
    case 'door':
      return stage.chapter === 'Orders'
        ? say('Open the red door', 'The glyph has unlocked it. Picking a door walks to it and opens it, all in one go.')
        : say(
            'Open the door',
            'A door takes 2 movement to open. You learn what a room holds only when you can see into it.',
          );
    case 'chest':
      return say(
        'Loot the chest',
        'A chest takes 2 movement to open, and pays the whole party. Picking it walks there and opens it. In deeper dungeons they hold treasure cards.',
      );
    case 'order':
      return say(
        'Place an order',
        'Guard is a free attack in the monsters’ turn. Of the others, Aim re-rolls your attack, Dodge re-rolls theirs, and Rest brings back fatigue.',
      );
    case 'from-town':
      return say(
        'Come back from town',
        `${name} is in town, where heroes shop and the fallen wake. Any lit glyph leads back.`,
      );
    case 'end':
      return aboutEnding(scene, hero);
    default:
      return ANYTHING_ELSE;
  }
}

/** The coach keeps nothing: its step follows from the table and the open decision alone. */
export function adviceFor(scene: Scene, decision: DungeonDecision): Advice {
  const stage = stageOf(scene);
  const hero = scene.state.heroes.find(({ id }) => id === decision.seat);
  const choice = decision.kind === 'one' ? nextChoice(scene, stage, decision) : undefined;
  const words = hero && choice ? wordsFor(scene, hero, stage, decision, choice) : ANYTHING_ELSE;
  const chapter = decision.topic === 'spend' && stage.chapter === 'Orders' ? 'Surges' : stage.chapter;
  return { ...words, chapter, choice };
}
