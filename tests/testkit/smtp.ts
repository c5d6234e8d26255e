import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** An SMTP server that answers the next recipients with the replies in `refusals`, then accepts. */
export async function startSmtpServer() {
  const smtp = { refusals: [], received: [] };

  const server = createServer((socket) => {
    let message;
    const say = (reply) => socket.write(`${reply}\r\n`);
    say('220 ready');
    createInterface({ input: socket })
      .on('error', () => socket.destroy())
      .on('line', (line) => {
        if (message && line !== '.') message.push(line);
        else if (message) {
          smtp.received.push(message.join('\n'));
          message = undefined;
          say('250 taken');
        } else if (line === 'DATA') {
          message = [];
          say('354 go on');
        } else say((line.startsWith('RCPT') && smtp.refusals.shift()) || '250 ok');
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const settings = {
    PARLEY_URL: 'https://parley.test',
    PARLEY_SMTP_URL: `smtp://mailer:smtp-secret@127.0.0.1:${server.address().port}`,
    PARLEY_MAIL_FROM: 'no-reply@parley.test',
  };
  return Object.assign(smtp, { settings, stop: () => void server.close() });
}
