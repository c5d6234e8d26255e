import { DisclosurePageDocument, type DisclosurePageQuery } from './disclosure-page.gen';

export type Report = NonNullable<DisclosurePageQuery['report']>;
export type Version = Report['disclosureVersions'][number];

/** A change to one version can end another, so a mutation ends once the page has them all again. */
export const refreshDisclosure = {
  refetchQueries: [DisclosurePageDocument],
  awaitRefetchQueries: true,
};
