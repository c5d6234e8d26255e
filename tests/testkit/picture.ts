import sharp from 'sharp';

/** A PNG of one colour. */
export const picture = (width = 16, height = width) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
