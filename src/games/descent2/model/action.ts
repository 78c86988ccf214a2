import type { BaseSize, Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Decision, Option } from '../../../kernel/decision';
import type { GameEvent } from '../../../kernel/rule-set';
import type { Rolled } from './state';

/** What an option does, for boards and bots. */
export interface Action {
  type: 'go' | 'deed' | 'pick' | 'use' | 'pass' | 'end' | 'equip' | 'stow' | 'buy' | 'sell' | 'give' | 'learn';
  /** The figure, space, base, token or door that it is aimed at. */
  figure?: string | undefined;
  cell?: Cell | undefined;
  pose?: Pose;
  size?: BaseSize;
  token?: string | undefined;
  door?: number | undefined;
  card?: string | undefined;
  deed?: string;
  weapon?: string | undefined;
  quest?: string;
  /** Movement points, gold or XP. */
  cost?: number;
  fatigue?: number;
  /** It takes one of the turn's actions. */
  acts?: boolean;
  /** The most damage that terrain and snares deal on the way. */
  risk?: number;
}

export type Choice = Option<Action>;
export type QuestDecision = Decision<Action>;

export interface QuestEvent extends GameEvent {
  type:
    | 'note'
    | 'story'
    | 'round'
    | 'turn'
    | 'moved'
    | 'placed'
    | 'attack'
    | 'rolled'
    | 'missed'
    | 'damage'
    | 'healed'
    | 'defeated'
    | 'found'
    | 'used'
    | 'score'
    | 'travel'
    | 'ended';
  figure?: string;
  target?: string;
  /** Spaces entered. */
  path?: Cell[];
  cell?: Cell;
  dice?: Rolled[];
  /** They are the first roll to attack or to defend. */
  inAttack?: true;
  amount?: number;
  card?: string;
  /** Who dealt some damage or a defeat, and what it came from. */
  by?: string | undefined;
  cause?: string | undefined;
  /** The place, in its encounter's list, of a trigger that fires. */
  trigger?: number;
}
