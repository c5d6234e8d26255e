import { Trans, useLingui } from '@lingui/react/macro';
import {
  ButtonLink,
  Card,
  EmptyState,
  FilterBar,
  SearchField,
  Select,
  SelectMany,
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
  /** Takes several values, which `list.getAll` reads. */
  isMultiple?: boolean;
}

interface Props<Page extends Connection> extends Omit<LoadedProps<Page>, 'children'> {
  list: ListState;
  /** Without it, the list has no search. */
  searchLabel?: string;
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

  const active = filters.flatMap((each) => {
    const { name, label: filter, options } = each;
    const chosen = chosenIn(list, each);
    return options
      .filter(({ value }) => chosen.includes(value))
      .map(({ value, label: choice }) => ({
        id: `${name}=${value}`,
        label: t`${filter}: ${choice}`,
        onRemove: () => list.change({ [name]: chosen.filter((other) => other !== value).join() }),
      }));
  });

  return (
    <Stack>
      {(searchLabel ?? filters.length > 0) && (
        <FilterBar label={t`Filters`} active={active} onClear={() => list.change(cleared)}>
          {searchLabel && (
            <SearchField
              label={searchLabel}
              value={list.get('search') ?? ''}
              onChange={(search) => list.change({ search }, { replace: true })}
            />
          )}
          {filters.map((filter) => (
            <FilterChoice key={filter.name} list={list} filter={filter} />
          ))}
        </FilterBar>
      )}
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

function chosenIn(list: ListState, { name, options, isMultiple }: Filter) {
  const values = options.map(({ value }) => value);
  return isMultiple ? list.getAll(name, values) : values.filter((one) => one === list.get(name));
}

function FilterChoice({ list, filter }: { list: ListState; filter: Filter }) {
  const { name, label, allLabel, options, isMultiple } = filter;
  return isMultiple ? (
    <SelectMany
      label={label}
      emptyLabel={allLabel}
      options={options}
      value={chosenIn(list, filter)}
      onChange={(values) => list.change({ [name]: values.join() })}
    />
  ) : (
    <Select
      label={label}
      isLabelHidden
      options={[{ value: '', label: allLabel }, ...options]}
      value={list.get(name) ?? ''}
      onChange={(value) => list.change({ [name]: value })}
    />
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
