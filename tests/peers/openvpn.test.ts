import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../testkit/client';
import { inlined } from '../testkit/credentials';
import * as api from '../testkit/credentials.gen';
import { useParley } from '../testkit/parley';
import { createPerson } from '../testkit/tenant';

const parley = useParley();
const host = '127.0.0.1';
const connected = 'Initialization Sequence Completed';

async function freePort(protocol) {
  const probe =
    protocol === 'UDP' ? createSocket('udp4').bind(0, host) : createServer().listen(0, host);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Sets the VPN up through the API, with a folder for OpenVPN to run in. */
async function setUp(protocol) {
  const admin = await createPerson(parley, 'ADMIN');
  const researcher = await createPerson(parley, 'RESEARCHER');
  await admin.run(api.SetVpnServerDocument, { host, port: await freePort(protocol), protocol });
  const folder = await mkdtemp(join(parley.folder, 'openvpn-'));

  async function fetchList() {
    const response = await new Client(parley).fetch('/vpn/crl.pem');
    await writeFile(join(folder, 'crl.pem'), await response.text());
  }

  async function openvpn(file, ...options) {
    const path = join(await mkdtemp(join(folder, 'peer-')), 'openvpn.conf');
    await writeFile(path, file);
    const child = spawn(process.env.PARLEY_TEST_OPENVPN, ['--config', path, ...options], {
      cwd: folder,
    });
    const peer = { log: '', says: (text) => expect.poll(() => peer.log).toContain(text) };
    child.stdout.on('data', (chunk) => (peer.log += chunk));
    const closed = once(child, 'close');
    peer.stop = () => (child.kill('SIGKILL'), closed);
    onTestFinished(peer.stop);
    return peer;
  }

  async function startServer(file) {
    const server = await openvpn(withoutInterface(file), '--local', host, '--dev', 'null');
    await server.says(protocol === 'UDP' ? 'link local (bound)' : 'Listening for incoming');
    return server;
  }

  await fetchList();
  return {
    researcher,
    serverFile: (await admin.run(api.CreateVpnServerConfigurationDocument)).content,
    newProfile: () => researcher.run(api.CreateVpnConfigurationDocument),
    fetchList,
    openvpn,
    startServer,
    startClient: (file) => openvpn(file, '--dev', 'null', '--route-nopull', '--ifconfig-noexec'),
  };
}

/** Only root can change user, and `server` needs an interface: this serves one peer with none. */
const withoutInterface = (file) =>
  file.replace(/^server .*$/m, 'tls-server').replaceAll(/^(push|user|group) .*\n/gm, '');

test.each(['UDP', 'TCP'])('a profile connects over %s until it is revoked', async (protocol) => {
  const vpn = await setUp(protocol);
  const [lost, kept] = [await vpn.newProfile(), await vpn.newProfile()];

  async function connect({ file }, expectations) {
    const server = await vpn.startServer(vpn.serverFile);
    const client = await vpn.startClient(file.content);
    await expectations(server, client);
    await Promise.all([server.stop(), client.stop()]);
  }
  const isAccepted = (profile) =>
    connect(profile, async (server, client) => {
      await server.says(`[${profile.configuration.id}] Peer Connection Initiated`);
      await client.says(connected);
    });

  await isAccepted(lost);
  await vpn.researcher.run(api.RevokeVpnConfigurationDocument, lost.configuration);
  await vpn.fetchList();
  await connect(lost, async (server, client) => {
    await server.says(`certificate revoked: CN=${lost.configuration.id}`);
    expect(client.log).not.toContain(connected);
  });
  await isAccepted(kept);
});

test("a researcher's certificate can't pose as the server's", async () => {
  const vpn = await setUp('UDP');
  const [impostor, victim] = [await vpn.newProfile(), await vpn.newProfile()];
  const forged = ['cert', 'key'].reduce(
    (file, tag) => file.replace(inlined(file, tag), inlined(impostor.file.content, tag)),
    vpn.serverFile,
  );

  await vpn.startServer(forged);
  const client = await vpn.startClient(victim.file.content);
  await client.says('VERIFY ERROR: depth=0');
  expect(client.log).toMatch(/un(supported|suitable) certificate purpose/);
  expect(client.log).not.toContain(connected);
});

test("the server's file, with no line changed, runs as far as asking for its interface", async () => {
  const vpn = await setUp('UDP');
  const noDevice = ['--disable-dco', '--dev-node', join(parley.folder, 'no-such-device')];
  const server = await vpn.openvpn(vpn.serverFile, '--local', host, ...noDevice);
  await server.says('Cannot open TUN/TAP dev');
  expect(server.log).toContain('CRL: loaded 1 CRLs');
});
