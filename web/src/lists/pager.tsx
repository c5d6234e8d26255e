import { Trans } from '@lingui/react/macro';
import { ButtonLink, Inline } from '@parley/ui-kit';
import { useLocation } from '@tanstack/react-router';
import { stringifySearch } from './stringify-search';

interface Props {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Moves through a list by the URL's `after` parameter, so the browser's Back is the way back. */
export function Pager({ pageInfo }: Props) {
  const { pathname, search } = useLocation();
  const pageAfter = (after: string | null) => pathname + stringifySearch({ ...search, after });
  if (!search.after && !pageInfo.hasNextPage) return null;

  return (
    <Inline justify="end">
      {search.after && (
        <ButtonLink href={pageAfter(null)}>
          <Trans>First page</Trans>
        </ButtonLink>
      )}
      {pageInfo.hasNextPage && (
        <ButtonLink href={pageAfter(pageInfo.endCursor)}>
          <Trans>Next page</Trans>
        </ButtonLink>
      )}
    </Inline>
  );
}
