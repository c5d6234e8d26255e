import { demoPassword } from '@parley/schema';
import { Client } from './client';
import { submittedReport } from './reports';

export const signIn = (server, username) => new Client(server).signIn(username, demoPassword);

export async function submitToBounty(server) {
  const researcher = await signIn(server, 'researcher');
  const { nodes } = await researcher.run('{ programs { nodes { id type } } }');
  return submittedReport({ researcher, program: nodes.find(({ type }) => type === 'BUG_BOUNTY') });
}
