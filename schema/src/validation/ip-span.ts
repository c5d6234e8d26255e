import ipaddr from 'ipaddr.js';

const toNumber = (ip: string) => ip.split('.').reduce((sum, part) => sum * 256 + Number(part), 0);

const toIp = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255).join('.');

/** The fewest CIDR blocks that cover `192.0.2.0-192.0.2.87`, or `192.0.2.0-87`, and no more. */
export function blocksOfSpan(span: string): string[] | undefined {
  const [, network = '', host = '', end = ''] = /^((?:\d+\.){3})(\d+)-([\d.]+)$/.exec(span) ?? [];
  const ends = [network + host, end.includes('.') ? end : network + end];
  if (!ends.every((ip) => ipaddr.IPv4.isValidFourPartDecimal(ip))) return undefined;
  const [first = 0, last = 0] = ends.map(toNumber);
  if (first > last) return undefined;

  const blocks: string[] = [];
  for (let start = first; start <= last;) {
    let size = 1;
    while (start % (size * 2) === 0 && start + size * 2 - 1 <= last) size *= 2;
    blocks.push(size === 1 ? toIp(start) : `${toIp(start)}/${32 - Math.log2(size)}`);
    start += size;
  }
  return blocks;
}
