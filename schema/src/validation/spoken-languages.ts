import { formatted } from './text';

/** The codes of ISO 639-1 that browsers can name, through `Intl.DisplayNames`. */
export const languageCodes: readonly string[] = `
  af am ar as ay az be bg bm bn br bs ca co cs cy da de dv ee el en eo es et eu fa fi fo fr
  fy ga gd gl gn gu ha he hi hr ht hu hy id ig is it ja jv ka kk km kn ko ku ky lb lg ln lo
  lt lv mg mi mk ml mn mr ms mt my ne nl no ny oc om or pa pl ps pt qu rm ro ru rw sd si sk
  sl sm sn so sq sr st su sv sw ta te tg th ti tk tl tn tr tt ug uk ur uz vi wo xh yi yo zh
  zu
`
  .trim()
  .split(/\s+/);

export const languageCode = formatted({
  maxCharacters: 100,
  tidy: (value) => value.toLowerCase(),
  findFlaw: (value) => (languageCodes.includes(value) ? undefined : { code: 'INVALID' }),
});
