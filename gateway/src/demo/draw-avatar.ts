import { createHash } from 'node:crypto';

/** An abstract picture of three overlapping shapes, always the same for a name. */
export async function drawAvatar(name: string): Promise<Buffer> {
  const seed = createHash('sha256').update(name).digest();
  const between = (index: number, low: number, high: number) =>
    Math.round(low + (seed.readUInt8(index) / 255) * (high - low));
  const colour = (turn: number, lightness: number) =>
    `hsl(${(between(0, 0, 359) + turn) % 360}, 52%, ${lightness}%)`;

  const picture = `
    <svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100">
      <rect width="100" height="100" fill="${colour(0, 30)}"/>
      <g transform="rotate(${between(1, 0, 359)} 50 50)">
        <rect x="-30" y="${between(2, 48, 68)}" width="160" height="90" fill="${colour(25, 50)}"/>
        <circle cx="${between(3, 30, 44)}" cy="${between(4, 36, 54)}" r="${between(5, 18, 27)}" fill="${colour(between(6, 50, 180), 76)}"/>
        <path d="M${between(7, 44, 54)} ${between(8, 54, 66)} h40 a20 20 0 0 0 -40 0" fill="${colour(0, 94)}"/>
      </g>
    </svg>`;
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(picture)).png({ compressionLevel: 1 }).toBuffer();
}
