import { paginate, type Context } from '@parley/kit';
import { reports } from '../report/report.table';
import type { ReportListArgs } from './list.input';
import { orderReports } from './order-reports';
import { selectReports } from './select-reports';

export async function listReports(ctx: Context, { filter, sort, ...page }: ReportListArgs) {
  const selection = await selectReports(ctx, filter);
  const order = orderReports(selection, sort ?? {});
  return paginate(ctx, page, { table: reports, where: selection.where, ...order });
}
