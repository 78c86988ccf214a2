import { describeConformance } from './testing/conforms';

describeConformance('descent-quest');
