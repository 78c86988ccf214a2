import { describeConformance } from './testing/conforms';

describeConformance('road-to-legend');
