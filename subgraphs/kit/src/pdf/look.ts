import type { PrintedSpan, PrintedText, PrintedTone } from '@parley/schema';

/** The app's light theme. */
export const colors = {
  text: '#172022',
  muted: '#566267',
  faint: '#89949a',
  border: '#e1e5e6',
  strongBorder: '#cfd5d7',
  surface: '#f3f5f5',
  paper: '#ffffff',
  accent: '#0b6660',
};

export const tones: Record<PrintedTone, { color: string; fill: string }> = {
  neutral: { color: colors.muted, fill: '#e9eded' },
  accent: { color: colors.accent, fill: '#e2f2f0' },
  info: { color: '#1c56a8', fill: '#e7effb' },
  success: { color: '#186a36', fill: '#e4f4e9' },
  caution: { color: '#765600', fill: '#fbf2d3' },
  warning: { color: '#9e4205', fill: '#fdecdd' },
  danger: { color: '#b0212b', fill: '#fce9ea' },
};

/** A4, in points. Text runs from `top` to `bottom`. */
export const page = { width: 595.28, height: 841.89, margin: 62, top: 78, bottom: 776 };

export interface Style {
  size: number;
  color: string;
  isMono?: boolean;
  isBold?: boolean;
  isItalic?: boolean;
  isStruck?: boolean;
  /** A colour behind the text, which reaches `padding` beyond both its ends. */
  fill?: string;
  padding?: number;
  link?: string;
}

export interface Span {
  text: string;
  style: Style;
}

export const styles = {
  body: { size: 9.5, color: colors.text },
  table: { size: 8.5, color: colors.text },
  label: { size: 8.5, color: colors.muted },
  code: { size: 8, color: colors.text, isMono: true },
  margin: { size: 7.5, color: colors.muted },
} satisfies Record<string, Style>;

export const leadingOf = ({ size }: Style) => size * (size > 12 ? 1.28 : 1.55);

export const asCode = (style: Style): Style =>
  style.isMono ? style : { ...style, isMono: true, size: style.size * 0.92 };

export const spansOf = (text: PrintedText, style: Style): Span[] =>
  typeof text === 'string'
    ? [{ text, style }]
    : text.map((span) => ({ text: span.text, style: styleOf(span, style) }));

function styleOf({ look, tone }: PrintedSpan, style: Style): Style {
  if (tone) return { ...style, ...tones[tone], isBold: true, size: style.size - 1, padding: 4.5 };
  if (look === 'strong') return { ...style, isBold: true };
  if (look === 'muted') return { ...style, color: colors.muted };
  return look === 'code' ? asCode(style) : style;
}
