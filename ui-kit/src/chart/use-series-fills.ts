import { useId } from 'react';
import { seriesColor } from './series';

/**
 * Paints the shapes whose id is a series' index. nivo resolves a CSS variable in `colors` once, so
 * the shape would keep the colour of the previous theme. In a gradient the variable stays live.
 */
export function useSeriesFills(count: number) {
  const prefix = useId();
  const indexes = Array.from({ length: count }, (_, index) => index);
  return {
    defs: indexes.map((index) => ({
      id: `${prefix}${index}`,
      type: 'linearGradient',
      colors: [{ offset: 0, color: seriesColor(index) }],
    })),
    fill: indexes.map((index) => ({ id: `${prefix}${index}`, match: { id: String(index) } })),
  };
}
