import * as z from 'zod/mini';
import { fieldRule } from './field-errors';
import { rewardAmount } from './report';

type Severity = 'low' | 'medium' | 'high' | 'critical';

const above = (higher: Severity, lower: Severity) =>
  fieldRule(higher, (table: Record<Severity, number>) =>
    table[higher] > table[lower] ? undefined : { code: 'NOT_ASCENDING' },
  );

/** In minor units. */
export const rewardTableRules = z
  .object({ low: rewardAmount, medium: rewardAmount, high: rewardAmount, critical: rewardAmount })
  .check(above('medium', 'low'), above('high', 'medium'), above('critical', 'high'));
