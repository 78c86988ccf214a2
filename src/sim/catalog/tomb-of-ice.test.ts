import { describeConformance } from './testing/conforms';

describeConformance('tomb-of-ice');
