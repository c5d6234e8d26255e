import { Refusal } from '@parley/kit';
import { limits } from '@parley/schema';
import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';

export const avatarType = 'image/webp';

const avatarPixels = 256;
const acceptedTypes = ['image/png', 'image/apng', 'image/jpeg', 'image/gif'];

function refuseAsUnreadable(): never {
  throw new Refusal('IMAGE_UNREADABLE');
}

/** Gives the upright centre square of an image's first frame, in sRGB and with no metadata. */
export async function encodeAvatar(upload: Buffer): Promise<Buffer> {
  // Checked first, so that sharp's decoders for SVG, TIFF and the rest never see an upload.
  const type = await fileTypeFromBuffer(upload).catch(refuseAsUnreadable);
  if (!type || !acceptedTypes.includes(type.mime)) throw new Refusal('IMAGE_TYPE_REFUSED');

  const image = sharp(upload, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { width, height } = (await image.metadata().catch(refuseAsUnreadable)).autoOrient;
  if (width * height > limits.imageMegapixels * 1e6) throw new Refusal('IMAGE_TOO_LARGE');

  // Cropped before it is scaled, or a long thin image would be scaled to an enormous one.
  const side = Math.min(width, height);
  const margin = (length: number) => Math.floor((length - side) / 2);
  return image
    .extract({ left: margin(width), top: margin(height), width: side, height: side })
    .resize(avatarPixels, avatarPixels)
    .webp({ quality: 85 })
    .timeout({ seconds: 10 })
    .toBuffer()
    .catch(refuseAsUnreadable);
}
