import { accounts } from '@parley/accounts';
import type { Subgraph } from '@parley/kit';
import { organizations } from '@parley/organizations';
import { payments } from '@parley/payments';
import { programs } from '@parley/programs';
import { reports } from '@parley/reports';
import { voc } from '@parley/voc';

/** In the order of `subgraphNames`, which is the order in which their views are created. */
export const subgraphs: Subgraph[] = [accounts, organizations, programs, reports, payments, voc];
