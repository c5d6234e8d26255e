import type { PublicCopy } from '../public/public.policy';

/** A public disclosure, with what a document needs to stand alone. */
export interface Advisory extends PublicCopy {
  /** Such as `PARLEY-4f1c…`. */
  name: string;
  /** Makes a path absolute. */
  urlOf: (path: string) => string;
}

export const advisoryOf = (copy: PublicCopy, urlOf: Advisory['urlOf']): Advisory => ({
  ...copy,
  name: copy.id.replace('dsc_', 'PARLEY-'),
  urlOf,
});

/** Both formats want an empty list left out. */
export const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);
