#!/usr/bin/env node
import { StartupError } from '@parley/kit';
import { subgraphNames } from '@parley/schema';
import { Argument, Command } from 'commander';
import { demo } from './cli/demo';
import { rebuildAnalytics, rebuildAnalyticsHelp } from './cli/rebuild-analytics';
import { serve } from './cli/serve';
import { verifyAudit, verifyAuditHelp } from './cli/verify-audit';
import { verifyLedger, verifyLedgerHelp } from './cli/verify-ledger';
import { verifyReceiptCommand } from './cli/verify-receipt';

const parley = new Command('parley').description(
  'A marketplace for bug bounty, disclosure and pentest programs. Settings are environment variables.',
);

parley
  .command('demo')
  .description('serve a demo with ready-made accounts, on loopback')
  .option('--reset', "erase the demo's data and build it anew")
  .action(demo);

parley
  .command('serve')
  .description('serve a real installation, or one part of it')
  .addArgument(
    new Argument('[part]', 'what this process runs')
      .choices(['all', 'gateway', ...subgraphNames])
      .default('all'),
  )
  .action(serve);

parley
  .command('audit')
  .description("work with organizations' audit logs")
  .command('verify')
  .description('check that no entry of an audit log was altered or removed')
  .option('--organization <id>', "check only this organization's log")
  .addHelpText('after', verifyAuditHelp)
  .action(verifyAudit);

parley
  .command('ledger')
  .description('work with the ledger')
  .command('verify')
  .description('check every balance against its entries, payments, invoices and payouts')
  .addHelpText('after', verifyLedgerHelp)
  .action(verifyLedger);

parley
  .command('receipt')
  .description('work with signed receipts')
  .addCommand(verifyReceiptCommand());

parley
  .command('analytics')
  .description('work with the figures behind the dashboards')
  .command('rebuild')
  .description('count them anew from the reports and payments')
  .addHelpText('after', rebuildAnalyticsHelp)
  .action(rebuildAnalytics);

try {
  await parley.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
