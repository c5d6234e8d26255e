// Loaded into every test and every process that one starts. A connection or a DNS query to anywhere
// but loopback is never made: it ends the process, so that no library can phone home unnoticed.

import dns from 'node:dns/promises';
import { syncBuiltinESMExports } from 'node:module';
import { isIP, Socket } from 'node:net';

const isLoopback = (host) => /^(localhost|127\.[\d.]+(:\d+)?|::1)$/.test(host);

function requireLoopback(hosts) {
  const outside = hosts.find((host) => !isLoopback(host));
  if (outside === undefined) return true;
  console.error(`Something tried to connect to ${outside}.`);
  process.kill(process.pid, 'SIGKILL');
  return false;
}

const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = (typeof first === 'object' ? first.host : second) ?? 'localhost';
  if (typeof host !== 'string' || isLoopback(host)) return connect.apply(this, args);

  if (!first.lookup || isIP(host)) return requireLoopback([host]);

  // A caller that finds a name's addresses by itself is judged by those.
  const { lookup } = first;
  first.lookup = (name, options, answer) =>
    lookup(name, options, (error, found, family) => {
      const addresses = [found ?? []].flat().map((one) => one.address ?? one);
      if (requireLoopback(addresses)) answer(error, found, family);
    });
  return connect.apply(this, args);
};

const lookup = dns.lookup;
dns.lookup = (name, options) => requireLoopback([name]) && lookup(name, options);
syncBuiltinESMExports();

for (const method of ['resolve4', 'resolve6', 'resolveTxt']) {
  const resolve = dns.Resolver.prototype[method];
  dns.Resolver.prototype[method] = function (...args) {
    return requireLoopback(this.getServers()) && resolve.apply(this, args);
  };
}
