export const tones = [
  'neutral',
  'accent',
  'info',
  'success',
  'caution',
  'warning',
  'danger',
] as const;
export type Tone = (typeof tones)[number];

/** Steps of the 4 px spacing scale. */
export const spaces = [0, 1, 2, 3, 4, 6, 8] as const;
export type Space = (typeof spaces)[number];

/** Here rather than in `tokens.css`, because a media query cannot read a CSS variable. */
export const media = {
  phone: '@media (width < 640px)',
  narrow: '@media (width < 1024px)',
  wide: '@media (width >= 1024px)',
};
