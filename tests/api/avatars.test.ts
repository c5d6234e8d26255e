import { Readable } from 'node:stream';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { useParley } from '../testkit/parley';
import { plainImage, storedFiles, uploadAvatar } from '../testkit/profiles';
import { createPerson } from '../testkit/tenant';

const parley = useParley();
let researcher;

beforeAll(async () => {
  researcher = await createPerson(parley, 'RESEARCHER');
});

describe('an avatar', () => {
  async function shownFor(image) {
    const response = await uploadAvatar(researcher, await image, { 'content-type': 'text/plain' });
    const shown = await researcher.fetch((await response.json()).avatarUrl);
    expect(shown.headers.get('content-type')).toBe('image/webp');
    return sharp(Buffer.from(await shown.arrayBuffer()));
  }

  /** Each channel of a pixel, as 0 or 1. */
  async function pixelOf(image, left, top) {
    const pixel = image.clone().extract({ left, top, width: 1, height: 1 }).ensureAlpha();
    return [...(await pixel.raw().toBuffer())].map((value) => Math.round(value / 255));
  }

  const blue = () => plainImage(40, 40, 'blue').png().toBuffer();
  const red = [1, 0, 0, 1];

  test.each([
    ['a wide JPEG', () => plainImage(900, 300).jpeg().toBuffer(), red],
    ['a CMYK JPEG', () => plainImage().toColourspace('cmyk').jpeg().toBuffer(), red],
    ['a 16-bit PNG', () => plainImage().toColourspace('rgb16').png().toBuffer(), red],
    ['a PNG one pixel high', () => plainImage(60_000, 1).png().toBuffer(), red],
    [
      'a transparent PNG',
      () => plainImage().ensureAlpha(0).png().toBuffer(),
      expect.objectContaining({ 3: 0 }),
    ],
    [
      'an animated GIF',
      async () =>
        sharp([await plainImage().png().toBuffer(), await blue()], { join: { animated: true } })
          .gif()
          .toBuffer(),
      red,
    ],
  ])('is a still square made from %s', async (_, make, colour) => {
    const shown = await shownFor(make());
    const { width, height, pages = 1 } = await shown.metadata();
    expect([width, height, pages]).toEqual([256, 256, 1]);
    expect({ ...(await pixelOf(shown, 128, 200)) }).toEqual(
      Array.isArray(colour) ? { ...colour } : colour,
    );
  });

  test('is turned upright, and loses its metadata', async () => {
    const blueOnTheLeft = plainImage(80, 40).composite([{ input: await blue(), left: 0, top: 0 }]);
    const shown = await shownFor(
      blueOnTheLeft
        .withExif({ IFD0: { Artist: 'Ada' } })
        .withMetadata({ orientation: 6 })
        .jpeg()
        .toBuffer(),
    );
    expect([await pixelOf(shown, 230, 20), await pixelOf(shown, 20, 230)]).toEqual([
      [0, 0, 1, 1],
      red,
    ]);
    const { exif, icc, xmp } = await shown.metadata();
    expect(exif ?? icc ?? xmp).toBeUndefined();
  });

  async function half(format) {
    const noise = { type: 'gaussian', mean: 128, sigma: 40 };
    const image = sharp({
      create: { width: 99, height: 99, channels: 3, background: 'red', noise },
    });
    const whole = await image.toFormat(format).toBuffer();
    return whole.subarray(0, whole.length / 2);
  }

  test.each([
    ['nothing', () => '', 'IMAGE_TYPE_REFUSED'],
    [
      'an SVG',
      () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      'IMAGE_TYPE_REFUSED',
    ],
    ['a TIFF', () => plainImage().tiff().toBuffer(), 'IMAGE_TYPE_REFUSED'],
    ['half a JPEG', () => half('jpeg'), 'IMAGE_UNREADABLE'],
    ['half a PNG', () => half('png'), 'IMAGE_UNREADABLE'],
    ['half a GIF', () => half('gif'), 'IMAGE_UNREADABLE'],
    ['over 25 megapixels', () => plainImage(5001, 5000).png().toBuffer(), 'IMAGE_TOO_LARGE'],
    ['over 2 MB', () => Buffer.alloc(2 * 1024 * 1024 + 1), 'IMAGE_TOO_LARGE'],
    [
      'a stream of over 2 MB',
      () => Readable.from([Buffer.alloc(3 * 1024 * 1024)]),
      'IMAGE_TOO_LARGE',
    ],
  ])('is refused as %s, whatever its declared type, and leaves no file', async (_, make, code) => {
    const before = await storedFiles(parley);
    const response = await uploadAvatar(researcher, await make(), { 'content-type': 'image/png' });
    expect((await response.json()).errors[0].extensions.code).toBe(code);
    expect(await storedFiles(parley)).toBe(before);
  });

  test('takes the place of the last one, and can be removed, by any kind of user', async () => {
    const admin = await createPerson(parley, 'ADMIN');
    const before = await storedFiles(parley);
    const first = await (await uploadAvatar(admin, await blue())).json();
    const second = await (await uploadAvatar(admin, await blue())).json();
    expect(await admin.run('{ viewer { avatarUrl } }')).toEqual(second);
    expect((await admin.fetch(first.avatarUrl)).status).toBe(404);
    expect(await storedFiles(parley)).toBe(before + 1);

    expect(await admin.run('mutation { avatarRemove { avatarUrl } }')).toEqual({ avatarUrl: null });
    expect((await uploadAvatar(new Client(parley), await blue())).status).toBe(401);
    expect(await storedFiles(parley)).toBe(before);
  });
});
