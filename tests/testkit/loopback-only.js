// Loaded into every test and every process that one starts. A connection to anywhere but loopback
// is never opened: it ends the process, so that no library can phone home unnoticed.

import { Socket } from 'node:net';

const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = (typeof first === 'object' ? first.host : second) ?? 'localhost';
  if (typeof host === 'string' && !/^(localhost|127\.[\d.]+|::1)$/.test(host)) {
    console.error(`Something tried to connect to ${host}.`);
    process.kill(process.pid, 'SIGKILL');
    return this;
  }
  return connect.apply(this, args);
};
