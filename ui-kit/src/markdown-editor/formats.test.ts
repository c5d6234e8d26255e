import { expect, test } from 'vitest';
import { blackOut, blackOutEverywhere } from './black-out';
import * as formats from './formats';

/** In these texts, « and » enclose the selection. */
function run(format: formats.Format, marked: string) {
  const source = marked.replace(/[«»]/g, '');
  const { start, end, text, selection } = format(
    source,
    marked.indexOf('«'),
    marked.indexOf('»') - 1,
  );
  const result = source.slice(0, start) + text + source.slice(end);
  return `${result.slice(0, selection[0])}«${result.slice(...selection)}»${result.slice(selection[1])}`;
}

test.each([
  ['bold', 'any «user »can', 'any **«user»** can'],
  ['bold', 'any **«user»** can', 'any «user» can'],
  ['italic', '«»', '_«»_'],
  ['code', 'the «id»', 'the `«id»`'],
  ['link', '«proof»', '[proof](«https://»)'],
  ['link', '«https://a.test»', '[«»](https://a.test)'],
  ['quote', 'a\nb«»c\nd', 'a\n> bc«»\nd'],
  ['bulletList', '«»\na', '- «»\na'],
  ['bulletList', '«- a\n- b»', '«a\nb»'],
  ['numberedList', '«a\nb\n»c', '«1. a\n2. b»\nc'],
  ['codeBlock', 'Send «GET /» now', 'Send \n```\n«GET /»\n```\n now'],
  ['codeBlock', '«a ``` b»', '````\n«a ``` b»\n````'],
  ['codeBlock', '```\n«a»\n```', '«a»'],
] as const)('%s turns %j into %j', (name, before, after) => {
  expect(run(formats[name], before)).toBe(after);
});

test('blacking out leaves a bar of one length, whatever it replaces', () => {
  expect(run(blackOut, 'a «secret »b secret')).toBe('a █████«» b secret');
  expect(run(blackOutEverywhere, 'k$& a «k$& »b k$&')).toBe('█████ a █████«» b █████');
});
