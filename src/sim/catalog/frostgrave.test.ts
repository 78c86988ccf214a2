import { describeConformance } from './testing/conforms';

describeConformance('frostgrave');
