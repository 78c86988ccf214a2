import { describeConformance } from './testing/conforms';

describeConformance('lesson');
