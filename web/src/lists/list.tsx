import { Trans, useLingui } from '@lingui/react/macro';
import {
  ButtonLink,
  Card,
  EmptyState,
  FilterBar,
  SearchField,
  Select,
  Stack,
} from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { Loaded, type LoadedProps } from '../api/loaded';
import { ListPager, type Connection } from './list-pager';
import type { ListState } from './use-list';

export interface Filter {
  /** Its parameter in the URL. */
  name: string;
  label: string;
  /** Names the choice that filters nothing, such as "All programs". */
  allLabel: string;
  options: { value: string; label: string }[];
}

interface Props<Page extends Connection> extends Omit<LoadedProps<Page>, 'children'> {
  list: ListState;
  searchLabel: string;
  filters?: Filter[];
  /** Also gets the empty list when nothing narrows it, to say what goes here. */
  children: (nodes: Page['nodes']) => ReactNode;
}

/** The filter bar, states and paging around a connection. */
export function List<Page extends Connection>(props: Props<Page>) {
  const { list, searchLabel, filters = [], children, ...query } = props;
  const { t } = useLingui();
  const names = ['search', ...filters.map(({ name }) => name)];
  const cleared = Object.fromEntries(names.map((name) => [name, null]));
  const isNarrowed = [...names, 'after'].some(list.get);

  const active = filters.flatMap(({ name, label: filter, options }) => {
    const choice = options.find(({ value }) => value === list.get(name))?.label;
    const onRemove = () => list.change({ [name]: null });
    return choice ? { id: name, label: t`${filter}: ${choice}`, onRemove } : [];
  });

  return (
    <Stack>
      <FilterBar label={t`Filters`} active={active} onClear={() => list.change(cleared)}>
        <SearchField
          label={searchLabel}
          value={list.get('search') ?? ''}
          onChange={(search) => list.change({ search }, { replace: true })}
        />
        {filters.map(({ name, label, allLabel, options }) => (
          <Select
            key={name}
            label={label}
            isLabelHidden
            options={[{ value: '', label: allLabel }, ...options]}
            value={list.get(name) ?? ''}
            onChange={(value) => list.change({ [name]: value })}
          />
        ))}
      </FilterBar>
      <Loaded {...query}>
        {(page) =>
          page.nodes.length === 0 && isNarrowed ? (
            <NoMatch clearHref={list.hrefWith(cleared)} />
          ) : (
            <Stack gap={3}>
              {children(page.nodes)}
              <ListPager list={list} page={page} />
            </Stack>
          )
        }
      </Loaded>
    </Stack>
  );
}

function NoMatch({ clearHref }: { clearHref: string }) {
  const { t } = useLingui();
  const clear = (
    <ButtonLink href={clearHref}>
      <Trans>Show everything</Trans>
    </ButtonLink>
  );
  return (
    <Card>
      <EmptyState icon="notFound" title={t`Nothing matches`} action={clear}>
        <Trans>Try other words, or fewer filters.</Trans>
      </EmptyState>
    </Card>
  );
}
