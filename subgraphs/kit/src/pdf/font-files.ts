import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Style } from './look';

const locate = (file: string) => createRequire(import.meta.url).resolve(file);

export const readFontFile = (file: string) => readFileSync(locate(file));

export function mainFontFile({ isMono, isBold, isItalic }: Style) {
  const [folder, family] = isMono ? ['jetbrains-mono', 'JetBrainsMono'] : ['inter', 'Inter'];
  const cut = (isBold ? '600SemiBold' : '400Regular') + (isItalic ? '_Italic' : '');
  return `@expo-google-fonts/${folder}/${cut}/${family}_${cut}.ttf`;
}

const otherFamilies = [
  'noto-sans-kr',
  'noto-sans-arabic',
  'noto-sans-hebrew',
  'noto-sans-thai',
  'noto-sans-devanagari',
];

/** Chinese and Japanese draw some of the characters that they share in different ways. */
export const fallbackFamilies = (isJapanese: boolean) => [
  'noto-emoji',
  ...(isJapanese ? ['noto-sans-jp', 'noto-sans-sc'] : ['noto-sans-sc', 'noto-sans-jp']),
  ...otherFamilies,
];

interface Slice {
  file: string;
  ranges: { from: number; to: number }[];
}

const slicesByFamily = new Map<string, Slice[]>();

/** A fallback family comes in many small files, so that a few letters cost only one of them. */
export function fallbackFontFiles(family: string, codePoint: number) {
  const slices = slicesByFamily.get(family) ?? readSlices(family);
  slicesByFamily.set(family, slices);
  return slices
    .filter(({ ranges }) => ranges.some(({ from, to }) => from <= codePoint && codePoint <= to))
    .map(({ file }) => file);
}

function readSlices(family: string): Slice[] {
  const folder = `@fontsource-variable/${family}`;
  const index = readFileSync(locate(`${folder}/unicode.json`), 'utf8');
  const slices = z.record(z.string(), z.string()).parse(JSON.parse(index));
  return Object.entries(slices).map(([name, ranges]) => ({
    file: `${folder}/files/${family}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
    ranges: ranges.split(',').map((range) => {
      const [from = '', to = from] = range.replace('U+', '').split('-');
      return { from: parseInt(from, 16), to: parseInt(to, 16) };
    }),
  }));
}
