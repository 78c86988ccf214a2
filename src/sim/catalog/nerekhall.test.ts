import { describeConformance } from './testing/conforms';

describeConformance('nerekhall');
