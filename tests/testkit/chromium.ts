import { execFileSync } from 'node:child_process';

export const launchOptions = {
  executablePath:
    process.env.PARLEY_TEST_CHROMIUM ??
    execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Nothing but loopback can be reached, whether it is named or given as an address.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};
