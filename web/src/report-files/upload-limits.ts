import { limits } from '@parley/schema';

export const attachmentLimit = {
  bytes: limits.attachmentBytes,
  refusal: 'ATTACHMENT_TOO_LARGE',
} as const;

export const videoLimit = { bytes: limits.videoBytes, refusal: 'VIDEO_TOO_LARGE' } as const;
