import { buffer } from 'node:stream/consumers';
import { limits } from '@parley/schema';
import { fileTypeFromBuffer } from 'file-type';
import type { Frame } from './draw';
import { colors } from './look';
import type { Press } from './press';
import type { Strip } from './strips';

const acceptedTypes = ['png', 'apng', 'jpeg', 'gif', 'webp', 'avif'].map((type) => `image/${type}`);
const longestSide = 1_800;
const bytesPerDocument = 40 * 1024 * 1024;
const tallest = 520;
/** So a screenshot's text prints a little smaller than it is on a screen. */
const pointsPerPixel = 0.6;

/** Undefined if the file is no image, is damaged or too large, or the document has had its fill. */
export async function image(press: Press, fileKey: string, frame: Frame) {
  const { spent } = press;
  if (spent.images++ >= limits.pdfImages || spent.imageBytes > bytesPerDocument) return undefined;

  const decoded = await decode(press, fileKey).catch(() => undefined);
  if (!decoded) return undefined;
  const { data, info } = decoded;
  spent.imageBytes += data.length;

  const scale = Math.min(pointsPerPixel, frame.width / info.width, tallest / info.height);
  const [width, height] = [info.width * scale, info.height * scale];
  return {
    height,
    draw(canvas, y) {
      canvas.image(data, frame.x, y, { width, height });
      canvas.rect(frame.x, y, width, height).lineWidth(0.6).stroke(colors.strongBorder);
    },
  } satisfies Strip;
}

/** pdfkit gets only what sharp has written: a JPEG, which it embeds without reading. */
async function decode({ files }: Press, fileKey: string) {
  const file = await buffer(await files.read(fileKey));
  // Checked first, so that sharp's decoders for SVG, TIFF and the rest never see an upload.
  const type = await fileTypeFromBuffer(file);
  if (!type || !acceptedTypes.includes(type.mime)) return undefined;

  const { default: sharp } = await import('sharp');
  const limitInputPixels = limits.imageMegapixels * 1e6;
  return sharp(file, { autoOrient: true, failOn: 'error', limitInputPixels })
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: colors.paper })
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .timeout({ seconds: 5 })
    .toBuffer({ resolveWithObject: true });
}
