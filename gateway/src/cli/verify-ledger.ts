import { createLog, readConfig } from '@parley/kit';
import { verifyLedger as findDifferences } from '@parley/payments';
import { openStored } from '../assembly/open-stored';
import { counted, requireTable, verificationHelp } from './verification';

export const verifyLedgerHelp = `${verificationHelp}

It prints a line for each difference, with amounts in minor units. It exits with 0 if
there is none, and with 1 if there is one or the ledger could not be checked.`;

export async function verifyLedger() {
  const config = readConfig(process.env);
  const stored = await openStored(config, createLog(config.logLevel ?? 'warn'));
  try {
    await requireTable(stored, 'payments.entries', 'ledger');
    if (stored.isDemo) console.log("Checking the demo's ledger.");
    const { accounts, transfers, differences } = await findDifferences(stored);

    for (const { check, subject, expected, found } of differences) {
      // An id can be an intruder's text, which must not steer the terminal.
      console.log(
        `${encodeURIComponent(subject)}, ${check}: expected ${expected}, found ${found}.`,
      );
    }
    const checked = `${counted(transfers, 'transfer')} in ${counted(accounts, 'account')}`;
    const verdict =
      differences.length > 0 ? counted(differences.length, 'difference') : 'all agree';
    console.log(`Checked ${checked}: ${verdict}.`);
    process.exitCode = differences.length === 0 ? 0 : 1;
  } finally {
    await stored.closeDatabase();
  }
}
