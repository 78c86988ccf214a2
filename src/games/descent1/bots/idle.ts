import { passingBot } from '../../idle-bot';

export const idleBot = passingBot('end', 'pass');
