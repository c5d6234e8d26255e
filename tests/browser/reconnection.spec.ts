import { expect, type WebSocketRoute } from '@playwright/test';
import { comment, submitReport, writeReport } from './support/steps';
import { test } from './support/test';

test('a page catches up on what it missed while its socket was down', async ({ signIn }) => {
  const researcher = await signIn('researcher');
  const owner = await signIn('owner');
  await writeReport(researcher, 'Sessions outlive a password change');

  const sockets: WebSocketRoute[] = [];
  await owner.routeWebSocket('/graphql', (socket) => {
    sockets.push(socket);
    const isFirst = sockets.length === 1;
    // The first connection is accepted, and then hears nothing.
    socket.connectToServer().onMessage((message) => {
      if (!isFirst || message.includes('connection_ack')) socket.send(message);
    });
  });
  await owner.goto(await submitReport(researcher));
  const activity = owner.getByRole('list', { name: 'Activity' });
  await expect(activity).toContainText('submitted the report');

  await comment(researcher, 'Sent during the outage.');
  await expect(activity).not.toContainText('Sent during the outage.');
  await sockets[0]?.close({ code: 1001 });
  await expect(activity).toContainText('Sent during the outage.');

  await comment(researcher, 'Sent afterwards.');
  await expect(activity).toContainText('Sent afterwards.');
});
